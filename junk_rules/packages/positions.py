"""Reads a starting position, which a host gives as the keys of a scenario, and writes a scenario as one."""

import json
from collections.abc import Mapping, Sequence

from ..base.diagnostics import Reporter, Source
from ..base.errors import UsageError
from ..base.json_types import JsonObject
from ..model.declarations import Package, ScenarioDef
from .scenarios import read_scenario
from .shapes import conform
from .yaml_files import read_yaml

# What a position says of how a game starts, in the place of `start`'s own arguments.
START_KEYS = ("players", "settings", "seed", "decks")
_TABLE_KEYS = ("setup", "place", "on_top", "given", "dice", "picks", "run")
# A whole scenario will do as a position. These are its keys that are about its test, and they are passed over.
_TEST_KEYS = ("name", "about", "choices", "auto_pass", "unfinished", "expect", "seen_by", "rolls", "expected_to_fail")


def as_data(position: object) -> JsonObject:
    """A copy that holds only plain data, and only the keys that set up the table."""
    if not isinstance(position, Mapping):
        raise UsageError('`position` is a mapping with a scenario\'s keys, such as {"place": {"deck": ["Ace"]}}.')
    kept = {key: value for key, value in position.items() if key not in (*START_KEYS, *_TEST_KEYS)}
    try:
        data: JsonObject = json.loads(json.dumps(kept, default=_as_dict))
    except (TypeError, ValueError, RecursionError) as error:
        raise UsageError(f"A position holds only text, numbers, lists and mappings: {error}.") from None
    return {key: value for key, value in data.items() if key not in _TABLE_KEYS or value not in (None, "", [], {})}


def _as_dict(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"it cannot hold {type(value).__name__}")


def as_text(position: JsonObject, players: Sequence[str]) -> str:
    """The text of a scenario file, since YAML reads JSON too."""
    return json.dumps({"scenarios": [{"name": "position", "players": list(players), **position}]}, ensure_ascii=False)


def read_position(text: str, layer: int, package: Package, reporter: Reporter) -> ScenarioDef | None:
    """Its names mean what they do in that layer."""
    file = conform(read_yaml(Source("position", text, layer), reporter), "scenario", reporter)
    return read_scenario(file["scenarios"][0], package, reporter) if file and not reporter.errors else None


def position_of(scenario: ScenarioDef) -> JsonObject:
    place = {zone.text: [name.text for name in names] for zone, names in scenario.place}
    code = {"setup": scenario.setup, "given": scenario.given, "run": scenario.run}
    position: JsonObject = {key: snippet.text for key, snippet in code.items() if snippet}
    position |= {"place": place, "on_top": [name.text for name in scenario.on_top]}
    return position | {"dice": list(scenario.dice), "picks": list(scenario.picks)}
