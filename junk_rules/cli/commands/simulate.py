"""`junk-rules simulate`."""

from argparse import Namespace

from ...api.game import load
from ...playtest.simulation import simulation_of
from ..arguments import MOST_PAIRS
from ..common import game_named
from ..studies import carry_out, plan_for


def run(args: Namespace) -> int:
    games = MOST_PAIRS if args.trial and not args.games_was_given else args.games
    plan = plan_for(load(*game_named(args)), args)
    return carry_out(simulation_of(plan, games, args.jobs, args.trial, args.reference), args)
