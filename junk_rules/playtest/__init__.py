"""Trying a game out: scenarios, invariants, simulation and reports."""
