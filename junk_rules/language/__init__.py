"""From the text of rules to a checked tree: `parser` makes syntax trees, and `checker` resolves names and kinds."""
