"""One file for each topic: its misconceptions, then its kinds of question, easiest first."""
