"""What is kept or passed over to save time never changes a result."""

from random import Random

import pytest

import junk_rules as jr
from junk_rules.base import limits
from junk_rules.base.diagnostics import Reporter, Snippet, Source
from junk_rules.seats import kept_logs
from junk_rules.seats.bookmarks import Bookmarks
from junk_rules.seats.sampling import _shuffle
from junk_rules.syntax.json_form import to_json
from junk_rules.syntax.parser import parse_effect
from tests.support import toy
from tests.support.games import GAMES, load, usual_count

# Options


@pytest.mark.parametrize("name", GAMES)
def test_options_have_the_names_of_their_own_game(name):
    """The second game finds the first one's options in the cache. Its names sort alike, so only they may differ."""
    seats, rng = range(usual_count(name)), Random(1)
    first, second = (load(name).start([f"{word}{seat}" for seat in seats], 1) for word in ("Aqz", "Bqz"))
    for _ in range(200):
        if first.is_over:
            break
        assert [str(each).replace("Aqz", "Bqz") for each in first.options] == list(map(str, second.options))
        chosen = rng.choice(first.options)
        first.choose(chosen)
        second.choose(chosen)


def test_an_option_that_names_no_player_is_made_once_whatever_they_are_called():
    game = jr.load(toy.files('may "Go?": shuffle deck\nchoose p from players: stop'))
    one, other = game.start(["Ann", "Bob"], 1), game.start(["Cat", "Dan"], 1)
    assert one.options[0] is other.options[0]
    assert [toy.labels(toy.pick(state, "No")) for state in (one, other)] == [["Ann", "Bob"], ["Cat", "Dan"]]


# Searches of a board


BOARD = {
    "game.yaml": """\
format: 1
name: Board
players: {min: 2, max: 2}
zones:
  board: {seen_by: everyone}
  aside: {seen_by: everyone}
variables:
  exits: {per: room, kind: list of room}
  short_cuts: {per: room, kind: list of room, resets: turn}
types:
  room: {starts_in: board}
""",
    "cards/rooms.yaml": "cards:\n" + "".join(f"- {{name: {name}, type: room}}\n" for name in "ABCD"),
}
ROADS = """\
to rest:
  phase turn: stop
define way = distance(card("A"), [card("D")], it.exits + it.short_cuts)
to play the game:
  set card("A").exits to [card("B")]
  set card("B").exits to [card("C")]
  set card("C").exits to [card("D")]
"""


def board_game(lines):
    return jr.load(BOARD | {"rules/board.rules": ROADS + "".join(f"  {line}\n" for line in lines)})


def test_a_search_is_made_again_once_the_board_has_changed():
    say = 'say "{way}"'
    turn = ["phase turn:", '  set card("A").short_cuts to [card("D")]', f"  {say}"]
    lines = [say, say, *turn, say, 'set card("B").exits to [card("D")]', say, 'move card("B") to aside', say]
    assert toy.said(board_game(lines).start()) == ["3", "3", "1", "3", "2", "-1"]


def test_a_clone_that_changes_the_board_leaves_its_original_alone():
    state = board_game(['say "{way}"', 'may "Dig?": set card("A").exits to [card("D")]', 'say "{way}"']).start()
    clone = state.clone()
    assert (toy.said(toy.pick(clone, "Yes")), toy.said(toy.pick(state, "No"))) == (["3", "1"], ["3", "3"])


def test_a_search_that_is_kept_costs_the_same_steps():
    def steps(times):
        state = board_game(['say "{way}"'] * times + ['may "Go?": stop']).start()
        return limits.STEPS - state._machine.steps_left

    assert steps(1) - steps(0) == steps(2) - steps(1) > 3


# Logs


def test_a_packed_log_reads_as_it_was_told(monkeypatch):
    monkeypatch.setattr(kept_logs, "_ENTRIES_IN_A_PACK", 7)
    state, rng, told = load("munchkin").start(3, 1), Random(1), []
    for _ in range(400):
        state.choose(rng.choice(state.options))
        told += state.log(0, len(told))
    for since in (0, 1, 7, 8, len(told) - 1, len(told), len(told) + 9, -1, -30, -(10**6)):
        assert state.log(0, since) == told[since:]
    state.log(0)[0].args["refs"].append("changed")
    for choices in (1, 150, 200):
        for _ in range(choices):
            state.undo()
        assert state.log(0) == state.clone().log(0) == told[: len(state.log(0))]


def test_bookmarks_stay_few_and_lie_closer_towards_the_end():
    marks = Bookmarks("start", cards=0)
    for _ in range(1000):
        marks.add(marks.next_due, "copy")
    end = marks.next_due - 500
    assert len(marks._marks) == 10
    assert end - marks.last_within(end - 1)[0] <= 2000
    assert marks.last_within(499) == (0, "start")


# Samples


def test_the_shuffle_of_a_sample_is_pythons():
    for size in range(40):
        ours, theirs = list(range(size)), list(range(size))
        _shuffle(ours, Random(size))
        Random(size).shuffle(theirs)
        assert ours == theirs


# Validating


def test_text_that_stands_twice_has_its_own_positions_and_faults():
    def parsed(text, line, reporter):
        return to_json(parse_effect(Snippet(Source("file", ""), text, line, 3).span, reporter))

    reporter, sound = Reporter(), 'if gold > 1:\n  say "{gold}"\n'
    parsed(sound, 1, reporter)
    assert parsed(sound, 20, reporter) == parsed(sound, 20, Reporter())
    for line in (30, 40):
        parsed("if gold >:\n  stop\n", line, reporter)
    assert [found.line for found in reporter.diagnostics] == [30, 40]


def nested_blocks(opening, depth):
    return "".join(" " * level + opening.format(level) + "\n" for level in range(depth)) + " " * depth + 'may "?": stop'


def nested_values(form, depth):
    value = "hand"
    for _ in range(depth):
        value = form.format(value)
    return f"set total to count({value})"


NESTINGS = {
    "for": lambda depth: nested_blocks("for c{} in hand:", depth),
    "phase": lambda depth: nested_blocks("phase turn:", depth),
    "if": lambda depth: nested_blocks("if gold > {}:", depth),
    "may": lambda depth: nested_blocks('may "Go {}?":', depth),
    "choose": lambda depth: nested_blocks("choose c{} from hand:", depth),
    "have": lambda depth: nested_blocks("have players:", depth),
    "each": lambda depth: nested_values("each(row, {})", depth),
    "any": lambda depth: nested_values("row where any({})", depth),
    "sorted": lambda depth: nested_values("sorted(row, count({}))", depth),
}


@pytest.mark.parametrize("nesting", NESTINGS.values(), ids=NESTINGS)
@pytest.mark.slow
def test_validate_finds_all_nesting_that_load_refuses(nesting):
    def loads(depth):
        files = toy.files(nesting(depth))
        errors = [found.code for found in jr.validate(files) if found.severity == "error"]
        try:
            jr.load(files)
        except jr.PackageError as error:
            assert errors == [found.code for found in error.diagnostics] == ["too-complex"]
            return False
        assert errors == []
        return True

    assert loads(2)
    assert not all(map(loads, range(6, 70)))
