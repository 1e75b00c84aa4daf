"""From declarations and syntax trees to the model: it resolves every name, and gives every value a kind.

`game.check` is the way in. Each module is a set of functions over one family of constructs, and all that they share
is in the `Scope` that they are given. Where constructs nest in each other, the outer module passes its own function
to the inner one, so that no two modules import each other.

Checking goes on after an error. A faulty value becomes a constant of the unknown kind, which fits anywhere, and a
faulty statement or rule is left out.
"""
