"""A store that keeps each game as one JSON document: in memory, or in a browser."""
