"""A blindfold hides the same however little of it is worked out, and advice goes without one only if that is safe."""

from functools import partial
from random import Random

import pytest

import junk_rules as jr
from junk_rules.bots.greedy import advice_on, advised
from junk_rules.engine.driver import evaluate
from junk_rules.engine.layout import NOWHERE
from junk_rules.engine.sight import was_shown
from junk_rules.seats.blindfold import blindfold
from junk_rules.seats.reading import KnowledgeReaders
from tests.programs import generate
from tests.support import toy
from tests.support.games import GAMES, positions


def faces_known(machine, knowledge):
    """Worked out card by card, in the plainest way."""
    layout, seat = machine.program.layout, knowledge.seat
    return [
        face
        if place == NOWHERE
        or layout.sees[seat][place]
        or was_shown(machine.shown_to.get(card, 0), seat)
        or (place in layout.remembered and card not in knowledge.pools)
        else layout.blank[face]
        for card, (face, place) in enumerate(zip(machine.face, machine.place, strict=True))
    ]


def ratings_on_a_whole_blindfold(state):
    machine, ratings = state._machine, {}
    table = blindfold(machine, state.player, partial(state._knowledge, state.player))
    whole = table.clone()  # It has true lists, and no memo.
    whole.face = table.face.copy()
    assert whole.face == faces_known(machine, state._knowledge(state.player))
    for key in machine.question.offered:
        routines, arguments = advice_on(machine.program, machine.question, key)
        given = [rating for routine in routines if (rating := evaluate(whole, routine, *arguments)) is not None]
        ratings |= {key: sum(given)} if given else {}
    return ratings


def ratings_as_a_bot_has_them(state, readers):
    machine = state._machine
    return advised(machine, machine.question, partial(readers.of, machine, state.player))


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_rates_as_it_would_on_a_whole_blindfold(name):
    readers = KnowledgeReaders(keeps_refs=False)
    for state in positions(name, seed=2, most=120):
        assert ratings_as_a_bot_has_them(state, readers) == ratings_on_a_whole_blindfold(state)


def generated_ratings_alike(seeds):
    rated = 0
    for seed in seeds:
        readers, rng = KnowledgeReaders(keeps_refs=False), Random(seed)
        try:
            state = jr.load(generate(seed, new_forms=bool(seed % 2))).start(seed=seed)
            for _ in range(60):
                if state.is_over:
                    break
                expected = ratings_on_a_whole_blindfold(state)
                assert ratings_as_a_bot_has_them(state, readers) == expected, f"seed {seed}"
                rated += len(expected)
                state.choose(rng.choice(state.options))
        except jr.RuleError:
            continue
    assert rated > len(seeds)


@pytest.mark.slow
def test_a_bot_does_so_in_generated_games():
    generated_ratings_alike(range(30))


@pytest.mark.long
@pytest.mark.parametrize("first", range(100, 1100, 200))
def test_a_bot_does_so_in_many_generated_games(first):
    generated_ratings_alike(range(first, first + 200))


@pytest.mark.parametrize(
    ("rating", "needs_none"),
    [
        ("gold + sum(hand.cost) + sum(opponents.table.cost)", True),
        ("held", True),
        ("you.held", True),
        ('count(copies("Ruby") where it in row)', True),
        ("sum(opponents.hand.cost)", False),
        ("next(you).held", False),
        ("top(deck).cost", False),
        ("target.cost", False),
        ('count(copies("Ruby"))', False),
        ('count(copies("Ruby") where it in deck)', False),
        ('count(card("Axe").zone)', False),
        ("sum(table.points)", False),  # A hidden card may modify that.
    ],
)
def test_advice_needs_no_blindfold_only_if_all_that_it_reads_is_in_sight(rating, needs_none):
    rules = f'define (p: player).held = sum(hand.cost)\nadvise "Go?": {rating}'
    cards = toy.card("Charm", "while in hand:\n  modify (c: item).points by 1")
    assert bool(jr.load(toy.files('may "Go?": stop', rules, cards))._program.advice_in_sight) == needs_none


def test_advice_on_a_long_chain_of_definitions_loads_and_gets_a_blindfold():
    chain = "define v0 = gold\n" + "".join(f"define v{number + 1} = v{number} + 1\n" for number in range(1500))
    assert not jr.load(toy.files('may "Go?": stop', chain + 'advise "Go?": v1500'))._program.advice_in_sight


def test_advice_that_needs_none_still_gets_one_for_a_hidden_option():
    state = toy.start('shuffle deck\nmay choose c from top(deck) asking "Which?": stop', 'advise "Which?": 1 + it.cost')
    assert list(ratings_as_a_bot_has_them(state, KnowledgeReaders()).values()) == [1]


def test_what_a_seat_remembers_is_worked_out_only_if_a_hidden_card_is_read():
    def recalls(rating):
        state, calls = toy.start('put "Axe" in play\nmay "Go?": stop', f'advise "Go?": {rating}'), []
        advised(state._machine, state._machine.question, lambda: calls.append(0) or state._knowledge(0))
        return bool(calls)

    assert (recalls('card("Axe").points + count(card("Axe").zone)'), recalls("top(deck).cost")) == (False, True)
