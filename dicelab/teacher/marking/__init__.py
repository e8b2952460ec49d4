"""Marking a set: from paper, from the screen or from a spreadsheet, into one report."""
