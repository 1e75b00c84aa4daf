"""Reads scenarios."""

import re
from functools import cache

from ..base.diagnostics import Reporter, Snippet
from ..base.errors import UsageError
from ..base.text import fold, identifier, read_number
from ..model.declarations import DeckList, Package, ScenarioDef, Settings
from .decks import deck_in_text
from .nodes import Scalar, Table
from .steps import read_last_checks, read_step
from .values import code, flag, number, read_settings


@cache
def default_names(count: int) -> tuple[str, ...]:
    return tuple(f"Player {seat + 1}" for seat in range(count))


def read_scenarios(file: Table, package: Package, reporter: Reporter) -> None:
    defaults = file.table("defaults") if "cards" not in file and "patch" not in file else Table(file.at)
    for own in file.listed("scenarios"):
        spec = own.over(defaults)
        if "name" not in spec and not spec.damaged:
            reporter.add(spec.at, "missing-key", "This scenario has no `name`.", "Add a line `name: ...`.")
        elif "name" in spec:
            package.scenarios.append(read_scenario(spec, package, reporter))


def read_scenario(spec: Table, package: Package, reporter: Reporter) -> ScenarioDef:
    players = _players(spec, package, reporter)
    settings, given = Settings(), spec.table("settings")
    for key, node in given.items():
        try:
            name = package.key("variables", key, given.written[key].at)
            settings |= read_settings(package, {name: node.text if isinstance(node, Scalar) else "a list"})
        except UsageError as error:
            reporter.add(given.written[key].at, "bad-value", str(error))
    place = spec.table("place")
    blocks = {key: code(spec[key], key, reporter) if key in spec else None for key in ("setup", "given", "run")}
    steps = [step for node in spec.listed("choices") for step in read_step(node, players, reporter)]
    return ScenarioDef(
        name=spec.text("name"),
        at=spec["name"].at,
        players=players,
        settings=settings,
        seed=number(spec, "seed") or 0,
        decks=_decks(spec, len(players), package, reporter),
        place=[(place.written[key], _cards(place.listed(key), package)) for key in place],
        on_top=spec.listed("on_top"),
        dice=tuple(read_number(node.text) or 0 for node in spec.listed("dice")),
        picks=tuple(node.text for node in spec.listed("picks")),
        steps=steps,
        expect=spec.listed("expect"),
        auto_pass=flag(spec, "auto_pass"),
        unfinished=flag(spec, "unfinished"),
        last_checks=read_last_checks(spec, players, reporter),
        expected_to_fail=flag(spec, "expected_to_fail"),
        setup=blocks["setup"],
        given=blocks["given"],
        run=blocks["run"],
    )


def _players(spec: Table, package: Package, reporter: Reporter) -> tuple[str, ...]:
    counts = package.player_counts
    if isinstance(spec.get("players"), list):
        names = tuple(node.text.strip() for node in spec["players"])
    else:
        names = default_names(number(spec, "players") or counts[0])
    if len(set(map(identifier, names))) != len(names) or len(names) not in counts:
        reporter.add(
            spec["players"].at,
            "bad-value",
            f"{package.name} takes {counts[0]} to {counts[-1]} players, each with a name of their own.",
        )
    return names


def _decks(spec: Table, players: int, package: Package, reporter: Reporter) -> tuple[DeckList, ...] | None:
    """A scenario that runs only some statements has only the cards that it asks for."""
    written = spec.listed("decks")
    if not written:
        return () if "run" in spec else None
    if not package.brought_zones:
        reporter.add(spec["decks"].at, "bad-value", f"{package.name} has no deck lists.", "Take it out.")
        return None
    if len(written) != players:
        reporter.add(spec["decks"].at, "bad-value", f"`decks` needs one deck for each of the {players} players.")
    return tuple(deck_in_text(text, package, reporter) for text in written)


def _cards(nodes: list[Scalar], package: Package) -> list[Snippet]:
    """`3 x Name` is three of them."""
    cards: list[Snippet] = []
    for node in nodes:
        several = None if fold(node.text) in package.cards else re.match(r"(\d{1,3}) ?[x×] ", node.text)
        if several:
            cards += [node.part(several.end(), len(node.text))] * int(several[1])
        else:
            cards.append(node)
    return cards
