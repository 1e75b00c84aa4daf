"""Hidden cards stay hidden, and samples are fair. Most of these run on every bundled package."""

import json
from collections import Counter
from copy import copy
from random import Random

import pytest

import junk_rules as jr
from junk_rules.base import schema
from junk_rules.engine.journal import PAUSED, Hinted, LaidOut, Moved, Shuffled
from junk_rules.engine.laying_out import brought_cards
from junk_rules.engine.questions import unpack_move
from junk_rules.testing.invariants import broken_invariant
from tests.support.games import GAMES, everything, faces_in, load, midgame, play_on, positions, usual_count, view
from tests.support.toy import labels, pick, start

every_game = pytest.mark.parametrize("name", GAMES)


def swapped(state, seat):
    """The same game had two cards that the seat has never seen been each other. None if there are no such two."""
    m, pools = state._machine, state._knowledge(seat).pools
    seen_late = set()
    watcher = type(state._knowledge(seat))(m.program.layout, seat)
    hidden_once = set()
    for record in m.records():
        watcher.take_in(record)
        seen_late |= hidden_once - watcher.pools.keys()
        hidden_once |= watcher.pools.keys()
    # The journal below trades cards only in moves, so those that other records name are left alone.
    hinted = {
        card for record in m.records() if isinstance(record, Hinted) for card in (*record.fitting, *record.others)
    }
    unseen = [card for card in pools if card not in seen_late]
    pairs = (
        (a, b)
        for a in unseen
        for b in unseen
        if m.face[a] != m.face[b] and pools[a] == pools[b] and m.place[a] != m.place[b] and hinted.isdisjoint((a, b))
    )
    one, other = next(pairs, (None, None))
    if one is None:
        return None
    twin = state.clone()
    trade = {one: other, other: one}
    twin._machine.zones = [tuple(trade.get(card, card) for card in cards) for cards in m.zones]
    twin._machine.place[one], twin._machine.place[other] = m.place[other], m.place[one]
    twin._machine.question = with_cards_traded(m.question, m.program, trade)
    records, shuffled = [], set()
    for record in m.records():
        if isinstance(record, LaidOut):
            shuffled = set()
        elif isinstance(record, Moved) and {one, other} <= shuffled:
            record = Moved(tuple(trade.get(card, card) for card in record.cards), record.source, record.target)
        elif isinstance(record, Shuffled) and {one, other} <= set(record.cards):
            shuffled |= set(record.cards)
        records.append(record)
    twin._machine.journal, twin._machine.archive = records, None
    return twin


def with_cards_traded(question, program, trade):
    """Only in the targets of its actions, which is where a view looks for cards that its seat has never seen."""

    def traded(key, answer):
        site = program.sites[program.keys.site(key)]
        if site.role != "action" or isinstance(answer, list):
            return answer
        move = unpack_move(answer)
        cards = [position for position, kind in zip(site.targets, site.kinds, strict=False) if kind.base == "card"]
        arguments = [trade.get(each, each) if at in cards else each for at, each in enumerate(move.arguments)]
        return tuple(move._replace(arguments=tuple(arguments)))

    twin = copy(question)
    twin.offered = {key: traded(key, answer) for key, answer in question.offered.items()}
    return twin


@every_game
def test_swapping_cards_that_a_seat_cannot_know_changes_nothing_that_it_is_shown(name):
    swaps = 0
    for number, state in enumerate(positions(name, seed=3, most=30)):
        for seat in range(len(state.players)) if number % 5 == 0 else ():
            if twin := swapped(state, seat):
                swaps += 1
                assert json.dumps(twin.view(seat)) == json.dumps(state.view(seat))
                assert twin.log(seat) == state.log(seat)
    assert swaps or name == "goofspiel"  # Its hands are open, and its only hidden cards lie in one pile.


@every_game
def test_views_fit_their_schema_and_hold_no_seed(name):
    seed = 918273645546372819
    for state in [state.clone() for state in positions(name, seed, 60)][::12]:
        for seat in (None, *range(len(state.players))):
            shown, log = state.view(seat), state.log(seat)
            assert list(schema.errors("view", shown)) == []
            assert str(seed) not in json.dumps([shown, [(entry.text, entry.args) for entry in log]])


@every_game
def test_a_log_is_only_ever_added_to_and_does_not_depend_on_when_it_is_read(name):
    read = []
    for state in positions(name, seed=2, most=80):
        read += state.log(1, since=len(read))
    assert read == state.clone().log(1)[: len(read)]


@every_game
def test_no_id_names_a_card_by_its_handle(name):
    """If it did, a sample, whose faces lie on other handles, would offer other ids."""
    for number, state in enumerate(positions(name, seed=4)):
        if number % 10 == 0:
            sample = state.sample(state.player, number)
            assert sample.options == state.options
            assert sample.view(state.player) == state.view(state.player)


def test_nothing_links_a_revealed_card_to_its_next_draw():
    main = """
        take "Axe"
        reveal hand
        move hand to deck
        shuffle deck
        deal 1 from deck to hand
        have next(you) may choose c from previous(you).hand
    """
    states = {faces_in(state := start(main, seed=seed), "hand")[0]: state for seed in range(20)}
    assert set(states) == {"Axe", "Bow", "Ruby"}
    assert len({json.dumps([view(state, 1), list(map(str, state.log(1)))]) for state in states.values()}) == 1


@pytest.mark.parametrize("name", sorted({*GAMES} - {"hearts", "werewolf"}))  # Those two deal out their whole decks.
def test_a_shuffle_leaves_no_card_of_a_hidden_pile_known(name):
    state, zones = midgame(name, decisions=1), load(name)._program.package.zones
    for seat in range(len(state.players)):
        shuffled = [entry.args["zone"] for entry in state.log(seat) if entry.event == "shuffle"]
        piles = [
            zone
            for zone in state.view(seat)["zones"]
            if zones[zone["name"]].seen_by == "nobody" and {"name": zone["name"], "owner": zone["owner"]} in shuffled
        ]
        assert any(zone["count"] != 0 for zone in piles)
        assert [zone["cards"] for zone in piles] == [[]] * len(piles)


@pytest.mark.parametrize("name", sorted({*GAMES} - {"goofspiel"}))  # There everyone starts with the same cards.
def test_a_spectator_knows_no_card_of_the_first_hands(name):
    hands = [zone for zone in midgame(name, decisions=1).view(None)["zones"] if zone["name"] in ("hand", "role")]
    assert any(zone["count"] for zone in hands)
    assert {card["name"] for zone in hands for card in zone["cards"]} <= {"a card"}


RESPONSE = "- {name: Veto, type: item, active_in: hand, rules: 'action \"Veto\" in respond: cancel'}"
OFFER = "window respond\nbefore players gain (n) gold: offer respond to players"


def test_being_asked_to_respond_shows_nothing():
    main = """
        shuffle deck
        have next(you) deal 1 from deck to hand
        have previous(you) move card("Spare") to hand
        gain 1 gold
        may "Stop?": stop
    """
    cards = RESPONSE + "\n" + RESPONSE.replace("name: Veto", "name: Spare, starts_in: box")
    by_hand = {faces_in(state := start(main, OFFER, cards, seed=seed), "hand", 1)[0]: state for seed in range(30)}
    holding, lacking = by_hand["Veto"], by_hand["Axe"]
    assert (holding.player, lacking.player) == (1, 2)
    for seat in (0, None):
        assert (holding.view(seat), holding.log(seat)) == (lacking.view(seat), lacking.log(seat))
    pick(holding, "Pass")
    for seat in (0, 2, None):
        assert (view(holding, seat), holding.log(seat)) == (view(lacking, seat), lacking.log(seat))


# Most games ask nobody out of turn. This expansion has any game do so, whenever cards are dealt.
OUT_OF_TURN = """
window interrupting
action "Interrupt" in interrupting, once per game: say "{you} interrupts."
after players deal (n) from (source) to (target): offer interrupting to players
"""


@every_game
@pytest.mark.slow
def test_a_pass_in_an_offer_to_several_shows_the_others_nothing(name):
    """With `ask_always` everyone is asked, so each pass here stands for a player who may or may not hold a response."""
    game, rng, passes = jr.load(name, [{"more.rules": OUT_OF_TURN}]), Random(5), 0
    state = game.start(usual_count(name), 5, ask_always=True)
    for _ in range(120):
        if state.is_over:
            break
        passing, after = state.options[-1], state.clone()
        after.choose(passing)
        if passing.kind == "pass" and is_still_going_round(state, after):
            passes += 1
            for other in {None, *range(len(state.players))} - {state.player, after.player}:
                assert (after.view(other), after.log(other)) == (state.view(other), state.log(other))
        state.choose(rng.choice(state.options))
    assert passes


def is_still_going_round(before, after):
    """Whether the same offer has only moved on to the next seat. The rules have then done nothing in between."""
    happened = list(after._machine.records(before._machine.recorded))
    return not after.is_over and after.prompt == before.prompt and happened == [PAUSED]


def faces_known_to_exist(state, seat):
    """Those of every card, but for the others' deck lists, of which only the size is known."""
    machine = state._machine
    brought = brought_cards(machine)
    return Counter(face if brought.get(card, seat) == seat else None for card, face in enumerate(machine.face))


@every_game
def test_samples_keep_the_view_and_every_card_and_vary_by_seed(name):
    for decisions in (1, 25, 120):
        state = midgame(name, decisions=decisions)
        seat, tables = state.player, set()
        for seed in range(6):
            sample = state.sample(seat, seed)
            assert sample.view(seat) == state.view(seat)
            assert faces_known_to_exist(sample, seat) == faces_known_to_exist(state, seat)
            assert broken_invariant(sample) == ""
            assert sample.log(seat) == []
            tables.add(tuple(sample._machine.face))
            assert broken_invariant(play_on(sample, seed, 25)) == ""
        assert len(tables) > 1 or decisions > 1


@every_game
def test_two_states_that_a_seat_cannot_tell_apart_give_the_same_samples(name):
    for decisions in (1, 10, 60):
        state = midgame(name, decisions=decisions)
        seat = state.player
        for twin in filter(None, [state.sample(seat, 99), swapped(state, seat)]):
            one, other = state.sample(seat, 7), twin.sample(seat, 7)
            assert one.view(seat) == other.view(seat)
            if twin._start is None:
                assert everything(play_on(one, 1, 20)) == everything(play_on(other, 1, 20))
            else:
                assert [one.view(each)["zones"] for each in range(len(one.players))] == [
                    other.view(each)["zones"] for each in range(len(one.players))
                ]


def test_a_sample_honours_what_was_seen():
    state = start('shuffle deck\nlook at top(deck)\nhave next(you) deal 2 from deck to hand\nmay "Go?": stop')
    known = faces_in(state, "hand", 1)[0]
    assert all(known in faces_in(state.sample(0, seed), "hand", 1) for seed in range(30))


def test_a_card_leaving_a_hand_unseen_could_have_been_any():
    main = """
        have next(you):
          take "Axe"
          take "Bow"
          reveal hand
          move top(hand) to deck
        may "Go?": stop
    """
    state = start(main)
    assert {faces_in(state.sample(0, seed), "hand", 1)[0] for seed in range(30)} == {"Axe", "Bow"}
    assert all(faces_in(state.sample(0, seed), "deck")[:2] == ["Ruby", "Ruby"] for seed in range(30))


@pytest.mark.parametrize("played", ["top", "bottom"])
def test_playing_a_copy_of_a_known_card_does_not_show_that_there_were_two(played):
    main = f"""
        move deck where it is not gem to box
        move card("Axe") to deck
        shuffle deck
        have next(you):
          deal 3 from deck to hand
          let rubies = hand where it is gem
          reveal top(rubies)
          move {played}(rubies) to table
        may "Go?": stop
    """
    hand = next(zone for zone in start(main).view(0)["zones"] if (zone["name"], zone["owner"]) == ("hand", 1))
    assert (hand["cards"], hand["count"]) == ([], 2)


def test_notes_and_labels_show_hidden_cards_by_their_backs():
    rules = 'show "{next(you).hand} {sum(next(you).hand.cost)} {hand}"'
    state = start('shuffle deck\nhave next(you) take "Axe"\ntake "Bow"\nsay "{hand}"\nmay "Go?": stop', rules)
    assert state.view(0)["notes"] == ["a card 0 Bow"]
    assert [state.log(seat)[-1].text for seat in (0, 1)] == ["Bow", "a card"]
    assert labels(state) == ["Yes", "No"]


def test_junking_samples_keep_the_crown_in_the_bottom_half_and_prompts_out_of_hands():
    state = load("junking").start(4, 1)
    size, places = len(faces_in(state, "junkpile")), set()
    types = {card.name: card.type for card in load("junking").cards}
    for seed in range(300):
        sample = state.sample(state.player, seed)
        places.add(faces_in(sample, "junkpile").index("The Crown"))
        assert not any("prompt" in types[card] for seat in range(4) for card in faces_in(sample, "hand", seat))
    assert max(places) <= size // 2 + 2
    assert len(places) > size // 3


@pytest.mark.parametrize("name", ["clank", "dominion"])
def test_a_sample_keeps_each_decks_own_cards(name):
    def owned(state):
        return [
            Counter(faces_in(state, "deck", seat) + faces_in(state, "hand", seat)) for seat in range(len(state.players))
        ]

    state = midgame(name, decisions=120)
    assert all(owned(state.sample(state.player, seed)) == owned(state) for seed in range(20))


def test_nobody_counts_the_junkpile_or_sees_into_a_hoard():
    state = midgame("junking", decisions=60)
    assert any(faces_in(state, "hoard", seat) for seat in range(3))
    for shown, _ in everything(state):
        for zone in shown["zones"]:
            if zone["name"] == "junkpile":
                assert (zone["count"], zone["unknown"]) == (None, {})
            if zone["name"] == "hoard":
                assert (zone["cards"], zone["count"]) == ([], len(faces_in(state, "hoard", zone["owner"])))
