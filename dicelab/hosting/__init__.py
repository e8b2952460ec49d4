"""Getting the lessons in front of people: Voila, JupyterLab, and links to hosted copies."""
