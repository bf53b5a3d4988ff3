"""Rooms: a host, up to 60 players, and timed rounds in which each hunts alone."""
