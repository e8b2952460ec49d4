"""What each lesson says: its prediction, reveal, code-lab blanks and teacher's notes."""
