"""What runs in the site's own Python, where there is no Jupyter."""
