"""Rowing: rules as data, a race as state, exact odds."""
