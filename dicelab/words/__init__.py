"""Errors that people can read, numbers in words, and reading what people type."""
