"""One panel for each classroom idea."""
