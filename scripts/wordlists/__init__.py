"""Builds the word lists that the game ships. See docs/words.md."""
