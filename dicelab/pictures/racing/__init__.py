"""The art of the race screen: animals that run and row, and the ground they cover."""
