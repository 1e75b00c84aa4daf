import os
import re
import signal
import subprocess
import sys

import pytest

import junk_rules as jr
from tests.support import toy
from tests.support.games import GAMES, load


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_be_played_and_left_at_the_end_of_input(cli, name):
    # With this seed the first seat is asked something in every game, and is not put out before that.
    ran = cli(f"play {name} --seed 3", "help\n? hand\nlog\ntable\n0\nnonsense\n" + "1\n" * 12)
    assert (ran.status, ran.err) == (0, "")
    assert "Player 1 (you)" in ran.out
    zones = load(name)._program.package.zones
    assert ("Your hand" in ran.out) == ("hand" in zones and zones["hand"].seen_by == "owner")
    assert "Type one of the numbers" in ran.out
    assert "Goodbye" in ran.out or "The game is over" in ran.out


def test_a_whole_game_ends_with_the_scores(cli):
    assert re.search(r"The game is over.\n  \w+ \d: \d+, wins", cli("play junking --seed 1", "1\n" * 300).out)


def test_save_resume_and_undo(cli, tmp_path):
    def saved(name):
        return jr.restore(tmp_path / name).log(0)

    cli("play hearts --seed 1 --save a.json", "1\n" * 5)
    cli("play hearts --seed 1", "1\n" * 5 + "2\n1\nundo\nundo\nsave b.json\n")
    assert saved("a.json") == saved("b.json")
    assert "The game is over" in cli("play --resume a.json", "1\n" * 20).out
    assert cli("play hearts --save a.json").status == 2
    assert "exists" in cli("play hearts", "save a.json\n").out
    assert jr.restore(tmp_path / "a.json").is_over


def test_hot_seat_shows_a_hand_only_after_the_keyboard_is_passed(cli):
    _, first, second = cli("play kuhn --seed 1 --bots human,human", "\ncheck\n\n").out.split("Hand the keyboard to")
    hands = [set(re.findall("Jack|Queen|King", screen)) for screen in (first, second)]
    assert len(hands[0]) == len(hands[1]) == 1
    assert hands[0] != hands[1]


def test_wait_passes_until_a_waking_phase_or_your_turn(cli, write):
    main = """
        set current to next(you)
        repeat 3 times: offer small to bottom(everyone)
        phase combat:
          repeat 3 times: offer big to bottom(everyone)
        set current to bottom(everyone)
        offer own to current
    """
    rules = 'window small\nwindow big\nwindow own\naction "Hum" in small or big or own: stop'
    write(toy.files(main, rules) | {"game.yaml": toy.GAME + "wake_on: [combat]\n"}, "toy")
    assert re.findall("^(Small|Big|Own)$", cli("play toy", "wait\nwait\n").out, re.M) == ["Small", "Big", "Own"]


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_leaves_cleanly_and_saves(tmp_path):
    command = [sys.executable, "-u", "-m", "junk_rules", "play", "hearts", "--save", tmp_path / "a.json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        command,
        **pipes,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as table:
        assert any(b"Your hand" in line for line in table.stdout)
        table.send_signal(signal.SIGINT)
        assert (table.wait(30), table.stderr.read()) == (0, b"")
    assert not jr.restore(tmp_path / "a.json").is_over
