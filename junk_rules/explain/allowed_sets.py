"""Says which sets a choice with `such that` allows."""

from itertools import chain, combinations, islice

from ..base.text import first_few, join
from ..model import statements as stmt
from ..model.kinds import RuleValue
from .conditions import account
from .moment import Moment, Names
from .places import quoted

# Each set is tested by a query of its own, which is far slower than the game's own test.
_MOST_TRIED, _MOST_LISTED = 5000, 4

Set = tuple[RuleValue, ...]


def _candidates(moment: Moment, node: stmt.ChooseSeveral, names: Names) -> list[Set] | None:
    """Every set of a size that may be chosen, or None if they are too many."""
    items = moment.value(node.items, names)
    bounds = [moment.value(bound, names) for bound in node.bounds] or [len(items)]
    least = 0 if node.amount in ("up to", "any") else max(0, bounds[0])
    sizes = range(least, min(bounds[-1], len(items)) + 1)
    found = list(islice(chain.from_iterable(combinations(items, size) for size in sizes), _MOST_TRIED + 1))
    return found if len(found) <= _MOST_TRIED else None


def _allowed(moment: Moment, node: stmt.ChooseSeveral, names: Names, sets: list[Set]) -> list[Set]:
    assert node.such_that
    return [each for each in sets if moment.value(node.such_that.value, {**names, node.such_that.it: each})]


def allowed_sets(moment: Moment, node: stmt.ChooseSeveral, names: Names) -> str:
    """Such as "such that `sum(cs.cost) = 3`, which allows (Axe and Bow) or (Cape)"."""
    assert node.such_that
    words, sets = f"such that {quoted(node.such_that.value.at)}", _candidates(moment, node, names)
    if sets is None:
        return words
    allowed = list(dict.fromkeys(moment.words(node.items.kind, each) for each in _allowed(moment, node, names, sets)))
    listed = first_few([f"({each})" for each in allowed], _MOST_LISTED)
    return f"{words}, which allows {join(listed, 'or') or 'no set'}"


def why_left_out(moment: Moment, node: stmt.ChooseSeveral, names: Names, wanted: list[int]) -> str:
    """For items that are in the list to choose from, and were not offered."""
    assert node.such_that
    name, sets = moment.words(node.items.kind.single, wanted[0]), _candidates(moment, node, names)
    having = [each for each in sets or () if not set(each).isdisjoint(wanted)]
    if sets is None or _allowed(moment, node, names, having):
        return f"only what can complete a set with the picks so far is offered, {allowed_sets(moment, node, names)}"
    if not having:
        return f"there is no set of that size with {name} in it"
    example = account(moment, node.such_that.value, {**names, node.such_that.it: having[0]})
    return f"no set with {name} in it is allowed. For {moment.words(node.items.kind, having[0])}, {example}"
