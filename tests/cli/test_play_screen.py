"""How `play` fits a question to the terminal, and how it shows the exits of a place."""

import re

import pytest

from tests.support import toy

SHORTENED = "(Shortened to fit."
CHATTER = 'repeat 30 times:\n  add 1 to total\n  say "Line {total} of a story that goes on and on and on and on"\n'
WAIT = 'choose n from range(1, 2) asking "Go on": add n to total\n'


@pytest.fixture
def screens(cli, monkeypatch):
    """Plays as if in a terminal of 80 columns. It gives what was printed before each line was typed."""

    def play(flags, typed=(), height=24):
        left = [*typed, "quit"]
        for name, value in {"TTY_COMPATIBLE": "1", "TERM": "xterm", "COLUMNS": "80", "LINES": str(height)}.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr("builtins.input", lambda _: print("\f", end="") or left.pop(0))
        ran = cli(f"play {flags} --seed 1")
        assert (ran.status, ran.err) == (0, "")
        return re.sub(r"\x1b\[[\d;]*m", "", ran.out).split("or `help`.\n", 1)[1].split("\f")[:-1]

    return play


def options(screen):
    """Those below the last line that starts at the margin, which is the prompt."""
    below = re.split(r"^\S.*\n", screen, flags=re.M)[-1]
    return sorted(" ".join(each.split()) for each in re.split(r"\n|\s{2,}(?=\d+ )", below) if each.strip())


@pytest.mark.parametrize("name", ["junking", "munchkin", "clank"])
def test_questions_fit_a_small_terminal_with_every_option(screens, name):
    small, tall = (screens(f"{name} --bots random", "1" * 6, height) for height in (24, 300))
    assert max(screen.count("\n") for screen in small) < 24 < max(screen.count("\n") for screen in tall)
    assert max(len(line) for screen in small for line in screen.splitlines()) <= 80
    assert list(map(options, small)) == list(map(options, tall))
    assert SHORTENED in "".join(small)
    assert SHORTENED not in "".join(tall)


def test_old_news_is_cut_but_not_what_was_for_you_alone_and_log_has_it_all(screens, write):
    write(toy.files('say "Once"\ntell you "Psst"\nlook at top(deck)\n' + CHATTER + WAIT), "toy")
    asked, log = screens("toy", ["log"])
    assert asked.count("\n") < 24
    assert [words in asked for words in ("Psst", "looks at", "Line 30 ", "Line 1 ")] == [True, True, True, False]
    assert f"{SHORTENED} Type `log` for" in asked
    assert len(re.findall(r"Line \d+", log)) == 30


def test_output_that_is_not_a_terminal_is_never_cut(cli, write, monkeypatch):
    monkeypatch.setenv("LINES", "24")
    write(toy.files(CHATTER + WAIT), "toy")
    assert len(re.findall(r"Line \d+", cli("play toy").out)) == 30


def test_the_text_of_cards_in_the_options_is_the_last_to_go_and_table_has_it_all(screens, write):
    text = "[red]It has[/red] a great deal to say for itself, and says it at length, over two lines. \\e[2J"
    cards = "".join(f'- {{name: Tome {n}, type: item, cost: {n + 10}, text: "No. {n}: {text}"}}\n' for n in range(12))
    main = 'move deck to hand\nchoose c from hand where it.cost > 19 asking "Which?": move c to discard'
    write(toy.files(main, cards=cards), "toy")
    asked, table = screens("toy", ["table"], height=16)
    assert asked.count("\n") < 16
    assert sorted(re.findall(r"No\. (\d+): \[red]", asked)) == ["10", "11"]
    assert len(set(re.findall(r"Tome \d+", " ".join(asked.split())))) == 12
    assert f"{SHORTENED} Type `table`" in asked
    assert len(re.findall(r"No\. \d+", table)) == 12
    assert "\x1b" not in asked + table


def test_cards_that_only_their_holder_cannot_see_are_never_cut(screens):
    asked = " ".join(screens("hanabi --bots human,random,random", height=12)[0].split())
    assert len(re.findall(r"#\d [A-Z]\w+ \d", asked)) == 10


def test_a_terminal_too_small_for_the_options_still_gets_them_all(screens):
    assert options(screens("munchkin", "1", height=2)[1]) == options(screens("munchkin", "1", height=300)[1]) != []


# Exits

BOARD = {
    "game.yaml": """\
format: 1
name: Board
players: {min: 2, max: 2}
zones: {board: {seen_by: everyone, shown: no}, box_top: {seen_by: everyone}, wares: {per: town, seen_by: everyone}}
variables: {where_now: {per: player, kind: town}, rise: {}}
types:
  town: {starts_in: board, fields: {inn: flag}}
  road: {starts_in: board, fields: {ends: {kind: list of town}, steep: flag, gated: flag, toll: number}}
  ware: {starts_in: box_top}
""",
    "cards/towns.yaml": """\
cards:
- {name: Ash, type: town, x: 0, y: 0}
- {name: Elm, type: town, x: 1, y: 0, inn: yes}
- {name: Elm Hill, type: town, x: 2, y: 0}
- {name: Oak, type: town, x: 0, y: 1}
- {name: Lane, type: road, ends: [Ash, Elm], toll: 1, gated: yes}
- {name: Slope, type: road, ends: [Oak, Ash], steep: yes}
- {name: Path, type: road, ends: [Elm, Elm Hill], steep: yes}
- {name: Coin, type: ware}
""",
    "look.yaml": """\
format: 1
look:
  map: {places: town, links: road, joins: ends, one_way: steep, pawn: where_now}
  zones: {board: {lie: map}}
  types:
    town: {values: {inn: ~}}
    road: {values: {toll: {value: this.toll + rise}, gated: ~}}
""",
    "rules/game.rules": """\
to play the game:
  set where_now to card("Ash")
  set next(you).where_now to card("Elm")
  move card("Coin") to card("Elm").wares
  set rise to 1
  may "Go on?": stop
""",
}


def test_the_table_shows_the_exits_of_your_place_and_any_place_can_be_asked_about(cli, write):
    write(BOARD, "board")
    table, looked, _ = cli("play board", "? elm\n").out.split("\n> ")
    lines = [
        "You are in Ash",
        "  To Elm (Inn), with Coin and Bot 2: Toll 2, Gated",
        "  To Oak: Toll 1, one-way against you",
    ]
    assert "\n".join(lines) in table
    lines = ["Exits from Elm (Inn), with Coin and Bot 2", "  To Ash: Toll 2, Gated", "  To Elm Hill: Toll 1, one-way"]
    assert looked.endswith("\n".join(lines))


@pytest.mark.parametrize(("towns", "is_told"), [({"Elm": 2, "Oak": 1}, True), ({"Elm": 2}, False)])
def test_a_games_own_lines_stand_in_for_the_exits_if_they_tell_them_all(cli, write, towns, is_told):
    shows = "".join(f'show "A road to {town}, toll {toll}."\n' for town, toll in towns.items())
    write(BOARD | {"rules/notes.rules": shows}, "board")
    out = cli("play board").out
    assert out.count("A road to Elm") == 1
    assert ("To Elm (Inn)" not in out) == ("You are in Ash\n  A road to Elm" in out) == is_told


def test_clank_tells_each_exit_once(cli):
    table, looked, _ = cli("play clank --seed 1 --bots human,random", "? f13\n").out.split("\n> ")
    assert re.findall(r"^  (?:Exit to|To) (\w+ F\d+)", table, re.M) == ["Room F2"]
    assert "Exits from Room F13" in looked
    assert re.search(r"To Cave F8 \(Crystal Cave, Upper room\): Boots 2", looked)
