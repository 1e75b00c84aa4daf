"""`junk-rules tune`."""

from argparse import Namespace

from ...api.game import load
from ...playtest.experiments.tuning import Tuning
from ..common import game_named
from ..studies import carry_out, plan_for


def run(args: Namespace) -> int:
    plan = plan_for(load(*game_named(args)), args)
    return carry_out(Tuning(plan, args.games, args.jobs, args.card, args.field, args.range, args.reference), args)
