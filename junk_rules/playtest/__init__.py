"""Has bots play many games, and reports on balance: `simulate`, trials, `tune` and `compare`."""
