"""Writes a game on the workbench as a scenario: how it began, and each choice since."""

import json
import re

from ..api.game import State
from ..base.text import identifier
from ..model.declarations import DeckList, Package
from ..model.kinds import NONE
from .bench_match import BenchMatch, dealt_in
from .match import Step

_MEAN_SOMETHING_ELSE = ("expect", "offered", "not_offered", "yes", "no", "true", "false", "null", "on", "off")


def scenario_text(match: BenchMatch, name: str, names_forced_choices: bool) -> str:
    """A script that leaves forced choices out is shorter, and does not break when a card adds one."""
    opening, start = match.opening, match.opening.start
    keys: dict[str, object] = {"players": list(opening.players), "seed": start.seed, "settings": start.settings or None}
    keys["decks"] = [_deck(deck, opening.game._program.package) for deck in start.decks or ()] or None
    lines = ["scenarios:", f"  - name: {_quoted(name)}"]
    lines += [
        f"    {key}: {_quoted(value)}" for key, value in (keys | (start.position or {})).items() if value is not None
    ]
    script = [
        f"      - {_line(state, step)}"
        for state, step in match.moments()
        if names_forced_choices or dealt_in(step) or len(state.options_for(step.seat)) > 1
    ]
    lines += ["    choices:", *script] if script else []
    lines += [] if match.state.is_over else ["    unfinished: yes"]
    lines += ["    # Say what must hold now, such as:", "    # expect:", "    #   - count(players) > 0"]
    return "\n".join(lines) + "\n"


def _quoted(value: object) -> str:
    """YAML reads JSON, but for the characters that it takes for the end of a line, or forbids."""
    text = json.dumps(value, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufeff]", lambda found: f"\\u{ord(found[0]):04x}", text)


def _deck(deck: DeckList, package: Package) -> str:
    if package.decks.get(identifier(deck.name)) == deck:
        return deck.name
    by_zone: dict[str, list[str]] = {}
    for zone, card, copies in deck.entries:
        by_zone.setdefault(zone, []).append(f"{copies} x {card}")
    return "\n".join(line for zone, cards in by_zone.items() for line in (f"{zone}:", *cards))


def _line(state: State, step: Step) -> str:
    if dealt := dealt_in(step):
        card, zone = dealt
        where = zone if step.seat == NONE else f"{identifier(state.players[step.seat])}.{zone}"
        asked = f"player: {_quoted(state.players[state.waiting[0]])}, prompt: {_quoted(state.prompt)}"
        return f"{{place: {{{_quoted(where)}: {_quoted(card)}}}, {asked}}}"
    player = state.players[step.seat]
    label = _quoted(state._find(step.option, step.seat).label)
    if re.fullmatch(r"[A-Za-z][\w ]*", player) and identifier(player) not in _MEAN_SOMETHING_ELSE:
        return f"{player}: {label}"
    return f"{{choose: {label}, player: {_quoted(player)}}}"
