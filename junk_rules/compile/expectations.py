"""The parts of a scenario's expectation whose values are shown when it fails."""

from collections.abc import Iterator

from ..engine.program import Side
from ..model import expressions as expr
from ..model.game import Formula
from ..model.kinds import CARDS
from ..model.walk import operands
from .assembly import Assembly


def sides_of(assembly: Assembly, expectation: Formula) -> list[Side]:
    sides = []
    for value in _worth_showing(expectation.value):
        shown = expr.CardsIn(value.at, CARDS, value) if isinstance(value, expr.ReadZone) else value
        sides.append(Side(value.at.text, shown.kind, assembly.routine(Formula(expectation.header, (), shown))))
    return sides


def _worth_showing(condition: expr.Expression) -> Iterator[expr.Expression]:
    """The parts of a comparison or a test that are worked out."""
    test = condition.value if isinstance(condition, expr.Not) else condition
    is_a_test = isinstance(test, expr.Compare | expr.Contains | expr.IsType | expr.Exists)
    if is_a_test or (test is not condition and not isinstance(test, expr.Supposing)):
        for part in operands(test):
            is_implied = (
                isinstance(part, expr.ReadLocal) and part.local.name != part.at.text.lower()
            )  # a bare name's `you`
            if not (is_implied or isinstance(part, expr.Constant | expr.NamedFace) or part.kind.base == "effect"):
                yield part
