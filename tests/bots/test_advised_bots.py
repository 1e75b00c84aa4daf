"""The `greedy` bot does the sensible thing in set positions, when it follows the advice of a bundled game.

A position with statements in it compiles the game again, which is slow. So each game has one expansion, a stage, whose
settings say what to play, and the positions only place cards.
"""

from collections import Counter
from functools import cache

import pytest

import junk_rules as jr
from tests.benchmarks import follies

NAMES = ["Ann", "Bob", "Cat"]

MUNCHKIN = """
format: 1
settings:
  scene: {one_of: [whole_game, fighting_scene, cursing_scene, trading_scene], default: whole_game}
  ann_level: {kind: number, default: 1}
  bob_level: {kind: number, default: 1}
  cat_level: {kind: number, default: 1}
cards:
  - {name: Hiccups, type: curse, starts_in: box, harm: lose 1 level}
  - {name: Moths, type: curse, starts_in: box, harm: lose carried, victims: living where it.carried}
rules: |
  instead of you set up if scene is not whole_game:
    for p in everyone: set p.level to nth([ann_level, bob_level, cat_level], p.seat)
    if scene is fighting_scene: fight card("Net Troll")
    else if scene is cursing_scene: offer any_time to you
    else: search the room
    finish with scores 0
"""

CLANK = """
format: 1
settings:
  at_room: {kind: number, default: 0, about: "Ann's room, by its number on the front board. With 0, a whole game."}
  with_gold: {kind: number, default: 0}
  with_skill: {kind: number, default: 0}
  with_boots: {kind: number, default: 0}
  with_swords: {kind: number, default: 0}
  with_damage: {kind: number, default: 0}
  with_countdown: {kind: number, default: 0}
defaults: {type: deck_card, starts_in: box, cost: 1, skill: 3, boots: 1}
cards:
  - {name: Plain}
  - {name: Richer, skill: 4}
  - {name: Faster, boots: 2}
  - {name: Armed, swords: 1}
  - {name: Prized, points: 1}
  - {name: Quiet, clank: -1}
  - {name: Clever, play: draw 1 card}
  - {name: Clever but Loud, clank: 2, play: draw 1 card}
  - {name: Din, skill: 1, boots: 0, clank: 3}
  - {name: Spell, cost: 6, skill: 0, boots: 0, play: draw 4 cards}
rules: |
  # The tokens that are placed with Bob go to their rooms.
  instead of you set up if at_room > 0:
    lay out the board
    for r in rooms:
      move next(you).tokens where it is r.prize or (it is idol and r.idols > 0) to r.loot
    set location to nth(rooms, at_room)
    set countdown to with_countdown
    gain with_gold gold
    gain with_skill skill
    gain with_boots boots
    gain with_swords swords
    take with_damage damage
    take a turn
"""

JUNKING = """
format: 1
rules: |
  instead of you set up:
    have players offer one using to you
    finish with scores 0
"""


@cache
def staged(name):
    return jr.load(name, [{"stage.yaml": {"munchkin": MUNCHKIN, "clank": CLANK, "junking": JUNKING}[name]}])


def start(name, players, place, **settings):
    return staged(name).start(NAMES[:players], 1, settings, position={"place": place})


def pick(state):
    """What the bot takes, which must not be the luck of a tie."""
    (label,) = {jr.bot("greedy", seed).choose(state).label for seed in range(6)}
    return label


def take(state, *labels):
    for label in labels:
        state.choose(next(option for option in state.options if option.label == label))


def follow(state, *labels):
    for label in labels:
        assert pick(state) == label
        take(state, label)


def play_out(state):
    return [option.label for option in follies.decisions(state, 1)]


# Munchkin


def munchkin(scene, levels, place):
    ann, bob, cat = levels
    return start("munchkin", 3, place, scene=f"{scene}_scene", ann_level=ann, bob_level=bob, cat_level=cat)


def battle(bob, cat=1, place=()):
    """Ann, of level 5, faces a monster of level 10. Bob is an Elf."""
    return munchkin("fighting", (5, bob, cat), {"Bob.traits": "Elf", **dict(place)})


def wait_for(state, seat):
    while state.player != seat:
        take(state, "Pass")


@pytest.mark.parametrize(("level", "choice"), [(6, "Ask for help"), (9, "Pass")])
def test_an_elf_is_asked_for_help_unless_it_would_win(level, choice):
    assert pick(battle(bob=level)) == choice


def test_a_helper_who_gains_no_level_is_asked_before_an_elf():
    follow(battle(bob=6, cat=7), "Ask for help", "Cat")


def test_an_elf_helps_for_nothing_to_win_and_is_then_hindered():
    state = battle(bob=9, place={"Ann.hand": "Magic Missile", "Cat.hand": "Pretty Balloons"})
    take(state, "Ask for help", "Bob", "0")
    follow(state, "Yes")
    assert pick(state) == "Use Magic Missile for the monsters"
    wait_for(state, 2)
    assert pick(state) == "Use Pretty Balloons for the monsters"


def cursing(curse, place):
    """Ann may curse. Bob is the greater threat, and both he and Cat are near the end."""
    return munchkin("cursing", (1, 9, 8), {"Ann.hand": curse} | place)


@pytest.mark.parametrize(
    ("curse", "zone", "card"),
    [
        ("Lose Your Race", "traits", "Dwarf"),
        ("Change Race", "traits", "Dwarf"),
        ("Change Class", "traits", "Thief"),
        ("Lose the Armor You Are Wearing", "worn", "Leather Armor"),
        ("Lose the Headgear You Are Wearing", "worn", "Helm of Courage"),
        ("Lose the Footgear You Are Wearing", "worn", "Boots of Butt-Kicking"),
        ("Lose a Big Item", "worn", "Huge Rock"),
        ("Lose a Small Item", "carried", "Spiky Knees"),
        ("Income Tax", "carried", "Spiky Knees"),
        ("Truly Obnoxious Curse!", "worn", "Spiky Knees"),
        ("Malign Mirror", "worn", "Spiky Knees"),
        ("Lose Two Cards", "hand", "Net Troll"),
    ],
)
def test_a_curse_is_kept_until_it_can_hurt(curse, zone, card):
    assert pick(cursing(curse, {})) == "Pass"
    state = cursing(curse, {f"Cat.{zone}": card, "Bob.assets": "Really Impressive Title"})
    follow(state, f"Play {curse}", "Cat")


@pytest.mark.parametrize("curse", ["Lose a Level", "Duck of Doom"])
def test_a_spare_curse_takes_levels_only_from_one_who_has_some(curse):
    place = {"Ann.hand": [curse, "Net Troll", "Bullrog", "Pukachu", "Mate", "Illusion"], "Bob.worn": "Huge Rock"}
    assert pick(munchkin("cursing", (1, 1, 1), place)) == "Pass"
    follow(munchkin("cursing", (1, 1, 2), place), f"Play {curse}", "Cat")


def test_an_expansions_curse_strikes_the_leader_unless_it_names_its_victims():
    follow(cursing("Hiccups", {"Cat.carried": "Spiky Knees"}), "Play Hiccups", "Bob")
    follow(cursing("Moths", {"Cat.carried": "Spiky Knees"}), "Play Moths", "Cat")


def trading(mine, theirs, level=1):
    """Ann is a Cleric and Cat a Thief. Bob has an Item that is no use to anyone."""
    place = {"Ann.traits": "Cleric", "Cat.traits": "Thief", "Ann.carried": mine, "Cat.carried": theirs}
    place["Bob.carried"] = "Short Wide Armor"
    state = munchkin("trading", (1, 1, level), place)
    wait_for(state, 0)
    return state


@pytest.mark.parametrize(
    ("mine", "theirs", "equipped"),
    [
        ("Dagger of Treachery", "Cheese Grater of Peace", ["Cheese Grater of Peace", "Dagger of Treachery"]),
        ("Rapier of Unfairness", "Cheese Grater of Peace", ["Cheese Grater of Peace"]),  # Cat gains 200 gold.
    ],
)
def test_a_trade_that_helps_both_is_offered_and_accepted(mine, theirs, equipped):
    state = trading(mine, theirs)
    follow(state, "Offer a trade", "Cat", mine, theirs, "Yes")
    worn = [zone for zone in state.view(None)["zones"] if zone["name"] == "worn"]
    assert [card["name"] for zone in worn for card in zone["cards"]] == equipped


@pytest.mark.parametrize(
    ("mine", "theirs", "level"),
    [
        ("Pointy Hat of Power", "Mace of Sharpness", 1),  # Cat would lose 200 gold, and gain nothing.
        ("Pointy Hat of Power", "Rapier of Unfairness", 1),
        ("Dagger of Treachery", "Cheese Grater of Peace", 9),
    ],
)
def test_no_other_trade_is_offered(mine, theirs, level):
    assert pick(trading(mine, theirs, level)) == "Loot the room"


def test_a_poor_offer_is_refused():
    state = trading("Pointy Hat of Power", "Mace of Sharpness")
    take(state, "Offer a trade", "Cat", "Pointy Hat of Power", "Mace of Sharpness")
    assert pick(state) == "No"


# Clank!


def delving(room, prizes=(), carried=(), row=(), **having):
    """Ann's turn in a room of the front board, with an empty hand. `prizes` are the tokens that are left on it."""
    place = {"Bob.tokens": prizes, "Ann.tokens": carried, "row": row}
    settings = {f"with_{name}": number for name, number in having.items()}
    return start("clank", 2, {zone: cards for zone, cards in place.items() if cards}, at_room=room, **settings)


def test_a_key_is_bought_for_the_artifact_behind_a_lock():
    state = delving(20, ["Artifact 7", "Artifact 30"], gold=7, boots=3)
    follow(state, "Buy Master Key (gold 7)", "Move to Room F21 (Boots 1)", "Done", "Move to Cave F22 (Boots 1)")


def test_the_best_crown_is_bought_when_no_lock_is_in_the_way():
    assert pick(delving(20, "Artifact 7", gold=7)) == "Buy Crown 10 (gold 7)"


def test_a_backpack_is_bought_for_a_second_artifact_nearby():
    assert pick(delving(26, ["Artifact 10", "Artifact 20"], gold=7)) == "Buy Backpack (gold 7)"


@pytest.mark.parametrize(("damage", "choice"), [(0, "Done"), (8, "Artifact 10")])
def test_a_lesser_artifact_is_passed_by_only_in_good_health(damage, choice):
    follow(delving(20, ["Artifact 10", "Artifact 20"], boots=1, damage=damage), "Move to Market F27 (Boots 1)", choice)


def test_an_idol_is_fetched_on_the_way_to_an_artifact():
    state = delving(17, ["Monkey Idol", "Artifact 15"], boots=2, swords=1)
    follow(state, "Move to Monkey Shrine F24 (Boots 1, Swords 1, damage 0)", "Monkey Idol")
    follow(state, "Move to Cave F23 (Boots 1)", "Artifact 15")


def test_no_idol_is_fetched_in_the_countdown():
    state = delving(17, "Monkey Idol", carried="Artifact 15", boots=1, swords=1, countdown=2)
    assert pick(state) == "Move to Room F13 (Boots 1, Swords 1, damage 0)"


def test_skill_is_spent_before_leaving():
    state = delving(2, carried="Artifact 15", skill=7, boots=1)
    follow(state, "Buy Secret Tome (Skill 7)", "Move to Outside F1 (Boots 1)")


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        *((name, "Plain") for name in ("Richer", "Faster", "Armed", "Prized", "Quiet", "Clever")),
        ("Clever", "Clever but Loud"),
    ],
)
def test_a_new_card_is_valued_by_its_numbers(better, worse):
    assert pick(delving(2, skill=1, row=[worse, better])) == f"Buy {better} (Skill 1)"


def test_a_dear_effect_is_bought_and_mere_noise_is_not():
    assert pick(delving(2, skill=6, row="Spell")) == "Buy Spell (Skill 6)"
    assert pick(delving(2, skill=1, row="Din")) == "End turn"


def test_whole_games_of_clank():
    counts = sum((follies.clank(staged("clank"), 4, range(10), board) for board in ("front", "back")), Counter())
    assert all(counts[prize] for prize in follies.PRIZES)
    assert counts["Survivors"] >= 0.7 * 4 * 20


# JunKing


@pytest.mark.parametrize("card", ["Monkey's Paw", "Stinky Cheese"])
@pytest.mark.parametrize("players", [2, 3])
def test_a_card_is_not_sent_straight_back(card, players):
    """Ann sends it to the last player, who has the best Device and is far ahead. Then that player may use it."""
    victim = NAMES[players - 1]
    place = {"Ann.left_slot": card, "Ann.right_slot": "Prize Marrow", f"{victim}.left_slot": "Golden Plunger"}
    place |= {f"{victim}.helm_slot": "Diving Helmet", f"{victim}.mount_slot": "Giant Snail"}
    state = start("junking", players, place)
    assert play_out(state) == [f"Use {card}", "Pass"]


def test_the_paw_is_not_used_where_it_would_come_back():
    place = {"Ann.left_slot": "Monkey's Paw", "Bob.left_slot": "Golden Plunger"}
    assert pick(start("junking", 2, place)) == "Pass"
    place["Ann.helm_slot"] = "Hard Hat"
    assert pick(start("junking", 2, place)) == "Use Monkey's Paw"
