"""`evaluate` gives the host the truth, and a seat only what it knows."""

import json

import pytest

import junk_rules as jr
from tests.support import hidden
from tests.support.games import GAMES, everything, load, positions, view

WAIT = 'may "Go on?": stop'
RULES = "define luck = 0\nto gain (n: number) gold: add n to gold\nto peek: move top(deck) to row"


@pytest.fixture(scope="module")
def state():
    main = 'shuffle deck\nmove card("R1") to hand\nmove card("G2") to next(you).hand\nmove card("B3") to row\n'
    return hidden.start(
        f"{main}set bid to 2\nset gold to 5\n{WAIT}",
        RULES + "\ndefine (p: player).wealth = p.gold * 2\nmodify (c: card).rank by 1 if gold > 99",
    )


@pytest.mark.parametrize(
    ("text", "truth", "for_bob", "for_a_spectator"),
    [
        ("you", 0, 1, None),
        ("Ann.wealth", 10, 10, 10),
        ("Ann.hand", ["R1"], ["a card"], ["a card"]),
        ("each(players, sum(it.hand.rank))", [1, 2, 0], [0, 2, 0], [0, 0, 0]),
        ("Ann.bid", 2, 0, 0),
        ("top(row).suit", "blue", "blue", "blue"),
        ('card("R1").owner', 0, None, None),
        ("count(every(card))", 9, 2, 1),
        ("any(row) and Ann.gold > 9", False, False, False),
        ("[row, Bob.hand]", [["B3"], ["G2"]], [["B3"], ["G2"]], [["B3"], ["a card"]]),
        ("top(Cat.hand)", None, None, None),
        ("sum(faces(card).rank)", 18, 18, 18),  # A rule can modify it, but what is printed is public.
        ("top(row).created or top(row).pending or top(row).source", False, False, False),
    ],
)
def test_a_value_for_the_host_a_seat_and_a_spectator(state, text, truth, for_bob, for_a_spectator):
    found = [state.evaluate(text), state.evaluate(text, seat=1), state.evaluate(text, seat=None)]
    assert json.dumps(found) == json.dumps([truth, for_bob, for_a_spectator])


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("glod", jr.UsageError, "Did you mean `gold`"),
        ("1 +", jr.UsageError, ""),
        ("", jr.UsageError, ""),
        (3, jr.UsageError, "takes the text of a value"),
        ("top(row).play", jr.UsageError, "an effect"),
        ("top(row).brought_by", jr.RuleError, "keeps no record"),
        ("gold / 0", jr.RuleError, "divided by zero"),
    ],
)
def test_a_fault_is_told_and_changes_nothing(state, text, error, words):
    before = everything(state), state.dumps()
    with pytest.raises(error, match=words or None):
        state.evaluate(text, seat=0)
    assert state.evaluate("gold supposing (gain 1 gold)") == 6
    assert (everything(state), state.dumps()) == before


CARDS = """\
- {name: Twin, copies: 2}
- {name: Door, back: Door, copies: 2}
- name: Trap
  rules: |
    while in hand:
      modify luck by 1
      after players gain (n: number) gold: add 7 to tally
"""
PRYING = [
    *("deck", "players.hand", "every(card)", "each(every(card), it.owner)", 'each(copies("Twin"), it in row)'),
    *("target", "target.zone"),
    *("each(Bob.hand, it.hits)", "each(deck, it.hits)", "each(Bob.hand, it is target)", "luck", "during(night)"),
    *("tally supposing (gain 1 gold)", "row supposing (peek)", "victim", "players.bid", "players.gold"),
]


@pytest.mark.parametrize(
    "secret",
    [
        "deal 3 from deck to next(you).hand",
        'move card("Twin") to row\nset target to top(row)\nmove row to deck\nshuffle deck',
        'move copies("Twin") to row\nshuffle row\nmove top(row) to table',
        'move card("R1") to next(you).hand\nadd 1 to card("R1").hits\nset target to card("R1")\n'
        'move card("R2") to next(you).hand\nshuffle next(you).hand',
        "pick from players as p\nset victim to p",
        "pick from [1, 2] as n\nsecretly:\n  have next(you):\n    phase night:\n"
        "      until night ends: modify luck by n\n"
        '      may "Well?": stop',
    ],
)
def test_no_value_tells_a_seat_more_than_its_view(secret):
    main = f"shuffle deck\nphase night: add 0 to tally\n{secret}\n{WAIT}"
    by_view = {}
    for seed in range(24):
        state = hidden.start(main, RULES, CARDS, seed=seed)
        answers = [state.evaluate(text, seat=0) for text in PRYING]
        assert by_view.setdefault(json.dumps([view(state, 0), hidden.log(state, 0)]), answers) == answers
    assert len(by_view) < 12  # so that many worlds were compared


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_a_seat_gets_the_same_in_any_sample(name):
    described = load(name).describe()
    texts = ["every(card)", "each(every(card), it.owner)"]
    for key, declared in (described["zones"] | described["variables"]).items():
        texts += {"game": [key], "player": [f"everyone.{key}"], "team": [f"everyone.{key}"]}.get(declared["per"], [])
    for state in [each.clone() for each in positions(name, seed=7, most=60)][::20]:
        seat, sample = state.player, state.sample(state.player, 1)
        assert [sample.evaluate(text, seat) for text in texts] == [state.evaluate(text, seat) for text in texts]
