"""What one seat knows of a running game: its knowledge, view, log, options and samples."""
