"""A table at which people and bots play one game. It takes messages and gives updates, and knows no network."""
