"""The names that a release promises for good: in the library, the commands, the language, the files and the server.

A snapshot here may gain lines, and never loses or changes one.
"""

import dataclasses
import inspect
import json
import re

import pytest

import junk_rules as jr
from junk_rules.api.loading import load_built
from junk_rules.authoring import listing
from junk_rules.base import diagnostics, schema
from junk_rules.base.extras import EXTRAS
from junk_rules.bots import NAMES as BOTS
from junk_rules.check.declaring import NO_PHRASE_STARTS
from junk_rules.cli.arguments import parser
from junk_rules.model import vocabulary
from junk_rules.model.declarations import RESERVED
from junk_rules.model.icons import OUTLINES, SOLIDS
from junk_rules.openspiel import game
from junk_rules.pettingzoo import env
from tests.support.folders import ROOT, SNAPSHOTS
from tests.support.games import GAMES, assert_snapshot, load, midgame
from tests.support.serving import seated, serving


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


def keys_in(part, path):
    """Each key that a schema describes, and each word that it lists, by its path."""
    if isinstance(part, list):
        for each in part:
            yield from keys_in(each, path)
    elif isinstance(part, dict):
        for keyword, inner in part.items():
            if keyword in ("properties", "definitions"):
                for key, described in inner.items():
                    yield f"{path}.{key}"
                    yield from keys_in(described, f"{path}.{key}")
            elif keyword == "enum":
                yield from (f"{path} = {word}" for word in inner)
            else:
                yield from keys_in(inner, path)


def test_snapshot_of_the_keys_of_files():
    names = [path.name.split(".")[0] for path in ROOT.glob("schemas/*.json") if path.name != "rules.schema.json"]
    lines = {line for name in names for line in keys_in(schema.load(name), name)}
    lines |= {f"icon: {name}" for name in OUTLINES.keys() | SOLIDS.keys()}
    assert_snapshot(SNAPSHOTS / "files.txt", "\n".join([*sorted(lines), ""]))


def test_snapshot_of_the_bots_extras_and_bundled_games():
    lines = [*(f"bot: {name}" for name in BOTS), *(f"extra: {name}" for name in EXTRAS)]
    lines += [f"game: {name}" for name in GAMES]
    assert_snapshot(SNAPSHOTS / "offered.txt", "\n".join([*sorted(lines), ""]))


def test_the_addresses_that_links_and_proxies_rely_on(tmp_path):
    with serving(tmp_path, "kuhn") as server:
        assert [server.get(path).status for path in ("", "table", "games")] == [200, 200, 200]
        assert server.get("art/kuhn/none.png").body == b"The game has no such picture."
        key, *_ = server.open_table("kuhn", ["Ann", "Bob"])  # a POST to /tables
        with seated(server, key) as ann:  # at /socket
            assert ann.view["players"][0]["name"] == "Ann"
