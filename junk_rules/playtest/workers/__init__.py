"""Plays games in other processes, or on an executor, and loses none of them to a crash or to Ctrl-C."""
