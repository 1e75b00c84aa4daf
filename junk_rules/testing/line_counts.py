"""Joins the coverage of scenarios and of random games, and writes it for people and as lcov."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..explain.coverage import Coverage, Line
from ..explain.places import short_path
from ..model.declarations import CardDef
from ..model.game import Routine


class Counts(NamedTuple):
    text: str
    in_scenarios: int
    in_games: int | None  # None if no games were played
    card: str  # on which the line is written, or ""

    @property
    def total(self) -> int:
        return self.in_scenarios + (self.in_games or 0)


def line_counts(scenarios: Coverage, games: Coverage | None, is_expanded: bool) -> dict[Line, Counts]:
    """In the order of the files. With expansions, it has only their lines."""

    def is_wanted(routine: Routine) -> bool:
        return not is_expanded or routine.header.at.layer > 0

    played = games.lines(is_wanted) if games else {}
    return {
        line: Counts(
            found.at.excerpt()[0].strip(),
            found.times,
            played[line].times if line in played else 0 if games else None,
            found.holder.name if isinstance(found.holder, CardDef) else "",
        )
        for line, found in sorted(scenarios.lines(is_wanted).items())
    }


def never_ran(cards: Sequence[CardDef], coverages: Sequence[Coverage]) -> list[CardDef]:
    """The cards that have code of their own, none of which has run. They are of the first coverage's build."""
    ran = {card.name for coverage in coverages for card in coverage.cards if coverage.has_run_any_of(card)}
    return [card for card in cards if coverages[0].code_of(card) and card.name not in ran]


def as_text(counts: dict[Line, Counts]) -> Iterator[str]:
    for path, lines in groupby(counts, key=lambda line: line.path):
        yield short_path(path)
        yield f"  {'line':>5} {'scenarios':>9} {'games':>9}"
        for line in lines:
            text, in_scenarios, in_games, _ = counts[line]
            mark = " " if counts[line].total else "!"
            played = "-" if in_games is None else f"{in_games:,}"
            yield f"{mark} {line.number:>5} {in_scenarios:>9,} {played:>9}  {text}"
    missed = [line for line, found in counts.items() if not found.total]
    yield f"Coverage: {len(counts) - len(missed):,} of {len(counts):,} lines ran." + " These did not:" * bool(missed)
    for line in missed:
        text, _, _, card = counts[line]
        yield f"  {short_path(line.path)}:{line.number}: {text}" + f"  [{card}]" * bool(card)


def as_lcov(counts: dict[Line, Counts]) -> str:
    records = []
    for path, group in groupby(counts, key=lambda line: line.path):
        lines = list(group)
        records += ["TN:", f"SF:{' '.join(path.splitlines())}"]
        records += [f"DA:{line.number},{counts[line].total}" for line in lines]
        records += [f"LF:{len(lines)}", f"LH:{sum(counts[line].total > 0 for line in lines)}", "end_of_record"]
    return "".join(f"{record}\n" for record in records)
