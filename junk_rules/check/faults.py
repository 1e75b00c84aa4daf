"""Reports the checker's errors, or holds them back while one reading of a phrase is tried out."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..base.diagnostics import Reporter, Span
from ..model.expressions import Constant
from ..model.kinds import UNKNOWN
from ..syntax import tree


class Problem(NamedTuple):
    at: Span
    code: str
    message: str
    hint: str


def invalid(at: Span) -> Constant:
    """Stands in for a value whose error has been reported."""
    return Constant(at, UNKNOWN, None)


class Faults:
    def __init__(self, reporter: Reporter) -> None:
        self.reporter = reporter
        self._held: list[Problem] | None = None

    def error(self, at: Span, code: str, message: str, hint: str = "") -> Constant:
        """Gives a value to go on with."""
        if self._held is None:
            self.reporter.add(at, code, message, hint)
        else:
            self._held.append(Problem(at, code, message, hint))
        return invalid(at)

    def warn(self, at: Span, code: str, message: str, hint: str) -> None:
        """What is only being tried out gets no warning."""
        if self._held is None:
            self.reporter.add(at, code, message, hint)

    def unknown(self, name: tree.Name, code: str, message: str, hint: str) -> Constant:
        """Reports a name that is not known, unless a line that could not be read may have defined it."""
        return invalid(name.at) if name.text in self.reporter.doubtful else self.error(name.at, code, message, hint)

    @contextmanager
    def holding(self, held: list[Problem] | None) -> Iterator[None]:
        """Collects errors in `held`. With None they are reported again, even inside an outer hold."""
        outer, self._held = self._held, held
        try:
            yield
        finally:
            self._held = outer
