"""The built-in names, fields, functions and phrases. The checker reads their signatures, and the docs the rest.

Each has a meaning, which is a member of an enum. Passes match on that, so mypy names each pass that misses a new one.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Generic, TypeVar

from .kinds import CARD, CARDS, EFFECT, FACE, FACES, FLAG, NOTHING, NUMBER, NUMBERS, PLAYER, PLAYERS, TEXT, ZONE, Kind

Meaning = TypeVar("Meaning", covariant=True)


class Shape(Enum):
    """What a signature says where a kind is not enough."""

    ITEM = "T"  # any kind, the same throughout the signature
    LIST = "Ts"  # a list of that kind
    NUMBER_FOR_EACH = "it:number"  # worked out for each item of the list, which it calls `it`
    LIST_FOR_EACH = "it:Ts"
    CONDITION_FOR_EACH = "it:flag"
    VALUE_FOR_EACH = "it:U"
    SETS = "Tss"  # a list of such lists
    VALUES = "Us"  # the list of those values
    PLACE = "place"  # something that can be set
    QUOTED = "quoted"  # text in quotes, with {values} in it
    PHASE = "phase"  # the name of a phase
    TYPE = "type"  # the name of a card type
    FIELD_OR_VALUE = "value"  # a card's field or a defined value
    CARD_NAME = "card_name"


_SPOKEN = {
    Shape.ITEM: "value",
    Shape.LIST: "list",
    Shape.NUMBER_FOR_EACH: "number",
    Shape.LIST_FOR_EACH: "list",
    Shape.CONDITION_FOR_EACH: "condition",
    Shape.VALUE_FOR_EACH: "value",
    Shape.QUOTED: '"text"',
    Shape.CARD_NAME: '"name"',
}


@dataclass(frozen=True, eq=False)
class Builtin(Generic[Meaning]):
    meaning: Meaning
    name: str  # in a phrase, with `_` for each slot
    takes: tuple[Kind | Shape, ...]
    gives: Kind | Shape
    about: str

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(self.name.split())

    @property
    def spoken_arguments(self) -> list[str]:
        """What it takes, in the words of the docs and hints."""
        return [each.spelling if isinstance(each, Kind) else _SPOKEN.get(each, each.value) for each in self.takes]

    @property
    def heading(self) -> str:
        """A phrase as the docs show it: `move (cards) to (zone)`."""
        slots = iter(self.spoken_arguments)
        return " ".join(f"({next(slots)})" if word == "_" else word for word in self.words)


class Name(Enum):
    PLAYERS = auto()
    OPPONENTS = auto()
    EVERYONE = auto()
    WINNERS = auto()
    CURRENT = auto()


NAMES = (
    Builtin(Name.PLAYERS, "players", (), PLAYERS, "Everyone still in the game, in seat order from the current player."),
    Builtin(
        Name.OPPONENTS,
        "opponents",
        (),
        PLAYERS,
        "The others still in the game, from your left. Teammates are left out.",
    ),
    Builtin(Name.EVERYONE, "everyone", (), PLAYERS, "Every seat in order, with those who have left."),
    Builtin(
        Name.WINNERS, "winners", (), PLAYERS, "Who has won. It is empty until the game is over, so it is for scenarios."
    ),
    Builtin(
        Name.CURRENT, "current", (), PLAYER, "Whose turn it is. It starts at the first seat, and the rules set it."
    ),
)


class Property(Enum):
    """The built-in fields of a card or a player."""

    NAME = auto()
    TEXT = auto()
    FACE = auto()
    BACK = auto()
    ZONE = auto()
    OWNER = auto()
    HOST = auto()
    BROUGHT_BY = auto()
    CREATED = auto()
    PENDING = auto()
    SOURCE = auto()
    SEAT = auto()
    TEAM = auto()
    TEAMMATES = auto()


PROPERTIES = (
    Builtin(Property.NAME, "name", (CARD,), TEXT, "Its name."),
    Builtin(Property.TEXT, "text", (CARD,), TEXT, "Its `text`, for labels and `show` lines."),
    Builtin(Property.FACE, "face", (CARD,), FACE, "What is printed on it, shared by its copies."),
    Builtin(Property.BACK, "back", (CARD,), TEXT, "What its back shows."),
    Builtin(Property.ZONE, "zone", (CARD,), ZONE, "Where it lies."),
    Builtin(Property.OWNER, "owner", (CARD,), PLAYER, "Whose zone holds it, through any card that it is attached to."),
    Builtin(Property.HOST, "host", (CARD,), CARD, "The card that it is attached to."),
    Builtin(Property.BROUGHT_BY, "brought_by", (CARD,), PLAYER, "Who brought it, created it or started with it."),
    Builtin(Property.CREATED, "created", (CARD,), FLAG, "Whether a rule created it."),
    Builtin(Property.PENDING, "pending", (CARD,), FLAG, "Whether it is a pending effect."),
    Builtin(Property.SOURCE, "source", (CARD,), CARD, "Of a pending effect: the card whose rule created it."),
    Builtin(Property.SEAT, "seat", (PLAYER,), NUMBER, "The seat's number, from 1."),
    Builtin(Property.TEAM, "team", (PLAYER,), NUMBER, "In a game with `teams`: the team's number, from 1."),
    Builtin(
        Property.TEAMMATES, "teammates", (PLAYER,), PLAYERS, "In a game with `teams`: the rest of the team still in."
    ),
)
OF_PROVENANCE = (Property.BROUGHT_BY, Property.CREATED, Property.PENDING, Property.SOURCE)
OF_TEAMS = (Property.TEAM, Property.TEAMMATES)


class Function(Enum):
    """The functions whose arguments are plain values. One node of the model serves them all."""

    COUNT = auto()
    ANY = auto()
    SUM = auto()
    SMALLEST = auto()
    LARGEST = auto()
    SMALLER = auto()
    LARGER = auto()
    ABS = auto()
    RANGE = auto()
    TOP = auto()
    TOP_FEW = auto()
    BOTTOM = auto()
    BOTTOM_FEW = auto()
    NTH = auto()
    POSITION = auto()
    SUBSETS = auto()
    UNIQUE = auto()
    NEXT = auto()
    PREVIOUS = auto()
    RESULT = auto()
    CARD = auto()
    COPIES = auto()
    COULD_BE = auto()


class Form(Enum):
    """The functions that bind `it` or take a name. The model has nodes of their own for these."""

    EACH = auto()
    SORTED = auto()
    HIGHEST = auto()
    LOWEST = auto()
    BEST = auto()
    GROUPS = auto()
    EVERY = auto()
    FACES = auto()
    DURING = auto()
    DISTANCE = auto()
    ROUTE = auto()
    EXPLAIN = auto()
    UNMODIFIED = auto()


_ITEM, _LIST = Shape.ITEM, Shape.LIST
_RANKED = (_LIST, Shape.NUMBER_FOR_EACH)
_SEARCH = (_ITEM, _LIST, Shape.LIST_FOR_EACH)

FUNCTIONS: tuple[Builtin[Function | Form], ...] = (
    Builtin(Function.COUNT, "count", (_LIST,), NUMBER, "How many there are."),
    Builtin(Function.ANY, "any", (_LIST,), FLAG, "Whether there is at least one."),
    Builtin(Function.SUM, "sum", (NUMBERS,), NUMBER, "The total."),
    Builtin(Function.SMALLEST, "min", (NUMBERS,), NUMBER, "The smallest, or 0 of none."),
    Builtin(Function.LARGEST, "max", (NUMBERS,), NUMBER, "The largest, or 0 of none."),
    Builtin(Function.SMALLER, "min", (NUMBER, NUMBER), NUMBER, "The smaller."),
    Builtin(Function.LARGER, "max", (NUMBER, NUMBER), NUMBER, "The larger."),
    Builtin(Function.ABS, "abs", (NUMBER,), NUMBER, "Without its sign."),
    Builtin(Function.RANGE, "range", (NUMBER, NUMBER), NUMBERS, "The whole numbers between the two, with both."),
    Builtin(Function.TOP, "top", (_LIST,), _ITEM, "The top card of a pile, which is the last item of a list."),
    Builtin(Function.TOP_FEW, "top", (_LIST, NUMBER), _LIST, "That many from the top, in the pile's order."),
    Builtin(
        Function.BOTTOM, "bottom", (_LIST,), _ITEM, "The bottom card of a pile, which is the first item of a list."
    ),
    Builtin(Function.BOTTOM_FEW, "bottom", (_LIST, NUMBER), _LIST, "That many from the bottom."),
    Builtin(Function.BOTTOM, "first", (_LIST,), _ITEM, "The first item of a list."),
    Builtin(Function.TOP, "last", (_LIST,), _ITEM, "The last item of a list."),
    Builtin(Function.POSITION, "position", (_LIST, _ITEM), NUMBER, "Where that item first stands, from 1; else 0."),
    Builtin(Function.NTH, "nth", (_LIST, NUMBER), _ITEM, "The item at that place, from 1 at the bottom or start."),
    Builtin(
        Form.EACH,
        "each",
        (_LIST, Shape.VALUE_FOR_EACH),
        Shape.VALUES,
        "A value for each item: `each(hand, it.cost * 2)`.",
    ),
    Builtin(Form.SORTED, "sorted", _RANKED, _LIST, "From the lowest value to the highest. Ties keep their order."),
    Builtin(Form.HIGHEST, "highest", _RANKED, _LIST, "All the items that share the highest value."),
    Builtin(Form.LOWEST, "lowest", _RANKED, _LIST, "All the items that share the lowest value."),
    Builtin(Form.BEST, "best", _RANKED, _ITEM, "The first item with the highest value. Further values break ties."),
    Builtin(Function.SUBSETS, "subsets", (_LIST, NUMBER), Shape.SETS, "Every set of that many items."),
    Builtin(Function.SUBSETS, "subsets", (_LIST, NUMBER, NUMBER), Shape.SETS, "Every set of a size between the two."),
    Builtin(
        Form.GROUPS,
        "groups",
        (_LIST, Shape.VALUE_FOR_EACH),
        Shape.SETS,
        "The items in sets that share a value: `groups(hand, it.suit)`.",
    ),
    Builtin(Function.UNIQUE, "unique", (_LIST,), _LIST, "Without repeats."),
    Builtin(Function.NEXT, "next", (PLAYER,), PLAYER, "The player to the left who is still in the game."),
    Builtin(Function.PREVIOUS, "previous", (PLAYER,), PLAYER, "The player to the right who is still in the game."),
    Builtin(Function.RESULT, "result", (PLAYER,), NUMBER, "A player's final score. It is 0 until the game is over."),
    Builtin(
        Function.CARD, "card", (Shape.CARD_NAME,), CARD, "The first copy of the card with that name, wherever it lies."
    ),
    Builtin(Function.COPIES, "copies", (Shape.CARD_NAME,), CARDS, "Every copy of a card or face, wherever it lies."),
    Builtin(
        Function.COULD_BE,
        "could_be",
        (CARD,),
        FACES,
        "The faces that a card's back and hints allow. For advice and `show` lines.",
    ),
    Builtin(Form.EVERY, "every", (Shape.TYPE,), CARDS, "Every card of a type, wherever it lies."),
    Builtin(Form.FACES, "faces", (Shape.TYPE,), FACES, "The faces of a type, each once: for naming a card."),
    Builtin(Form.DURING, "during", (Shape.PHASE,), FLAG, "Whether that phase is open."),
    Builtin(
        Form.DISTANCE,
        "distance",
        _SEARCH,
        NUMBER,
        "The fewest steps to any of the goals, given each one's neighbours; else -1.",
    ),
    Builtin(
        Form.ROUTE,
        "route",
        _SEARCH,
        _LIST,
        "Those steps themselves, without the start. It is empty if there is no way.",
    ),
    Builtin(Form.UNMODIFIED, "unmodified", (Shape.FIELD_OR_VALUE,), _ITEM, "A field or value, before any modifier."),
    Builtin(
        Form.EXPLAIN,
        "explain",
        (Shape.FIELD_OR_VALUE,),
        TEXT,
        "What makes up a number: its base and each modifier. For `show` lines.",
    ),
)


class Operation(Enum):
    """The built-in phrases that are events: rules can listen to them, as to any phrase of a game."""

    MOVE = auto()
    MOVE_UNDER = auto()
    DEAL = auto()
    SHUFFLE = auto()
    SWAP = auto()
    PASS_LEFT = auto()
    PASS_RIGHT = auto()
    REVEAL = auto()
    REVEAL_TO = auto()
    LOOK = auto()
    TURN_INTO = auto()
    CREATE = auto()
    CREATE_COPIES = auto()
    ROLL = auto()
    LEAVE = auto()


class Command(Enum):
    """The other built-in phrases. The model has statements of their own for these."""

    SET = auto()
    ADD = auto()
    SUBTRACT = auto()
    CREATE_ONE = auto()
    PICK = auto()
    RUN = auto()
    STOP = auto()
    END = auto()
    CANCEL = auto()
    SAY = auto()
    TELL = auto()
    REVEAL_WHETHER = auto()
    SIT_OUT = auto()
    START_OVER = auto()
    FINISH_WITH_SCORES = auto()
    FINISH_WITH_WINNERS = auto()


BuiltinPhrase = Builtin[Operation | Command]

PHRASES: tuple[BuiltinPhrase, ...] = (
    Builtin(Operation.MOVE, "move _ to _", (CARDS, ZONE), NOTHING, "Puts cards on top of a zone, one by one."),
    Builtin(Operation.MOVE_UNDER, "move _ to the bottom of _", (CARDS, ZONE), NOTHING, "Puts cards under a zone."),
    Builtin(
        Operation.DEAL,
        "deal _ from _ to _",
        (NUMBER, ZONE, ZONE),
        CARDS,
        "Moves up to that many from the top, refilling the zone when it runs out. Gives the cards.",
    ),
    Builtin(
        Operation.SHUFFLE, "shuffle _", (CARDS,), NOTHING, "Shuffles a zone, or some cards among their own places."
    ),
    Builtin(Operation.SWAP, "swap _ with _", (ZONE, ZONE), NOTHING, "Exchanges all the cards of two zones."),
    Builtin(
        Operation.PASS_LEFT,
        "pass every _ to the left",
        (ZONE,),
        NOTHING,
        "Each player's zone of that name goes to the next player.",
    ),
    Builtin(Operation.PASS_RIGHT, "pass every _ to the right", (ZONE,), NOTHING, "The same, the other way round."),
    Builtin(Operation.REVEAL, "reveal _", (CARDS,), NOTHING, "Shows cards, or a secret variable, to everyone."),
    Builtin(
        Operation.REVEAL_TO,
        "reveal _ to _",
        (CARDS, PLAYERS),
        NOTHING,
        "Shows cards, or a secret variable, to those players.",
    ),
    Builtin(
        Command.REVEAL_WHETHER,
        "reveal whether _ for _",
        (Shape.CONDITION_FOR_EACH, CARDS),
        NOTHING,
        "Tells everyone which of the cards fit. Of a hand, it tells only that none do.",
    ),
    Builtin(Operation.LOOK, "look at _", (CARDS,), NOTHING, "Shows cards to you alone."),
    Builtin(
        Operation.TURN_INTO,
        "turn _ into _",
        (CARD, FACE),
        NOTHING,
        "Gives a card another face until it changes zone. Everyone must see it.",
    ),
    Builtin(
        Operation.CREATE,
        "create _ _ in _",
        (NUMBER, FACE, ZONE),
        CARDS,
        "Makes that many new cards, which cease to exist in `box`. Gives the cards.",
    ),
    Builtin(
        Command.CREATE_ONE, "create _ in _", (FACE, ZONE), CARDS, "Makes one. With a block, it is a pending effect."
    ),
    Builtin(
        Operation.CREATE_COPIES,
        "create _ copy of _ in _",
        (NUMBER, CARD, ZONE),
        CARDS,
        "Makes new cards with that card's face, or copies of a pending effect. Gives the cards.",
    ),
    Builtin(Command.SET, "set _ to _", (Shape.PLACE, _ITEM), NOTHING, "Changes a variable, or a name made by `let`."),
    Builtin(Command.ADD, "add _ to _", (_ITEM, Shape.PLACE), NOTHING, "Adds to a number, or to the end of a list."),
    Builtin(
        Command.SUBTRACT, "subtract _ from _", (_ITEM, Shape.PLACE), NOTHING, "Takes from a number, or out of a list."
    ),
    Builtin(
        Operation.ROLL,
        "roll _",
        (NUMBER,),
        NUMBER,
        "Rolls a die with that many sides. Everyone sees it, but under `secretly:`.",
    ),
    Builtin(Command.PICK, "pick from _", (_LIST,), _ITEM, "Picks one item at random."),
    Builtin(Command.PICK, "pick from _ by _", _RANKED, _ITEM, "Picks at random, each item as likely as its weight."),
    Builtin(
        Command.RUN,
        "run _",
        (EFFECT,),
        NOTHING,
        "Runs a card's effect field, with that card as `this`, or a pending effect.",
    ),
    Builtin(Command.STOP, "stop", (), NOTHING, "Leaves the phrase, rule or effect."),
    Builtin(
        Command.STOP,
        "stop with _",
        (_ITEM,),
        NOTHING,
        "Leaves the phrase with a result, which the caller names with `as`.",
    ),
    Builtin(Command.END, "end _", (Shape.PHASE,), NOTHING, "Leaves the innermost open phase of that name."),
    Builtin(Command.CANCEL, "cancel", (), NOTHING, "Calls off the event whose `before` rules are running."),
    Builtin(Command.SAY, "say _", (Shape.QUOTED,), NOTHING, "Writes a line in everyone's log."),
    Builtin(Command.TELL, "tell _ _", (PLAYERS, Shape.QUOTED), NOTHING, "Writes a line in those players' logs alone."),
    Builtin(Command.SIT_OUT, "sit out until _ ends", (Shape.PHASE,), NOTHING, "You are out, until that phase ends."),
    Builtin(Operation.LEAVE, "leave the game", (), NOTHING, "You are out, and are never asked again."),
    Builtin(
        Command.START_OVER,
        "start over",
        (),
        NOTHING,
        "Plays again from the start, on a new table, keeping only variables with `resets: never`.",
    ),
    Builtin(
        Command.FINISH_WITH_SCORES,
        "finish with scores _",
        (Shape.NUMBER_FOR_EACH,),
        NOTHING,
        "Ends the game. `it` is each player, and the highest scores win. Add `, then ...` to break ties.",
    ),
    Builtin(
        Command.FINISH_WITH_WINNERS,
        "finish with winners _",
        (PLAYERS,),
        NOTHING,
        "Ends the game. Winners score 1, and the others 0.",
    ),
    Builtin(
        Command.FINISH_WITH_SCORES,
        "finish with scores _ and winners _",
        (Shape.NUMBER_FOR_EACH, PLAYERS),
        NOTHING,
        "Ends the game with both given.",
    ),
)

_OPERATIONS = {phrase.meaning: phrase for phrase in PHRASES if isinstance(phrase.meaning, Operation)}


def phrase_of(operation: Operation) -> BuiltinPhrase:
    return _OPERATIONS[operation]


def argument_kinds(operation: Operation) -> list[Kind]:
    """An operation takes plain values only, which is what lets a rule name and change them."""
    takes = _OPERATIONS[operation].takes
    kinds = [kind for kind in takes if isinstance(kind, Kind)]
    assert len(kinds) == len(takes), operation
    return kinds


def result_kind(operation: Operation) -> Kind:
    kind = _OPERATIONS[operation].gives
    assert isinstance(kind, Kind)
    return kind
