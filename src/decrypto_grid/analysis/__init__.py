"""What can be said of a word, a hunt or a game, with the help of a word list."""
