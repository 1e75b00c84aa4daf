"""What a game is, as frozen data: what its files declare, and its rules with every name resolved and every kind known.

The checker builds a `Model`. Analysis and the compiler read it, and nothing after the checker resolves a name.
"""
