"""Helps an author from the words that they wrote to those that the language has.

It runs after the checker, on the lines that were refused. A line whose meaning is plain gets a fix, which the checker
itself has tried in that line's place. Any other gets a hint, from the same search that `junk-rules show --find` makes.
`advising.advise` is the way in.
"""
