"""The interpreter. It runs a `Program` on a `Machine`, and knows nothing of text, files or any game."""
