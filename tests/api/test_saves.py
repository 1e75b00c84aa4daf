import json
import os
import pickle
import shutil

import pytest

import junk_rules as jr
from junk_rules.api.digests import checksum
from junk_rules.base import schema
from junk_rules.base.resources import bundled_games
from tests.support import toy
from tests.support.folders import FROZEN_FOLDER
from tests.support.games import everything, midgame, play_on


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
        (lambda state: edited(state, lambda save: save.update(revision=3)), "a newer release began"),
        (lambda state: edited(state, lambda save: save.update(position={"deck": ["Ace"]})), "In the position"),
        (lambda state: edited(state, lambda save: save.update(decks=[["Ace"]])), "not a save"),
        (
            lambda state: edited(state, lambda save: save.update(decks=[{"name": "", "cards": [["a", "b", 1]]}])),
            "not fit",
        ),
        (lambda state: edited(state, lambda save: save.pop("revision")), "not a save"),
        (lambda state: edited(state, lambda save: save["choices"].pop()), "at its last position"),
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


@pytest.mark.parametrize(
    "secret",
    [
        "shuffle deck",
        "pick from deck as c\nmove c to hand",
        'move copies("Ruby") to row\npick from row as c\nset target to c',
        "roll 1000 as n\nset top(deck).charge to n",
        'move copies("Ruby") to row\npick from row as c\nmove card("Axe") to c.attached',
    ],
)
@pytest.mark.parametrize("choices", [0, 1, 2])
def test_a_replay_that_differs_only_in_what_nobody_sees_is_refused(secret, choices):
    """Another seed stands for a release whose chance comes out differently."""
    main = 'may "First?": stop if no\n' * min(choices, 1) + f'{secret}\nmay "Last?": stop'
    state = toy.pick(toy.start(main), *["Yes"] * choices)
    refusals = 0
    for seed in range(2, 14):
        try:
            jr.loads(edited(state, lambda save, seed=seed: save.update(seed=str(seed))))
        except jr.SaveError:
            refusals += 1
    assert refusals >= 3  # Some seeds give the same table.


@pytest.mark.parametrize(
    "how",
    [
        {"ask_always": 1},
        {"ask_always": "yes"},
        {"ask_always": None},
        {"seed": True},
        {"seed": -(10**1000) + 1},
        {"players": ("\ud800", "\x00", " a\n")},
        {"players": 3, "settings": {"Rounds": " +2 "}},
    ],
    ids=lambda how: ascii(how)[:40],
)
def test_whatever_starts_a_game_can_be_saved_and_opened(tmp_path, how):
    state = jr.load(toy.files('shuffle deck\nchoose n from [rounds]\nmay "Go?": stop')).start(**how)
    state.save(tmp_path / "game.json")
    assert jr.restore(tmp_path / "game.json").dumps() == state.dumps()


@pytest.mark.parametrize("how", [{"players": [["A"], ["B"]]}, {"players": [1, 2]}, {"settings": ["rounds"]}])
def test_what_could_not_be_saved_does_not_start_a_game(how):
    with pytest.raises(jr.UsageError):
        jr.load(toy.files()).start(**how)


def test_a_format_1_save_opens_whatever_stood_for_ask_always():
    save = json.loads((FROZEN_FOLDER / "format1/saves/kuhn.save.json").read_text())
    del save["checksum"]
    save["ask_always"] = int(save["ask_always"])
    assert not jr.loads(json.dumps(save | {"checksum": checksum(save)})).is_over


def test_a_save_may_have_keys_that_this_release_does_not_know():
    state = midgame("hearts")
    assert everything(jr.loads(edited(state, lambda save: save.update(remark="hello")))) == everything(state)


def with_a_new_key_everywhere(data):
    if isinstance(data, dict):
        return {key: with_a_new_key_everywhere(value) for key, value in data.items()} | {"later": 1}
    return [with_a_new_key_everywhere(item) for item in data] if isinstance(data, list) else data


def test_the_schemas_of_views_and_parsed_rules_allow_new_keys(cli):
    state = midgame("munchkin")
    parsed = json.loads(cli(f"parse {bundled_games()['kuhn'] / 'rules/game.rules'}").out)
    assert list(schema.errors("view", with_a_new_key_everywhere(state.view(state.player)))) == []
    assert list(schema.errors("rules", with_a_new_key_everywhere(parsed))) == []


# Tokens


def token(state):
    return state.view(state.player)["question"]["token"]


def again_and_again(seed=1):
    return toy.start('while yes:\n  have players may "Go?": stop if no', seed=seed)


def test_a_token_serves_one_question_of_one_game():
    state, other_game = again_and_again(), again_and_again()
    tokens = [token(other_game)]
    for _ in range(4):
        tokens.append(token(state))
        state.choose("yes")
        tokens.append(token(state))
        state.undo()
    assert len(set(tokens)) == len(tokens)
    for old in tokens:
        with pytest.raises(jr.IllegalChoice, match="answered already"):
            state.choose("yes", token=old)


def test_a_token_survives_a_save_and_every_sort_of_copy():
    state = toy.pick(again_and_again(), "Yes", "Yes")
    state.undo()
    copies = [jr.loads(state.dumps()), pickle.loads(pickle.dumps(state)), state.clone(), state.sample(state.player)]
    assert {token(each) for each in copies} == {token(state)}


def test_a_token_tells_nothing_of_how_often_others_were_asked():
    state = toy.start('may "More?":\n  may "Really?": stop if no\nhave next(you) may "Go?": stop')
    assert token(toy.pick(state.clone(), "No")) == token(toy.pick(state.clone(), "Yes", "Yes"))


def test_a_save_with_no_id_gives_the_same_tokens_each_time():
    path = FROZEN_FOLDER / "format1/saves/hearts.save.json"
    assert token(jr.restore(path)) == token(jr.restore(path)) == token(jr.loads(jr.restore(path).dumps()))


def test_changing_what_a_state_has_given_changes_nothing_in_it():
    def spoil(data):
        for part in list(data.values() if isinstance(data, dict) else data):
            if isinstance(part, dict | list):
                spoil(part)
        data.clear()

    state = midgame("munchkin", decisions=100)
    before = everything(state.clone())
    for shown, log in everything(state):
        spoil([shown, *(entry.args for entry in log), log])
    assert everything(state) == before
