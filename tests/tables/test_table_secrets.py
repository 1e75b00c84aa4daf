"""No message to a seat holds what its view and its log do not."""

import json
from random import Random

import pytest

from junk_rules.tables.reasons import reasons_for
from tests.support import toy
from tests.support.games import GAMES, load, usual_count
from tests.support.sitting import Sitting, toy_game

STATUS = {"bots", "present", "pace", "proposal", "is_stuck", "stopping", "is_answered", "may_undo"}


def as_json(value):
    return json.loads(json.dumps(value))


@pytest.mark.parametrize("name", GAMES)
def test_the_updates_that_a_page_gets_add_up_to_its_view_and_log_and_no_more(name):
    sitters = ["Ann", "Bob", *["greedy"] * (usual_count(name) - 2)]
    table, rng = Sitting(load(name), sitters, seed=2**100 + 7, watched=True), Random(1)
    for click in range(25):
        if (seat := table.wait().asked()) is None:
            break
        table.click(seat, rng.choice(table.labels(seat)))
        if click == 9 and not table.state.is_over:
            table.send(seat, "propose", wish="undo")
            table.send(1 - seat, "vote", agree=True)
        for viewer, page in table.pages.items():
            assert page.view == as_json(table.state.view(viewer))
            assert page.log == as_json([vars(entry) for entry in table.state.log(viewer)])
    for heard in table.heard.values():
        assert {tuple(update) for _, update in heard} == {("type", "fresh", "view", "gone", "zones", "log", "status")}
        assert {key for _, update in heard for key in update["status"]} <= STATUS
        assert str(2**100 + 7) not in json.dumps(heard)


def test_a_page_hears_nothing_of_what_others_are_asked_in_secret():
    def heard_by_ann(questions):
        night = f"secretly:\n  repeat {questions} times:\n    have next(you) choose n from [1, 2]"
        main = f'may "Go?": stop\n{night}\nsay "Day"'
        table = Sitting(toy_game(main), ["Ann", "Bob"]).click(0, "No")
        while table.wait().asked() == 1:
            table.click(1, "1")
        return [update for _, update in table.heard[0][1:]]

    assert heard_by_ann(1) == heard_by_ann(4)


# Reasons

BUFFS = toy.card("Sale", "modify (c: item).cost by -1") + toy.card(
    "Plot", "while in hand:\n  modify (c: item).cost by 10"
)


def test_a_changed_value_says_which_cards_have_changed_it_but_for_hidden_ones():
    main = 'move card("Axe") to row\nput "Sale" in play\nshuffle deck\ntake "Plot"\nmay "Go?": stop'
    table = Sitting(toy_game(main, cards=BUFFS), ["Ann", "Bob"])

    def of_the_axe(seat):
        (axe,) = next(zone["cards"] for zone in table.pages[seat].view["zones"] if zone["name"] == "row")
        return axe["values"]["cost"], table.send(seat, "reasons")["cards"][str(axe["ref"])]

    assert of_the_axe(0) == (12, {"cost": "3, -1 Sale, +10 Plot"})
    assert of_the_axe(1) == (2, {"cost": "3, -1 Sale"})


@pytest.mark.parametrize("name", ["munchkin", "junking", "duel"])
def test_reasons_are_the_same_in_every_world_that_the_seat_cannot_tell_apart(name):
    table, rng, found = Sitting(load(name), ["Ann", *["greedy"] * (usual_count(name) - 1)]), Random(1), set()
    for seed in range(40):
        if table.wait().asked() is None:
            break
        twin, reasons = table.state.sample(0, seed), table.send(0, "reasons")
        assert reasons == {"type": "reasons", **reasons_for(twin, twin._knowledge(0))}
        found.add(json.dumps(reasons))
        table.click(0, rng.choice(table.labels(0)))
    assert len(found) > 1 or name == "duel"
