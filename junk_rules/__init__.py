"""Write card games as data: a small rules language, a validator and one generic interpreter."""

# Each name is imported when it is first used. The `junk-rules` command runs this file before it can catch Ctrl-C, so
# nothing slow may happen here, and that includes importing `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .api.cards import Card
    from .api.game import Game, Result, State, load
    from .api.loading import validate
    from .api.restoring import loads, restore
    from .base.diagnostics import Diagnostic
    from .base.errors import IllegalChoice, JunkRulesError, PackageError, RuleError, SaveError, UsageError
    from .bots import Bot, bot
    from .explain.why import Explanation, Reason
    from .playtest.experiments.comparing import compare
    from .playtest.experiments.tuning import tune
    from .playtest.reports.report import Report
    from .playtest.simulation import simulate
    from .seats.logs import LogEntry
    from .seats.options import Option, Target
    from .testing.invariants import Failure
    from .testing.scenarios import ScenarioResult, run_scenarios
    from .training.train import train

__all__ = [
    "Bot",
    "Card",
    "Diagnostic",
    "Explanation",
    "Failure",
    "Game",
    "IllegalChoice",
    "JunkRulesError",
    "LogEntry",
    "Option",
    "PackageError",
    "Reason",
    "Report",
    "Result",
    "RuleError",
    "SaveError",
    "ScenarioResult",
    "State",
    "Target",
    "UsageError",
    "bot",
    "compare",
    "load",
    "loads",
    "restore",
    "run_scenarios",
    "simulate",
    "train",
    "tune",
    "validate",
]

_MODULES = {
    ".api.cards": ("Card",),
    ".api.game": ("Game", "Result", "State", "load"),
    ".api.loading": ("validate",),
    ".api.restoring": ("loads", "restore"),
    ".base.diagnostics": ("Diagnostic",),
    ".base.errors": ("IllegalChoice", "JunkRulesError", "PackageError", "RuleError", "SaveError", "UsageError"),
    ".bots": ("Bot", "bot"),
    ".explain.why": ("Explanation", "Reason"),
    ".playtest.experiments.comparing": ("compare",),
    ".playtest.experiments.tuning": ("tune",),
    ".testing.invariants": ("Failure",),
    ".playtest.reports.report": ("Report",),
    ".testing.scenarios": ("ScenarioResult", "run_scenarios"),
    ".playtest.simulation": ("simulate",),
    ".seats.logs": ("LogEntry",),
    ".seats.options": ("Option", "Target"),
    ".training.train": ("train",),
}

if not TYPE_CHECKING:  # A type checker that saw `__getattr__` would accept any misspelt name.

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _MODULES.items():
            if name in names:
                globals()[name] = getattr(import_module(module, __name__), name)
                return globals()[name]
            if name == module.split(".")[1]:
                return import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
