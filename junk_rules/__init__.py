"""Write card games as data: a small rules language, a validator and one generic interpreter."""

from .api.cards import Card
from .api.game import Game, Result, State, load
from .api.loading import validate
from .api.restoring import loads, restore
from .base.diagnostics import Diagnostic
from .base.errors import IllegalChoice, JunkRulesError, PackageError, RuleError, SaveError, UsageError
from .bots import Bot, bot
from .playtest.invariants import Failure
from .playtest.report import Report
from .playtest.simulation import simulate
from .seats.logs import LogEntry
from .seats.options import Option, Target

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
