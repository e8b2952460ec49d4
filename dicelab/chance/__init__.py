"""Counting ways: distributions, dice charts and rolls."""
