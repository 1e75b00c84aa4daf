"""English whose meaning is plain gets a fix, English with two meanings gets none, and a fix changes nothing else."""

import json
import random
import re
from textwrap import indent

import pytest
import yaml

import junk_rules as jr
from junk_rules.authoring.fixing import fix
from junk_rules.authoring.rechecking import Rechecker
from tests.support import toy

HEADS = {
    "junking": "type: helm",
    "munchkin": "type: curse",
    "clank": "type: companion\n  cost: 3",
}
PLAIN = {
    ("junking", "ability"): {
        "draw two cards": "draw 2 cards",
        "Draw a card.": "draw a card",
        "draw 1": "draw 1 card",
        "draw 2": "draw 2 cards",
        "draw a card twice": "repeat 2 times: draw a card",
        "you fall asleep": "fall asleep",
        "hoard this and draw 2 cards": "hoard this\ndraw 2 cards",
        "Draw three cards, then discard one card.": "draw 3 cards\ndiscard 1 card",
        "Hoard this. Draw a card if hand.": "hoard this\ndraw a card if hand",
        "each opponent discards a card": "have opponents discard a card",
        "each opponent discards their hand": "have opponents discard hand",
        "everyone draws a card and discards two cards": "have players:\n  draw a card\n  discard 2 cards",
        "each opponent discards a card and you draw a card": "have opponents discard a card\ndraw a card",
        "choose p from opponents: p draws a card": "choose p from opponents: have p draw a card",
        "draw a card if hand is empty": "draw a card if not hand",
        "draw a card if your hand is not empty": "draw a card if hand",
        "draw a card unless hand": "draw a card if not hand",
        "draw a card unless hand or hoard": "draw a card if not (hand or hoard)",
        "draw a card if count(hoard) is at least 3": "draw a card if count(hoard) >= 3",
        "draw a card if the number of cards in your hoard is 3 or fewer": "draw a card if count(hoard) <= 3",
        "draw a card if you have more than 3 cards in your hand": "draw a card if count(hand) > 3",
        "draw a card if 1 < count(hand) < 4": "draw a card if 1 < count(hand) and count(hand) < 4",
        "draw a card if count(hand) == 2 && hoard": "draw a card if count(hand) = 2 and hoard",
        "If your hand is empty, draw a card and hoard this.": "if not hand:\n  draw a card\n  hoard this",
        "if hand is empty\n  draw two cards": "if not hand:\n  draw 2 cards",
        "if hand: choose c from hand: hoard c": "if hand:\n  choose c from hand: hoard c",
        "if hand: hoard this\nelif hoard: stop\notherwise, wake up": (
            "if hand: hoard this\nelse if hoard: stop\nelse: wake up"
        ),
        "for each p in opponents: raid p": "for p in opponents: raid p",
        "discard your hand": "discard hand",
        "discard next(you)'s hand": "discard next(you).hand",
        "take the top card of the discard pile": "take top(discard)",
        "look at the top three cards of the junkpile": "look at top(junkpile, 3)",
        "hoard hand where it is a helm": "hoard hand where it is helm",
        "hoard hand where it is organic": "hoard hand where it.element is organic",
        "until end of turn: modify your hand limit by 2": "until turn ends: modify you.hand_limit by 2",
        'may "Draw the two?": draw two cards  # the two': 'may "Draw the two?": draw 2 cards  # the two',
        'choose one:\n  "A": draw two cards\n  "B" if hand is empty: stop': (
            'choose one:\n  "A": draw 2 cards\n  "B" if not hand: stop'
        ),
        "choose c from hand\n    where it.points is at most 3: hoard c": (
            "choose c from hand\n    where it.points <= 3: hoard c"
        ),
    },
    ("junking", "rules"): {
        "when you play this: draw a card": "after you play this: draw a card",
        "When this is discarded, draw two cards.": "after players discard this: draw 2 cards",
        "whenever an opponent plays a helm: draw a card": "after opponents play (c: helm): draw a card",
        "when anyone plays a mount, once a turn: discard their hand": (
            "after players play (c: mount), once per turn: discard they.hand"
        ),
        "at the end of your turn: draw a card": "after your turn ends: draw a card",
        "at the start of each turn:\n  Draw two cards.": "after turn begins:\n  draw 2 cards",
        "when your hand is empty: draw a card": "as soon as not hand: draw a card",
        "When an opponent plays a helm, discard it.": "after opponents play (c: helm): discard c",
        "At the end of an opponent's turn, wake up.": "after turn ends if they is not you: wake up",
        "you get +2 hand_limit": "modify you.hand_limit by 2",
    },
    ("junking", "points"): {"two plus the number of cards in your hoard": "2 + count(hoard)"},
    ("munchkin", "harm"): {
        "you die": "die",
        "lose a level if you are male": "lose a level if sex is male",
        "lose two levels if being('Elf')": 'lose 2 levels if being("Elf")',
    },
    ("munchkin", "rules"): {"after you kill a monster: draw a door": "after you kill (m: monster): draw a door"},
    ("clank", "play"): {"gain two gold, 1 sword and one boot": "gain 2 gold\ngain 1 sword\ngain 1 boot"},
    ("clank", "rules"): {
        "whenever you gain gold: gain 1 skill": "after you gain (n) gold: gain 1 skill",
        "when you play this: gain 1 skill": "after you play this: gain 1 skill",
    },
}
# What was written, and some words that its hint must have.
NOT_PLAIN = {
    ("junking", "ability"): {
        "hoard this and draw 2 cards if hand": "line of its own",
        "have opponents discard a card and draw a card": "line of its own",
        "each opponent discards a card and draw a card": "have opponents",
        "each opponent discards a card if count(hand) > 3": "have opponents",
        "each opponent discards your hand": "have opponents",
        "have opponents:\n  discard your hand": "let me = you",
        "each opponent discards a card,": "have opponents",
        "an opponent discards a card": "from opponents",
        "draw a card or discard a card": "choose one:",
        "If hand, draw a card. Hoard this": "",
        "opponents discard a card and draw a card": "have opponents",
        "draw a card if you have 3 cards in hand": "",
        "draw a card if not 1 < count(hand) < 4": "",
        "draw a card if hand\notherwise: stop": "else:",
        "drwa 2 cards": "draw (n: number) cards",
        "you may draw a card": 'may "',
        "choose an opponent": "from opponents",
        "discard a random card": "pick from",
        "return this to your hand": "take",
        "put them back in any order": "choose all",
        "let n = count(c for c in hand)": "where",
        "when you play this: draw a card": "`rules`",
    },
    ("junking", "rules"): {
        "when you would draw a card: hoard this": "instead of",
        "whenever you discard a card: wake up": "`after you discard a card` or `after you discard (c: card)`",
        "at the end of the turn: wake up": "`after turn ends` or `after your turn ends`",
        "Your hand limit is 7": "hand_limit",
        "modify your mechanical items.points by 1": "where",
    },
    ("munchkin", "harm"): {
        "gain a level": "go up",
        "go down a level": "lose (n",
        "lose your headgear": "wearing(headgear)",
    },
    ("clank", "rules"): {"when you acquire this: gain 2 gold": "key `acquire`", "when you buy a gem: stop": "acquire"},
    ("clank", "play"): {
        "+2 Clank": "make",
        "gain 1 clank": "is `make",
        "draw a card if you are in the depths": "location.depths",
        "may choose c from discard: trash c": "trashed",
    },
}


def cards_with(game, key, texts):
    cards = [f"- name: Card {n}\n  {HEADS[game]}\n  {key}: |\n{indent(text, '    ')}\n" for n, text in enumerate(texts)]
    return f"game: {game}\ncards:\n{''.join(cards)}"


def errors(path, **options):
    return [found for found in jr.validate(path, **options) if found.severity == "error"]


@pytest.mark.parametrize(("game", "key"), PLAIN)
def test_plain_english_is_mended(tmp_path, game, key):
    (path := tmp_path / "a.yaml").write_text(cards_with(game, key, PLAIN[game, key]))
    fix(Rechecker(str(path)))
    assert path.read_text() == cards_with(game, key, PLAIN[game, key].values())
    assert errors(path) == []


@pytest.mark.parametrize("style", [{}, {"default_flow_style": True}, {"default_style": "'"}, {"default_style": '"'}])
def test_it_is_mended_however_yaml_writes_it(tmp_path, style):
    plain = PLAIN["junking", "ability"]
    cards = [{"name": f"C{number}", "type": "helm", "ability": text} for number, text in enumerate(plain)]
    (path := tmp_path / "a.yaml").write_text(yaml.safe_dump({"game": "junking", "cards": cards}, **style))
    fix(Rechecker(str(path)))
    assert [card["ability"].strip() for card in yaml.safe_load(path.read_text())["cards"]] == list(plain.values())


@pytest.mark.parametrize(("game", "key"), NOT_PLAIN)
def test_other_english_gets_a_hint_and_no_fix(game, key):
    found = errors({"a.yaml": cards_with(game, key, NOT_PLAIN[game, key])})
    assert [each.fix for each in found] == [None] * len(NOT_PLAIN[game, key])
    for each, (wrote, lead) in zip(found, NOT_PLAIN[game, key].items(), strict=True):
        assert lead in each.hint, wrote


def test_going_down_does_not_lead_to_going_up():
    assert "go up" not in errors({"a.yaml": cards_with("munchkin", "harm", ["go down a level"])})[0].hint


def test_a_full_stop_does_not_hide_what_else_is_wrong(cli, write):
    write({"a.yaml": cards_with("munchkin", "harm", ["Lose your headgear."])})
    assert "wearing(headgear)" in cli("validate a.yaml --fix").out


def test_a_fix_is_the_text_for_the_span():
    files = toy.files("gain two gold if hand is empty  # why")
    (found,) = errors(files)
    line = files[found.path].split("\n")[found.line - 1]
    assert found.end_line == found.line
    assert line[: found.column - 1] + found.fix + line[found.end_column - 1 :] == "  gain 2 gold if not hand  # why"


def test_a_games_own_words_are_left_as_they_are():
    rules = "define two = 7\nto open the door: stop\n"
    (found,) = errors(toy.files("open the door and gain two gold", rules))
    assert found.hint == "Write it as 2 lines: `open the door`, `gain two gold`."


# Files

CARD = "cards:\n  - name: Pick\n    type: item\n"
FILES = {
    "rules": (
        "a.rules",
        "# Café\nto dig:  # it\n  Gain two gold.  # é\n",
        "# Café\nto dig:  # it\n  gain 2 gold  # é\n",
    ),
    "a plain value": ("a.yaml", CARD + "    play: gain two gold # ok\n", CARD + "    play: gain 2 gold # ok\n"),
    "a value that needs a block": (
        "a.yaml",
        CARD + "    play: gain 1 gold and stop\n    cost: two\n",
        CARD + "    play: |\n      gain 1 gold\n      stop\n    cost: 2\n",
    ),
    "in braces": (
        "a.yaml",
        "cards: [{name: Pick, type: item, play: shuffle the top 2 cards of deck}]\n",
        'cards: [{name: Pick, type: item, play: "shuffle top(deck, 2)"}]\n',
    ),
    "double quotes": (
        "a.yaml",
        CARD + r"""    play: "say \"Hi\" and say 'Ho'" """,
        CARD + r"""    play: "say \"Hi\"\nsay \"Ho\"" """,
    ),
    "single quotes": (
        "a.yaml",
        CARD + "    play: 'shuffle current''s hand'\n",
        CARD + "    play: 'shuffle current.hand'\n",
    ),
    "colons": (
        "a.yaml",
        CARD + "    text: Use: dig\n    rules: when you gain gold: stop\n",
        CARD + '    text: "Use: dig"\n    rules: |\n      after you gain (n) gold: stop\n',
    ),
    "no bar": (
        "a.yaml",
        CARD + "    play:\n      gain 1 gold\n      stop\n    rules:\n      after turn ends:\n        stop\n",
        CARD + "    play: |\n      gain 1 gold\n      stop\n    rules: |\n      after turn ends:\n        stop\n",
    ),
    "no bar, and a colon further down": (
        "a.yaml",
        CARD + "    play:\n      gain 1 gold\n      if gold > 1: stop\n",
        CARD + "    play: |\n      gain 1 gold\n      if gold > 1: stop\n",
    ),
    "the wrong bar": (
        "a.yaml",
        CARD + "    play: >\n      gain 1 gold\n      stop\n",
        CARD + "    play: |\n      gain 1 gold\n      stop\n",
    ),
    "a list": (
        "a.yaml",
        CARD + "    play:\n    - gain 1 gold\n    - stop\n    cost: 1\n",
        CARD + "    play: |\n      gain 1 gold\n      stop\n    cost: 1\n",
    ),
    "two keys on a line": ("a.yaml", *[CARD + "    text: Sharp type: gem\n"] * 2),
    "two keys that are nowhere else": ("a.yaml", *[CARD + "    colour: red cost: 2\n"] * 2),
    "JSON": (
        "a.json",
        '[\n\t{"name": "\\u00e9", "type": "item", "play": "say \\"é\\" and gain two gold"}\n]',
        '[\n\t{"name": "\\u00e9", "type": "item", "play": "say \\"é\\"\\ngain 2 gold"}\n]',
    ),
    "CSV": (
        "a.csv",
        '# Mine\nname;type;play;# é\n"Pick"; item; gain 1 gold and stop;6"\nSaw;item;"gain two gold\nGain 1 gold.";\n',
        '# Mine\nname;type;play;# é\n"Pick"; item; "gain 1 gold\nstop";6"\nSaw;item;"gain 2 gold\ngain 1 gold";\n',
    ),
}


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
@pytest.mark.parametrize("form", FILES)
def test_all_else_in_the_file_stays(cli, write, tmp_path, form, encoding, line_end):
    name, before, after = FILES[form]
    write(toy.files(), "toy")
    (tmp_path / name).write_bytes(before.replace("\n", line_end).encode(encoding))
    ran = cli(f"validate {name} --game toy --fix")
    assert (tmp_path / name).read_bytes() == after.replace("\n", line_end).encode(encoding)
    assert ran.status == (before == after)


def test_accents_that_are_written_in_two_parts_stay(cli, write, tmp_path):
    write(toy.files('say "e\u0301\u200b" if hand is empty'), "toy")
    assert cli("validate toy --fix").status == 0
    assert 'say "e\u0301\u200b" if not hand' in (tmp_path / "toy/rules/toy.rules").read_text("utf-8")


def test_only_what_is_named_is_changed(cli, write, tmp_path):
    write(toy.files("gain two gold"), "toy")
    write({"a.yaml": "game: toy\nrules: |\n  to a: gain two gold\n", "b.rules": "to b: gain two gold\n"})
    ran = cli("validate a.yaml --with b.rules --fix --format json")
    assert sorted(found["path"] for found in json.loads(ran.out)) == ["b.rules", "toy/rules/toy.rules"]
    assert ran.err.startswith("a.yaml:3: fixed\n  -   to a: gain two gold\n  +   to a: gain 2 gold")


def test_more_faults_than_are_ever_shown_are_mended(cli, write, tmp_path):
    write(toy.files(), "toy")
    write({"a.csv": "name,type,play\n" + "".join(f"Card {n},item,Gain {n} gold.\n" for n in range(520))})
    assert cli("validate a.csv --game toy --fix").status == 0


def test_a_wrapped_line_is_mended_where_it_stands(tmp_path):
    play = f'say "{"long " * 14}" if count(hand) is at least 3 and count(deck) is at most 3'
    (path := tmp_path / "a.yaml").write_text(yaml.safe_dump({"cards": [{"name": "A", "type": "item", "play": play}]}))
    (tmp_path / "game.yaml").write_text(toy.GAME)
    fix(Rechecker(str(path), toy.files()))
    assert yaml.safe_load(path.read_text())["cards"][0]["play"].endswith("count(hand) >= 3 and count(deck) <= 3")


WORDS = [
    "gain",
    "1",
    "two",
    "gold",
    "if",
    "unless",
    "you",
    "your",
    "the",
    "hand",
    "deck",
    "and",
    "or",
    "then",
    ",",
    ".",
    ":",
    "(",
    ")",
    "[",
    "]",
    '"x"',
    "'s",
    "is",
    "a",
    "at",
    "least",
    "empty",
    "each",
    "opponent\nhave",
    "may",
    "choose",
    "from",
    "when",
    "after",
    "item",
    "this",
    "not",
    "<",
    "=",
    "otherwise",
    "for",
    "in",
    "until",
    "turn",
    "ends",
    "top",
    "card",
    "of",
    "modify",
    "by",
    "\n",
]
TOKEN_NAMES = re.compile(
    r"`(?:[lr](?:sqb|par)|plus|minus|star|slash|comma|dot|colon|equal|(?:less|more)than|_\w+)`|[A-Z]{4,}_"
)


@pytest.mark.slow
def test_random_words_give_plain_messages_and_fixes_that_leave_no_more_errors(tmp_path):
    rng = random.Random(1)
    for key in ("play", "rules", "points") * 4:
        texts = [" ".join(rng.choices(WORDS, k=rng.randint(1, 8))).strip() or "x" for _ in range(100)]
        cards = [{"name": f"C{number}", "type": "item", key: text} for number, text in enumerate(texts)]
        (path := tmp_path / "a.json").write_text(json.dumps(cards, indent=1))
        before = errors(path, game=toy.files())
        assert [each for each in before if TOKEN_NAMES.search(each.message + each.hint)] == []
        fix(Rechecker(str(path), toy.files()))
        assert {each.line for each in errors(path, game=toy.files())} <= {each.line for each in before}


# Printed text


@pytest.mark.parametrize(
    ("text", "play", "differs"),
    [
        ("Gain 3 gold.", "gain 2 gold", True),
        ("Gain three gold.", 'may "Gain 3 gold?": gain 2 gold  # 3', True),
        ("Gain two gold.", "gain 2 gold", False),
        ("Gain 1,000 gold.", "gain 1000 gold", False),
        ("Costs 7. Gain 1 gold.", "gain a gold", False),
        ("Gain 1 gold for each card in this one's row.", "gain count(row) gold", False),
        ("Catch 22 gains -2 gold.", "gain -2 gold", False),
    ],
)
def test_text_with_a_number_that_the_card_lacks_is_listed(cli, write, text, play, differs):
    write(toy.files("for c in deck: run c.play", cards="- {name: Old, type: item, text: Gain 9.}"), "toy")
    write({"a.json": json.dumps([{"name": "Catch 22", "type": "item", "cost": 7, "text": text, "play": play}])})
    assert "text-differs" not in cli("validate a.json --game toy").out
    assert cli("validate a.json --game toy --text").out.count("[text-differs]") == differs
