"""The game in a terminal, and what every command needs to speak and draw there."""
