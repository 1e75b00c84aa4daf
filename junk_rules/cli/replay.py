"""`junk-rules replay`."""

from argparse import Namespace

from ..api.restoring import read_file, replay
from ..base.errors import UsageError
from .common import say


def run(args: Namespace) -> int:
    save = read_file(args.path)
    state = replay(save)
    if args.seat and args.seat > len(state.players):
        raise UsageError(f"This game has {len(state.players)} players.")
    say(f"{state.game.name}: {', '.join(state.players)}")
    for entry in state.log(args.seat and args.seat - 1):
        say(f"\n{entry}" if entry.event == "turn" else f"  {entry}")
    if result := state.result:
        say("\nThe game is over.")
        for seat, name in enumerate(state.players):
            say(f"  {name}: {result.scores[seat]}{' (wins)' * (seat in result.winners)}")
    elif state.player is not None:
        say(f"\n{state.players[state.player]} is asked: {state.prompt}")
    if save["failing"]:
        say(f"The next choice was: {save['failing']}")
        state.choose(save["failing"])
    return 0
