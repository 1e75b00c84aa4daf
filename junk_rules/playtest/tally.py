"""Plays games and counts what happens. Counts are whole numbers, so they add up the same in any order."""

import copy
import traceback
from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256

from ..api.game import Game, State
from ..base.errors import JunkRulesError
from ..bots import Bot, bot
from ..engine import journal
from ..engine.machine import Machine
from ..model.declarations import Settings
from ..model.kinds import NONE
from .invariants import Failure

# One win. It divides evenly among up to 16 who tie.
WIN = 720_720
KEPT_FAILURES = 5
TRIAL_SEAT = "trial_seat"
CountKey = tuple[str | int, ...]


@dataclass(frozen=True)
class Plan:
    """All that a worker needs. A game pickles as its sources, so workers need no files."""

    game: Game
    bots: tuple[str | Bot, ...]  # by seat in game 0; each later game turns them one seat on
    seed: int
    settings: Settings
    max_decisions: int
    trial: bool = False


@dataclass
class Tally:
    """`counts` is keyed by tuples such as ("seat", 0, "games") and ("length", 57)."""

    counts: Counter[CountKey] = field(default_factory=Counter)
    failures: list[tuple[int, Failure]] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.failures = sorted(self.failures + other.failures, key=lambda pair: pair[0])[:KEPT_FAILURES]

    def record(self, key: CountKey, share: int) -> None:
        self.counts[*key, "games"] += 1
        self.counts[*key, "wins"] += share

    def histogram(self, name: str) -> dict[int, int]:
        return dict(sorted((int(key[1]), count) for key, count in self.counts.items() if key[0] == name))


def bot_name(player: str | Bot) -> str:
    return player if isinstance(player, str) else type(player).__name__


def _derived(*parts: object) -> int:
    return int.from_bytes(sha256(repr(parts).encode()).digest()[:6], "big")


def play_batch(plan: Plan, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        _play(plan, number, tally)
    return tally


def _play(plan: Plan, number: int, tally: Tally) -> None:
    seats, seed = len(plan.bots), _derived(plan.seed, number)
    seated = [plan.bots[(seat - number) % seats] for seat in range(seats)]
    players = [
        bot(each, _derived(seed, seat)) if isinstance(each, str) else copy.deepcopy(each)
        for seat, each in enumerate(seated)
    ]
    tried = number // seats % seats if len(set(map(bot_name, seated))) > 1 else number % seats
    settings = plan.settings | ({TRIAL_SEAT: tried + 1} if plan.trial else {})
    state: State | None = None
    choice, widths, picked = None, Counter[int](), set[tuple[int, str]]()
    tally.counts["games",] += 1
    try:
        state = plan.game.start(seats, seed, settings)
        for _ in range(plan.max_decisions):
            if (seat := state.player) is None:
                break
            widths[len(state.options)] += 1
            choice = state._find(players[seat].choose(state))
            state.choose(choice)
            if choice.kind == "card":
                picked.add((seat, choice.targets[0].value))
            choice = None
    except Exception as error:  # A user's bot may raise anything, and one game must not stop the rest.
        message = str(error) if isinstance(error, JunkRulesError) else _traceback(error)
        _fail(
            plan,
            tally,
            number,
            "failed",
            Failure(seed, seats, message, ""),
            state,
            settings,
            choice.id if choice else None,
        )
        return
    result = state.result
    if result is None:
        message = f"The game has not ended after {plan.max_decisions:,} decisions."
        _fail(plan, tally, number, "unfinished", Failure(seed, seats, message, ""), state, settings, None)
        return
    shares = [WIN // len(result.winners) if seat in result.winners else 0 for seat in range(seats)]
    for seat, share in enumerate(shares):
        tally.record(("seat", seat), share)
        tally.record(("bot", bot_name(seated[seat])), share)
        tally.counts["score", result.scores[seat]] += 1
    tally.record(("tried",), shares[tried])
    tally.counts.update({("branching", width): count for width, count in widths.items()})
    tally.counts.update([("length", widths.total()), ("spread", max(result.scores) - min(result.scores))])
    drawn, used = _cards_met(state._machine)
    if not any(site.role == "action" for site in plan.game._program.sites):
        used |= picked
    for what, pairs in (("drawn", drawn), ("used", used)):
        for seat, name in pairs:
            tally.record((what, name), shares[seat])


def _traceback(error: Exception) -> str:
    return "".join(traceback.format_exception(error, limit=-3)).strip()


def _fail(
    plan: Plan,
    tally: Tally,
    number: int,
    how: str,
    failure: Failure,
    state: State | None,
    settings: Settings,
    choice: str | None,
) -> None:
    tally.counts[how,] += 1
    if len(tally.failures) < KEPT_FAILURES:
        save = state._save_text(choice) if state else plan.game._unstarted_save(failure.players, failure.seed, settings)
        tally.failures.append((number, Failure(failure.seed, failure.players, failure.message, save)))


def _cards_met(machine: Machine) -> tuple[set[tuple[int, str]], set[tuple[int, str]]]:
    """The (seat, card) pairs where the card came into the seat's zones, and where the seat acted with it."""
    layout, sites = machine.program.layout, machine.program.sites
    face, drawn, used = list(layout.printed), set[tuple[int, int]](), set[tuple[int, int]]()
    for record in machine.records():
        if type(record) is journal.Moved:
            zone, seat, _ = layout.places[record.target]
            for card in record.cards if seat != NONE else ():
                drawn.add((seat, face[card]))
                printed = layout.faces[face[card]].card
                if zone and printed and printed.rules and zone.name in printed.active_in and zone.seen_by == "everyone":
                    used.add((seat, face[card]))
        elif type(record) is journal.Ran:
            used.add((record.seat, face[record.card]))
        elif type(record) is journal.Acted:
            move, site = record.move, sites[record.move.site]
            for kind, target in zip(site.kinds, move.targets(site), strict=False):
                if kind.base in ("card", "face") and isinstance(target, int):
                    used.add((move.seat, face[target] if kind.base == "card" else target))
        elif type(record) is journal.FaceChanged:
            face[record.card] = record.face
    return {(seat, layout.faces[card].name) for seat, card in drawn}, {
        (seat, layout.faces[card].name) for seat, card in used
    }
