"""Makes slips in bundled cards, and measures how often `validate` or `test` points at the slipped line."""
