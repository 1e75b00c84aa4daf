"""Runs a `Program` on a `Machine`. It knows nothing of text, of files or of any game."""
