"""What a balance report says, on the game in balance_toy.py and on the bundled ones."""

from textwrap import dedent

import junk_rules as jr
from tests.support import balance_toy as toy
from tests.support import toy as plain_toy
from tests.support.games import load


def simulated(game, games=200, **options):
    return jr.simulate(game, games, **{"players": 2, "seed": 1, "jobs": 1} | options)


def test_the_findings_name_an_unfair_seat_a_strong_card_and_an_unused_one():
    game = toy.load("{name: Saint, type: patron, points: 9}", "{name: Dust, type: good, text: It is no use.}")
    report = simulated(game, 300, settings={"head_start": 2})
    seats, strong, *rest = report.to_dict()["findings"]
    assert seats.startswith("The seats are not even: seat 1 wins")
    assert strong.startswith("Players do better with these cards, in wins in 100: Saint (+50)")
    assert "never used these cards of yours, so this report says little of them: Dust." in " ".join(rest)
    assert rest[-1].startswith("Every game takes 2 turns.")
    page = report.to_html()
    assert (
        page.index(seats)
        < page.index("<svg")
        < page.index("It is no use.")
        < page.index("<footer")
        < page.index("Holm")
    )
    assert [card["name"] for card in report.to_dict()["cards"] if card["is_own"]] == ["Saint", "Dust"]


def test_a_card_that_passes_through_every_hand_is_judged_by_who_used_it():
    game = {
        "game.yaml": """
            format: 1
            name: Draft
            players: {min: 2, max: 2}
            zones: {deck: {}, hand: {per: player, seen_by: owner}, kept: {per: player, seen_by: everyone}}
            types: {card: {starts_in: deck, fields: {points: number}}}
        """,
        "cards/all.yaml": "cards: [{name: Gem, points: 9}, {name: Dirt, copies: 3}]",
        "rules/game.rules": """
            window picking
            action "Keep {c}" in picking for c in hand: move c to kept
            to play the game:
              shuffle deck
              have players deal 2 from deck to hand
              repeat 2 times: pass every hand to the left
              have players offer picking to you until not hand
              finish with scores sum(it.kept.points)
        """,
    }
    report = simulated(jr.load({path: dedent(text) for path, text in game.items()}), 40, bots="random")
    gem = next(card for card in report.to_dict()["cards"] if card["name"] == "Gem")
    assert (gem["drawn"]["rate"], gem["used"]["rate"], gem["left_out"], gem["flag"]) == (1, 0.5, None, "strong")


def test_an_even_game_is_called_even():
    findings = simulated(toy.load()).to_dict()["findings"]
    assert (findings[0][:27], findings[1][:18]) == ("No seat is clearly favoured", "No card stands out")


def test_turns_and_changes_of_lead_are_counted():
    # After each round the score is 1-0, 1-2, 3-2 and 3-4.
    main = """
        for round in range(1, 4):
          for p in everyone:
            set current to p
            have p:
              may "Go on?": say "On."
              add min(round, 2) to gold if (round + seat) mod 2 = 0
        finish with scores it.gold
    """
    data = simulated(jr.load(plain_toy.files(main)), 3).to_dict()
    assert (data["turns"]["mean"], data["lead"]["by"], data["lead"]["changes"]["histogram"]) == (8, "gold", [[3, 3]])
    assert [each["wins"]["rate"] for each in data["lead"]["leader_wins"]] == [0, 1, 1, 0]
    assert simulated(jr.load(plain_toy.files(main)), 14, bots="random").to_dict()["lead"]["changes"]["histogram"] == [
        [3, 2]
    ]
    # A number that does not tell who wins is no measure of the lead.
    assert simulated(jr.load(plain_toy.files(main.replace("it.gold", "-it.gold"))), 3).to_dict()["lead"] is None


def test_rows_that_mean_nothing_are_left_out_of_all_but_the_data():
    report = simulated(load("clank"), 3)
    cards = {card["name"]: card for card in report.to_dict()["cards"]}
    assert [cards[name]["left_out"] for name in ("Room F3", "F6-F5", "Sidestep")] == ["part of the map"] * 2 + [
        "everyone has it"
    ]
    assert (cards["Sidestep"]["drawn"]["fixed"], cards["Explore"]["cost"]) == (True, 3)
    for text in (str(report), report.to_html()):
        assert [name for name in ("Room F3", "F6-F5", "Sidestep") if name in text] == []
    titles = ("Wins by seat", "Length in turns", "Changes of lead", "Cost curve", "Worth against cost")
    assert [title for title in titles if f"<h3>{title}</h3>" not in report.to_html()] == []
