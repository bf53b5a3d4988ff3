"""The review of a game: its course, a coach's moments, and the comparison with the master."""
