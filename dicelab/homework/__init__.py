"""A set of homework: choosing its questions, its lasting record, and marking it."""
