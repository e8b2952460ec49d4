"""PDFs: Typst templates, filled with data."""
