"""Running a game: creating it, taking moves, and the computer's reply."""
