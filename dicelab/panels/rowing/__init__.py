"""Rowing on screen."""
