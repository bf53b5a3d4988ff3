"""Logic puzzles: what one is, its ID, and how one is made."""
