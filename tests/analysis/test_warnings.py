"""Warnings of what can never work: when each is given, when it must not be, and how to silence it."""

from contextlib import suppress
from random import Random
from traceback import walk_stack

import pytest

import junk_rules as jr
from junk_rules.analysis.reach import Reach
from junk_rules.api.saves import Start
from junk_rules.engine.probes import WorkedOut
from junk_rules.engine.splitting import split
from junk_rules.explain.coverage import Coverage
from tests.programs import generate
from tests.support import toy
from tests.support.games import GAMES, load, usual_count

READ_COSTS = "\ngain sum(every(item).cost) gold"


def warnings(code, main="stop", rules="", cards="", files=None):
    found = jr.validate(toy.files(main + READ_COSTS, rules, cards) | (files or {}))
    assert [each for each in found if each.severity == "error"] == []
    return [(each.path, each.line) for each in found if each.code == code]


WAND = "- {name: Wand, type: item, play: gain 1 gold}\n"


@pytest.mark.parametrize(
    ("main", "is_read"),
    [
        ("stop", False),
        ("run top(deck).play", True),
        ("run top(row).play", False),
        ("move deck to row\nrun top(row).play", True),
        ("for c in deck where it is gem: run c.play", False),
        ("for c in deck where it is not gem: run c.play", True),
        ("for c in deck:\n  if c is gem: run c.play", False),
        ("for c in deck:\n  if c is gem: stop\n  else: run c.play", True),
        ("let c = top(deck)\nif c is gem:\n  set c to bottom(deck)\n  run c.play", True),
        ("set target to top(deck)\nrun target.play", True),
        ('move copies("Ruby") to row\nturn top(row) into "Wand"\nrun top(row).play', True),
    ],
)
def test_a_field_that_nothing_reads_for_that_card(main, is_read):
    assert warnings("unread-field", main, cards=WAND) == ([] if is_read else [("cards/toy.yaml", 5)])


def test_many_cards_with_one_unread_field_get_one_warning():
    cards = "".join(WAND.replace("Wand", f"Wand {number}") for number in range(34))
    [found] = [each for each in jr.validate(toy.files(READ_COSTS, "", cards)) if each.code == "unread-field"]
    assert "Wand 0, Wand 1 and 32 more cards" in found.message


def test_words_for_people_and_numbers_for_bots_are_no_fault():
    cards = "- {name: Wand, type: item, points: 2, colour: red}\n"
    rules = 'window main\naction "Use {c}" in main for c in hand: stop\nadvise "Use {c}": c.points'
    assert warnings("unread-field", "offer main to you", rules, cards) == []


@pytest.mark.parametrize(
    ("main", "rules", "lines"),
    [
        ("deal 1 from deck to hand", "after you gain (n) gold: stop", [9]),
        ("deal 1 from deck to table", "after you gain (n) gold: stop", []),
        ("move deck where it is gem to table", "after you gain (n) gold: stop\nmodify this.cost by 1", [9]),
        ("deal 1 from deck to table", "while in row:\n  modify this.cost by 1\n  modify this.cost by 2", [9]),
        ("stop", "while in deck:\n  after you gain (n) gold: move this to table\nmodify this.cost by 1", []),
    ],
)
def test_rules_on_a_card_that_is_never_active(main, rules, lines):
    assert warnings("never-active", main, cards=toy.card("Lamp", rules)) == [("cards/toy.yaml", line) for line in lines]


@pytest.mark.parametrize(
    ("main", "is_boxed"),
    [
        ("stop", True),
        ("move box to deck", False),
        ('move card("Hex") to row', False),
        ("gain count(faces(curse)) gold", False),
    ],
)
def test_a_card_that_never_leaves_the_box(main, is_boxed):
    cards = "- {name: Hex, type: curse, starts_in: box}\n"
    assert warnings("never-leaves-box", main, cards=cards) == [("cards/toy.yaml", 5)] * is_boxed


@pytest.mark.parametrize(
    "text",
    [
        "cards: [{name: Hex, type: curse, active_in: [hand]}]",
        "cards: [{name: Hex, type: curse, active_if: gold > 0}]",
        "defaults: {cost: 1}",
        "settings: {fast: {kind: flag, max: 1}}",
        "zones: {shelf: {seen_by: everyone, counted: no}}",
    ],
)
def test_a_key_that_has_no_effect_where_it_stands(text):
    assert warnings("no-effect", "deal 1 from deck to row", files={"cards/mine.yaml": text}) == [("cards/mine.yaml", 1)]


def test_a_zone_that_is_never_dealt_from_is_never_refilled():
    assert warnings("no-effect", "move top(deck) to row") == [("game.yaml", 7)]


SMASH = "to smash (c: item): move c to discard\n"


@pytest.mark.parametrize(
    ("rules", "is_reset"),
    [
        (SMASH + "after players smash (c): gain c.charge gold", True),
        (SMASH + "before players smash (c): gain c.charge gold", False),
        (SMASH + "after players smash (c) if c.charge > 0: stop", True),
        (SMASH + "to sell (c: item):\n  smash c\n  gain c.charge gold", True),
        (SMASH + "to sell (c: item):\n  let n = c.charge\n  smash c\n  gain n gold", False),
        (SMASH + "to sell (c: item):\n  smash c if gold > 0\n  gain c.charge gold", False),
        (
            "to smash (c: item):\n  move c to row\n  set c.charge to 2\nafter players smash (c): gain c.charge gold",
            False,
        ),
        ("to arm (c: item):\n  move c to row\n  add 1 to c.charge\n  gain c.charge gold", False),
        ("to sweep (cs: items):\n  move cs to row\n  for c in cs: gain c.charge gold", True),
        ("after players move (cs) to discard:\n  for c in cs: gain c.charge gold", True),
    ],
)
def test_a_variable_that_is_read_after_the_move_that_resets_it(rules, is_reset):
    assert len(warnings("reset-by-move", rules=rules)) == is_reset


def test_this_is_the_card_that_was_moved():
    cards = toy.card("Jar", "after you smash this: gain this.charge gold\nafter you smash (c): gain this.charge gold")
    assert warnings("reset-by-move", "move deck to table", SMASH, cards) == [("cards/toy.yaml", 9)]


@pytest.mark.parametrize(
    ("value", "is_hidden"),
    [
        ("deck where any(deck where it.cost = it.cost)", True),
        ("deck where it.cost > 0 and any(deck where it.cost > it.cost)", True),
        ("deck where any(row where it.cost > 2)", True),
        ("players where any(it.hand where it is gem)", False),
        ("(deck where it is gem) where it.cost > 2", False),
        ("deck where it.cost = max(row.cost)", False),
        ("players where it.gold > count(deck where it is gem)", False),
    ],
)
def test_an_inner_it_that_hides_the_outer(value, is_hidden):
    assert len(warnings("inner-it", f"gain count({value}) gold")) == is_hidden


@pytest.mark.parametrize(
    ("body", "can_be_declined"),
    [
        ('may "Swap?": add n to skill', True),
        ("may choose c from hand: move c to row", True),
        ('if skill = 0:\n    may "Swap?": add n to skill', True),
        ('may "Swap?": add n to skill\n  else: gain n gold', False),
        ('may "Swap?":\n    add n to skill\n    stop\n  gain n gold', False),
        ('add n to skill\n  may "More?": add 1 to skill', False),
    ],
)
def test_an_instead_of_that_can_be_declined(body, can_be_declined):
    assert len(warnings("declined-instead", rules=f"instead of players gain (n) gold:\n  {body}")) == can_be_declined


def test_a_line_after_one_that_leaves_the_rule():
    assert warnings("never-runs", "phase turn:\n  end turn\n  gain 1 gold") == [("rules/toy.rules", 4)]
    assert warnings("never-runs", "phase turn:\n  end turn if gold > 0\n  gain 1 gold") == []


@pytest.mark.parametrize(
    ("game", "card", "code", "hint"),
    [
        ("junking", "type: relic", "never-leaves-box", "starts_in"),
        ("clank", "type: relic", "never-leaves-box", "starts_in"),
        ("munchkin", "type: relic", "never-leaves-box", "starts_in"),
        ("junking", "type: event, ability: draw 1 card", "unread-field", "Did you mean `effect`?"),
        ("clank", "type: starter, dragon: yes", "unread-field", "this is a starter"),
        ("munchkin", "type: curse, rules: modify you.strength by -1", "never-active", "lasting"),
        ("munchkin", "type: one_shot, rules: 'action \"Throw\" in battle: stop'", "never-active", "`while in ZONE:`"),
    ],
)
@pytest.mark.slow
def test_a_dead_card_in_a_bundled_game(game, card, code, hint):
    [found] = jr.validate(
        {"mine.yaml": f"game: {game}\ntypes: {{relic: {{about: New.}}}}\ncards: [{{name: A, {card}}}]"}
    )
    assert (found.path, found.code) == ("mine.yaml", code)
    assert hint in found.hint


# Silencing

HEX = "type: curse\n  starts_in: box"


@pytest.mark.parametrize(
    ("name", "text", "is_silenced"),
    [
        ("a.yaml", f"cards:\n- name: Hex  # allow: never-leaves-box\n  {HEX}", True),
        ("a.yaml", f"cards:\n# allow: no-effect, never-leaves-box\n# It is for later.\n- name: Hex\n  {HEX}", True),
        ("a.yaml", f"cards:\n- name: Hex\n  {HEX}\n# allow in this file: never-leaves-box", True),
        ("a.yaml", "cards:\n# allow: never-leaves-box\n- type: curse\n  starts_in: box\n  name: Hex", True),
        ("a.yaml", f"cards:\n- {{name: Jinx, type: curse}}  # allow: never-leaves-box\n- name: Hex\n  {HEX}", False),
        ("a.yaml", f"cards:\n# allow: no-effect\n- name: Hex\n  {HEX}", False),
        ("a.yaml", f"# allow: never-leaves-box\ncards:\n- name: Hex\n  {HEX}", False),
        ("a.csv", "name,type,starts_in,notes\nHex,curse,box,For later. allow: never-leaves-box", True),
        ("a.csv", "name,type,starts_in,notes\nHex,curse,box,allow:\u00a0never\u2011leaves\u2011box", True),
        ("a.csv", "name,type,starts_in,# remarks\nHex,curse,box,Allow: never-leaves-box", True),
        ("a.csv", "name,type,starts_in,notes\nHex,curse,box,\nJinx,curse,deck,allow: never-leaves-box", False),
    ],
)
def test_silencing_in_a_card_file(name, text, is_silenced):
    found = jr.validate(toy.files(READ_COSTS) | {f"cards/{name}": text})
    assert [each.code for each in found if each.path == f"cards/{name}"] == ["never-leaves-box"] * (not is_silenced)


def test_silencing_in_rules():
    assert warnings("inner-it", "gain count(deck where any(row where it is gem)) gold  # allow: inner-it") == []


def test_an_error_cannot_be_silenced():
    assert "unknown-name" in [each.code for each in jr.validate(toy.files("gain x gold  # allow: unknown-name"))]


def test_errors_that_a_patch_causes_in_the_game_are_one_error_at_the_patch():
    patch = "game: munchkin\npatch:\n  - {name: Plutonium Dragon, type: curse}\n  - {name: Wizard, type: monster}\n"
    found = jr.validate({"mine.yaml": patch})
    assert [(each.path, each.line) for each in found] == [("mine.yaml", 3), ("mine.yaml", 4)]
    assert "A curse has no `level`" in found[0].message


def test_a_games_own_errors_stay_in_its_files():
    found = jr.validate(toy.files("fly"), expansions=[{"mine.yaml": "patch: [{name: Axe, type: gem}]"}])
    assert [each.path for each in found] == ["rules/toy.rules"]


# No false warning


def check_reach(game, players, seed, most):
    """Whatever happens in a random game, the analysis must have foreseen."""
    inspector, rng = game._build.rebuilt(game._build.purpose._replace(probed=True)).inspector, Random(seed)
    reach, coverage, layout, seen = Reach(inspector.facts), Coverage(inspector), inspector.program.layout, set()

    def note_places(machine, note):
        seen.update(zip(machine.face, machine.place, strict=True))
        # To tell two copies apart, the engine itself works out all their values. That is no rule's reading.
        if not (isinstance(note, WorkedOut) and any(frame.f_code is split.__code__ for frame, _ in walk_stack(None))):
            coverage(machine, note)

    with suppress(jr.RuleError):
        state = game._begin(game._names(players), Start(seed, {}), False, lambda i, m, _: i.observe(m, note_places))
        for _ in range(most):
            state.choose(rng.choice(state.options)) if not state.is_over else None
    for face, place in seen:
        card, zone = layout.faces[face].card, layout.places[place].zone
        if card in layout.face_numbers and zone and inspector.model.package.is_a(card.type, zone.holds):
            assert zone.name in reach.zones_of(card), card.name
    for field, cards in inspector.model.printed.items():
        for card, code in cards.items():
            if field.name != "active" and code in inspector.model.code_of(field) and coverage.has_run(code, card):
                assert reach.is_read(field, card), (field.name, card.name)
    assert seen


@pytest.mark.parametrize("name", GAMES)
def test_bundled_cards_go_only_where_the_analysis_says(name):
    check_reach(load(name), usual_count(name), seed=1, most=200)


@pytest.mark.parametrize("seed", [*range(25), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(25, 600))])
@pytest.mark.slow
def test_generated_cards_go_only_where_the_analysis_says(seed):
    check_reach(jr.load(generate(seed, new_forms=seed % 3 == 2)), None, seed, most=40)
