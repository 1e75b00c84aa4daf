"""Write card games as data: a small rules language, a validator and one generic interpreter."""

from .bots import Bot, bot
from .diagnostics import Diagnostic
from .engine.logs import LogEntry
from .errors import IllegalChoice, JunkRulesError, PackageError, RuleError, SaveError, UsageError
from .game import Card, Game, load
from .loading import validate
from .options import Option, Target
from .playtest.invariants import Failure
from .playtest.report import Report
from .playtest.simulation import simulate
from .restoring import loads, restore
from .state import Result, State

__all__ = [
    "Bot",
    "Card",
    "Diagnostic",
    "Failure",
    "Game",
    "IllegalChoice",
    "JunkRulesError",
    "LogEntry",
    "Option",
    "PackageError",
    "Report",
    "Result",
    "RuleError",
    "SaveError",
    "State",
    "Target",
    "UsageError",
    "bot",
    "load",
    "loads",
    "restore",
    "simulate",
    "validate",
]
