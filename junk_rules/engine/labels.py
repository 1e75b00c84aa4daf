"""The face of a pending effect, which carries the values in its label.

All the pending effects from one place in the rules share one face number, so every table by face serves them as it
serves any card. But they read differently, as in "Spark hits Ann" and "Spark hits Bob". So the face of each is that
number *with its values*. It can be used wherever a number can, and the values come along: into the keys of options,
the journal and the words of a log.
"""

from __future__ import annotations

from ..model.kinds import RuleValue

# A label may name another pending effect. So many levels of them keep their values, which bounds its length.
_DEEPEST = 2


class Labelled(int):
    """`values` are as everyone saw them when the effect was created (see `wording.seen`)."""

    values: tuple[RuleValue, ...]

    def __new__(cls, number: int, values: tuple[RuleValue, ...] = ()) -> Labelled:
        made = super().__new__(cls, number)
        made.values = values
        return made

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Labelled) and (int(self), self.values) == (int(other), other.values)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((int(self), self.values))

    def __add__(self, other: int) -> Labelled:
        """Keys are made by adding to a face (see keys.py)."""
        return Labelled(int(self) + other, self.values)

    __radd__ = __add__


def labelled_like(number: int, other: int) -> int:
    """A number that was worked out from another, with the values that the other has, if any."""
    return Labelled(number, other.values) if type(other) is Labelled else number


def shortened(value: RuleValue, levels: int = _DEEPEST) -> RuleValue:
    if isinstance(value, tuple):
        return tuple(shortened(item, levels) for item in value)
    if type(value) is not Labelled:
        return value
    return Labelled(value, tuple(shortened(item, levels - 1) for item in value.values)) if levels else int(value)
