"""A save plays on under the revision that it began with, and a new game under the newest."""

import json
import pickle
import re

import pytest

import junk_rules as jr
from junk_rules.api.game import from_layers
from junk_rules.base import limits, revisions
from junk_rules.packages.files import Layer
from tests.promises.corrections import FOLDER, PROBES
from tests.support.folders import ROOT

every_correction = pytest.mark.parametrize("name", revisions.CORRECTIONS)


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(limits, "WORK", 20_000_000)


def frozen(name):
    return json.loads((FOLDER / f"{name}.json").read_text("utf-8"))


def outcome(name, game):
    try:
        return PROBES[name].outcome(PROBES[name].play(game))
    except jr.RuleError as error:
        return [error.message]


@every_correction
def test_a_save_of_the_release_keeps_the_old_behaviour(name):
    old = frozen(name)
    state = jr.loads(old["save"])
    assert state.is_over
    assert PROBES[name].outcome(state) == PROBES[name].outcome(jr.loads(state.dumps())) == old["said"]
    assert outcome(name, pickle.loads(pickle.dumps(state.game))) == old["said"]


@every_correction
def test_that_save_passes_through_what_the_correction_changes(name):
    old = frozen(name)
    layers = [Layer(files) for files in json.loads(old["save"])["sources"]]
    with_this_one_alone = from_layers(layers, revisions.FIRST._replace(**{name: True}))
    assert outcome(name, with_this_one_alone) == PROBES[name].corrected != old["said"]


@every_correction
def test_a_new_game_of_the_same_package_is_corrected(name):
    game, *expansions = json.loads(frozen(name)["save"])["sources"]
    assert outcome(name, jr.load(game, expansions)) == PROBES[name].corrected


def test_the_docs_list_every_correction():
    page = (ROOT / "docs/upgrading.md").read_text("utf-8")
    assert re.findall(r"^\| `(\w+)`", page, re.M) == list(revisions.CORRECTIONS)
