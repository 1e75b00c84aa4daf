"""A whole checked game: the body of each definition, and all the code on its cards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from ..base.diagnostics import Snippet
from ..base.nodes import frozen
from .declarations import CardDef, Definition, FieldDef, Package, ScenarioDef, VariableDef
from .expressions import Expression, Template
from .kinds import Kind
from .look import Panel
from .statements import Block, CreatePending, Header, Rule
from .symbols import DefinedValue, Local, Phase, Phrase, Window


@frozen
class Effect:
    """Statements with names of their own: a phrase's body, a card's effect, a pending one, or a part of a scenario."""

    header: Header
    parameters: tuple[Local, ...]
    body: Block
    result: Kind  # of its `stop with`


@frozen
class Formula:
    """A value with names of its own: a `define`, a card's formula, an `always`, or a part of a scenario."""

    header: Header
    parameters: tuple[Local, ...]
    value: Expression


@frozen
class WindowBody:
    """How a window asks, and whose actions it offers beside its own."""

    header: Header
    parameters: tuple[Local, ...]
    prompt: Template | None
    passing: str
    includes: tuple[Window, ...]


@frozen
class Advice:
    """`advise "Buy {c}": c.points`.

    It rates the option or question with that label, or a window's pass, or (for None) the whole position. Where one
    line of advice fits several labels, there is one of these for each.
    """

    header: Header
    parameters: tuple[Local, ...]
    about: Template | Window | None
    guard: Expression | None
    rating: Expression


class Invariant(NamedTuple):
    """`always "no cube is lost": ...`."""

    text: str
    test: Formula


# All the code of a game stands in one of these.
Routine = Effect | Formula | WindowBody | Advice | Rule
# What a card's file says for a field, with any other card resolved and any code checked.
Printed: TypeAlias = int | str | CardDef | tuple["Printed", ...] | Effect | Formula


@frozen
class Model:
    """Each table is in the order of the files."""

    package: Package
    start: Phrase
    phrases: Mapping[Phrase, Effect]
    values: Mapping[DefinedValue, Formula]
    windows: Mapping[Window, WindowBody]
    phases: Sequence[Phase]
    rules: Sequence[Rule]  # all but the lasting ones, which stand inside their statements
    printed: Mapping[FieldDef, Mapping[CardDef, Printed]]  # it leaves out the cards that do not give the field
    pending: Mapping[CreatePending, Effect]
    invariants: Sequence[Invariant]
    look_values: Mapping[tuple[Panel, str], Formula]  # They take no part in play, so `routines` leaves them out.
    advice: Sequence[Advice]
    resets: Mapping[VariableDef, Phase]
    announced: frozenset[Phase]  # from `wake_on`
    scenarios: Sequence[ScenarioDef]
    scripts: Mapping[Snippet, Effect | Formula]  # the code in those scenarios
    # All that some name in the rules could mean: so every phrase whose words fit, and not only the one that was taken.
    mentioned: frozenset[Definition]

    def code_of(self, field: FieldDef) -> list[Effect | Formula]:
        """The effects or formulas that cards have for a field. Cards may share one, and it is given once."""
        written = self.printed[field].values()
        return list(dict.fromkeys(value for value in written if isinstance(value, Effect | Formula)))

    def routines(self) -> list[Routine]:
        """All the code of the game, but for lasting rules."""
        return [
            *self.windows.values(),
            *self.values.values(),
            *self.phrases.values(),
            *dict.fromkeys(code for field in self.printed for code in self.code_of(field)),
            *self.rules,
            *(invariant.test for invariant in self.invariants),
            *self.advice,
            *dict.fromkeys(self.scripts.values()),
            *self.pending.values(),
        ]

    def with_included(self, windows: Sequence[Window]) -> tuple[Window, ...]:
        """The windows whose actions an offer of these holds: each, and then what it includes, nearest first."""
        offered: list[Window] = []
        for window in windows:
            reached = [window]
            for each in reached:
                reached += [other for other in self.windows[each].includes if other not in reached]
            offered += reached
        return tuple(dict.fromkeys(offered))
