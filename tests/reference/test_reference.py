"""The library plays as the reference interpreter does. `make test-long` runs 4,000 generated games."""

from functools import cache
from hashlib import sha256
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from junk_rules.analysis.facts import Facts
from junk_rules.model import expressions as expr
from junk_rules.model import statements as stmt
from junk_rules.model.game import Advice, Routine
from junk_rules.model.vocabulary import Function, Operation, Property
from tests.programs import FAULTS, generate
from tests.reference.comparing import build, play_both
from tests.support import stack_toy, toy
from tests.support.games import GAMES

QUICK, LONG, BATCH = 100, 2000, 100
# A `Misfit` stands only in a game that is ill-kinded. test_soundness.py has those.
WELL_KINDED = set(get_args(expr.Expression)) - {expr.Misfit}
NODES = {*WELL_KINDED, *get_args(stmt.Statement), *get_args(stmt.Rule), *Function, *Operation, *Property}


def play_generated(seed, new_forms):
    built = build(generate(seed, new_forms))
    counts = built.model.package.player_counts
    try:
        played = play_both(built, counts[seed % len(counts)], seed, ask_always=seed % 4 == 3)
    except AssertionError as error:
        error.add_note(f"Read the game with: python -m tests.programs {seed}{' --new-forms' * new_forms}")
        raise
    return built.model, played.nodes_run, played.decisions


def kinds_of_node_in(model):
    """The class of each routine and node, with the built-in that a node stands for and each choice among its forms."""
    found = set()
    for routine, nodes in Facts(model).inventory.nodes.items():
        for node in (routine, *nodes):
            found.add(type(node))
            found |= {(type(node), name, getattr(node, name)) for name, _ in forms_of(type(node))}
            found.add(node.call.event if isinstance(node, stmt.Do) else None)
    return found


@cache
def forms_of(node_class):
    """Each field that is a flag, an enum or a choice of words, with what it can be."""
    forms = []
    for name, hint in get_type_hints(node_class).items():
        if hint is bool or get_origin(hint) is Literal or hint in (Function, Property):
            forms.append((name, (False, True) if hint is bool else get_args(hint) or tuple(hint)))
    return forms


@pytest.mark.slow
def test_generated_games_reach_every_kind_of_node_and_play_the_same():
    written, run, decisions = set(), set(), 0
    for seed in range(QUICK):
        model, nodes_run, made = play_generated(seed, new_forms=seed >= QUICK // 2)
        written, run, decisions = written | kinds_of_node_in(model), run | nodes_run, decisions + made
    classes = {*WELL_KINDED, *get_args(stmt.Statement), *get_args(Routine)}
    forms = {(each, name, value) for each in classes for name, values in forms_of(each) for value in values}
    assert (classes | forms | set(Operation)) - written == set(), (
        "tests/programs/ never writes these. Its __init__.py says what goes where."
    )
    assert (NODES | {Advice}) - run == set(), "These are written, but no game runs them."
    assert decisions > 20 * QUICK


@pytest.mark.long
@pytest.mark.parametrize("first", range(0, LONG, BATCH))
@pytest.mark.parametrize("new_forms", [False, True])
def test_many_generated_games_play_the_same(first, new_forms):
    assert sum(play_generated(seed, new_forms)[2] for seed in range(first, first + BATCH)) > 15 * BATCH


def test_a_seed_gives_the_game_that_an_older_release_can_play():
    """tests/release/ depends on it. Anything new in the generator belongs behind `new_forms`."""
    text = repr([generate(seed) for seed in range(20)])
    assert sha256(text.encode()).hexdigest()[:16] == "b69ccf7c42734527"


@pytest.mark.parametrize("name", GAMES)
def test_a_bundled_game_starts_the_same(name):
    built = build(name)
    assert play_both(built, built.model.package.player_counts[0], seed=1, most=40).decisions > 1


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("ask_always", [False, True])
def test_a_bundled_game_plays_the_same(name, ask_always):
    built = build(name)
    for seed, players in enumerate(built.model.package.player_counts):
        assert play_both(built, players, seed, ask_always=ask_always, most=600).decisions > 1


@pytest.mark.parametrize(("line", "message"), FAULTS.items())
def test_a_rule_fails_in_the_same_way(line, message):
    start = "to play the game:\n"
    files = {name: text.replace(start, f"{start}  {line}\n") for name, text in generate(0).items()}
    assert message in play_both(build(files), 2, seed=1).error


@pytest.mark.parametrize(
    ("main", "message"),
    [
        ('create "Heal" in stack: stop\nmove stack to hand', "must lie where everyone sees it"),
        ('create "Heal" in stack: stop\ncreate a copy of top(stack) in hand', "must lie where everyone sees it"),
        ('create "Heal" in stack: stop\nrun top(library)', "not a pending effect"),
        ('create "Soldier" in box as s\nmove top(library) to top(s).loot', "has ceased to exist"),
    ],
)
def test_a_rule_of_two_lines_fails_in_the_same_way(main, message):
    assert message in play_both(build(stack_toy.files(main)), 2, seed=1).error


def test_an_action_in_two_windows_picks_among_hidden_cards_in_the_same_way():
    rules = 'window early\nwindow late\naction "Draw" in early or late for c in deck: move c to hand'
    built = build(toy.files("offer one early or late to you", rules))
    assert all(play_both(built, 2, seed).decisions == 1 for seed in range(20))


def test_a_fault_in_the_engine_is_noticed(monkeypatch):
    monkeypatch.setattr("junk_rules.engine.merging.twins", lambda *_: True)
    main = 'move deck to row\nset top(row).charge to 1\nchoose c from row: say "{c}"'
    with pytest.raises(AssertionError, match="The options differ after 0 decisions"):
        play_both(build(toy.files(main)), 2, seed=1)
