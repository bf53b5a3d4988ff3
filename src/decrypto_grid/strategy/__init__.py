"""Computer players. They are given a hunt, never a game, so they cannot see a secret."""
