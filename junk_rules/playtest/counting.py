"""Counts what happened in one finished game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from ..api.game import Result
from ..bots.standings import final_margins, scores_only_the_win
from ..engine.machine import Machine
from .cards_met import cards_met, cards_picked, counts_picks
from .experiments.stories import story_of
from .plans import Setup
from .quick_games import Decisions
from .tally import WIN, Outcome, Subject, Tally

# That a side counts for a subject. A team wins as one, and is one side. With no teams, each seat is a side of its own.
_Counts = tuple[Subject, int]


def count_game(setup: Setup, machine: Machine, result: Result, decisions: Decisions) -> Tally:
    tally, package, seats = Tally(), machine.program.package, range(len(setup.seated))
    side_of = machine.program.layout.team_of
    winning = {side_of[seat] for seat in result.winners}
    shares = [WIN // len(winning) if side_of[seat] in winning else 0 for seat in seats]
    drawn, used, turns = cards_met(machine)
    if counts_picks(machine.program):
        used |= cards_picked(machine.program, decisions.taken)
    met: set[_Counts] = {(("drawn", name), side_of[seat]) for seat, name in drawn}
    met.update([(("used", name), side_of[seat]) for seat, name in used])
    by_deck, by_card = list(_deck_subjects(setup, met)), _added_up(met, shares)
    tally.record_wins(by_card)
    tally.record_wins(_added_up([*_table_subjects(setup), *by_deck], shares))

    length, spread = sum(decisions.widths.values()), max(result.scores) - min(result.scores)
    tally.counts.update([("games",), ("length", length), ("turns", turns), ("spread", spread)])
    tally.counts.update([("score", score) for score in result.scores])
    tally.counts.update({("branching", width): count for width, count in decisions.widths.items()})
    tally.record_values(("branching",), length, sum(width * count for width, count in decisions.widths.items()))
    tally.record_score(("table",), list(result.scores))
    if setup.decks:
        lists = setup.start.decks or ()
        tally.counts.update({("brought", entry.card): 1 for entry in chain(*(deck.entries for deck in lists))})
    if package.goal == "score":
        _count_scores(tally, setup, result, [*met, *by_deck])
    if decisions.lead_watch:
        tally.counts.update(decisions.lead_watch.counts(machine))
    if setup.plan.keeps_outcomes:
        had_a_chance = bool(decisions.steering and decisions.steering.had_a_chance)
        story = story_of(machine, setup.delivered, had_a_chance) if setup.delivered else None
        tally.outcomes[setup.number] = Outcome(
            wins=[share / WIN for share in shares],
            margins=final_margins(machine),
            scores=result.scores,
            scores_only_the_win=scores_only_the_win(machine),
            turns=turns,
            decisions=length,
            sides=len({side_of[seat] for seat in seats}),
            cards={} if story else by_card,
            story=story,
        )
    return tally


def _added_up(counted: Iterable[_Counts], shares: list[int]) -> dict[Subject, tuple[int, int]]:
    found: dict[Subject, tuple[int, int]] = {}
    for subject, side in counted:
        sides, won = found.get(subject, (0, 0))
        found[subject] = sides + 1, won + shares[side]
    return found


def _table_subjects(setup: Setup) -> Iterator[_Counts]:
    layout, seats = setup.plan.game._program.layout, range(len(setup.seated))
    yield from ((("seat", seat), seat) for seat in seats)
    yield from {(("bot", setup.seated[seat].row), layout.team_of[seat]) for seat in seats}
    yield from ((("team", team), team) for team in seats[: layout.teams])


def _deck_subjects(setup: Setup, met: Iterable[_Counts]) -> Iterator[_Counts]:
    """What each side counts for by its deck: that deck, its pairing with each other one, and each card in it."""
    rows = [each.row for each in setup.decks]
    for side, row in enumerate(rows):
        yield ("deck", row), side
        yield from ((("pairing", row, other), side) for other in set(rows) - {row})
    yield from (((*subject, "in deck", rows[side]), side) for subject, side in (met if rows else ()))


def _count_scores(tally: Tally, setup: Setup, result: Result, by_side: Iterable[_Counts]) -> None:
    teams, scores = setup.plan.game._program.package.teams, list(result.scores)
    groups = defaultdict[Subject, list[int]](list)
    for seat, score in enumerate(scores):
        groups["seat", seat].append(score)
        groups["bot", setup.seated[seat].row].append(score)
        if teams:
            groups["team", seat % teams].append(score)
    for subject, side in by_side:
        groups[subject] += scores[side :: teams or len(scores)]
    for subject, group in groups.items():
        tally.record_score(subject, group)
