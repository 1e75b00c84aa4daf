"""Checks the bots that a simulation is given, and names the row of each in the report."""

import copy
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

from ..api.game import Game
from ..base.errors import UsageError
from ..bots import Bot, bot
from ..bots.built_in import BuiltIn, RandomBot, is_built_in
from ..bots.chance import fresh_copy

# One bot for all seats, or one for each. Names may also come as one text, with commas.
GivenBots = str | Bot | Sequence[str | Bot]


@dataclass(frozen=True)
class Entrant:
    row: str  # its name in the report
    bot: Bot

    @property
    def is_built_in(self) -> bool:
        return is_built_in(self.bot)

    @property
    def is_random(self) -> bool:
        return type(self.bot) is RandomBot

    def for_one_game(self, seed: int) -> Bot:
        return fresh_copy(self.bot, seed)


def seat_bots(game: Game, players: int | None, usual: int, bots: GivenBots) -> tuple[Entrant, ...]:
    """One entrant for each seat. There are `usual` seats if neither `players` nor a list of bots gives a number."""
    if isinstance(bots, str):
        bots = [name.strip() for name in bots.split(",")]
    listed: list[str | Bot] = list(bots) if isinstance(bots, Sequence) else [bots]
    if players is None:
        players = len(listed) if len(listed) > 1 else usual
    game._names(players)
    if len(listed) not in (1, players):
        raise UsageError(f"Name one bot for all seats, or one for each of the {players}.")
    # A name is made into a bot here, so that workers need no file that it names.
    named = {name: bot(name) for name in {each for each in listed if isinstance(each, str)}}
    made = [named[each] if isinstance(each, str) else each for each in listed]
    for each in made:
        _check(each, game)
    return tuple(map(Entrant, _rows(listed), made)) * (players // len(listed))


def _check(given: Bot, game: Game) -> None:
    if isinstance(given, BuiltIn) and is_built_in(given):
        given.check(game._program)
        return
    if isinstance(given, type) or not hasattr(given, "choose"):
        raise UsageError("A bot is a name, or an object with a `choose` method.")
    try:
        copy.deepcopy(given)
    except Exception as error:
        raise UsageError(
            f"Each game needs its own copy of the bot {type(given).__name__}, and it cannot be copied: {error}. "
            "Keep that part outside the object, or give its class a `__deepcopy__`."
        ) from error


def _rows(listed: list[str | Bot]) -> list[str]:
    """Seats share a row if they were given one name, or one object.

    An object's row has the name of its class. Objects of one class are told apart by their `name`, or else by number.
    """
    objects = {id(each): each for each in listed if not isinstance(each, str)}  # Two equal bots are still two.
    classes = Counter(type(each).__name__ for each in objects.values())
    taken = {each for each in listed if isinstance(each, str)}
    rows: dict[int, str] = {}
    for identity, each in objects.items():
        name, own_name = type(each).__name__, getattr(each, "name", None)
        if classes[name] > 1 and isinstance(own_name, str) and own_name.strip():
            name = " ".join(own_name.split())
        candidates = chain([name], (f"{name} #{number}" for number in count(2)))
        rows[identity] = next(row for row in candidates if row not in taken)
        taken.add(rows[identity])
    return [each if isinstance(each, str) else rows[id(each)] for each in listed]
