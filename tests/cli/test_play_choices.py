"""Which questions `play` answers for a person, and which choices it lets them take back."""

import re

import pytest

import junk_rules as jr
from tests.support import toy

TWO = "--bots human,human"
RULES = """
window small
window big
window own
action "Tidy" in small or big or own: stop
action "Hum" in big or own: stop
"""
LOOK = "format: 1\nlook:\n  routine: [Tidy]\n"
# The first seat is offered things in another's turn, then there in a waking phase, and then in its own turn.
OFFERS = """
set current to next(you)
offer small to bottom(everyone)
offer big to bottom(everyone)
phase combat: offer big to bottom(everyone)
set current to bottom(everyone)
offer own to current
"""


def asking(*questions):
    """Each is a seat, a prompt and a number of options."""
    line = 'have nth(everyone, {}) choose n from range(1, {}) asking "{}": add n to gold\n'
    return "".join(line.format(seat, count, prompt) for seat, prompt, count in questions)


@pytest.fixture
def play(cli, write):
    def play_toy(main, typed, flags="--players 2"):
        wake_on = "[combat]" if "phase combat" in main else "[]"
        scenario = "format: 1\nscenarios:\n  - {name: plain, players: [Ann, Bob], given: stop, unfinished: yes}\n"
        extra = {"game.yaml": f"{toy.GAME}wake_on: {wake_on}\n", "look.yaml": LOOK, "scenarios/toy.yaml": scenario}
        write(toy.files(main, RULES) | extra, "toy")
        ran = cli(f"play toy --seed 1 {flags}", typed)
        assert (ran.status, ran.err) == (0, "")
        return ran.out

    return play_toy


def prompts(out):
    return re.findall(r"^(Small|Big|Own|First|Second|Third|Forced)$", out, re.M)


def handed_to(out):
    return [int(seat) for seat in re.findall(r"Hand the keyboard to Player (\d)", out)]


@pytest.mark.parametrize(
    ("command", "asked"),
    [
        ("", "Big Big Own"),
        ("stop always", "Small Big Big Own"),
        ("stop usually", "Big Big Own"),
        ("STOP Seldom", "Big Own"),
        ("stop rarely", "Big"),
    ],
)
def test_stop_sets_when_a_person_is_asked(play, command, asked):
    out = play(asking((1, "First", 2)) + OFFERS, f"{command}\n1\n" + "pass\n" * 4)
    assert prompts(out) == ["First", *asked.split()]
    assert ("(For you) Small: Pass" in out) == ("Small" not in asked)


def test_stop_says_what_is_set_and_refuses_what_makes_no_sense(play):
    out = play(asking((1, "First", 2)) + OFFERS, "stop seldom\nstop\nstop never\n")
    assert "You have `stop seldom`" in out
    assert re.search(r"rarely +only during combat", out)
    assert "Type `stop` and always, usually, seldom or rarely." in out
    out = play(asking((1, "First", 2)), "stop rarely\nstop\n")
    assert "you would pass it all" in out
    assert "You have `stop usually`" in out


@pytest.mark.parametrize(("label", "typed"), [("Stop", "stop"), ("Stop rolling now", "stop rolling")])
def test_an_option_called_stop_can_still_be_typed(play, label, typed):
    assert "Halted" in play(f'choose one:\n  "Go": say "Gone"\n  "{label}": say "Halted"', f"{typed}\n")


def test_a_scenario_asks_everything_and_so_does_its_save(play, cli):
    main = asking((1, "Forced", 1)) + OFFERS
    assert prompts(play(main, "1\n", "--from plain --bots human,random --save a.json")) == ["Forced", "Small"]
    assert prompts(cli("play --resume a.json --bots human,random").out) == ["Small"]


def test_the_keyboard_is_not_handed_over_for_a_forced_choice_and_the_log_has_it(play):
    out = play(
        asking((1, "First", 2), (2, "Forced", 1), (1, "Second", 2), (2, "Third", 2)), "\n1\nlog\n1\n\nlog\n", TWO
    )
    assert handed_to(out) == [1, 2]
    first, second = out.split("Hand the keyboard to Player 2")
    assert "Forced" not in first
    assert second.count("(Your only option) Forced: 1") == 2


def test_each_person_has_a_setting_of_their_own(play):
    main = asking((1, "First", 2), (2, "Second", 2), (1, "Forced", 1), (2, "Third", 1))
    assert prompts(play(main, "\nstop always\n1\n\n1\n\n1\n", TWO)) == ["First", "Second", "Forced"]


def test_a_forced_choice_whose_rule_fails_is_put_to_the_person(play):
    out = play('choose n from range(1, 1) asking "Forced": gain 1 / gold gold', "\n1\nlog\n", TWO)
    assert prompts(out) == ["Forced"]
    assert "A rule failed" in out
    assert "only option" not in out


def test_rules_that_go_in_a_circle_come_back_to_a_person(play, monkeypatch):
    monkeypatch.setattr("junk_rules.cli.terminal.choices._MOST_IN_A_ROW", 5)
    assert prompts(play("while yes:\n  " + asking((1, "Forced", 1)), "\n", TWO)) == ["Forced"]


def test_undo_takes_back_what_bots_chose_and_what_was_chosen_for_others(play, tmp_path):
    main = asking((1, "First", 2), (2, "Forced", 1), (3, "Bot", 2), (1, "Second", 2), (2, "Third", 2))
    out = play(main, "\n1\nundo\n2\n1\n\n", "--bots human,human,random --save a.json")
    assert prompts(out) == ["First", "Second", "First", "Second", "Third"]
    assert out.count("(Your only option) Forced") == 1
    assert jr.restore(tmp_path / "a.json").evaluate("everyone.gold")[:2] == [3, 1]


def test_undo_is_refused_once_another_person_has_chosen(play):
    main = asking((1, "First", 2), (2, "Second", 2), (1, "Third", 2), (1, "Own", 2))
    out = play(main, "\n1\n\nundo\n1\n\n1\nundo\nundo\n", TWO)
    assert prompts(out) == ["First", "Second", "Third", "Own", "Third"]
    assert "You have no choice to take back" in out
    assert "Player 2 has chosen since your last choice" in out


def test_the_question_that_an_undo_leads_back_to_is_asked(play):
    out = play(asking((1, "First", 2)) + OFFERS, "stop always\n1\npass\nstop usually\nundo\n")
    assert prompts(out) == ["First", "Small", "Big", "Small"]


def test_an_undo_leaves_another_person_waiting(play):
    offer = "offer big to nth(everyone, 2)\n"
    out = play(offer + asking((1, "First", 2), (1, "Second", 2)) + offer, "\nwait\n\n1\nundo\n1\n1\n", TWO)
    assert prompts(out) == ["Big", "First", "Second", "First", "Second"]
    assert "The game is over" in out
