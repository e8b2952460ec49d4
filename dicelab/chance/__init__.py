"""Counting ways: distributions, dice charts, rolls, and the frame of a race."""
