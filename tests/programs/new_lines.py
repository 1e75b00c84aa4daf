"""Writes the statements about secrets, teams and choices at once. Only `generate(seed, new_forms=True)` uses them.

A writer gives nothing if its statement is not allowed in the scope. Those with a block are in new_blocks.py.
"""

from .expressions import fill, shown, slot

# Conditions on a face, for `reveal whether`.
_HINTS = ["it is <type>", "it is not <type>", "it = <name>", "it.cost > <digit>", "it.colour = red"]


def tell(scope):
    inner = scope.but(depth=1)
    return f'tell {fill(inner, "(<as_players>)")} "{scope.rng.randrange(1000)}: {shown(inner, 1)}"'


def set_secret(scope):
    """A number stays within its range."""
    forms = ["set bid to abs(<number>) mod 4", "set <player>.bid to <digit>", "set victim to <player>"]
    forms += ["set spy to (<flag>)", "add <digit> to tricks", "add 1 to <player>.tricks"]
    return fill(scope.but(depth=1), scope.rng.choice(forms))


def reveal_variable(scope):
    variable = scope.rng.choice(["bid", "players.bid", "<player>.bid", "victim", "spy", "opponents.spy"])
    return fill(scope.but(depth=0), f"reveal {variable}{' to <as_players>' * scope.chance(0.5)}")


def hint(scope):
    cards = scope.rng.choice(["hand", "rack", "<someone>.rack", "queue", "<place>", "<as_cards>"])
    inner = scope.but(depth=1)
    return f"reveal whether {fill(inner, scope.rng.choice(_HINTS))} for {slot(inner, cards)}"


def sit_out(scope):
    """Someone always stays in."""
    phase = scope.rng.choice(["turn", "turn", "fight", "round"])
    return fill(scope.but(depth=1), f"sit out until {phase} ends if count(players) > 1 and <flag>")


WRITERS = {tell: 3, set_secret: 7, reveal_variable: 3, hint: 4, sit_out: 1.5}
