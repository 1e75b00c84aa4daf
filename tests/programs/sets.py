"""Writes the statements about sets of cards, for a plan that `has_sets`. Each writer gives a list of lines."""

from . import blocks, lines
from .expressions import fill, whole
from .scope import Name

# Conditions on a set, which stands at `_`. They mostly let some sets through, and not all.
_TESTS = {
    "card": [
        "sum(_.cost) mod 2 = <digit> mod 2",
        "sum(_.cost) <= <small>",
        "count(unique(_.face)) = count(_)",
        "count(groups(_, it.colour)) = 1",
        "top(hand) not in _",
    ],
    "number": ["sum(_) mod 3 = 0", "sum(_) = <small>", "_ = sorted(_, it)"],
    "player": ["you in _", "count(_) != 2"],
}
_SOURCES = {
    "card": ["hand", "hand + row", "hand + table", "rack + queue", "next(you).hand", "deck", "<pile>"],
    "number": ["[1, 2, 1, 0, 3]", "<numbers>"],
    "player": ["everyone", "<players>"],
}


def choose_a_set(scope):
    kind = scope.rng.choice(["card", "card", "card", "number", "player"])
    amount = scope.rng.choice(["2", "2", "1 to 3", "up to 2", "any", "(<small>)", ""])
    items = fill(scope.but(depth=1), f"top({scope.rng.choice(_SOURCES[kind])}, 5)")
    opening, inner = fill(scope.but(depth=1), f"choose {amount}").strip(), scope.but()
    name = inner.bind(f"{kind}s" if amount else kind)
    form = scope.rng.choice(_TESTS[kind]).replace("_", name) if amount and scope.chance(0.8) else "<flag>"
    prompt = ' asking "Which of them?"' * scope.chance(0.3)
    head = f"{opening} {name} from {items} such that {whole(inner.but(depth=1), form)}{prompt}"
    body = blocks.headed(scope, head, [f'say "chose {{{name}}}"', *blocks.block(inner)])
    return body + ['else: say "no set"'] * scope.chance(0.5)


def name_some_sets(scope):
    found, name = whole(scope, "<sets>"), scope.bind("sets")
    return [f"let {name} = {found}", f'say "{{{name}}}"']


def for_each_set(scope):
    inner = blocks.looping(scope)
    found = whole(scope, "top(<sets>, 2)")
    return blocks.headed(scope, f"for {inner.bind('cards')} in {found}", blocks.block(inner))


def pick_a_set(scope):
    found = fill(scope.but(depth=1), "<sets>")
    return [f"pick from {found} as {scope.bind('cards', settable=True)}"]


def let_lines(scope):
    """Those that a definition may start with."""
    written = [lines.let(scope) for _ in range(scope.rng.randint(1, 2))]
    scope.names = {name: Name(found.kind) for name, found in scope.names.items()}
    return written


SILENT = {name_some_sets: 2, for_each_set: 2}
ASKING = {choose_a_set: 9, pick_a_set: 1}
