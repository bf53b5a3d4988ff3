"""Logic puzzles, their IDs, and the schedule of daily words."""
