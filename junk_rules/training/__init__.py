"""Teaches a bot a game by having it play against itself. It needs NumPy."""
