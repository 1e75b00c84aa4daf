"""What analysis says of small games. The expected answers are worked out from the rules."""

import pytest

from junk_rules.analysis.facts import Facts
from junk_rules.analysis.footprints import Aspect
from junk_rules.analysis.listeners import EventHook
from junk_rules.analysis.order import option_ids
from junk_rules.api.loading import load_built
from junk_rules.compile import ir
from junk_rules.compile.liveness import live_at_pauses
from junk_rules.model.statements import Action
from tests.support import toy


def facts_of(rules, main="stop", cards=""):
    return Facts(load_built(toy.files(main, rules, cards), []).model)


def named(symbols, name):
    return next(symbol for symbol in symbols if symbol.name == name)


def footprint_of_reading(value, rules, cards):
    facts = facts_of(f"{rules}\ndefine reading = {value}", cards=cards)
    return facts.footprints.of(facts.model.values[named(facts.model.values, "reading")])


def names(parts):
    return {part.name for part in parts}


@pytest.mark.parametrize(
    ("rules", "body_may_pause", "event_may_pause"),
    [
        ("to act: gain 1 gold", False, False),
        ('to act:\n  if gold > 1:\n    may "Go?": stop', True, True),
        ("to act: run top(row).play", True, True),
        ("to act: rest a turn", True, True),
        ("to act: act", True, True),
        ("to act: gain 1 gold\nafter you act: stop", False, True),
        ("to act: gain 1 gold\nbefore you gain (n) gold: stop", True, True),
        ("to act: shuffle deck\nto other:\n  until turn ends:\n    after you shuffle (cs): stop", True, True),
        ('to act:\n  until turn ends:\n    as soon as gold > 1:\n      may "Go?": stop', False, False),
    ],
)
def test_what_may_pause(rules, body_may_pause, event_may_pause):
    facts = facts_of(rules)
    act = named(facts.model.phrases, "act")
    assert (facts.may_pause.body(act), facts.may_pause.event(act)) == (body_may_pause, event_may_pause)


def test_listeners_are_found_on_cards_and_inside_lasting_rules():
    card = "- {name: Imp, type: item, rules: 'after you act: stop'}"
    facts = facts_of("to act:\n  until turn ends:\n    after you act: stop\nbefore you act: stop", cards=card)
    after = facts.listeners.of(EventHook("after", named(facts.model.phrases, "act")))
    assert [(rule.is_lasting, rule.header.holder and rule.header.holder.name) for rule in after] == [
        (False, "Imp"),
        (True, None),
    ]


@pytest.mark.parametrize(
    ("rules", "cards", "reads", "is_public", "searches"),
    [
        ("define v = total + count(row)", "", {"total", "row"}, True, False),
        ("define v = sum(table.cost)", "", {"table", "FACES"}, True, False),
        ("define v = w\ndefine w = count(hand)", "", {"hand"}, False, False),
        ("define v = target.cost", "", {"target", "FACES", "ANY_CARD"}, False, False),
        ('define v = card("Axe").charge', "", {"charge", "ANY_CARD"}, False, False),
        ("define v = distance(1, [3], [it + 1])", "", set(), True, True),
        ("define v = 1\nmodify v by count(deck)", "", {"deck", "RULES"}, False, False),
        # A modifier that applies from a hand gives that hand away, whatever it reads.
        (
            "define v = 1",
            "- {name: Imp, type: item, rules: 'while in hand: modify v by 1'}",
            {"hand", "RULES"},
            False,
            False,
        ),
        ("define v = gold supposing (gain total gold)", "", {"gold", "total"}, True, False),
    ],
)
def test_what_a_value_reads(rules, cards, reads, is_public, searches):
    footprint = footprint_of_reading("v", rules, cards)
    assert (names(footprint.reads), footprint.is_public, footprint.searches) == (reads, is_public, searches)
    assert footprint.writes == set()


def test_a_field_reads_what_any_cards_formula_does():
    imp = "- {name: Imp, type: item, points: count(hand)}"
    assert "hand" in names(footprint_of_reading("sum(table.points)", "", imp).reads)
    assert footprint_of_reading("sum(table.cost)", "", imp).is_public


@pytest.mark.parametrize(
    ("rules", "writes"),
    [
        ("to act: gain 1 gold", {"gold"}),
        ("to act: gain 1 gold\nafter you gain (n) gold: add 1 to total", {"gold", "total"}),
        ("to act: roll 6", {"CHANCE"}),
        ("to act: rest a turn", {"skill", "PHASES", "RULES", "SEATS"}),
        ("to act: run top(row).play", {"SEATS"}),
        ('to act: offer w to you\nwindow w\naction "A" in w: set target to nothing', {"target", "CHANCE", "SIGHT"}),
    ],
)
def test_what_a_phrase_writes(rules, writes):
    facts = facts_of(rules, cards="- {name: Imp, type: item, play: leave the game}")
    assert names(facts.footprints.of(facts.model.phrases[named(facts.model.phrases, "act")]).writes) == writes


def test_starting_over_may_write_anything():
    facts = facts_of("to act: start over")
    assert facts.footprints.of(facts.model.phrases[named(facts.model.phrases, "act")]).writes >= set(Aspect)


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        ('say "{top(deck).cost} {top(row).cost} {count(deck)} {top(deck)}"', ["top(deck).cost"]),
        ('let c = top(hand)\n  say "{c.name} {c.owner}"', ["c.name"]),
        ('let c = top(hand)\n  reveal c\n  say "{c.name}"', []),
        ('may "Keep {sum(hand.cost)}, or {sum(next(you).hand.cost)}?": stop', ["sum(next(you).hand.cost)"]),
        ('let n = sum(deck.cost)\n  until turn ends:\n    after turn ends: say "{n}"', []),
    ],
)
def test_which_text_shows_a_secret(body, shown):
    assert [at.text for at, code in facts_of(f"to act:\n  {body}").secrecy.leaks if code == "shows-hidden"] == shown


def test_the_order_of_ids():
    """Each action says which it is. The order of their lines does not decide."""
    rules = """
        window first
        window second
        window unused
        action "Go" in unused: say "never"
        action "Go" in second: say "offered by an effect"
        to heard:
          until turn ends:
            action "Go" in first: say "made by a phrase that is listened to"
        after you heard: stop
        to plain:
          until turn ends:
            action "Go" in first: say "made by a plain phrase"
        action "Go" in first: say "offered by the start"
    """
    cards = """
        - {name: Imp, type: item, play: offer second to you, rules: 'action "Go" in first: say "on Imp"'}
        - {name: Elf, type: item, rules: 'action "Go" in first: say "on Elf"'}
    """
    ids = option_ids(facts_of(rules, "offer first to you\nrun top(row).play", cards), with_scenarios=False)
    assert [(source.body[0].text.text, name) for source, name in ids.items() if isinstance(source, Action)] == [
        ("on Imp", "go"),
        ("on Elf", "go"),
        ("offered by the start", "go~2"),
        ("made by a plain phrase", "go~3"),
        ("offered by an effect", "go~4"),
        ("made by a phrase that is listened to", "go~5"),
    ]


def test_only_what_is_read_later_is_live_at_a_pause():
    before, after, each_turn, set_again, if_left = (ir.Variable(name) for name in "abcde")
    depth = ir.Variable("depth")
    first, in_loop, in_catch = (ir.Await(None, ir.invoke(9, before), None, (), ()) for _ in range(3))

    def read(variable):
        return ir.SetState(None, ir.State.RESULT, variable)

    body = [
        ir.Catch(None, depth, depth, [in_catch, ir.Set(None, if_left, ir.ONE)]),
        read(if_left),
        first,
        ir.Set(None, before, ir.ONE),
        ir.Loop(
            None,
            [
                read(each_turn),
                ir.Set(None, set_again, ir.ONE),
                read(set_again),
                in_loop,
                ir.If(None, ir.TRUE, [ir.Break(None)], []),
            ],
        ),
        read(after),
    ]
    live = live_at_pauses(body)
    assert live[first] == {each_turn, after}
    assert live[in_loop] == {before, each_turn, after}
    assert live[in_catch] == {depth, if_left, before, each_turn, after}
