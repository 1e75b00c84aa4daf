import json
import os
import shutil

import pytest

import junk_rules as jr
from junk_rules.api.digests import checksum
from junk_rules.base import schema
from junk_rules.base.resources import bundled_games
from tests.games import everything, midgame, play_on


def edited(state, change, reseal=True):
    save = json.loads(state.dumps())
    stated = save.pop("checksum")
    change(save)
    return json.dumps(save | {"checksum": checksum(save) if reseal else stated})


def test_a_save_fits_its_schema_and_names_no_folder(tmp_path):
    shutil.copytree(bundled_games()["hearts"], tmp_path / "mine")
    text = jr.load(tmp_path / "mine").start(seed=1).dumps()
    assert list(schema.errors("save", json.loads(text))) == []
    assert str(tmp_path) not in text


def test_a_save_made_before_a_card_was_edited_plays_on_as_it_was(tmp_path):
    folder = shutil.copytree(bundled_games()["hearts"], tmp_path / "mine")
    state = play_on(jr.load(folder).start(seed=1), 1, 20)
    state.save(tmp_path / "game.json")
    deck = folder / "cards/deck.yaml"
    deck.write_text(deck.read_text().replace("points: 13", "points: 0"))
    assert sum(card.fields["points"] for card in jr.load(folder).cards) == 13
    restored = play_on(jr.restore(tmp_path / "game.json"), 2, 100)
    assert everything(restored) == everything(play_on(state, 2, 100))
    assert sum(restored.result.scores) in (78, 26)


def test_names_settings_and_a_secret_seed_are_kept():
    state = jr.load("hearts").start(["Åsa", "李", "C", "D"], settings={"passing": "Left"}, ask_always=True)
    assert everything(play_on(jr.loads(state.dumps()), 1)) == everything(play_on(state, 1))
    assert int(json.loads(state.dumps())["seed"]) > 2**90


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda state: state.dumps()[:-200], "cut off"),
        (lambda state: "", "cut off"),
        (lambda state: "[" * 100_000, "cut off"),
        (lambda state: "[1]", "not a save"),
        (lambda state: edited(state, lambda save: save.update(format=3)), "newer than this release"),
        (lambda state: edited(state, lambda save: save.pop("seed")), "not a save"),
        (lambda state: edited(state, lambda save: save.update(seed="2"), reseal=False), "edited or damaged"),
        (lambda state: edited(state, lambda save: save.update(seed="2")), "does not replay at choice"),
        (
            lambda state: edited(state, lambda save: save["choices"][3].__setitem__(1, "0")),
            "at choice 4 .*not as it was",
        ),
        (lambda state: edited(state, lambda save: save.update(players=["A"])), "at its start"),
        (lambda state: edited(state, lambda save: save["sources"][0].pop("game.yaml")), "needs a game.yaml"),
    ],
)
def test_a_bad_save_gets_a_clear_error(damage, message):
    with pytest.raises(jr.SaveError, match=message):
        jr.loads(damage(midgame("hearts")))


def test_a_crash_while_saving_leaves_the_old_file_whole(tmp_path, monkeypatch):
    state, path = midgame("hearts", decisions=5), tmp_path / "game.json"
    state.save(path)
    old = path.read_text()

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(jr.SaveError, match="No space left"):
        play_on(state, 1).save(path)
    assert path.read_text() == old
    assert list(tmp_path.iterdir()) == [path]


def test_a_sample_cannot_be_saved_and_a_missing_file_is_named(tmp_path):
    state = midgame("hearts")
    with pytest.raises(jr.SaveError, match="no past"):
        state.sample(state.player).dumps()
    with pytest.raises(jr.SaveError, match=r"nowhere\.json"):
        jr.restore(tmp_path / "nowhere.json")
