"""`junk-rules test`."""

from argparse import Namespace
from collections.abc import Sequence

from ...api.builds import Build
from ...api.game import Game
from ...api.loading import load_built
from ...api.purposes import Purpose
from ...api.writing import obstacle, write
from ...base.errors import UsageError
from ...base.text import counted, first_few, fold, join
from ...explain.coverage import Coverage
from ...explain.places import place
from ...explain.tracing import Entry
from ...model.declarations import ScenarioDef
from ...packages.files import Origin
from ...packages.values import read_settings
from ...testing import line_counts
from ...testing.scenarios import ScenarioResult, run_scenario, with_scenarios
from ...testing.workout import Round, Workout, cards_under_test
from ..common import complain, game_named, save_failures, say, traced_cards

_MOST_NAMED = 5


def run(args: Namespace) -> int:
    base, expansions = game_named(args)
    game, scenarios = with_scenarios(base, expansions)
    if args.lcov is not None and (reason := obstacle(args.lcov)):
        raise UsageError(f"The coverage cannot be written to `{args.lcov}`: {reason}.")
    if args.only:
        scenarios = [scenario for scenario in scenarios if fold(args.only) in fold(scenario.name)]
        if not scenarios:
            raise UsageError(f"No scenario's name holds `{args.only}`.")
    coverage = Coverage(game._build.inspector)
    status, workout = _run_scenarios(args, game, scenarios, coverage), None
    if args.games and not args.only:
        settled = {card.name for card in coverage.cards if coverage.has_run_all_of(card)}
        workout = _workout(args, base, expansions, settled)
        status |= _play_games(args, game, workout)
        _name_idle_cards(game, coverage, workout)
    if args.coverage or args.lcov is not None:
        counts = line_counts.line_counts(coverage, workout.coverage if workout else None, bool(expansions))
        for line in line_counts.as_text(counts) if args.coverage else ():
            say(line)
        if args.lcov is not None:
            write(args.lcov, line_counts.as_lcov(counts))
    return status


def _run_scenarios(args: Namespace, game: Game, scenarios: Sequence[ScenarioDef], coverage: Coverage) -> int:
    only, results = traced_cards(args, game), list[ScenarioResult]()
    for scenario in scenarios:
        entries: list[Entry] = []
        results.append(run_scenario(game, scenario, [coverage], None if only is None else entries.append, only or ()))
        if entries:
            say("\n".join([f"{scenario.name}  [{place(scenario.at)}]", *(f"  {entry}" for entry in entries), ""]))
        if not results[-1].passed:
            say(f"{results[-1]}\n")
    if only is not None and not scenarios:
        say("There is no scenario to trace. Random games are traced with `replay --trace`, from a save.")
    failed = sum(not result.passed for result in results)
    expected = sum(result.passed and result.expected_to_fail for result in results)
    as_expected = f", {expected} failed as expected" * bool(expected)
    say(f"Scenarios: {len(results) - failed - expected} passed, {failed} failed{as_expected}.")
    return int(bool(failed))


def _workout(args: Namespace, base: Origin, expansions: Sequence[Origin], settled: set[str]) -> Workout:
    """It has a build of its own, without the scenarios, which a failing game's save has no use for."""
    purpose = Purpose(probed=True)
    game = Game(Build(load_built(base, expansions, purpose), purpose))
    return Workout(game, read_settings(game._program.package, dict(args.settings)), args.max_decisions, settled)


def _play_games(args: Namespace, game: Game, workout: Workout) -> int:
    status, seeds = 0, range(args.seed or 0, (args.seed or 0) + args.games)
    for players in [args.players] if args.players else game.player_counts:
        played = workout.play(players, seeds)
        if failure := played.failure or workout.look_for_leaks(players, seeds.start):
            complain(*save_failures([failure], args.failures))
            status = 1
        else:
            say(f"{counted(players, 'player')}: {_summary(played)}")
    return status


def _summary(played: Round) -> str:
    words = f"{counted(played.ended, 'random game')} ended with every invariant holding."
    if played.left_off:
        was = "was" if played.left_off == 1 else "were"
        words = f"every invariant held in {counted(played.ended + played.left_off, 'random game')}."
        words += f" {played.left_off} {was} left off as long, but not stuck."
    if not played.anyone_was_asked:
        words += "\n  But nobody was asked anything. Do the cards have a `starts_in`, and are the windows offered?"
    return words


def _name_idle_cards(game: Game, coverage: Coverage, workout: Workout) -> None:
    cards = cards_under_test(game)
    idle = {card.name for card in line_counts.never_ran(cards, [coverage, workout.coverage])}
    unmoved = {card.name for card in workout.never_moved}
    absent = [card.name for card in workout.never_brought]
    for card in (card for card in cards if card.name not in absent):
        deed = f"took it from `{card.starts_in}`" if card.copies else "created it"
        stayed = f"No rule {deed} in the random games."
        if card.name in idle:
            hint = stayed if card.name in unmoved else "Write a scenario for it, to see why."
            say(f"{place(card.at)}: The rules of {card.name} never ran. {hint}")
        elif card.name in unmoved:
            say(f"{place(card.at)}: {card.name} never came into play by itself. {stayed}")
    if absent:
        named = join(first_few(absent, _MOST_NAMED), "or")
        say(f"No deck in the random games had {named}. Play more of them with --games.")
