"""Reasoning from the answers alone, with no word list."""
