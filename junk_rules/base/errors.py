"""The library's exceptions. After any of them, a state is as it was before the call."""

import os
from collections.abc import Sequence

from .diagnostics import Diagnostic


class JunkRulesError(Exception):
    """The base of every error below."""


class PackageError(JunkRulesError):
    """A game's files have errors, which `diagnostics` lists."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__("\n\n".join(map(str, diagnostics)))
        self.diagnostics = list(diagnostics)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.diagnostics,)


class UsageError(JunkRulesError, ValueError):
    """A call's arguments are wrong: an unknown game, setting, seat or bot, or a player count out of range."""


def check_path(path: object) -> None:
    if not isinstance(path, str | os.PathLike):
        raise UsageError(f"The name of a file or a folder is needed here, and not {repr(path)[:60]}.")


class IllegalChoice(JunkRulesError):
    """The option is not on offer, or the seat or token does not match the open question."""


class RuleError(JunkRulesError):
    """A rule failed or ran past a bound. `chain` lists the rules that led there, outermost first."""

    def __init__(
        self, message: str, card: str | None = None, path: str = "", line: int = 0, chain: Sequence[str] = ()
    ) -> None:
        super().__init__(message)
        self.message, self.card, self.path, self.line, self.chain = message, card, path, line, tuple(chain)

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}: " if self.path else ""
        card = f"{self.card}: " if self.card else ""
        return "\n".join([place + card + self.message, *(f"  in {link}" for link in self.chain)])


class SaveError(JunkRulesError):
    """A save cannot be written or opened, or does not replay as it was played."""
