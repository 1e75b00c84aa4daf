"""Plays games and counts what happens. Counts are whole numbers, so they add up the same in any order."""

import traceback
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import chain
from typing import cast

from ..api.game import Game, Result, State
from ..api.saves import Start
from ..base.errors import JunkRulesError
from ..bots import Bot, BuiltIn
from ..engine.machine import Machine
from ..model.declarations import Settings
from .cards_met import cards_met, cards_picked, counts_picks
from .dealing import with_a_gift
from .entrants import Entrant
from .invariants import Failure
from .pairings import Contender, lineup
from .quick_games import Decisions, play_quickly

# One win. It divides evenly among up to 16 who tie.
WIN = 720_720
KEPT_FAILURES = 5
TRIAL_SEAT = "trial_seat"
CountKey = tuple[str | int, ...]


@dataclass(frozen=True)
class Plan:
    """All that a worker needs. A game pickles as its sources, so workers need no files."""

    game: Game
    bots: tuple[Entrant, ...]  # by seat in game 0; each later game turns them one seat on
    seed: int
    settings: Settings
    max_decisions: int
    trial: bool = False
    decks: tuple[Contender, ...] = ()
    gift: str = ""  # the card on trial, if it is one that a game has only when it is brought or created


@dataclass
class Tally:
    """`counts` is keyed by tuples such as ("seat", 0, "games") and ("length", 57)."""

    counts: Counter[CountKey] = field(default_factory=Counter)
    failures: list[tuple[int, Failure]] = field(default_factory=list)

    @property
    def games(self) -> int:
        return self.counts["games",]

    @property
    def has_room(self) -> bool:
        """Whether the failure of a later game would be kept."""
        return len(self.failures) < KEPT_FAILURES

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        if other.failures:
            self.failures = sorted(self.failures + other.failures, key=lambda pair: pair[0])[:KEPT_FAILURES]

    def record(self, key: CountKey, share: int) -> None:
        games, wins, counts = (*key, "games"), (*key, "wins"), self.counts
        counts[games] = counts.get(games, 0) + 1  # `get` is much quicker than `+=` on a key that is not there yet.
        counts[wins] = counts.get(wins, 0) + share

    def record_score(self, key: CountKey, scores: list[int]) -> None:
        """One game gives one figure, the mean of these seats, since scores at one table are not independent.

        It is counted in parts of `WIN`, which keeps it whole.
        """
        parts = sum(scores) * WIN // len(scores)
        self.counts.update({(*key, "scored"): 1, (*key, "points"): parts, (*key, "squares"): parts * parts})

    def histogram(self, name: str) -> dict[int, int]:
        return dict(sorted((int(key[1]), count) for key, count in self.counts.items() if key[0] == name))


def _derived(*parts: object) -> int:
    return int.from_bytes(sha256(repr(parts).encode()).digest()[:6], "big")


def seed_of(plan: Plan, number: int) -> int:
    return _derived(plan.seed, number)


class _Setup:
    """All about one game that follows from the plan and the game's number."""

    def __init__(self, plan: Plan, number: int) -> None:
        self.plan, self.number, self.seed = plan, number, seed_of(plan, number)
        seats = len(plan.bots)
        self.seated = [plan.bots[(seat - number) % seats] for seat in range(seats)]
        # The seat that a trial gives its card to. Among unlike bots it turns more slowly, so that each has it in turn.
        bot_turns = seats if len({each.row for each in plan.bots}) > 1 else 1
        self.tried = number // bot_turns % seats
        is_by_rule = plan.trial and not plan.gift
        self.settings = plan.settings | ({TRIAL_SEAT: self.tried + 1} if is_by_rule else {})
        # The decks change more slowly still, so that each bot, and the seat on trial, has each of them in each seat.
        sides = min(plan.game._program.package.teams or seats, seats)
        slowed = number // (bot_turns * (seats if plan.trial else 1))
        self.decks = lineup(plan.decks, sides, slowed) if plan.decks else []  # by side

    def players(self) -> list[Bot]:
        return [each.for_one_game(_derived(self.seed, seat)) for seat, each in enumerate(self.seated)]

    def begin(self) -> State:
        return self.plan.game._begin(self.plan.game._names(len(self.seated)), self.start(), ask_always=False)

    def start(self) -> Start:
        game, seats = self.plan.game, range(len(self.seated))
        package, decks = game._program.package, self.decks
        lists = tuple(decks[seat % len(decks)].for_one_game(package, seat, self.seed) for seat in seats if decks)
        start = Start(self.seed, self.settings, decks=lists)
        if self.plan.gift:
            card = package.card_called(self.plan.gift, game._program.layout.cards_in_use)
            return with_a_gift(start, package, card, game._names(len(seats)), self.tried)
        return start


def play_batch(plan: Plan, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        tally.add(play_game(plan, number, save=tally.has_room))
    return tally


def play_game(plan: Plan, number: int, save: bool) -> Tally:
    """The tally of one game, whole or not at all. A save takes time, so a failure is kept only if `save` is set."""
    setup = _Setup(plan, number)
    # A game that fails is played again, with a history from which to save it.
    with suppress(Exception):
        if all(each.is_built_in for each in plan.bots):
            state, bots = setup.begin(), cast(list[BuiltIn], setup.players())
            decisions = play_quickly(state._machine, bots, plan.max_decisions)
            if result := state.result:
                return _count(setup, state._machine, result, decisions)
            if not save:
                return Tally(Counter([("games",), ("unfinished",)]))
    return _play_with_a_history(setup, save)


def _play_with_a_history(setup: _Setup, save: bool) -> Tally:
    plan, state, choice, decisions = setup.plan, None, None, Decisions()
    try:
        players = setup.players()
        state = setup.begin()
        for _ in range(plan.max_decisions):
            if (seat := state.player) is None:
                break
            decisions.widths[len(state.options)] += 1
            choice = state._find(players[seat].choose(state))
            state.choose(choice)
            decisions.taken.add((seat, choice._key))
            choice = None
        if result := state.result:
            return _count(setup, state._machine, result, decisions)
        how, message = "unfinished", f"The game has not ended after {plan.max_decisions:,} decisions."
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # A user's bot may raise anything or call `sys.exit`, and must not stop the rest.
        how, message = "failed", _describe(error)
    tally = Tally(Counter([("games",), (how,)]))
    if save:
        tally.failures.append((setup.number, _failure(setup, message, state, choice.id if choice else None)))
    return tally


def failed_game(plan: Plan, number: int, message: str) -> Tally:
    """The tally of a game that took its process down with it. Its choices are lost, so its save is of the start."""
    failure = _failure(_Setup(plan, number), message, None, None)
    return Tally(Counter({("games",): 1, ("failed",): 1}), [(number, failure)])


def _count(setup: _Setup, machine: Machine, result: Result, decisions: Decisions) -> Tally:
    tally, package, seats = Tally(), machine.program.package, range(len(setup.seated))
    # A team wins as one, and counts once. With no teams, each seat is a side of its own.
    side_of = machine.program.layout.team_of
    winning = {side_of[seat] for seat in result.winners}
    shares = [WIN // len(winning) if side_of[seat] in winning else 0 for seat in seats]
    for seat, share in enumerate(shares):
        tally.record(("seat", seat), share)
        tally.counts["score", result.scores[seat]] += 1
    for row, side in {(setup.seated[seat].row, side_of[seat]) for seat in seats}:
        tally.record(("bot", row), shares[side])
    for team in seats[: package.teams]:
        tally.record(("team", team), shares[team])
    tally.record(("tried",), shares[setup.tried])
    tally.counts.update({("branching", width): count for width, count in decisions.widths.items()})
    length = sum(decisions.widths.values())
    tally.counts.update([("games",), ("length", length), ("spread", max(result.scores) - min(result.scores))])
    drawn, used = cards_met(machine)
    if counts_picks(machine.program):
        used |= cards_picked(machine.program, decisions.taken)
    met = {(what, name, side_of[seat]) for what, pairs in (("drawn", drawn), ("used", used)) for seat, name in pairs}
    for what, name, side in met:
        tally.record((what, name), shares[side])
    by_deck = list(_deck_keys(setup, met))
    for key, side in by_deck:
        tally.record(key, shares[side])
    if setup.decks:
        lists = setup.start().decks or ()
        tally.counts.update({("brought", entry.card): 1 for entry in chain(*(deck.entries for deck in lists))})
    if package.goal == "score":
        _count_scores(tally, setup, result, met, by_deck)
    return tally


def _deck_keys(setup: _Setup, met: Iterable[tuple[str, str, int]]) -> Iterator[tuple[CountKey, int]]:
    """What each side counts for by its deck: that deck, its pairing with each other one, and each card in it."""
    rows = [each.row for each in setup.decks]
    for side, row in enumerate(rows):
        yield ("deck", row), side
        yield from ((("pairing", row, other), side) for other in set(rows) - {row})
    yield from (((f"{what} in deck", name, rows[side]), side) for what, name, side in met if rows)


def _count_scores(
    tally: Tally,
    setup: _Setup,
    result: Result,
    met: Iterable[tuple[str, str, int]],
    by_deck: Iterable[tuple[CountKey, int]],
) -> None:
    """`met` says of each card which sides have drawn it, and which have used it."""
    teams, scores = setup.plan.game._program.package.teams, list(result.scores)
    groups = defaultdict[CountKey, list[int]](list, {("table",): scores, ("tried",): [scores[setup.tried]]})
    for seat, score in enumerate(scores):
        groups["seat", seat].append(score)
        groups["bot", setup.seated[seat].row].append(score)
        if teams:
            groups["team", seat % teams].append(score)
    for what, name, side in met:
        groups[what, name] += scores[side :: teams or len(scores)]
    for key, side in by_deck:
        groups[key] += scores[side :: teams or len(scores)]
    for key, group in groups.items():
        tally.record_score(key, group)


def _describe(error: BaseException) -> str:
    if isinstance(error, JunkRulesError):
        with suppress(Exception):  # It may be of a bot's own subclass.
            return str(error)
    return "".join(traceback.format_exception(error, limit=-3)).strip()


def _failure(setup: _Setup, message: str, state: State | None, choice: str | None) -> Failure:
    """`choice` is the id of the option that raised an error, if one did."""
    plan, players = setup.plan, len(setup.seated)
    if state:
        try:
            return Failure(setup.seed, players, message, state._save_text(choice))
        except Exception as error:  # Memory may have run out, or a bot may have damaged the state.
            message += f"\nThe save is of the game's start, since its choices could not be written: {error!r}"
    return Failure(setup.seed, players, message, plan.game._unstarted_save(players, setup.start()))
