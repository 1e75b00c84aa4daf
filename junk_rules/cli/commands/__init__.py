"""A module for each command, named after it. Its `run` takes the arguments, and gives the exit status."""
