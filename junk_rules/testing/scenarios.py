"""Runs a designer's scenarios."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from textwrap import indent

from ..api.builds import Build, build_strictly
from ..api.game import Game
from ..api.loading import load_built, locate_with
from ..api.purposes import TO_TEST
from ..api.reading import read_layers, strictly
from ..base.revisions import NEWEST
from ..base.text import printable
from ..explain.inspector import Observer
from ..model.declarations import ScenarioDef
from ..packages.files import Origin
from .diagnosis import diagnose
from .following import Write, follower_of
from .scripts import Attempt

# How many ways of matching a script to forced choices are tried.
_MOST_READINGS = 64


@dataclass(frozen=True, repr=False)
class ScenarioResult:
    """`failure` says what went wrong, and `line` is where. A scenario that fails as it is expected to has passed."""

    name: str
    passed: bool
    failure: str
    path: str
    line: int
    column: int
    expected_to_fail: bool

    def __repr__(self) -> str:
        return f"<ScenarioResult {self.name!r}: {'passed' if self.passed else 'failed'}>"

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}:{self.column}"
        if self.passed:
            return printable(f"{place}: {'failed as expected' if self.failure else 'passed'}: {self.name}")
        return printable(f"{place}: FAILED: {self.name}\n{indent(self.failure, '  ')}")


def run_scenarios(
    path: Origin, *, game: Origin | None = None, expansions: Iterable[Origin] = ()
) -> list[ScenarioResult]:
    """Runs the scenarios of a game or an expansion, which is found as `validate` finds it."""
    with strictly() as reporter:
        base, layered = locate_with(path, game, expansions, reporter)
    assert base
    tested, scenarios = with_scenarios(base, expansions if isinstance(expansions, str) else layered)
    return [run_scenario(tested, scenario) for scenario in scenarios]


def with_scenarios(base: Origin, expansions: Iterable[Origin]) -> tuple[Game, list[ScenarioDef]]:
    """An expansion may rightly change what the game's own scenarios expect, so with one, those are left out."""
    built = load_built(base, expansions, TO_TEST)
    is_expanded = len(built.layers) > 1
    return Game(Build(built, TO_TEST)), [each for each in built.model.scenarios if (each.at.layer > 0) == is_expanded]


def with_a_new_scenario(base: Origin, expansions: Iterable[Origin], text: str) -> tuple[Game, ScenarioDef]:
    """As if the text, which has one scenario, were a file of the last expansion, or else of the game."""
    name = "scenarios/the new scenario.yaml"
    with strictly() as reporter:
        layers = read_layers(base, expansions, reporter, scenarios=False)
    layers[-1].files[name] = text
    built = build_strictly(layers, NEWEST, TO_TEST)
    (scenario,) = (each for each in built.model.scenarios if each.at.path.endswith(name))
    return Game(Build(built, TO_TEST)), scenario


def run_scenario(
    game: Game,
    scenario: ScenarioDef,
    observers: Sequence[Observer] = (),
    trace: Write | None = None,
    only: Collection[str] = (),
) -> ScenarioResult:
    """The observers and the trace hear only of the reading that counts. `only` names the cards to trace."""
    forks, attempt = _best_reading(game, scenario)
    if observers or trace:
        watched = Attempt(game, scenario, forks)
        watched.set_up(*observers)
        followers = [follower_of(watched.inspector, watched.machine, scenario.players, trace, only)] if trace else []
        watched.run(*followers, observers=observers)
        for follower in followers:
            follower.tracer.catch_up()
    at, failure = scenario.at, ""
    if attempt.failure:
        at, failure = attempt.failure.at or at, diagnose(Attempt(game, scenario, forks))
    elif scenario.expected_to_fail:
        failure = "It is marked `expected_to_fail`, and it passes. Take the mark away."
    passed = bool(attempt.failure) == scenario.expected_to_fail
    return ScenarioResult(scenario.name, passed, failure, at.path, *at.position, scenario.expected_to_fail)


def _best_reading(game: Game, scenario: ScenarioDef) -> tuple[list[bool] | None, Attempt]:
    """The first that passes, or else the one that gets furthest. In the very first, no forced choice is named."""
    best: tuple[list[bool] | None, Attempt] = None, _attempted(game, scenario, None)
    forks: list[bool] = []
    for _ in range(_MOST_READINGS if best[1].failure and scenario.steps else 0):
        attempt = _attempted(game, scenario, forks)
        if attempt.failure is None:
            return attempt.forks, attempt
        if (attempt.progress, len(attempt.near_misses)) > (best[1].progress, len(best[1].near_misses)):
            best = attempt.forks, attempt
        if True not in attempt.forks:
            break
        # Next, the last step that was taken to name a forced choice is left for a later question.
        last = max(number for number, is_named in enumerate(attempt.forks) if is_named)
        forks = [*attempt.forks[:last], False]
    return best


def _attempted(game: Game, scenario: ScenarioDef, forks: list[bool] | None) -> Attempt:
    attempt = Attempt(game, scenario, forks)
    attempt.set_up()
    attempt.run()
    return attempt
