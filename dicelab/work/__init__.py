"""A pupil's work: one record, which a reload restores, a notebook saves, and marking reads."""
