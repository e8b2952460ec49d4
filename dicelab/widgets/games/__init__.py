"""Playing both games, their odds, and the record board."""
