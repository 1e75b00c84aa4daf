"""What a release promises for good: its public surface, and that stored files still open.

A snapshot here may gain lines, and never loses or changes one. Files under frozen/ are never edited.
"""

import dataclasses
import inspect
import json
import re

import pytest

import junk_rules as jr
from junk_rules.api.loading import load_built
from junk_rules.authoring import listing
from junk_rules.base import diagnostics
from junk_rules.check.declaring import NO_PHRASE_STARTS
from junk_rules.cli.arguments import parser
from junk_rules.model import vocabulary
from junk_rules.model.declarations import RESERVED
from junk_rules.openspiel import game
from junk_rules.pettingzoo import env
from tests.release import as_released
from tests.support.folders import FROZEN_FOLDER, SNAPSHOTS
from tests.support.games import FIRST_GAMES, GAMES, assert_snapshot, everything, load, midgame, play_on

FROZEN = FROZEN_FOLDER / "format1"


def call(name, function):
    signature = inspect.signature(function)
    bare = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
    return f"{name}{signature.replace(parameters=bare, return_annotation=signature.empty)}"


def describe(name, found):
    if not inspect.isclass(found):
        return [call(name, found)]
    lines = [f"class {name}({', '.join(base.__name__ for base in found.__bases__)})"]
    fields = [field.name for field in dataclasses.fields(found)] if dataclasses.is_dataclass(found) else []
    for member in sorted(member for member in {*vars(found), *fields} if not member.startswith("_")):
        value = vars(found).get(member)
        lines.append(f"  {call(member, value) if inspect.isfunction(value) else member}")
    return lines


def test_snapshot_of_the_library():
    lines = [line for name in jr.__all__ for line in describe(name, getattr(jr, name))]
    assert_snapshot(
        SNAPSHOTS / "library.txt", "\n".join([*lines, call("pettingzoo.env", env), call("openspiel.game", game), ""])
    )


def test_snapshot_of_the_commands():
    lines = []
    for name, command in parser()._subparsers._group_actions[0].choices.items():
        lines.append(name)
        for action in command._actions[1:]:
            choices = f" ({', '.join(action.choices)})" if action.choices else ""
            lines.append(f"  {' '.join(action.option_strings) or action.dest.upper()}{choices} = {action.default}")
    assert_snapshot(SNAPSHOTS / "commands.txt", "\n".join([*lines, ""]))


def paths(data, path=""):
    if isinstance(data, dict):
        return {found for key, value in data.items() for found in paths(value, f"{path}.{key}")} or {path}
    return (
        {found for item in data for found in paths(item, f"{path}[]")} or {path} if isinstance(data, list) else {path}
    )


def test_snapshot_of_the_json_outputs():
    report = jr.simulate(load("kuhn"), 4, bots="random", seed=1, jobs=1, trial="King", reference="Jack")
    outputs = {"report": report.to_dict(), "view": midgame("kuhn", decisions=1).view(0)}
    few = {"games": 12, "bots": "random", "seed": 1, "jobs": 1}
    outputs["tuning"] = jr.tune(load("kuhn"), "Queen", "rank", [0, 9], **few).to_dict()
    higher = jr.load("kuhn", [{"a.yaml": "patch: [{name: Jack, rank: 9}]"}])
    outputs["comparison"] = jr.compare(load("kuhn"), higher, **few).to_dict()
    outputs["description"] = load("kuhn").describe()
    outputs["save"] = json.loads(midgame("kuhn").dumps()) | {"sources": []}
    lines = sorted(re.sub(r"(variables|unknown|values)\..*", r"\1", path) for path in paths(outputs))
    assert_snapshot(SNAPSHOTS / "json.txt", "\n".join([*lines, f"csv: {report.to_csv().splitlines()[0]}", ""]))


def test_snapshot_of_the_language():
    def spelt(part):
        return part.value if isinstance(part, vocabulary.Shape) else part.spelling.replace("nothing", "")

    tables = vocabulary.PHRASES + vocabulary.FUNCTIONS + vocabulary.NAMES + vocabulary.PROPERTIES
    lines = sorted(f"{each.name}: {' '.join(map(spelt, each.takes))} -> {spelt(each.gives)}".strip() for each in tables)
    lines += [f"reserved: {word}" for word in sorted(RESERVED)]
    lines += [f"starts no phrase: {word}" for word in sorted(NO_PHRASE_STARTS)]
    lines += [f"code: {code}" for code in sorted(diagnostics.ERRORS | diagnostics.WARNINGS)]
    assert_snapshot(SNAPSHOTS / "language.txt", "\n".join([*lines, ""]))


@pytest.mark.parametrize("name", GAMES)
def test_snapshot_of_a_games_public_vocabulary(name):
    sections = listing.vocabulary_sections(load_built(name, []).model)
    lines = [line for title, rows, _ in sections for line in (title, *sorted(f"  {row[0]}" for row in rows))]
    assert_snapshot(SNAPSHOTS / f"vocabulary-{name}.txt", "\n".join([*lines, ""]))


@pytest.mark.parametrize(
    "path",
    [
        "dare",
        "more.yaml",
        "sheets",
        *(f"expansions/{name}.yaml" for name in FIRST_GAMES if name not in ("kuhn", "hearts")),
    ],
)
def test_frozen_packages_expansions_and_scenarios_still_pass(cli, path):
    ran = cli(f"test {FROZEN / path} --games 0")
    assert ran.status == 0
    assert re.match(r"Scenarios: [1-9]\d* passed, 0 failed", ran.out)


@pytest.mark.parametrize("path", sorted(FROZEN.glob("saves/*.save.json")), ids=lambda path: path.name)
def test_a_frozen_save_opens_and_plays_on(path):
    """Opening checks the digest of the table before every choice, so the replay is the game that was played."""
    state = jr.restore(path)
    assert not state.is_over
    assert json.loads(as_released.save(state)) == json.loads(path.read_text())
    assert json.loads(state.dumps())["revision"] == 1
    assert everything(jr.loads(state.dumps())) == everything(state)
    assert len(json.loads(play_on(state, 1, 5).dumps())["choices"]) > len(json.loads(path.read_text())["choices"])


@pytest.mark.parametrize("path", sorted(FROZEN.parent.glob("format2/saves/*.save.json")), ids=lambda path: path.name)
def test_a_frozen_save_of_format_2_opens_and_plays_on(path):
    state, saved = jr.restore(path), json.loads(path.read_text())
    assert json.loads(state.dumps()) == saved
    assert len(json.loads(play_on(state, 1, 5).dumps())["choices"]) > len(saved["choices"])


def test_every_bundled_game_has_a_frozen_save():
    assert {path.name.split(".")[0] for path in FROZEN.parent.glob("*/saves/*")} >= set(GAMES)
