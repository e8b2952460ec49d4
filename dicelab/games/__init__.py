"""What a game is, and the two games."""
