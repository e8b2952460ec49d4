"""Cross-country on screen."""
