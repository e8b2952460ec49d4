"""Seeded questions, a topic a file, and the reading and judging of answers."""
