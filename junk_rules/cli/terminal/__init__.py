"""Play in a terminal: what is drawn, what is typed, and who has the keyboard."""
