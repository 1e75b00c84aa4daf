"""Compares the code in this checkout, "the tree", with an earlier release that is installed beside it.

Everything here uses only the public API, so it runs unchanged on both. Read the files in this order:

- `install` puts the release in a folder under build/.
- `workers` starts a process for each side, and `serve` is what that process runs.
- `jobs` says what is compared, with help from `mutations`.
- `recording` runs in a worker, and writes down all that a job shows, with help from `as_released`.
- `comparing` finds the first place where two recordings differ.
- `saves` has the release write saves, and `freeze` keeps some of them for the quick tests.
"""
