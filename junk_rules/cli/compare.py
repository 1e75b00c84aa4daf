"""`junk-rules compare`."""

from argparse import Namespace

from ..api.game import load
from ..playtest.experiments.comparing import Comparison
from .common import game_named
from .studies import carry_out, plan_for


def run(args: Namespace) -> int:
    old = plan_for(load(*game_named(args)), args)
    for_the_new = {"game": args.new or args.game, "settings": args.settings + args.new_settings}
    new_args = Namespace(**vars(args) | for_the_new | {"seed": old.seed, "players": len(old.bots)})
    new = plan_for(load(*game_named(new_args)), new_args)
    return carry_out(Comparison(old, new, args.games, args.jobs), args)
