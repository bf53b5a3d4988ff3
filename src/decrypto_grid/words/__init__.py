"""The word lists and their data."""
