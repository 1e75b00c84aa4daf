"""Experiments, which play two versions of a game on the same seeds: trials, `tune` and `compare`."""
