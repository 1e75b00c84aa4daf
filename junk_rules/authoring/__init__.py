"""Aids for authors: starting points, editors' schemas, and listings of cards and vocabulary."""
