"""Tells an author why rules did what they did: reasons, traces and coverage. It hides nothing, so it is the host's.

An `Inspector` holds one compiled game, and a `Moment` is one position of it in which any value can be worked out.
Verdicts on rules are made from those. Traces, near misses and coverage observe a probed program as it runs.
"""
