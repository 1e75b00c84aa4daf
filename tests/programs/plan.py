"""Decides what one game declares, before any of its rules are written.

Two rankings keep a game from looping. Code may start only events of a lower rank than its own, and a rule that listens
to an event has that event's rank. In the same way, a value and its modifiers read only values of a lower rank.
"""

from dataclasses import dataclass
from random import Random

# A `word` is one of a `one_of`. The kind of a list is that of its items with an `s`.
ITEMS = ["number", "flag", "text", "word", "player", "card", "face", "zone"]
LISTS = [f"{kind}s" for kind in ITEMS]
# The kinds that games use most stand here several times, so that names often fit where a value is needed.
KINDS = ["number"] * 7 + ["card"] * 5 + ["player", "cards"] * 3 + ["players", "numbers", "flag"] + ITEMS + LISTS
# A `one_of` cannot be named as the kind of a parameter.
PARAMETER_KINDS = [kind for kind in KINDS if kind not in ("word", "words")]

# The rank of the main phrase, which may start any event but a turn or a round.
TOP = 100
# The ranks of values: variables are 0, fields come next, and defined values start here.
DEFINED = 20
SUPPOSING = 50


@dataclass
class Value:
    """A variable, a card's field or a defined value."""

    name: str
    kind: str
    per: str  # One of game, player, card and call.
    rank: int = 0
    params: tuple = ()  # The name and kind of each parameter.
    formula: bool = False


@dataclass
class Event:
    """What runs other code: a phrase, a built-in, an effect field, a pending effect, a phase or a window."""

    what: str
    words: str  # A phrase has `_` for each slot.
    params: tuple = ()
    result: str = ""
    rank: int = 0
    quiet: bool = False  # Neither it nor any rule that it sets off asks a question or uses chance.


VARIABLES = [
    ("total", "number", "game"),
    ("alarm", "flag", "game"),
    ("motto", "text", "game"),
    ("trump", "word", "game"),
    ("leader", "player", "game"),
    ("target", "card", "game"),
    ("wanted", "face", "game"),
    ("marked", "cards", "game"),
    ("history", "numbers", "game"),
    ("skill", "number", "player"),
    ("tired", "flag", "player"),
    ("pet", "card", "player"),
    ("allies", "players", "player"),
    ("known", "faces", "player"),
]
CARD_VARIABLES = [
    ("charge", "number", "card"),
    ("charge", "number", "card"),
    ("tapped", "flag", "card"),
    ("keeper", "player", "card"),
    ("links", "cards", "card"),
]
PRINTED_FIELDS = [
    ("colour", "word"),
    ("tags", "words"),
    ("heavy", "flag"),
    ("title", "text"),
    ("steps", "numbers"),
    ("rival", "card"),
    ("friends", "cards"),
    ("looks", "face"),
    ("kin", "faces"),
]
FORMULA_FIELDS = [("points", "number"), ("worth", "number"), ("ready", "flag"), ("prey", "cards"), ("patron", "player")]
# Each built-in event has its words, the kinds of its slots, its result, and whether it uses chance.
BUILT_INS = [
    ("move _ to _", ("cards", "zone"), "", False),
    ("move _ to the bottom of _", ("cards", "zone"), "", False),
    ("deal _ from _ to _", ("number", "zone", "zone"), "cards", True),
    ("shuffle _", ("cards",), "", True),
    ("reveal _", ("cards",), "", False),
    ("look at _", ("cards",), "", False),
    ("roll _", ("number",), "number", True),
    ("leave the game", (), "", False),
    ("turn _ into _", ("card", "face"), "", False),
]
NEW_BUILT_INS = [
    ("reveal _ to _", ("cards", "players"), "", False),
    ("swap _ with _", ("zone", "zone"), "", False),
    ("pass every _ to the left", ("zone",), "", False),
    ("pass every _ to the right", ("zone",), "", False),
]
CREATING = [
    ("create _ _ in _", ("number", "face", "zone"), "cards", False),
    ("create _ copy of _ in _", ("number", "card", "zone"), "cards", False),
]
PREFIXES = {"number": "n", "flag": "b", "face": "f", "place": "spot"}


def local_name(rng, kind):
    """A name tells its kind. There are few for each kind, so that inner names often hide outer ones."""
    item = kind.removesuffix("s")
    return f"{PREFIXES.get(item, item[0])}{'s' * (item != kind)}{rng.randint(1, 3)}"


def parameters(rng, kinds):
    return tuple({local_name(rng, kind): kind for kind in kinds}.items())


class Plan:
    def __init__(self, seed, new_forms=False):
        self.rng = rng = Random(f"program {seed}")
        # Without `new_forms`, nothing that belongs to them may draw from `rng`.
        self.new_forms, self.has_teams = new_forms, new_forms and rng.random() < 0.5
        self.has_sets, self.creates, self.has_decks, self.keeps = (
            new_forms and rng.random() < share for share in (0.6, 0.4, 0.25, 0.5)
        )
        rows = [("gold", "number", "player"), rng.choice(CARD_VARIABLES), *rng.sample(VARIABLES, 3)]
        self.variables = [Value(*row) for row in rows]
        self.fields = _fields(rng)
        self.defines = _defines(rng)
        self.values = self.variables + self.fields + self.defines
        changeable = [value for value in self.fields + self.defines if value.kind != "zone"]
        self.modified = rng.sample(changeable, rng.randint(0, 3))
        self.modified += [value for value in changeable if value.kind == "number" and rng.random() < 0.4]
        self.events, self.listened = _events(rng, BUILT_INS + NEW_BUILT_INS * new_forms, self.creates)
        self.has_watchers = rng.random() < 0.4
        self.fails = rng.random() < 0.04
        # For each label written so far: the holder of each place that has it, and the names that advice may read there.
        self.labels = {}
        # The ready-made phrases and values that the rules have used so far.
        self.extras = []

    def all(self, what):
        return [event for event in self.events if event.what == what]

    def event(self, words):
        return next(event for event in self.events if event.words == words)


def _fields(rng):
    """`active` has the lowest rank, since any modifier on a card may have to read it."""
    printed = [("cost", "number"), PRINTED_FIELDS[0], *rng.sample(PRINTED_FIELDS[1:], 2)]
    fields = [Value("active", "flag", "card", formula=True)]
    fields += [Value(name, kind, "card") for name, kind in printed]
    fields += [Value(name, kind, "card", formula=True) for name, kind in rng.sample(FORMULA_FIELDS, rng.randint(1, 2))]
    for rank, field in enumerate(fields, 1):
        field.rank = rank
    return fields


def _defines(rng):
    defines = []
    for index, name in enumerate(["power", "bonus", "might", "omen"][: rng.randint(2, 4)]):
        per = rng.choice(["game", "player", "card", "call"])
        kinds = {"game": [], "call": rng.choices(PARAMETER_KINDS, k=rng.randint(1, 2))}.get(per, [per])
        kind = rng.choice(["number", rng.choice(KINDS)])
        defines.append(Value(name, kind, per, DEFINED + index, parameters(rng, kinds)))
    if rng.random() < 0.3:
        defines[-1].rank = SUPPOSING + 1
    return defines


def _phrase(rng, verb, quiet):
    # A `place` is a zone that any card may be moved to.
    params = parameters(rng, rng.choices([*PARAMETER_KINDS, "place", "place"], k=rng.choice([0, 1, 1, 2, 2, 3])))
    words = " ".join([verb, *(slot for slot, _ in zip(["_", "with _", "near _"], params, strict=False))])
    result = rng.choice([kind for kind in KINDS if kind != "zone"]) if rng.random() < 0.5 else ""
    return Event("phrase", words, params, result, quiet=quiet)


def _events(rng, built_in_rows, creates):
    """Gives all the events, and those that rules may listen to."""
    gain = Event("phrase", "gain _ gold", (("n1", "number"),), quiet=rng.random() < 0.6)
    phrases = [gain, _phrase(rng, "tweak", True)]
    phrases += [_phrase(rng, verb, False) for verb in ["visit", "trade", "explore"][: rng.randint(1, 3)]]
    built_ins = [
        Event("built-in", words, tuple(("", kind) for kind in kinds), result, quiet=not chance)
        for words, kinds, result, chance in built_in_rows + CREATING * creates
    ]
    heard = rng.sample(built_ins, rng.choice([0, 1, 1, 2, 3]))
    react = Event("window", "react", parameters(rng, rng.choices(PARAMETER_KINDS, k=rng.randint(1, 2))))
    others = [Event("effect", "play"), Event("phase", "fight"), Event("window", "quick"), react]
    # A built-in that nobody listens to keeps rank 0, and so any code may use it. `turn into` keeps it too, so that
    # its listeners can start nothing: they might otherwise hide the card that is about to be turned.
    low = phrases[:2] + [event for event in heard if event.words != "turn _ into _"]
    high = phrases[2:] + others + [Event("pending", "resolve")] * creates
    ranked = [*rng.sample(low, len(low)), *rng.sample(high, len(high)), Event("window", "main")]
    for rank, event in enumerate(ranked, 1):
        event.rank = rank
        if event.what == "built-in" and rng.random() < 0.6:
            event.quiet = False
    clock = [Event("phase", "turn", rank=TOP), Event("phase", "round", rank=TOP)]
    events = ranked + [event for event in built_ins if event.rank == 0] + clock
    return events, heard + rng.sample(phrases, rng.randint(0, 3))
