"""What `play` and `replay` show of teams and secrets, and what they keep off the screen."""

import re

import pytest

import junk_rules as jr
from tests.support import secret_toy, toy
from tests.support.secret_toy import BIDDING, WAIT

CLEAR = "\x1b[2J\x1b[3J\x1b[H"
PEOPLE = "--bots human,human,human,human"


@pytest.fixture
def play(cli, write):
    def play_toy(main, flags="", typed="", **options):
        write(secret_toy.files(main, **options), "toy")
        ran = cli(f"play toy --seed 1 {flags}", typed)
        assert (ran.status, ran.err) == (0, "")
        return ran.out

    return play_toy


@pytest.fixture
def screens(play, monkeypatch):
    """Plays as if in a terminal, with people who answer 1. It gives what was shown between clearings."""

    def play_toy(main, flags=PEOPLE, answers=()):
        left = list(answers)
        monkeypatch.setenv("TTY_COMPATIBLE", "1")
        monkeypatch.setenv("FORCE_COLOR", "1")
        monkeypatch.setattr("builtins.input", lambda prompt: (left.pop(0) if left else "1") if prompt else "")
        return [re.sub(r"\x1b\[[\d;]*m", "", screen) for screen in play(main, flags).split(CLEAR)]

    return play_toy


def handed_to(shown):
    return [int(seat) for seat in re.findall(r"Hand the keyboard to Player (\d)", "".join(shown))]


def asking(*seats):
    """Each of these seats is asked a different question in secret."""
    lines = [
        f'  have nth(everyone, {seat}) choose n from range(1, 2) asking "Secret {index}": set bid to n\n'
        for index, seat in enumerate(seats)
    ]
    return "secretly:\n" + "".join(lines)


def test_a_teams_holdings_are_shown_once_and_only_its_own_secrets(play):
    main = (
        'shuffle deck\nadd 3 to tricks\nset bid to 7\nmove card("Axe") to stash\nmove card("Bow") to next(you).stash\n'
    )
    table = play(main + "phase round:\n  have next(you) sit out until round ends\n  " + WAIT).partition("Toy: ")[2]
    assert re.search(r"Team 1 \(Player 1 and Bot 3\) +tricks 3 \| stash: Axe", table)
    assert re.search(r"Team 2 \(Bot 2 and Bot 4\) +tricks 0 \| stash: 1 card", table)
    assert (table.count("tricks"), table.count("stash")) == (2, 2)
    assert re.search(r"Player 1 \(you\) +bid 7", table)
    assert re.search(r"Bot 2 \(sits out\) +gold 0, bid hidden", table)


def test_a_secret_flag_that_is_off_is_shown_to_those_who_know(cli, write):
    variable = "variables:\n  spy: {per: player, kind: flag, seen_by: owner}\n"
    files = secret_toy.files(WAIT)
    write(files | {"game.yaml": files["game.yaml"].replace("variables:\n", variable)}, "toy")
    table = cli("play toy --seed 1", "").out
    assert re.search(r"Player 1 \(you\) .*spy no", table)
    assert re.search(r"Bot 2 .*spy hidden", table)


def test_an_ordered_zone_is_shown_card_by_card_with_its_hints(play):
    main = "shuffle deck\ndeal 2 from deck to rack\ndeal 1 from deck to next(you).rack\n"
    main += 'reveal whether it is gem for rack\nchoose c from rack asking "Which?": move c to discard'
    out = play(main, typed="? rack\n")
    assert len(re.findall(r"#1 \? \[told: .+\]\s+#2 \? \[told: .+\]", out)) == 2
    assert re.search(r"rack: #1 (Axe|Bow|Ruby)", out)
    assert re.search(r"1 card 1\s+2 card 2", out)


def test_a_void_is_shown_on_the_hand(play):
    main = "shuffle deck\ndeal 2 from deck to next(you).hand\nreveal whether it.cost = 9 for next(you).hand\n"
    out = play(main + WAIT, cards="- {name: Orb, type: item, cost: 9, starts_in: row}")
    assert re.search(r"hand: 2 cards \(2 with cost [\d, or]+\)", out)


def test_bots_secrets_and_answers_at_once_stay_off_the_screen(play):
    main = asking(2) + 'tell next(you) "Psst"\ntell you "Hello"\n' + BIDDING + WAIT
    out = play(main, typed="4\nlog\ntable\n")
    assert "(To you) Hello" in out
    assert not re.search(r"Secret|Psst|Bot \d's bid|Bot \d .*bid \d", out)
    assert out == play(main.replace("everyone, 2", "everyone, 3"), typed="4\nlog\ntable\n")


@pytest.mark.parametrize("seats", [(1, 2), (4, 1), (3, 2), (2, 4)])
def test_the_keyboard_goes_round_alike_whoever_is_asked_in_secret(screens, seats):
    shown = screens(asking(*seats) + WAIT)
    assert handed_to(shown) == [1, 2, 3, 4, 1, 2, 3, 4, 1]
    assert [handed_to([screen]) for screen in shown if "Secret" in screen] == [[seat] for seat in seats]


@pytest.mark.parametrize("block", ["secretly:\n  have players:\n    ", "have players at once:\n  "])
def test_in_a_round_someone_with_one_option_is_asked_like_the_rest(screens, block):
    shown = screens(block + 'choose n from range(1, you.seat) asking "Secret": set bid to n\n' + WAIT)
    assert handed_to(shown) == [1, 2, 3, 4, 1]
    assert [handed_to([screen]) for screen in shown if "Secret" in screen] == [[1], [2], [3], [4]]
    assert "Nothing is asked" not in "".join(shown)


def test_a_refused_undo_reads_the_same_whoever_was_asked_in_secret(screens):
    def last_screen(seat, answers):
        shown = screens(WAIT + asking(seat) + WAIT, "--bots human,human,random,human", [*answers, "undo", "quit"])
        return shown[-2]

    assert "the keyboard has gone round" in last_screen(2, "11")
    assert last_screen(2, "11") == last_screen(3, "1") == last_screen(4, "11")


def test_an_undo_within_a_round_does_not_send_the_keyboard_round_again(screens):
    main = asking(2) + '  have nth(everyone, 2) choose n from range(1, 2) asking "More": add n to gold\n' + WAIT
    shown = screens(main, answers=["1", "undo"])
    assert "".join(shown).count("Secret 0") == 2
    assert handed_to(shown) == handed_to(screens(main)) == [1, 2, 3, 4, 1]


@pytest.mark.parametrize("seat", [1, 2, 3, 4])
def test_it_goes_round_though_only_a_bot_is_asked(screens, seat):
    assert handed_to(screens(asking(seat) + WAIT, "--bots human,random,human,random")) == [1, 3, 1]


def test_a_round_shows_what_one_person_learnt_and_no_public_news(screens):
    main = (
        'move card("Axe") to hand\nshuffle hand\n' + asking(2) + '  tell nth(everyone, 2) "Psst"\nsay "Dawn"\n' + WAIT
    )
    shown = screens(main)
    assert "Psst" in shown[1]
    assert ["Psst" in screen for screen in shown].count(True) == 1
    assert ["Dawn" in screen for screen in shown[:5]] == [False] * 4 + [True]


def test_no_bid_is_left_on_the_screen_for_the_next_person_or_the_result(screens):
    shown = screens(
        BIDDING + "have players: " + WAIT.replace(": add n to total", "").join(["\n  ", ""]), answers="5678"
    )
    for seat, bid in enumerate("5678", 1):
        assert [handed_to([screen]) for screen in shown if f"bid {bid}" in screen] == [[seat]]
    assert "The game is over" in shown[-1]
    assert not re.search(r"bid:? \d", shown[-1])


def test_undo_save_and_trace_with_answers_pending(play, cli, tmp_path):
    main, flags = BIDDING + "finish with scores it.bid", "--bots human,human --save a.json --trace"
    assert "You have no choice to take back" in play(main, flags, "\n6\n\nundo\n")
    assert jr.restore(tmp_path / "a.json").waiting == (1,)
    assert "Player 2 is asked: Your bid" in cli("replay a.json --seat 2").out
    assert cli("replay a.json --seat 1").out.endswith("The game waits for an answer.\n")
    out = cli("play --resume a.json --trace", "\n\n\n2\n").out
    assert "Team 1 (Player 1): 6, wins\n  Team 2 (Player 2): 2" in out
    assert "Your bid" in cli("replay a.json --trace").out


def test_replay_does_not_name_who_is_asked_in_secret(cli, tmp_path):
    jr.load(secret_toy.files(asking(2))).start(toy.NAMES[:2], 1).save(tmp_path / "a.json")
    assert ["Bob is asked" in cli(f"replay a.json {flag}").out for flag in ("", "--seat 1", "--seat 2")] == [0, 0, 1]


@pytest.mark.parametrize(
    ("goal", "ending", "said"),
    [
        ("win", "winners next(you)", ["Team 2 (Bot 2 and Bot 4): 1, wins", "Team 1 (Player 1 and Bot 3): 0"]),
        ("win", "scores it.seat", ["Team 2 (Bot 2 and Bot 4): Bot 2 2, Bot 4 4, wins"]),
        ("win", "winners []", ["Nobody wins."]),
        ("score", "scores 17 and winners []", ["over.\n  The score is 17.\n"]),
        ("score", "scores 25 and winners everyone", ["The score is 25. Everyone wins."]),
    ],
)
def test_results(play, cli, goal, ending, said):
    out = play(f"finish with {ending}", "--save a.json", goal=goal)
    replayed = cli("replay a.json").out.replace(" (wins)", ", wins")
    assert [text for text in said if text not in out or text not in replayed] == []
