"""Choices that several players make at once."""

import pickle
from itertools import permutations

import pytest

import junk_rules as jr
from tests.support import hidden
from tests.support.games import everything, view
from tests.support.hidden import answer, log, start, truth, zone

BIDS = """
    have players at once:
      choose n from range(0, 3) asking "Your bid": set bid to n
    reveal players.bid
    may "End?": stop
"""
PASSING = """
    shuffle deck
    have players deal 3 from deck to hand
    have players at once:
      choose 2 cards from hand asking "Pass two": move cards to table
    may "End?": stop
"""


def labels(state, seat):
    return [option.label for option in state.options_for(seat)]


def test_all_are_asked_and_the_first_is_the_player():
    state = start(BIDS)
    assert (state.waiting, state.player) == ((0, 1, 2), 0)
    assert [labels(state, seat) for seat in range(3)] == [["0", "1", "2", "3"]] * 3
    answer(state, 1, "2")
    assert (state.waiting, state.options_for(1)) == ((0, 2), ())
    with pytest.raises(jr.IllegalChoice, match="Seat 1 is not being asked"):
        state.choose("number:1", seat=1)


def test_a_loop_that_knows_only_of_one_player_plays_it():
    state, asked = start(BIDS), []
    while not state.is_over:
        asked.append(state.player)
        state.choose(state.options[-1])
    assert asked == [0, 1, 2, 0]
    assert log(state, None) == [f"Revealed: {name}'s bid is 3." for name in ("Ann", "Bob", "Cat")]


def test_any_order_of_answers_gives_the_same_game():
    games = []
    for order in set(permutations([0, 0, 1, 1, 2, 2])):
        state = start(PASSING)
        for seat in order:
            state.choose(state.options_for(seat)[-1], seat=seat)
        games.append((everything(state), state._machine.zones, state._machine.draws))
    assert len(games) == 90
    assert all(game == games[0] for game in games)


@pytest.mark.parametrize("main", [BIDS, PASSING])
def test_a_seat_cannot_tell_what_the_others_chose_or_whether_they_have(main):
    def all_it_gets(state, seat):
        sample = state.sample(seat, 5)
        return state.view(seat), log(state, seat), sample.waiting, everything(sample)

    fresh = start(main)
    for index in (0, 1):
        state = fresh.clone()
        while 0 in state.waiting:
            state.choose(state.options_for(0)[index], seat=0)
        state.choose(state.options_for(1)[index], seat=1)
        assert all_it_gets(state, 2) == all_it_gets(fresh, 2)
        assert all_it_gets(state, None) == all_it_gets(fresh, None)


def test_a_seat_that_is_half_done_sees_the_real_table_and_its_own_picks():
    state = start(PASSING)
    first, hand = labels(state, 1)[0], truth(state, "hand", 1)
    answer(state, 1, first)
    assert state.view(1)["question"]["picked"] == [first]
    assert [card["name"] for card in zone(state, 1, "hand", 1)["cards"]] == hand
    sample = state.sample(1, 3)
    assert (sample.player, sample.waiting) == (1, (1, 0, 2))
    assert sample.view(1) == state.view(1)
    assert labels(sample, 0) == truth(sample, "hand", 0)


def test_the_sample_of_a_seat_that_is_done_keeps_its_answer_alone():
    state = answer(answer(start(BIDS), 0, "3"), 1, "2")
    sample = state.sample(1, 0)
    assert sample.waiting == (0, 2)
    answer(answer(sample, 0, "0"), 2, "1")
    assert [each["variables"]["bid"] for each in sample.view(None)["players"]] == [0, 2, 1]


def test_a_token_outlasts_the_answers_of_others_but_not_an_undo():
    state = start(BIDS)
    token = state.view(2)["question"]["token"]
    answer(state, 0, "1")
    state.clone().choose("number:1", seat=2, token=token)
    state.undo()
    with pytest.raises(jr.IllegalChoice, match="token"):
        state.choose("number:1", seat=2, token=token)


@pytest.mark.parametrize(
    "copy", [lambda state: jr.loads(state.dumps()), lambda state: pickle.loads(pickle.dumps(state))]
)
def test_answers_that_are_pending_are_saved_and_undo_takes_back_the_last_to_arrive(copy):
    state = copy(answer(answer(start(BIDS), 2, "3"), 1, "2"))
    assert state.waiting == (0,)
    state.undo()
    assert state.waiting == (0, 1)
    answer(answer(state, 1, "1"), 0, "0")
    assert [each["variables"]["bid"] for each in copy(state).view(None)["players"]] == [0, 1, 3]


def test_whoever_finds_their_answer_gone_is_asked_again():
    state = start('deal 4 from deck to row\nhave players at once choose c from row: move c to table\nmay "End?": stop')
    answer(answer(answer(state, 2, "B1"), 1, "B3"), 0, "B3")
    assert (state.waiting, labels(state, 1)) == ((1,), ["B2", "B1", "G3"])
    assert state.view(0)["waiting_for"] is None
    answer(state, 1, "G3")
    assert [truth(state, "table", seat) for seat in range(3)] == [["B3"], ["G3"], ["B1"]]


def test_in_an_ordered_zone_an_answer_is_the_card_and_not_its_place():
    state = start(
        'deal 4 from deck to line\nhave players at once choose c from line: move c to table\nmay "End?": stop'
    )
    answer(answer(answer(state, 0, "B3 (card 1)"), 1, "B2 (card 2)"), 2, "B1 (card 3)")
    assert [truth(state, "table", seat) for seat in range(3)] == [["B3"], ["B2"], ["B1"]]


def test_later_choices_can_follow_from_earlier_ones():
    main = """
        have players at once:
          choose one:
            "Rest": add 1 to gold
            "Rob":
              choose p from opponents: subtract 5 from p.gold
        may "End?": stop
    """
    state = answer(answer(start(main), 1, "Rob"), 0, "Rest")
    assert (state.waiting, labels(state, 1), log(state, 1)) == ((1, 2), ["Cat", "Ann"], [])
    answer(answer(state, 2, "Rest"), 1, "Ann")
    assert [each["variables"]["gold"] for each in state.view(0)["players"]] == [-4, 0, 1]


def test_phrases_and_offers_ask_at_once_too_until_something_has_happened():
    rules = """
        window w
        action "Take {n}" in w for n in range(1, 2):
          add n to gold
          may "Again?": add n to gold
        to act: offer one w to you, without passing
    """
    state = start('have players at once: act\nmay "End?": stop', rules, players=2)
    answer(answer(state, 1, "Take 2"), 0, "Take 1")
    assert (state.waiting, state.prompt) == ((0,), "Again?")
    answer(answer(state, 0, "Yes"), 1, "No")
    assert [each["variables"]["gold"] for each in state.view(0)["players"]] == [2, 2]


def test_watchers_wait_for_every_answer():
    rules = 'as soon as sum(players.gold) > 0: say "{sum(players.gold)}"'
    state = start('have players at once may "Gain?": add 1 to gold\nmay "End?": stop', rules)
    answer(answer(answer(state, 0, "Yes"), 1, "Yes"), 2, "Yes")
    assert [entry.text for entry in state.log(None) if entry.event == "say"] == ["3"]


@pytest.mark.parametrize("whom", ["you", "[you]"])
def test_watchers_fire_when_the_last_answer_is_a_pass(whom):
    rules = """
        window w
        action "Go" in w if gold = 0 and seat = 1: add 1 to gold
        action "Idle" in w if seat = 2: stop
        as soon as sum(players.gold) > 0: say "watcher"
    """
    state = start(f'have players at once: offer w to {whom}\nsay "after"\nmay "End?": stop', rules)
    answer(answer(state, 0, "Go"), 1, "Pass")
    assert [entry.text for entry in state.log(None) if entry.event == "say"] == ["watcher", "after"]


@pytest.mark.parametrize("leaving", ["stop", "end round"])
def test_a_block_can_be_left_early(leaving):
    rules = f"""
        to vote:
          phase round:
            have players at once may "Veto?": {leaving}
            say "Passed."
    """
    state = start('vote\nhave players may "Next?": add 1 to gold', rules)
    answer(answer(answer(state, 2, "No"), 1, "Yes"), 0, "No")
    assert (state.prompt, state.waiting, log(state, None)) == ("Next?", (0,), [])
    assert view(state, 1)["waiting_for"] == 0


def test_a_choice_after_something_has_happened_is_an_error():
    main = 'have players at once:\n  add 1 to gold\n  may "More?": add 1 to gold'
    (found,) = [each for each in jr.validate(hidden.files(main)) if each.severity == "error"]
    assert (found.line, found.message) == (4, "This cannot be asked at once, since it comes after `add 1 to gold`.")


def test_a_scenario_names_the_players_in_any_order_and_says_why_an_option_is_missing():
    scenarios = """
        defaults:
          players: [Ann, Bob]
          place: {Ann.hand: [R1, R2], Bob.hand: [G1, G2, G3]}
          run: |
            have players at once choose c from hand where it.rank < 3: move c to table
        scenarios:
          - {name: Sound, choices: [Bob: G2, expect: not Bob.table, Ann: R1], expect: '"G2" in Bob.table'}
          - {name: Unsound, choices: [Bob: G3]}
    """
    sound, unsound = jr.run_scenarios(
        hidden.files("stop") | {"scenarios/a.yaml": scenarios.replace("\n        ", "\n")}
    )
    assert sound.passed, sound.failure
    assert "`G3` is not on offer to Bob" in unsound.failure
    assert "it.rank < 3" in unsound.failure.partition("Why not:")[2]


def test_why_speaks_of_the_question_of_the_cards_owner():
    card = "- {name: Key, suit: red, rules: 'action \"Turn\" in w: add 1 to gold'}"
    main = 'move card("Key") to next(you).table\nhave players at once: offer one w to you'
    state = start(main, 'window w\naction "Wait" in w: stop', card)
    assert [reason.applies for reason in state.why("Key")] == [True]


@pytest.mark.parametrize("name", ["greedy", "mcts:60"])
def test_bots_weigh_an_answer_by_what_comes_of_it(name):
    main = "have players at once choose n from range(0, 3): add n to gold\nfinish with scores it.gold"
    state = start(main, game=hidden.GAME + "goal: score\n")
    assert jr.bot(name, seed=1).choose(state).label == "3"
