"""This lesson's own panels, one to a file."""
