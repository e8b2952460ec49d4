"""How much we will read. Anything bigger is refused before it is opened."""

LARGEST_FILE = 10_000_000  # also fits one websocket message
LARGEST_UNPACKED = 50_000_000
MOST_ROWS = 100_000
MOST_COLUMNS = 200
MOST_RESULTS = 500_000
