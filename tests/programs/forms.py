"""The ways to write a value of each kind with built-ins alone.

`<number>` is a hole for a value of that kind, and `<number for card>` is one in which `it` is a card. A form that has
an operator stands in brackets, so that it fits in any hole.
"""

from .plan import ITEMS

TYPES = ["item", "gem", "beast", "mimic"]
# A mimic is both a gem and a beast. Any type may therefore stand for any other, and any card may be asked any field.
CARDS = {"Axe": "item", "Ruby": "gem", "Wolf": "beast", "Chest": "mimic", "Coin": "item", "Relic": "gem"}
COLOURS = ["red", "green", "blue"]


def _split(text):
    return [form.strip() for line in text.strip().split("\n") for form in line.split("|")]


# These holes are not kinds. Each stands for a choice of spellings, or for what may be converted to a kind.
CHOICES = {
    "digit": _split("0 | 1 | 1 | 2 | 2 | 3"),
    "small": _split("<digit> | <digit> | 2 | (<number> mod 4) | count(opponents) | min(3, abs(<number>))"),
    "positive": _split("2 | 3 | 6 | (abs(<number>) mod 5 + 1)"),
    "divisor": _split("<positive> | <positive> | (-2)"),
    "type": [*TYPES, "card", "gems"],
    "name": [f'"{name}"' for name in CARDS],
    "phase": _split("turn | round | fight | fight"),
    "order": _split("< | <= | > | >= | = | != | is | is not"),
    "same": _split("= | != | is | is not"),
    "in": _split("in | in | not in"),
    "pile": _split("<cards> | <zone> | <place>"),
    "last_place": _split("box | box | <place>"),
    "someone": _split("you | current | top(everyone) | bottom(everyone)"),
    "any_list": _split("<pile> | <pile> | <players> | <numbers> | <faces> | <zones> | <words> | <texts> | <flags>"),
    "present": _split("<any_list> | <pile> | <card> | <player> | <face> | <card>.play"),
    "as_flag": _split("<flag> | <flag> | <flag> | <flag> | <present>"),
    "as_card": ["<card>"] * 9 + ["nothing"],
    "as_face": _split("<face> | <card> | <name>"),
    "as_cards": _split("<cards> | <cards> | <cards> | <zone> | <card> | <card> | <card> | <zones>"),
    "as_players": _split("<players> | <players> | <player>"),
    "as_numbers": _split("<numbers> | <numbers> | <number>"),
    "as_faces": _split("<faces> | <faces> | <face> | <card> | [<face>, <card>] | []"),
}

_OWN_FORMS = {
    "number": """
        <digit> | <digit> | 1 | 2 | 5 | (-1) | seat | clock | rounds | <player>.seat | result(<player>)
        (<number> + <number>) | (<number> - <number>) | (<number> * <small>) | (-<number>) | (+<number>)
        (<number> / <divisor>) | (<number> mod <divisor>) | (<number> - <number> * <small> + <number>)
        count(<pile>) | count(<any_list>) | count(<card>) | sum(<as_numbers>) | sum(<numbers>) | abs(<number>)
        min(<numbers>) | max(<numbers>) | min(<number>, <number>) | max(<number>, <number>)
        distance(<player>, <as_players>, [next(it)]) | distance(<card>, <pile>, <cards for card>)
        distance(<small>, <numbers>, [(it + 1) mod 5, it * 2 mod 7])
    """,
    "flag": """
        yes | no | during(<phase>) | any(<any_list>) | (not <as_flag>) | (mode is fast) | hard
        (<as_flag> and <as_flag>) | (<as_flag> or <as_flag>) | (<flag> or not <flag> and <flag>)
        (<number> <order> <number>) | (<number> <order> <number>) | (<number> <order> <number>)
        (<number> mod 2 = 0) | (<number> > <digit>) | (<number> <= <small>)
        (<card> is <type>) | (<card> is not <type>) | (<face> is <type>) | (<card> is <name>) | (<card> is <face>)
        (<card> <same> <as_card>) | (<player> <same> <player>) | (<face> <same> <as_face>) | (<name> = <face>)
        (<word> <same> <word>) | (<text> <same> <text>) | (<flag> <same> <flag>) | (<zone> = <zone>)
        (<pile> = <cards>) | (<numbers> != <numbers>) | (<players> = [<player>]) | (<card>.name = <name>)
        (<card> <in> <pile>) | (<card> <in> <zone>) | (<card> <in> <zones>) | (<name> <in> <pile>)
        (<face> <in> <pile>) | (<as_face> <in> <faces>) | (<card> <in> [<name>, <name>]) | (<cards> = [])
        (<card>.name in [<name>, <name>]) | (<player> <in> <as_players>) | (<number> <in> <numbers>)
        (<word> <in> <words>) | (<word> in [red, blue]) | (<text> <in> <texts>) | (<zone> <in> <zones>)
        (<player> <in> []) | (<name> <in> <faces>)
    """,
    "text": """
        "hello" | "Door" | this.name | top(row).name | <card>.name | <card>.text | <card>.back | <face>.name
        <face>.back
    """,
    "word": "red | green | blue",
    "player": """
        you | you | current | <someone> | next(you) | nobody | next(<player>) | previous(<player>) | <card>.owner
    """,
    "card": """
        top(hand) | top(table) | bottom(row) | top(deck) | top(<pile>) | bottom(<pile>) | nth(<pile>, <small>)
        card(<name>) | card(<as_face>) | <card>.host | (if <as_flag> then <card> else nothing)
    """,
    "face": "top(table).face | top(faces(<type>)) | <card>.face | <card>.face | (if <flag> then <face> else <name>)",
    "zone": """
        <place> | <place> | <place> | <place> | <player>.hand | <player>.table | <card>.zone | <card>.attached | pouch
    """,
    "place": """
        hand | hand | table | table | row | deck | discard | <someone>.hand | <someone>.table | vault
        (if <as_flag> then <place> else <place>)
    """,
    "numbers": """
        range(1, 3) | [2, 0, 2] | range(<digit>, <small>) | <players>.seat
        route(<small>, <numbers>, [(it + 2) mod 5, it / 2])
    """,
    "flags": "[yes, no]",
    "texts": '["hello", "bye"] | row.name | <pile>.name | <pile>.back | <faces>.text',
    "words": "[red, blue] | [green, red, blue]",
    "players": """
        players | players | opponents | opponents | everyone | (winners + players) | <pile>.owner
        (<player> + <player>) | (players - <player>) | route(<player>, <as_players>, <players for player>)
    """,
    "cards": """
        top(hand, 2) | (hand + table) | every(<type>) | copies(<as_face>) | (<pile> + <pile>) | (<pile> - <pile>)
        (<card> + <pile>) | (<pile> where <as_flag for card>) | (<pile> where <flag for card>) | top(<pile>, <small>)
        (<pile> where it is <type>) | (<pile> where it.zone = <zone>) | (<pile> where it.owner != <player>)
        (<pile> where count(it.attached) < count(<place>)) | (<place> where it != top(<place>))
        <players>.hand | <players>.table | <pile>.attached | <pile>.host | <players>.table.attached | <zones>.host
        [top(<pile>), top(<place>)] | [<card>, nothing] | sorted(<pile>, <number for card>)
        each(<players>, <zone for player>) | route(<card>, <pile>, <pile for card>)
    """,
    "faces": "faces(<type>) | faces(card) | hand.face | <pile>.face | [<name>, <name>] | [<face>, <name>]",
    "sets": """
        groups(hand, it.face) | subsets(top(hand + row, 3), 2) | subsets(top(<pile>, 4), <small>)
        subsets(top(<pile>, 3), <digit>, <small>) | groups(<pile>, <number for card>) | groups(<pile>, <word for card>)
        groups(<pile>, it.zone) | groups(<pile>, <players for card>) | (<sets> where <flag for cards>)
        sorted(<sets>, <number for cards>) | top(<sets>, <small>) | unique(<sets>) | (<sets> + <sets>)
        (<sets> - <sets>) | each(top(<sets>, 2), subsets(top(it, 3), 2)) | (if <flag> then <sets> else <sets>)
    """,
    "zones": "[hand, row] | [table, deck, discard] | <pile>.zone | [card(<name>).attached, top(table).attached]",
}

# What `new_forms` adds, by kind, and what a game with teams adds to that.
NEW_FORMS = {
    "number": _split("bid | <player>.bid | tricks | <player>.tricks"),
    "flag": _split("spy | <player>.spy"),
    "player": ["victim"],
    "place": _split("rack | rack | <someone>.rack | stash | <someone>.stash | queue | queue"),
    "zone": _split("<player>.rack | <player>.stash"),
    "numbers": _split("players.bid | <players>.tricks"),
    "cards": _split("<players>.rack | <players>.stash"),
}
TEAM_FORMS = {
    "number": _split("team | <player>.team"),
    "numbers": ["<players>.team"],
    "players": _split("teammates | teammates | <player>.teammates"),
}
# What sets, and the ways of ranking that came with them, add.
SET_FORMS = {
    "number": _split("""
        count(<sets>) | position(<pile>, <card>) | position(<numbers>, <number>) | size_of(<sets>)
        best(<numbers>, <number for number>) | count(subsets(top(<numbers>, 4), 1, 3) where sum(it) = 2)
    """),
    "flag": _split("""
        (<card>.colour <order> <card>.colour) | (<card>.colour > red) | (<cards> <in> <sets>) | (<sets> = <sets>)
        any(<sets>) | (<numbers> <order> <numbers>)
    """),
    "player": _split("first(<players>) | best(<players>, <number for player>, <number for player>)"),
    "card": _split("first(<pile>) | last(<pile>) | best(<pile>, <number for card>) | best(<pile>, it.colour)"),
    "numbers": _split("each(<sets>, count(it)) | each(groups(<numbers>, <flag for number>), sum(it))"),
    "players": _split("last(groups(<players>, it.seat mod 2)) | lowest(<players>, <number for player>, it.seat)"),
    "cards": _split("""
        first(<sets>) | nth(<sets>, <small>) | each(<sets>, it) | best(<sets>, <number for cards>)
        sorted(<pile>, it.colour, <number for card>) | highest(<pile>, <number for card>, <number for card>)
        reversed_from(top(<pile>, 3)) | lowest(<pile>, <numbers for card>, <number for card>)
    """),
}
# What a game adds if it brings or creates cards, and if it has a zone that keeps owners.
ORIGIN_FORMS = {
    "flag": _split("<card>.created | <card>.pending"),
    "player": ["<card>.brought_by"],
    "players": ["<pile>.brought_by"],
    "cards": _split("(<pile> where it.created) | (<pile> where it.brought_by = you) | <pile>.loot"),
}
DECK_FORMS = {"place": _split("library | <someone>.library | sideboard")}
KEEPING_FORMS = {"place": ["exile"], "players": ["exile.owner"]}


def _item_forms(item):
    """The forms that give one item, whatever its kind."""
    return _split(f"top(<{item}s>) | bottom(<{item}s>) | nth(<{item}s>, <small>)")


def _list_forms(item):
    """The forms that give a list, whatever the kind of its items."""
    items = f"<{item}s>"
    forms = f"""
        [<{item}>, <{item}>] | [<{item}>] | ({items} + {items}) | ({items} - {items}) | ([] + {items} + {items})
        ({items} where <as_flag for {item}>) | top({items}, <small>) | bottom({items}, <small>) | unique({items})
        sorted({items}, <number for {item}>) | highest({items}, <number for {item}>)
        lowest({items}, <number for {item}>)
    """
    # A zone beside a list, or as the value of `each`, stands for its cards.
    if item != "zone":
        forms += f"""({items} + <{item}>) | ({items} - <{item}>) | each(<pile>, <{item} for card>)
            each(<players>, <{item}s for player>) | each(<numbers>, <{item} for number>)"""
    return _split(forms)


def _all_forms():
    forms = {kind: _split(text) * 2 for kind, text in _OWN_FORMS.items()}
    for item in ITEMS:
        forms[item] += _item_forms(item)
        forms[f"{item}s"] += _list_forms(item)
        for kind in (item, f"{item}s"):
            forms[kind].append(f"(if <as_flag> then <{kind}> else <{kind}>)")
    forms["number"].append("(if <flag> then <number> else if <flag> then <number> else <number>)")
    return forms


FORMS = _all_forms()
