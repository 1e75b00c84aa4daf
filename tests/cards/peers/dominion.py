"""Four Dominion strategies, played by our `dominion` package and by pyminion.

A strategy is one row of data that both bots read. It plays its Action card if it holds one, plays all its Treasures,
and buys the first card on its list that suits its coins and is still in the Supply.
"""

import logging
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

import junk_rules as jr


@contextmanager
def _logging_off() -> Iterator[None]:
    """pyminion takes over the root logger when it is imported, and logs every move there."""
    root = logging.getLogger()
    level, handlers, disabled = root.level, root.handlers[:], root.manager.disable
    logging.disable(logging.CRITICAL)
    try:
        yield
    finally:
        root.handlers[:] = handlers
        root.setLevel(level)
        logging.disable(disabled)


with _logging_off():
    from pyminion.bots.bot import Bot, BotDecider
    from pyminion.expansions import base
    from pyminion.game import Game


class Buy(NamedTuple):
    card: str
    cost: int
    below_five: bool = False  # only with fewer than 5 coins


class Strategy(NamedTuple):
    name: str
    action: str | None
    buys: tuple[Buy, ...]


class Outcome(NamedTuple):
    """`decisions` counts the questions put to a player. pyminion's are not counted."""

    winners: tuple[int, ...]
    decisions: int | None = None


_PROVINCE, _GOLD, _SILVER = Buy("Province", 8), Buy("Gold", 6), Buy("Silver", 3)
BIG_MONEY = Strategy("Big Money", None, (_PROVINCE, _GOLD, _SILVER))
SMITHY = Strategy("Smithy", "Smithy", (_PROVINCE, _GOLD, Buy("Smithy", 4, below_five=True), _SILVER))
WITCH = Strategy("Witch", "Witch", (_PROVINCE, _GOLD, Buy("Witch", 5), _SILVER))
MILITIA = Strategy("Militia", "Militia", (_PROVINCE, _GOLD, Buy("Militia", 4, below_five=True), _SILVER))

# What a Militia's victim gives up first.
DISCARDS = ("Curse", "Estate", "Province", "Copper", "Militia", "Smithy", "Witch", "Silver", "Gold")
# The cards of our `attacks` kingdom.
KINGDOM = ("Bandit", "Bureaucrat", "Cellar", "Laboratory", "Market", "Militia", "Moat", "Smithy", "Village", "Witch")


@cache
def our_game() -> jr.Game:
    return jr.load("dominion")


@cache
def _our_bot(strategy: Strategy) -> Callable[[Sequence[jr.Option]], jr.Option]:
    """Only what a player can afford is offered, so a Duchy on offer means 5 coins. No strategy empties that pile."""
    wishes = [(f"buy:{buy.card}", "buy:Duchy" if buy.below_five else None) for buy in strategy.buys]

    def choose(options: Sequence[jr.Option]) -> jr.Option:
        first = options[0]
        if first.id == "play-all-treasures":
            return first
        if first.id.startswith("buy:"):
            offered = {option.id: option for option in options}
            for wanted, too_rich in wishes:
                if wanted in offered and too_rich not in offered:
                    return offered[wanted]
            return offered["pass"]
        if first.kind == "action":
            return first  # The strategy's own Action is the only one in its deck.
        return min(options, key=lambda option: DISCARDS.index(option.targets[0].value))

    return choose


def play_ours(strategies: Sequence[Strategy], seed: int) -> Outcome:
    """Plays one game through the public API, with the strategies in seat order."""
    bots = [_our_bot(strategy) for strategy in strategies]
    state = our_game().start(len(bots), seed, {"kingdom": "attacks"})
    decisions = 0
    while (seat := state.player) is not None:
        state.choose(bots[seat](state.options))
        decisions += 1
    assert state.result
    return Outcome(state.result.winners, decisions)


def _their_card(name: str) -> Any:
    return getattr(base, name.lower())


class _Decider(BotDecider):
    """Playing all Treasures, and skipping an empty pile, are `BotDecider`'s own."""

    def __init__(self, strategy: Strategy) -> None:
        self.actions = [_their_card(strategy.action)] if strategy.action else []
        self.buys = [(_their_card(buy.card), buy.cost, buy.below_five) for buy in strategy.buys]

    def action_priority(self, player: Any, game: Any) -> Iterator[Any]:
        return iter(self.actions)

    def buy_priority(self, player: Any, game: Any) -> Iterator[Any]:
        coins = player.state.money
        for card, cost, below_five in self.buys:
            if coins >= cost and not (below_five and coins >= 5):
                yield card

    def discard_decision(self, *, valid_cards: list[Any], min_num_discard: int, **_: Any) -> list[Any]:
        return sorted(valid_cards, key=lambda card: DISCARDS.index(card.name))[:min_num_discard]


_their_decider = cache(_Decider)
_THEIR_KINGDOM = [_their_card(name) for name in KINGDOM]


def play_pyminion(strategies: Sequence[Strategy], seed: int) -> Outcome:
    """Plays one game with the strategies in seat order. It seeds the global `random`, which pyminion draws from."""
    bots = [Bot(_their_decider(strategy), strategy.name) for strategy in strategies]
    random.seed(seed)
    with _logging_off():
        result = Game(bots, [base.base_set], _THEIR_KINGDOM, random_order=False, log_stdout=False).play()
    return Outcome(tuple(seat for seat, bot in enumerate(bots) if bot in result.winners))
