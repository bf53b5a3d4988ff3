"""The computer players: the levels, the master's search and the opening book."""
