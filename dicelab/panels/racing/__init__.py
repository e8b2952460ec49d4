"""A race on screen, whichever game it is."""
