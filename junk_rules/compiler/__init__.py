"""From a checked tree to a `Program`. Each routine becomes one Python function.

No text of an author's enters the generated code: names become indexes, and constants go in a table.
"""
