"""`junk-rules test`."""

from argparse import Namespace
from textwrap import indent

from ..api.game import Game, load
from ..api.loading import load_built
from ..base.errors import UsageError
from ..base.text import fold
from ..playtest.invariants import check_game
from ..playtest.scenarios import run_scenario
from .common import complain, counted, game_named, save_failures, say


def run(args: Namespace) -> int:
    base, expansions = game_named(args)
    layers, model, program = load_built(base, expansions, scenarios=True)
    game, scenarios = Game(program, layers), model.scenarios
    # An expansion may rightly change what the game's own scenarios expect, so only the expansions' are run.
    scenarios = [scenario for scenario in scenarios if (scenario.at.layer > 0) == (len(layers) > 1)]
    if args.only:
        scenarios = [scenario for scenario in scenarios if fold(args.only) in fold(scenario.name)]
        if not scenarios:
            raise UsageError(f"No scenario's name holds `{args.only}`.")
    failed = [outcome for scenario in scenarios if (outcome := run_scenario(game, scenario)).failure]
    for outcome in failed:
        say(f"{outcome.place}: FAILED: {outcome.name}\n{indent(outcome.failure, '  ')}\n")
    say(f"Scenarios: {len(scenarios) - len(failed)} passed, {len(failed)} failed.")
    if args.only or not args.games:
        return int(bool(failed))
    game = load(base, expansions)  # without the scenarios, which a failing game's save has no use for
    status = int(bool(failed))
    for players in [args.players] if args.players else game.player_counts:
        seeds = range(args.seed or 0, (args.seed or 0) + args.games)
        checks = (check_game(game, players, seed, dict(args.settings), args.max_decisions) for seed in seeds)
        if failure := next(filter(None, checks), None):
            complain(*save_failures([failure], args.failures))
            status = 1
        else:
            played = counted(args.games, "random game")
            say(f"{counted(players, 'player')}: {played} ended with every invariant holding.")
            if game.start(players, seeds[0], dict(args.settings)).is_over:
                say("  But nobody was asked anything. Do the cards have a `starts_in`, and are the windows offered?")
    return status
