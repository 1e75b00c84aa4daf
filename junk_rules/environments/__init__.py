"""What environments for learning agents share: options and views as numbers."""
