"""Plain data in, SVG or a matplotlib figure out."""
