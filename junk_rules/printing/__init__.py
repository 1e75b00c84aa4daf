"""Cards and boards on paper. Python works out what goes where, and typst, which is the extra `print`, draws it."""
