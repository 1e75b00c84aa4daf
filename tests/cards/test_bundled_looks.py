"""Four bundled games can be drawn from `describe()` and `view()` alone, with no reading of `notes`."""

import re
from functools import cache
from itertools import combinations
from math import dist
from random import Random
from textwrap import dedent

import pytest

import junk_rules as jr
from junk_rules.base.resources import bundled_games
from tests.support.games import load

# The settings of each game that is played, and how many decisions of it are looked at.
PLAYS = {
    "munchkin": ([{}] * 3, 400),
    "clank": ([{"board": "front"}, {"board": "back", "artifact_any_time": True}], 290),
    "junking": ([{"games": 2}] * 3, 150),
    "dominion": ([{"kingdom": kingdom} for kingdom in ("attacks", "deck_top", "improvements", "random")], 150),
}
PLAYERS = 3
every_game = pytest.mark.parametrize("name", PLAYS)


@cache
def described(name):
    return load(name).describe()


@cache
def moments(name):
    """At each question: the view of the seat that is asked, and at every fourth that of another seat too."""
    found, (plays, most) = [], PLAYS[name]
    for seed, settings in enumerate(plays):
        state, rng, bot = load(name).start(PLAYERS, seed, settings), Random(seed), jr.bot("greedy", seed)
        for decision in range(most):
            if state.is_over:
                break
            seats = [state.player] if decision % 4 else [state.player, (state.player + 1) % PLAYERS]
            found.append([state.view(seat) for seat in seats])
            # Chance alone never gets deep into the dungeon, or builds a deck.
            state.choose(bot.choose(state) if rng.random() < 0.6 else rng.choice(state.options))
    return found


def cards_in(zones):
    """Each card with its zone, those that lie on other cards too."""
    for zone in zones:
        for card in zone["cards"]:
            yield zone, card
            yield from cards_in(card.get("attached", ()))


def cards_named(view, name, zone_name=None):
    return [
        card for zone, card in cards_in(view["zones"]) if card["name"] == name and zone_name in (None, zone["name"])
    ]


def options_of(name):
    """Each option, with the zone and card that each ref of its view stands for."""
    for view, *_ in moments(name):
        by_ref = {card["ref"]: (zone, card) for zone, card in cards_in(view["zones"]) if card["ref"]}
        for option in view["question"]["options"]:
            yield option, by_ref


# Options point at their cards


@every_game
def test_each_target_is_a_card_on_the_table(name):
    faces, lies = {card["name"] for card in described(name)["cards"]}, described(name)["look"]["zones"]
    checked = 0
    for option, by_ref in options_of(name):
        for target in option["targets"]:
            if target["kind"] in ("card", "face") and target["value"] in faces:  # Any other is named by its back.
                assert target["ref"] in by_ref and target["ref"] in option["refs"], option
                zone, card = by_ref[target["ref"]]
                assert card["name"] == target["value"], option
                assert lies[zone["name"]]["lie"] != "away", option
                checked += 1
    assert checked > 100


@every_game
def test_each_action_of_a_card_has_its_source(name):
    """An action is a card's unless a file under rules/ declares it."""
    rules = "".join(path.read_text("utf-8") for path in (bundled_games()[name] / "rules").iterdir())
    labels = re.findall(r'^action "(.*?)"', rules, re.MULTILINE)
    of_the_game = re.compile("|".join(".+".join(map(re.escape, re.split(r"\{.*?\}", label))) for label in labels))
    for option, by_ref in options_of(name):
        if option["source"] is not None:
            assert option["source"] in by_ref, option
        elif option["kind"] == "action":
            assert of_the_game.fullmatch(option["label"]), option
            # The game's "Play {c}" has a target, and a card's "Play {this}" has none.
            assert option["targets"] or option["label"] in labels, option


@every_game
def test_each_card_that_a_label_names_is_pointed_at(name):
    longest_first = sorted((card["name"] for card in described(name)["cards"]), key=len, reverse=True)
    any_name = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
    for option, by_ref in options_of(name):
        named = set(any_name.findall(option["label"])) & {card["name"] for _, card in by_ref.values()}
        pointed_at = {by_ref[ref][1]["name"] for ref in [*option["refs"], option["source"]] if ref}
        assert named <= pointed_at, option


def test_only_housekeeping_is_routine():
    routine = {name: {o["label"].split()[0] for o, _ in options_of(name) if o["routine"]} for name in PLAYS}
    assert routine.pop("munchkin") - {"Hand", "Try"} == {"Equip", "Unequip", "Offer", "Discard"}
    assert not any(routine.values())


# The numbers of the notes are values

# Every note of each game. `<a.b>` is a number, which must be the value `b` of `a`: the `game`, the viewer (`you`), or
# the `player`, `card` or `tunnel` that the note names. `<player>`, `<card>` and `<exit>` are those names, and `<words>`
# is text with no number to check. A number that has no value says why beside it.
NOTES = {
    "munchkin": [
        "<player> is dead.",
        "<player> has strength <player.strength>.",
        "The players are <words>, <game.party_strength> to <game.monster_strength>.",
        "Levels at stake: <game.levels_at_stake>. Treasures at stake: <game.treasures_at_stake>.",
        "A win would give <player> the game!",
        # What follows a level is `explain`: the parts of the strength, such as the bonuses that are on the Items.
        "<player>: strength <player.strength> (level <player.level><explanation>).",
        "<card>: strength <card.strength> (level <card.level><explanation>). <text>",
        "The monsters' side comes to <explanation>.",
        "<player> needs <game.escape_total> to escape <card>, and adds <game.escape_bonus> to the die.",
        "<player> is promised <game.share> of the Treasures, and <words> first.",
        "<player> is promised <card>.",
        "On top of the discards: <names>.",
    ],
    "clank": [
        # The Wizard's points add up hidden cards, so the look leaves them out.
        "Row, to buy: Wizard (Skill 6, points <unchecked>). <text>",
        "Row, to buy: <card> (Skill <card.cost>, points <card.points>). <text>",
        "Row, to use: <card> (Skill <card.cost>). <text>",
        "Row, to fight: <card> (Swords <card.cost>). <text>",
        # How many are left is the `count` of the pile.
        "Reserve: <card> (Skill <card.cost>, <unchecked> left). <text>",
        "Reserve: <card> (Swords <card.cost>). <text>",
        "At rage <game.rage_space> an attack draws <game.attack_size> cubes. "
        "Black in the bag: <game.black_in_bag> of <game.cubes_in_bag>.",
        "The Countdown is on space <game.countdown> of 5, and moves on <player>'s turns. At 5, all inside fall.",
        "<player> is in <names>: health <player.health>, Clank! <player.clank>, in the bag <player.clank_in_bag>.",
        "<player> is out: <words>.",
        # The map shows the way to a Market, and out of the Depths.
        "To a Market: Boots <unchecked>, monsters <unchecked>, by <names>.",
        "To <card>: Boots <card.boots_away>, monsters <card.monsters_on_the_way>, by <names>.",
        "<card> is in <names>, behind a lock.",
        "You can carry no more artifacts. Still below are <names>.",
        "Out of the Depths: Boots <unchecked>, monsters <unchecked>, by <names>.",
        "The way out: Boots <game.boots_out>, monsters <game.monsters_out>, by <names>.",
        "You are locked in, and need a teleport or a Master Key.",
        "Exit to <exit>: Boots <tunnel.boots>, monsters <tunnel.monsters><words>.",
        "Exit to <exit>: Boots <tunnel.boots>, monsters <tunnel.monsters><words>. It holds <names>.",
        "This room holds <names>.",
        "A Crystal Cave has stopped your Boots for this turn.",
        "Your next <you.clank_credit> Clank! this turn will be cancelled.",
        "You have no cubes left, so you make no Clank! and cannot take damage in tunnels.",
        "<player> has Skill <player.skill>, Swords <player.swords>, Boots <player.boots>, "
        "teleports <player.teleports> and gold <player.gold> to spend.",
    ],
    "junking": [
        "Game <game.game_number> of <game.series_length>.",
        "<player>'s <card> is asleep.",
        "Covered, on <player>'s side: <names>.",
        "<player> has <player.score> points on the table.",
        "<player> has <player.banked> points from finished games.",
        "Your <card>: <text>",
    ],
    "dominion": [
        "Actions: <game.actions>. Buys: <game.buys>. Coins: <game.coins>.",
        "Cost <card.cost>: <card>",
        "Cost <card.cost>: <card>, <names>",
        "Cost <card.cost>: <card> and <names>",
    ],
}


@cache
def note_patterns(name):
    names = "|".join(re.escape(card["name"]) for card in described(name)["cards"])
    holes = {
        "player": r"Player (?P<player>\d)",
        "card": f"(?P<card>{names})",
        "exit": rf"(?P<exit>{names})(?: \(Depths\))?",
        "words": r"\D*",
        "names": rf"(?:{names}|\D|\d+ x |\d+ (?=M..or Secret))+?",
        "explanation": ".*?",
        "text": ".*",
        "unchecked": r"\d+",
    }

    def part(index, text):
        return (holes.get(text) or rf"(?P<{text.replace('.', '__')}>-?\d+)") if index % 2 else re.escape(text)

    return [re.compile("".join(part(*each) for each in enumerate(re.split("<(.*?)>", note)))) for note in NOTES[name]]


def holders(view, holder, said):
    """Those parts of the view of which a note may be speaking."""
    if holder == "game":
        return [view]
    if holder == "card":
        return cards_named(view, said["card"])
    if holder == "tunnel":
        ends = {said["exit"], view["players"][view["seat"]]["variables"]["location"]}
        [tunnel] = (each for each in described("clank")["cards"] if set(each["fields"].get("joins", ())) == ends)
        return cards_named(view, tunnel["name"])
    return [view["players"][view["seat"] if holder == "you" else int(said["player"]) - 1]]


def is_left_out(view, holder, value, number):
    """Some of Clank!'s numbers are values only while they matter."""
    if value in ("boots_away", "monsters_on_the_way"):  # The way to an artifact is slow to find.
        return view["players"][view["seat"]]["values"].get("boots", 0) == 0
    if value in ("boots_out", "monsters_out"):  # Nobody may leave without an artifact.
        carried = (card for zone, card in cards_in(view["zones"]) if zone.get("owner") == view["seat"])
        return not any(card["name"].startswith("Artifact") for card in carried)
    return (holder, value, number) == ("tunnel", "boots", 1)


@every_game
def test_each_number_in_a_note_is_a_value(name):
    checked = set()
    for view in (view for views in moments(name) for view in views):
        for note in view["notes"]:
            said = next(filter(None, (pattern.fullmatch(note) for pattern in note_patterns(name))), None)
            assert said, f"Add this note to NOTES, and its numbers to the look: {note}"
            for group in (group for group in said.groupdict() if "__" in group):
                holder, value = group.split("__")
                if not is_left_out(view, holder, value, int(said[group])):
                    shown = [each["values"].get(value) for each in holders(view, holder, said)]
                    assert int(said[group]) in shown, (note, value)
                    checked.add(f"{holder}.{value}")
    assert checked == set(re.findall(r"<(\w+\.\w+)>", " ".join(NOTES[name]))), "These games never came to that note."


@every_game
def test_no_value_of_a_player_or_a_face_up_card_depends_on_who_looks(name):
    """One that added up hidden cards would."""
    zones = described(name)["zones"]

    def public(view):
        cards = [card for zone, card in cards_in(view["zones"]) if zones[zone["name"]]["seen_by"] == "everyone"]
        return [(each["name"], each["values"]) for each in view["players"] + cards]

    for asked, *others in moments(name):
        assert all(public(asked) == public(other) for other in others)


# Positions whose values are worked out from the rules


def start(name, **position):
    return load(name).start(["Ann", "Bob", "Cat"], seed=0, ask_always=True, position=position)


def play(state, *labels):
    """Takes these options in turn, and passes until each is on offer."""
    for label in labels:
        while label not in (offered := {option.label: option for option in state.options}):
            state.choose(next(option for option in state.options if option.kind == "pass"))
        state.choose(offered[label])
    return state.view(0)


def values_of(view, name, zone=None):
    return cards_named(view, name, zone)[-1]["values"]


def test_a_munchkin_fight():
    # The Net Troll is level 10 with 3 Treasures. Enraged adds 5 and a Treasure, and Leather Armor gives 1.
    place = {"door_deck": "Net Troll", "Ann.worn": "Leather Armor", "Bob.hand": ["Enraged", "Bullrog"]}
    state = start("munchkin", place=place, given="set Ann.level to 4\nset Cat.level to 3", run="kick open the door")
    view = play(state, "Play Enraged on Net Troll")
    assert values_of(view, "Net Troll") == {"level": 10, "strength": 15, "levels": 1, "treasures": 4}
    assert "strength" not in values_of(state.view(1), "Bullrog")
    assert view["players"][0]["values"] == {"level": 4, "strength": 5}
    at_stake = {
        "fighter": 0,
        "monster_strength": 15,
        "outlook": "losing",
        "levels_at_stake": 1,
        "treasures_at_stake": 4,
    }
    assert view["values"] == at_stake | {"party_strength": 5}

    view = play(state, "Ask for help", "Cat", "3", "I pick first", "Leather Armor", "Yes")
    deal = {"helper": 2, "share": 3, "first_to_pick": 0, "promised_item": "Leather Armor"}
    assert view["values"] == at_stake | deal | {"party_strength": 8}


def test_munchkin_shows_no_fight_while_there_is_none():
    assert start("munchkin").view(0)["values"] == {}


def test_an_elf_escapes_on_a_four():
    state = start("munchkin", place={"door_deck": "Net Troll", "Ann.traits": "Elf"}, run="kick open the door")
    values = play(state, "Net Troll")["values"]  # It is the one to run from.
    assert (values["runner"], values["pursuer"]) == (0, "Net Troll")
    assert (values["escape_total"], values["escape_bonus"], values["escape_roll"]) == (5, 1, 4)


def test_a_clank_turn():
    given = """
        set location to card("Room F13")
        move card("Artifact 5") to card("Cave F18").loot
        move card("Artifact 15") to card("Cave F23").loot
        take 3 damage
        make 2 clank
        gain 1 boot
        set rage_space to 3
        set Bob.clank_in_bag to 4
    """
    place = {"Ann.played": "Gem Collector", "Ann.hand": ["Divert", "Burgle"], "row": ["Ruby", "Kobold"]}
    run = "phase turn: offer main to you"
    state = start("clank", setup="lay out the board", place=place, given=dedent(given), run=run)
    view = play(state, "Play Divert")
    spendable = {"skill": 1, "swords": 0, "boots": 2, "teleports": 0, "gold": 0}
    assert view["players"][0]["values"] == spendable | {"health": 7, "clank": 2, "clank_in_bag": 0, "supply": 25}
    assert view["players"][1]["values"]["skill"] == 0
    # Rage 3 draws 3 cubes, and the Kobold is a Danger. With no artifact, Ann is not shown the way out.
    dragon = {"rage_space": 3, "attack_size": 4, "cubes_in_bag": 28, "black_in_bag": 24}
    assert view["values"] == dragon
    assert values_of(view, "Ruby")["cost"] == 6 - 2
    assert values_of(view, "Artifact 5") == {"points": 5, "boots_away": 1, "monsters_on_the_way": 0}
    assert values_of(view, "Artifact 15") == {"points": 15, "boots_away": 2, "monsters_on_the_way": 1}
    assert values_of(view, "F18-F25") == {"boots": 2, "monsters": 1, "locked": False}
    assert values_of(view, "F25-F26") == {"monsters": 0, "locked": True}

    # The way out is by F8 (2 Boots), F3 and F2.
    place = {"Ann.tokens": "Artifact 7"}
    state = start("clank", setup="lay out the board", place=place, given=dedent(given), run="take a turn")
    assert {"boots_out": 5, "monsters_out": 0}.items() <= state.view(0)["values"].items()


def test_the_wizard_shows_no_points_since_they_add_up_hidden_cards():
    place = {"Ann.discard": ["Wizard", "Mercenary"], "Ann.hand": "Secret Tome"}
    view = start("clank", setup="lay out the board", place=place, run="take a turn").view(1)
    assert "points" not in values_of(view, "Wizard") and "points" in values_of(view, "Mercenary")


def test_a_junking_score_counts_a_hoard_that_nobody_sees():
    given = "deal 4 from junkpile to Ann.hoard\nset games_played to 1\nset Ann.banked to 17\nset Ann.asleep to yes"
    setup, place = "have players deal 1 from spare_characters to character", {"Ann.left_slot": "Piggy Bank"}
    view = start("junking", settings={"games": 3}, setup=setup, place=place, given=given, run="take a turn").view(None)
    assert values_of(view, "Piggy Bank")["points"] == 4
    assert (view["players"][0]["values"]["score"], view["players"][0]["values"]["banked"]) == (4 + 4, 17)
    assert view["values"] == {"game_number": 2, "series_length": 3}


def test_a_dominion_turn():
    place = {"Ann.hand": ["Festival", "Silver", "Gardens"], "Ann.deck": "20 x Copper"}
    state = start("dominion", setup="make the supply", place=place, run="take a turn")
    view = play(state, "Play Festival", "Play all Treasures")
    assert view["values"] == {"actions": 2, "buys": 2, "coins": 4, "empty_piles": 0}
    assert values_of(view, "Silver", "in_play") == {"cost": 3, "worth": 2}
    assert values_of(view, "Gardens", "hand") == {"cost": 4, "points": 2}


# Clank!'s boards


@pytest.fixture(params=["front", "back"])
def board(request):
    """Each room's card by its place, and each tunnel as two places. It is found as a table would find it."""
    look, cards = described("clank")["look"], {card["name"]: card for card in described("clank")["cards"]}
    view = load("clank").start(2, 0, {"board": request.param}).view(None)
    [zone] = (zone for zone in view["zones"] if look["zones"][zone["name"]]["lie"] == "map")
    laid = [cards[card["name"]] for card in zone["cards"]]
    rooms = [card for card in laid if card["type"] == look["map"]["places"]]
    links = [card["fields"][look["map"]["joins"]] for card in laid if card["type"] == look["map"]["links"]]
    assert (len(rooms), len(links)) == {"front": (39, 60), "back": (44, 63)}[request.param]
    assert view["players"][0]["variables"][look["map"]["pawn"]] in cards
    return rooms, [[place_of(cards[name]) for name in link] for link in links]


def place_of(room):
    return room["x"], room["y"]


def side(a, b, c):
    """Twice the area of the triangle, whose sign tells on which side of the line from a to b the point c is."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def test_each_room_has_a_place_of_its_own(board):
    places = [place_of(room) for room in board[0]]
    assert all(isinstance(number, int) for place in places for number in place)
    assert min(dist(*pair) for pair in combinations(places, 2)) >= 10


def test_the_surface_is_above_the_depths(board):
    above, below = ([room["y"] for room in board[0] if room["fields"]["depths"] == deep] for deep in (False, True))
    assert max(above) < min(below)


def test_no_tunnels_cross(board):
    for (a, b), (c, d) in combinations(board[1], 2):
        assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0, (a, b, c, d)


def test_no_tunnel_comes_near_another_room(board):
    rooms, tunnels = board
    for a, b in tunnels:
        for room in rooms:
            if max(dist(place_of(room), a), dist(place_of(room), b)) < dist(a, b):
                assert abs(side(a, b, place_of(room))) / dist(a, b) >= 6, (a, b, room["name"])
