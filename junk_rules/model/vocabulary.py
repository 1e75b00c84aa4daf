"""The one table of built-ins. The checker reads the signatures, the compiler the code, and the docs the rest.

Beside the ordinary kinds, a signature may use:
  T, Ts      any kind, and a list of it        it:KIND    worked out for each item of the list, which it calls `it`
  place      something that can be set         quoted     text in quotes, with {values} in it
  phase, type, value    the name of one        card_name  a card's name in quotes

`code` is a Python template over the arguments. Without one, the compiler has a method of that name.
"""

from typing import NamedTuple


class Builtin(NamedTuple):
    name: str
    takes: tuple[str, ...]
    gives: str
    about: str
    code: str = ""


def _table(*rows: tuple[str, ...]) -> list[Builtin]:
    return [Builtin(name, tuple(takes.split()), *rest) for name, takes, *rest in rows]


NAMES = _table(
    ("players", "", "players", "Everyone still in the game, in seat order from the current player.", "m.ring"),
    ("opponents", "", "players", "The others still in the game, from your left.", "opponents(m, {you})"),
    ("everyone", "", "players", "Every seat in order, with those who have left.", "m.seats"),
    (
        "winners",
        "",
        "players",
        "Who has won. It is empty until the game is over, so it is for scenarios.",
        "winners(m)",
    ),
    ("current", "", "player", "Whose turn it is. It starts at the first seat, and the rules set it.", "V[0]"),
)

CARD_FIELDS = _table(
    ("name", "card", "text", "Its name.", "NAMES[FACE[{0}]]"),
    ("text", "card", "text", "Its `text`, for labels and `show` lines.", "TEXTS[FACE[{0}]]"),
    ("face", "card", "face", "What is printed on it, shared by its copies.", "FACE[{0}]"),
    ("back", "card", "text", "What its back shows.", "BACKS[FACE[{0}]]"),
    ("zone", "card", "zone", "Where it lies.", "LOC[{0}]"),
    ("owner", "card", "player", "Whose zone holds it, through any card that it is attached to.", "owner(m, {0})"),
    ("host", "card", "card", "The card that it is attached to.", "PLACES[LOC[{0}]].host"),
)

PLAYER_FIELDS = _table(("seat", "player", "number", "The seat's number, from 1.", "({0} + 1)"))

FUNCTIONS = _table(
    ("count", "Ts", "number", "How many there are."),
    ("any", "Ts", "flag", "Whether there is at least one."),
    ("sum", "numbers", "number", "The total."),
    ("min", "numbers", "number", "The smallest, or 0 of none.", "min({0}, default=0)"),
    ("max", "numbers", "number", "The largest, or 0 of none.", "max({0}, default=0)"),
    ("min", "number number", "number", "The smaller.", "min({0}, {1})"),
    ("max", "number number", "number", "The larger.", "max({0}, {1})"),
    ("abs", "number", "number", "Without its sign.", "abs({0})"),
    ("range", "number number", "numbers", "The whole numbers between the two, with both.", "span(m, {0}, {1})"),
    ("top", "Ts", "T", "The top card of a pile, which is the last item of a list."),
    ("top", "Ts number", "Ts", "That many from the top, in the pile's order.", "top({0}, {1})"),
    ("bottom", "Ts", "T", "The bottom card of a pile, which is the first item of a list."),
    ("bottom", "Ts number", "Ts", "That many from the bottom.", "{0}[:max(0, {1})]"),
    ("nth", "Ts number", "T", "The item at that place, from 1 at the bottom or start.", "nth({0}, {1}, {empty})"),
    ("each", "Ts it:U", "Us", "A value for each item: `each(hand, it.cost * 2)`."),
    ("sorted", "Ts it:number", "Ts", "From the lowest value to the highest. Ties keep their order."),
    ("highest", "Ts it:number", "Ts", "All the items that share the highest value."),
    ("lowest", "Ts it:number", "Ts", "All the items that share the lowest value."),
    ("unique", "Ts", "Ts", "Without repeats.", "tuple(dict.fromkeys(metered(m, {0})))"),
    ("next", "player", "player", "The player to the left who is still in the game.", "neighbour(m, {0}, 1)"),
    ("previous", "player", "player", "The player to the right who is still in the game.", "neighbour(m, {0}, -1)"),
    ("result", "player", "number", "A player's final score. It is 0 until the game is over.", "result(m, {0})"),
    ("card", "card_name", "card", "The first copy of the card with that name, wherever it lies."),
    ("copies", "card_name", "cards", "Every copy of a card or face, wherever it lies.", "m.copies[{0}]"),
    ("every", "type", "cards", "Every card of a type, wherever it lies."),
    ("faces", "type", "faces", "The faces of a type, each once: for naming a card."),
    ("during", "phase", "flag", "Whether that phase is open.", "(find_phase(m, {0}) >= 0)"),
    ("distance", "T Ts it:Ts", "number", "The fewest steps to any of the goals, given each one's neighbours; else -1."),
    ("route", "T Ts it:Ts", "Ts", "Those steps themselves, without the start. It is empty if there is no way."),
    ("explain", "value", "text", "What makes up a number: its base and each modifier. For `show` lines."),
)

# A slot is `_`. Those whose slots are all plain values are events, like any phrase.
PHRASES = _table(
    ("move _ to _", "cards zone", "", "Puts cards on top of a zone, one by one.", "move(m, {0}, {1})"),
    ("move _ to the bottom of _", "cards zone", "", "Puts cards under a zone.", "move(m, {0}, {1}, True)"),
    (
        "deal _ from _ to _",
        "number zone zone",
        "cards",
        "Moves up to that many from the top, refilling the zone when it runs out. Gives the cards.",
        "deal(m, {0}, {1}, {2})",
    ),
    ("shuffle _", "cards", "", "Shuffles a zone, or some cards among their own places.", "shuffle(m, {0})"),
    ("reveal _", "cards", "", "Shows cards to everyone.", "show_cards(m, {0}, {you}, True)"),
    ("look at _", "cards", "", "Shows cards to you alone.", "show_cards(m, {0}, {you}, False)"),
    ("turn _ into _", "card face", "", "Gives a card another face until it changes zone.", "borrow(m, {0}, {1})"),
    ("set _ to _", "place T", "", "Changes a variable, or a name made by `let`."),
    ("add _ to _", "T place", "", "Adds to a number, or to the end of a list."),
    ("subtract _ from _", "T place", "", "Takes from a number, or out of a list."),
    ("roll _", "number", "number", "Rolls a die with that many sides.", "roll(m, {0}, {you})"),
    ("pick from _", "Ts", "T", "Picks one item at random."),
    ("pick from _ by _", "Ts it:number", "T", "Picks at random, each item as likely as its weight."),
    ("run _", "effect", "", "Runs a card's effect field, with that card as `this`."),
    ("stop", "", "", "Leaves the phrase, rule or effect."),
    ("stop with _", "T", "", "Leaves the phrase with a result, which the caller names with `as`."),
    ("end _", "phase", "", "Leaves the innermost open phase of that name.", "end_phase(m, {0})"),
    ("cancel", "", "", "Calls off the event whose `before` rules are running.", "cancel(m)"),
    ("say _", "quoted", "", "Writes a line in everyone's log."),
    ("leave the game", "", "", "You are out, and are never asked again.", "leave_game(m, {you})"),
    ("start over", "", "", "Plays again from the start, keeping variables with `resets: never`.", "start_over(m)"),
    ("finish with scores _", "it:number", "", "Ends the game. `it` is each player, and the highest scores win."),
    ("finish with winners _", "players", "", "Ends the game. Winners score 1, and the others 0."),
    ("finish with scores _ and winners _", "it:number players", "", "Ends the game with both given."),
)
