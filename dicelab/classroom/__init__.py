"""What a class brings: name lists, results and the record board."""
