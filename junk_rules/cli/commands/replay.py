"""`junk-rules replay`."""

from argparse import Namespace

from ...api.game import State
from ...api.restoring import game_of, read_file, replay, start_of
from ...base.errors import UsageError
from ...base.json_types import JsonObject
from ...base.text import join
from ...engine.sight import is_secret
from ...testing.following import TracedGame
from ..common import say, traced_cards
from ..decks import who_plays_what
from ..terminal.results import standings, verdict


def run(args: Namespace) -> int:
    save = read_file(args.path)
    if args.trace or args.trace_card:
        return _trace(args, save)
    state = replay(save)
    if args.seat and args.seat > len(state.players):
        raise UsageError(f"This game has {len(state.players)} players.")
    say(f"{state.game.name}: {', '.join(state.players)}")
    for line in who_plays_what(state.players, state._start, [args.seat - 1] if args.seat else []):
        say(line)
    for entry in state.log(args.seat and args.seat - 1):
        say(f"\n{entry}" if entry.event == "turn" else f"  {entry}")
    if state.is_over:
        say("\nThe game is over.")
        for each in standings(state):
            say(f"  {each.name}: {each.score}{' (wins)' * each.won}")
        if sentence := verdict(state):
            say(f"  {sentence}")
    else:
        say(f"\n{_open_question(state, args.seat - 1 if args.seat else None)}")
    if save["failing"]:
        say(f"The next choice was: {save['failing']}")
        state.choose(save["failing"])
    return 0


def _open_question(state: State, seat: int | None) -> str:
    """A seat is told only what its view has. With no seat, all is told but who is asked under `secretly:`."""
    if seat is not None:
        view = state.view(seat)
        if view["question"]:
            return f"{state.players[seat]} is asked: {view['question']['prompt']}"
        if view["waiting_for"] is not None:
            return f"{state.players[view['waiting_for']]} is asked."
    elif state.chance_outcomes:
        return f"The game waits for chance. {state.prompt}"
    elif not is_secret(state._machine):
        first, *others = [state.players[each] for each in state.waiting]
        return f"{join([first, *others])} have yet to answer." if others else f"{first} is asked: {state.prompt}"
    return "The game waits for an answer."


def _trace(args: Namespace, save: JsonObject) -> int:
    """A game that fails, even as it starts, is told up to its failure."""
    if args.seat:
        raise UsageError("A trace shows everything, so it is of no one seat. Leave out --seat.")
    if "chance" in save:
        raise UsageError("This game has explicit chance, so it cannot be traced. Leave out --trace.")
    if save["choices"]:
        replay(save)  # This checks that the save is sound.
    game = game_of(save)
    only, players = traced_cards(args, game) or [], game._names(save["players"])
    start = start_of(save, game)
    say(f"{game.name}: {', '.join(players)}")
    for line in who_plays_what(players, start):
        say(line)
    traced = TracedGame(game, players, start, save["ask_always"], lambda entry: say(str(entry)), only)
    for option_id, _, *seat in save["choices"]:
        traced.choose(option_id, *seat)
    if save["failing"]:
        traced.choose(save["failing"])
    return 0
