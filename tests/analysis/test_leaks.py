"""`validate` warns of a rule that gives a secret away, and `test` finds it by playing twin worlds."""

import pytest

import junk_rules as jr
from tests.support import hidden

DEAL = "shuffle deck\nhave players deal 3 from deck to hand\n"
VOTE = '\nhave players may "Go on?": add 1 to gold\nfinish with scores 0'
GUESS = 'have next(you) choose g from range(1, 3) asking "Guess"'
BOAST = 'say "{sum(hand.rank)}"'
BLAMED = f"It comes of `{BOAST}`"

# Each has the game, its phrases, its warning, and what `test` says with the line that it blames.
LEAKS = {
    "sets of cards that the chooser does not see": (
        "choose 2 cs from next(you).hand such that sum(cs.rank) > 5: move cs to row",
        "",
        "offers-hidden",
        "It comes of `choose 2 cs",
    ),
    "a role copied into a flag": (
        "have players:\n  set spy to yes if any(hand where it.suit is red and it.rank < 3)",
        "",
        "shows-hidden",
        "It comes of `set spy to yes`",
    ),
    "a variable that is only not shown": ("set tally to sum(hand.rank)", "", "shows-hidden", "`tally` is"),
    "a value said by a phrase": (
        "announce sum(hand.rank)",
        'to announce (n: number): say "It is {n}."',
        "shows-hidden",
        'It comes of `say "It is {n}."`',
    ),
    "a value from a definition": (
        'say "{you.strength}"',
        "define (p: player).strength = sum(p.hand.rank)",
        "shows-hidden",
        "a line of the log reads",
    ),
    "a result of a phrase": ('weigh as n\nsay "{n}"', "to weigh: stop with sum(hand.rank)", "shows-hidden", "`say"),
    "a line said only by some": (
        'have players:\n  if sum(hand.rank) > 5: say "Nice."',
        "",
        "shows-hidden",
        'It comes of `say "Nice."`',
    ),
    "a look by whoever has a role": (
        'have (players where sum(it.hand.rank) > 5) look at row + table + card("R1")',
        "",
        "shows-hidden",
        "It comes of `look at",
    ),
    "a secret variable said aloud": (
        'have players choose n from range(0, 3): set bid to n\nmay "Tell?": add 1 to gold\nsay "{bid}"',
        "",
        "shows-hidden",
        'It comes of `say "{bid}"`',
    ),
    "a question about another's hand": (
        'may "Bob has {sum(next(you).hand.rank)}. Go on?": add 1 to gold',
        "",
        "shows-hidden",
        "the question reads",
    ),
    "a window's question about a hidden card": (
        "offer w(top(next(you).hand)) to you",
        'window w(c: card) asking "It is a {c.rank}"\naction "Go" in w: add 1 to gold',
        "shows-hidden",
        "the question reads",
    ),
    "options that tell where cards lie": (
        'choose c from copies("R1") + copies("R2"): add 1 to gold',
        "",
        "offers-hidden",
        "is on offer in only one",
    ),
    "options from another's hand": (
        'choose n from unique(next(you).hand.rank) asking "Which?": add n to gold',
        "",
        "offers-hidden",
        "is on offer in only one",
    ),
    "a hint about one's own cards": (
        "move players.hand to deck\nshuffle deck\nhave players deal 2 from deck to rack\noffer one w to you",
        'window w\naction "Tell {p} of {n}" in w for p in players for n in unique(p.rack.rank): add 1 to gold',
        "offers-hidden",
        "is on offer in only one",
    ),
    "a line said after a secret choice": (
        "secretly:\n  have (highest(players, sum(it.hand.rank))):\n"
        '    choose n from range(0, 3): set bid to n\n    say "{you} growls."',
        "",
        "shows-hidden",
        "It comes of `say",
    ),
    "an action that reads the deck": (
        "offer one w to you",
        'window w\naction "Dig" in w if sum(top(deck, 9).rank + next(you).hand.rank) > 5: add 1 to gold',
        "offers-hidden",
        'It comes of `"Dig"`',
    ),
    "a hand that may be revealed": (f'may "Show it?": reveal hand\n{BOAST}', "", "shows-hidden", BLAMED),
    "a hand revealed in one case": (f"reveal hand if gold > 5\n{BOAST}", "", "shows-hidden", BLAMED),
    "a hand revealed in part": (f"reveal (hand where it.rank = 1)\n{BOAST}", "", "shows-hidden", BLAMED),
    "a hand that is only hinted at": (f"reveal whether it.rank = 1 for hand\n{BOAST}", "", "shows-hidden", BLAMED),
    "the backs of the cards that fit": ('say "{hand where it.rank > 1}"', "", "shows-hidden", "It comes of `say"),
    "a card in a variable": ('set target to top(hand)\nsay "{target.rank}"', "", "shows-hidden", "It comes of `say"),
    "a card in a variable, across phrases": (
        "mark top(hand)\nboast",
        'to mark (c: card): set target to c\nto boast: say "{target.rank}"',
        "shows-hidden",
        'It comes of `say "{target.rank}"`',
    ),
    "an event cancelled for a secret": (
        "ping",
        'to ping: say "Ping"\nbefore you ping if sum(hand.rank) > 5: cancel',
        "shows-hidden",
        'It comes of `say "Ping"`',
    ),
    "an event replaced for a secret": (
        "ping",
        'to ping: say "Ping"\ninstead of you ping if sum(hand.rank) > 5: set bid to 1',
        "shows-hidden",
        'It comes of `say "Ping"`',
    ),
    "a secret added to an event": (
        "ping 1",
        'to ping (n: number): say "{n}"\nbefore you ping (n): add sum(hand.rank) to n',
        "shows-hidden",
        'It comes of `say "{n}"`',
    ),
    "a name from a hand": (
        f"let n = sum(hand.rank)\n{GUESS}\nadd n to gold",
        "",
        "holds-secret",
        "a bot's samples have `n` as",
    ),
    "a name from a choice": (
        f"choose n from range(1, 3)\nlet double = 2 * n\n{GUESS}\nadd double to gold",
        "",
        "holds-secret",
        "a bot's samples have `double` as",
    ),
    "a choice passed to a phrase": (
        "choose n from range(1, 3)\nchallenge n",
        f"to challenge (hidden: number):\n  {GUESS}\n  add hidden to gold",
        "holds-secret",
        "a bot's samples have `hidden` as",
    ),
    "a question under a choice": (
        f'choose one:\n  "Rock":\n    {GUESS}\n  "Paper":\n    {GUESS}',
        "",
        "unseen-branch",
        "which branch the question is under",
    ),
    "a question under a hidden card": (
        f"if sum(hand.rank) > 5:\n  {GUESS}\nelse:\n  {GUESS}",
        "",
        "unseen-branch",
        "which branch the question is under",
    ),
}

# These get a warning, though the same deeds need not follow for twin worlds to show it.
WARNED = {
    "a lasting rule made secretly": ("secretly:\n  until round ends: modify price by 1", "", "shows-hidden"),
    "a lasting rule under a secret": ("if bid = 1:\n  until round ends: modify price by 1", "", "shows-hidden"),
    "a roll that is only kept secretly": ("roll 3 as die\nset bid to die", "", "shows-hidden"),
    "a revealed variable that may be set": ("reveal bid\nset bid to 0 if victim", "", "shows-hidden"),
    "options through a modifier": (
        "choose n from range(0, price)",
        "modify price by sum(players.bid)",
        "offers-hidden",
    ),
    "a limit that is used up secretly": (
        "secretly: offer one w to you",
        'window w\naction "Mark {p}" in w for p in players, once per game for p: set victim to p',
        "offers-hidden",
    ),
    "a secret bid in an action's label": (
        "offer one w to you",
        'window w\naction "Bid {n}" in w for n in range(0, 3): set bid to n',
        "shows-hidden",
    ),
    "a face-down card in an action's label": (
        "offer one w to you",
        'window w\naction "Hide {c} for {c.rank}" in w for c in hand: move c to pile',
        "shows-hidden",
    ),
    "a limit counted by a secret": (
        "offer w to you",
        'window w\naction "Go" in w, once per game for next(you).bid: add 1 to gold',
        "offers-hidden",
    ),
    "a card on the table that fits a secret": ('say "{top(row where it.rank = bid)}"', "", "shows-hidden"),
    "a die whose size is a secret": ("roll sum(hand.rank)", "", "shows-hidden"),
    "a revealed hand that gets a card": (f"reveal hand\nmove top(deck) to hand\n{BOAST}", "", "shows-hidden"),
    "a revealed hand that a phrase deals to": (
        f"reveal hand\ndraw\n{BOAST}",
        "to draw: deal 1 from deck to hand",
        "shows-hidden",
    ),
    "a revealed hand that may be dealt to": (
        f'reveal hand\nmay "Draw?": deal 1 from deck to hand\n{BOAST}',
        "",
        "shows-hidden",
    ),
    "the card under a revealed one": (
        'reveal top(deck)\nmove top(deck) to row\nsay "{top(deck).rank}"',
        "",
        "shows-hidden",
    ),
    "a revealed variable that a phrase sets": (
        'reveal bid\nrebid\nsay "{bid}"',
        "to rebid:\n  choose n from range(0, 3): set bid to n",
        "shows-hidden",
    ),
    "a pile that a phrase shuffles": (
        "look at deck\nmix\nchoose n from range(0, top(deck).rank)",
        "to mix: shuffle deck",
        "offers-hidden",
    ),
    "another player's hand in a phrase": ("reveal hand\nhave next(you) boast", f"to boast: {BOAST}", "shows-hidden"),
    "options from a face-down card in a variable": (
        "set target to top(deck)\nchoose n from range(0, target.rank)",
        "",
        "offers-hidden",
    ),
    "an event changed by a secret": (
        "ping 1",
        f"to ping (n: number):\n  {GUESS}\n  add n to gold\nbefore you ping (n) if bid > 0: add 1 to n",
        "holds-secret",
    ),
}

SOUND = {
    "each variable revealed in turn": ('for p in players: reveal p.bid\nsay "{sum(players.bid)}"', ""),
    "a price that one's own hand lowers": ("choose n from range(0, price)", "define price = 3\nmodify price by -bid"),
    "revealed, and read through another name for the player": (
        'reveal hand\nlet me = you\nhave opponents: say "{sum(me.hand.rank)}"',
        "",
    ),
    "one's own hand, through a name in a definition": (
        "choose n from range(0, held)",
        "define held:\n  let me = you\n  sum(me.hand.rank)",
    ),
    "a set from one's own hand": ("choose any cs from hand such that sum(cs.rank) > 2: move cs to row", ""),
    "revealed first": ('reveal hand\nsay "{sum(hand.rank)}"', ""),
    "revealed by a phrase": ('let c = top(hand)\nshow_off c\nsay "{c.rank}"', "to show_off (c: card): move c to row"),
    "variables revealed before a phrase": ("reveal players.bid\nhave players boast", 'to boast: say "{bid}"'),
    "a hand revealed before a phrase": ("reveal hand\nboast", f"to boast: {BOAST}"),
    "a hand revealed by one phrase for another": (
        "have players show_off\nhave players boast",
        f"to show_off: reveal hand\nto boast: {BOAST}",
    ),
    "a hand looked at before a phrase": (
        "look at next(you).hand\nrob",
        "to rob:\n  choose c from next(you).hand where it.rank > 1: move c to row",
    ),
    "a hand looked at in a phrase": (
        "peek\nchoose c from next(you).hand where it.rank > 1: move c to row",
        "to peek: look at next(you).hand",
    ),
    "revealed card by card": (f"for c in hand: reveal c\n{BOAST}", ""),
    "revealed on each path": ('let c = top(deck)\nif gold > 1: reveal c\nelse: move c to row\nsay "{c.rank}"', ""),
    "revealed unless it stops": ("boast", f"to boast:\n  if gold > 1: stop\n  else: reveal hand\n  {BOAST}"),
    "revealed where needed": ('let c = top(hand)\nreveal c if c in hand\nsay "{c.rank}"', ""),
    "the part that was revealed": ('reveal (hand where it.rank = 1)\nsay "{count(hand where it.rank = 1)}"', ""),
    "a revealed hand that gets a known card": (f"move deck to row\nreveal hand\nmove row to hand\n{BOAST}", ""),
    "a label about a card that is then played": (
        "offer one w to you",
        'window w\naction "Play {c} for {c.rank}" in w for c in hand: move c to row',
    ),
    "a bid chosen inside an action": (
        "offer one w to you",
        'window w\naction "Bid" in w:\n  choose n from range(0, 3): set bid to n',
    ),
    "an event cancelled in plain sight": (
        "ping",
        'to ping: say "Ping"\nbefore you ping if sum(hand.rank) > 5:\n  reveal hand\n  cancel',
    ),
    "a variable's card that is played": ('choose c from hand\nset target to c\nmove c to row\nsay "{target.rank}"', ""),
    "a variable's card that is revealed with its pile": (
        'set target to top(hand)\nmove target to pile\nreveal pile\nsay "{target.rank}"',
        "",
    ),
    "options from one's own card in a variable": ("set target to top(hand)\nchoose n from range(0, target.rank)", ""),
    "cards named by their backs": ('say "{hand} and {top(highest(hand, it.rank))}"', ""),
    "a gain that follows from a hand": ("add sum(hand.rank) to gold", ""),
    "a secret variable": ("have players:\n  set bid to 1 if sum(hand.rank) > 5", ""),
    "a secret variable, revealed": ('choose n from range(0, 3): set bid to n\nreveal players.bid\nsay "{bid}"', ""),
    "told to one": ('tell next(you) "{sum(hand.rank)}"', ""),
    "a secret look": ("secretly:\n  have (players where sum(it.hand.rank) > 5) look at next(you).hand", ""),
    "a secret look, in a phrase": (
        "secretly: peek",
        "to peek: have (players where sum(it.hand.rank) > 5) look at next(you).hand",
    ),
    "one's own hand in a question": ('may "You have {sum(hand.rank)}. Go on?": add 1 to gold', ""),
    "a hand that was looked at": (
        "look at next(you).hand\nchoose c from next(you).hand where it.rank > 1: reveal c",
        "",
    ),
    "a choice that is not read yet": (f"choose n from range(1, 3)\n{GUESS}\nadd n to gold", ""),
    "a pick that is not read yet": (f"pick from range(1, 3) as n\n{GUESS}\nadd n to gold", ""),
    "a choice that was announced": (f'choose n from range(1, 3)\nsay "{{n}}"\n{GUESS}\nadd n to gold', ""),
    "a branch that was seen": (f'choose one:\n  "A":\n    say "A"\n    {GUESS}\n  "B":\n    say "B"\n    {GUESS}', ""),
    "a card from one's hand": (f"choose c from hand\n{GUESS}\nmove c to row", ""),
}


def package(main, rules):
    return DEAL + main + VOTE, rules


def run_test(cli, write, main, rules):
    write(hidden.files(*package(main, rules)), "game")
    return cli("test ./game --players 3")


@pytest.mark.parametrize("name", LEAKS)
def test_a_leak_gets_a_warning(name):
    main, rules, code, _ = LEAKS[name]
    assert set(hidden.warnings(*package(main, rules))) == {code}


@pytest.mark.parametrize("name", WARNED)
def test_a_leak_that_twin_worlds_may_miss_gets_a_warning(name):
    main, rules, code = WARNED[name]
    assert hidden.warnings(*package(main, f"{rules}\ndefine price = 1\nto play a round:\n  phase round: stop")) == [
        code
    ]


@pytest.mark.parametrize("name", LEAKS)
def test_twin_worlds_find_a_leak_and_its_cause(name, cli, write):
    main, rules, _, words = LEAKS[name]
    ran = run_test(cli, write, main, rules)
    assert ran.status == 1
    assert "A secret leaks." in ran.err
    assert words in ran.err


@pytest.mark.parametrize("name", SOUND)
@pytest.mark.slow
def test_a_sound_rule_gets_no_warning_and_passes(name, cli, write):
    assert hidden.warnings(*package(*SOUND[name])) == []
    ran = run_test(cli, write, *SOUND[name])
    assert (ran.status, ran.err) == (0, "")


def test_twin_worlds_find_what_the_warnings_miss(cli, write):
    main, rules = "set target to top(hand)\nping", 'to ping: stop\nafter you ping: say "{target.rank}"'
    assert 'It comes of `say "{target.rank}"`' in run_test(cli, write, main, rules).err


@pytest.mark.parametrize(
    ("main", "code"),
    [
        ('create "Worth {sum(hand.rank)}" in row: stop', "shows-hidden"),
        ('let n = sum(hand.rank)\ncreate "Pay" in row: add n to gold', "holds-secret"),
    ],
)
def test_a_pending_effect_that_holds_a_secret_gets_a_warning(main, code):
    assert hidden.warnings(*package(main, "")) == [code]


def test_an_author_can_say_that_a_line_is_meant_to_tell(cli, write):
    main = 'say "{sum(hand.rank)}"  # allow: shows-hidden'
    assert hidden.warnings(*package(main, "")) == []
    assert run_test(cli, write, main, "").status == 0


def test_a_leak_in_a_phrase_is_reported_where_the_secret_is_passed():
    files = hidden.files(*package("announce sum(hand.rank)", 'to announce (n: number): say "It is {n}."'))
    (found,) = [each for each in jr.validate(files) if each.code == "shows-hidden"]
    assert (found.line, found.message) == (4, "This shows `sum(hand.rank)`, which comes from hidden cards.")


def test_a_phrase_that_speaks_before_it_acts_is_told_to_act_first():
    says, moves = '  say "Here it comes."\n', "  move c to row\n"
    main = "choose c from hand\nif c.rank > 1: throw c\nelse: move c to row"

    def found(body):
        files = hidden.files(*package(main, f"to throw (c: card):\n{body}"))
        return [each.message for each in jr.validate(files) if each.code == "shows-hidden"]

    assert found(says + moves) == [
        "`throw c` writes in everyone's log before it does anything on the table, "
        "and whether it runs depends on a secret."
    ]
    assert found(moves + says) == []


def test_a_trigger_that_asks_about_a_hidden_card_names_it():
    rules = """
        to hide (c: card): move c to pile
        after players hide (c) if c.rank > 1:
          have next(they) may "Go?": add 1 to gold
    """
    files = hidden.files(*package("hide top(hand)", rules))
    found = [each.message for each in jr.validate(files) if each.code == "unseen-branch"]
    assert found == ["Whether this player is asked depends on `c`, which may still be hidden from them."]


def test_phrases_that_each_reveal_something_more_are_read_a_bounded_number_of_times():
    """Each uses the next twice, so there are 2 ** 30 ways to reach the last."""
    variables = "".join(f"  v{n}: {{kind: flag, seen_by: nobody}}\n" for n in range(30))
    rules = "".join(f"to step{n}:\n  set v{n} to no\n  step{n + 1}\n  reveal v{n}\n  step{n + 1}\n" for n in range(30))
    game = hidden.GAME.replace("variables:\n", f"variables:\n{variables}")
    assert hidden.warnings("step0", f'{rules}to step30: say "{{bid}}"', game=game) == ["shows-hidden"]


def test_a_secret_variable_needs_a_range():
    game = hidden.GAME.replace(", min: 0, max: 3", "")
    assert hidden.warnings("set bid to 1", game=game) == ["no-range"]
    state = hidden.start('set bid to 7\nhave next(you) may "Go?": stop', game=game)
    assert state.sample(1, 0).view(0)["players"][0]["variables"]["bid"] == 0


@pytest.mark.parametrize(("before", "expected"), [("", ["unshuffled-pick"]), ("shuffle deck\n", [])])
def test_a_card_chosen_from_a_pile_whose_order_is_known(before, expected):
    assert hidden.warnings(f"{before}choose f from faces(card): move copies(f) to hand") == expected
