"""What must hold of any game with secrets, teams and choices at once. It goes through the public API alone.

To read a game, run `python -m tests.programs SEED --new-forms`. `make test-long` plays many more.
"""

import pickle
from contextlib import suppress
from functools import cache, lru_cache
from random import Random

import pytest

import junk_rules as jr
from tests.programs import FAULTS, generate
from tests.support.games import cards_in, everything, view

QUICK, LONG = 12, 200
on_each_game = pytest.mark.parametrize(
    "seed", [*range(QUICK), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(QUICK, LONG))]
)


@lru_cache(QUICK)
def game_of(seed):
    return jr.load(generate(seed, new_forms=True))


@cache
def warnings_of(seed):
    return {each.code for each in jr.validate(generate(seed, new_forms=True))}


def answer_at_random(state, rng):
    seat = rng.choice(state.waiting)
    state.choose(rng.choice(state.options_for(seat)).id, seat=seat)


def positions(seed, most=60):
    """Yields one random game's state at each question. The game may end early, at a line that fails on purpose."""
    game, rng = game_of(seed), Random(seed)
    try:
        state = game.start(rng.choice(game.player_counts), seed, ask_always=seed % 4 == 3)
        for _ in range(most):
            if state.is_over:
                return
            yield state.clone()
            answer_at_random(state, rng)
    except jr.RuleError as error:
        assert is_on_purpose(error), str(error)


def is_on_purpose(error):
    return any(message in error.message for message in FAULTS.values())


def some_positions(seed, count):
    """Up to `count` positions at which several owe an answer, and as many others."""
    states, rng = list(positions(seed)), Random(seed)
    groups = [[state for state in states if (len(state.waiting) > 1) == several] for several in (True, False)]
    return [state for group in groups for state in rng.sample(group, min(count, len(group)))]


def played_on(state, seed, most=12):
    """All that anyone is shown after some more answers, or else the message of a line that fails on purpose."""
    rng = Random(seed)
    try:
        for _ in range(most):
            if not state.is_over:
                answer_at_random(state, rng)
    except jr.RuleError as error:
        assert is_on_purpose(error), str(error)
        return error.message
    return everything(state)


@on_each_game
def test_any_order_of_answering_gives_the_same_game(seed):
    for state in some_positions(seed, 3):
        if len(state.waiting) < 2:
            continue
        answers = answers_of_each(state)
        outcomes = []
        for order in range(3):
            copy, left = state.clone(), {seat: list(ids) for seat, ids in answers.items()}
            turns = [seat for seat, ids in answers.items() for _ in ids]
            Random(order).shuffle(turns)
            try:
                for seat in turns:
                    copy.choose(left[seat].pop(0), seat=seat)
            except jr.RuleError as error:
                outcomes.append(error.message)
            else:
                outcomes.append((everything(copy), played_on(copy, seed)))
        assert outcomes[0] == outcomes[1] == outcomes[2]


def answers_of_each(state):
    """For each seat that is waiting, the ids of all the answers that it gives while the others hold theirs back."""
    answers = {}
    for seat in state.waiting:
        copy, rng, answers[seat] = state.clone(), Random(seat), []
        while seat in copy.waiting:
            answers[seat].append(rng.choice(copy.options_for(seat)).id)
            copy.choose(answers[seat][-1], seat=seat)
    return answers


@on_each_game
def test_nobody_can_tell_that_another_has_answered(seed):
    for state in some_positions(seed, 3):
        if len(state.waiting) > 1:
            seat = state.waiting[-1]
            others = [None, *(other for other in range(len(state.players)) if other != seat)]
            before = [(state.view(other), state.log(other)) for other in others]
            state.choose(state.options_for(seat)[0], seat=seat)
            assert [(state.view(other), state.log(other)) for other in others] == before


@on_each_game
def test_every_seat_has_a_sample_that_can_be_played_on(seed):
    for state in some_positions(seed, 1):
        real = everything(state)
        for seat in [None, *range(len(state.players))]:
            sample = state.sample(seat, seed)
            if seat in state.waiting:
                assert_looks_the_same(view(sample, seat), view(state, seat), seed)
            everything(sample)
            played_on(sample, seed)
        assert everything(state) == real


def assert_looks_the_same(sampled, real, seed):
    """A sample works out again a question that is asked at once, so that may differ or go if it leaks a secret."""
    if sampled != real and "offers-hidden" in warnings_of(seed):
        sampled, real = (shown | {"question": None, "waiting_for": None} for shown in (sampled, real))
    assert sampled == real


@on_each_game
def test_a_save_a_clone_a_pickle_and_an_undo_all_give_the_same_game(seed):
    for state in some_positions(seed, 1):
        if len(state.waiting) > 1:  # An answer is then pending, and it is not the first seat's.
            state.choose(state.options_for(state.waiting[-1])[-1], seat=state.waiting[-1])
        undone = state.clone()
        with suppress(jr.RuleError):
            answer_at_random(undone, Random(seed))
            everything(undone)  # What was worked out for this must be taken back too.
            undone.undo()
        copies = [jr.loads(state.dumps()), state.clone(), pickle.loads(pickle.dumps(state)), undone]
        expected = state.waiting, everything(state), played_on(state, seed)
        for copy in copies:
            assert (copy.waiting, everything(copy), played_on(copy, seed)) == expected


def test_the_games_do_ask_at_once():
    assert sum(any(len(state.waiting) > 1 for state in positions(seed)) for seed in range(QUICK)) >= QUICK / 2


@on_each_game
def test_a_sample_that_looks_the_same_has_the_same_key_and_no_ref_is_on_two_cards(seed):
    for state in some_positions(seed, 2):
        for seat in [None, *range(len(state.players))]:
            shown, sample = view(state, seat), state.sample(seat, seed)
            refs = [card["ref"] for card in cards_in(shown) if card["ref"]]
            assert len(refs) == len(set(refs))
            is_alike = view(sample, seat) == shown and not sample.log(seat)
            assert (sample.information_key(seat) == state.information_key(seat)) == is_alike


@on_each_game
@pytest.mark.slow
def test_explicit_chance_goes_through_saves_pickles_undos_and_samples(seed):
    game, rng = game_of(seed), Random(seed)
    try:
        state = game.start(rng.choice(game.player_counts), seed, ask_always=seed % 4 == 3, chance="explicit")
        for number in range(150):
            if state.is_over:
                break
            before = state.clone()
            if state.chance_outcomes:
                state.choose(rng.choice(state.chance_outcomes)[0])
            else:
                answer_at_random(state, rng)
            if number % 30 == seed % 30:
                undone = state.clone()
                undone.undo()
                for one, other in ((undone, before), (jr.loads(state.dumps()), pickle.loads(pickle.dumps(state)))):
                    assert (one.prompt, everything(one)) == (other.prompt, everything(other))
                    assert one.information_key(0) == other.information_key(0)
                for seat in range(len(state.players)) if state.waiting else ():
                    everything(state.sample(seat, seed))
    except jr.RuleError as error:
        assert is_on_purpose(error), str(error)
