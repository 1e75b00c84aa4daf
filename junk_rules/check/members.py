"""Resolves bare names and the names after dots: to locals, zones, variables, fields, values and built-ins."""

from typing import assert_never

from ..base.diagnostics import Span
from ..base.text import nearest, suggest
from ..model import expressions as expr
from ..model import vocabulary
from ..model.declarations import FieldDef, Owner, VariableDef, ZoneDef
from ..model.expressions import Expression
from ..model.kinds import CARD, CARDS, FLAG, NONE, NOTHING, PLAYER, PLAYERS, TEXT, Kind, list_of
from ..model.symbols import DefinedValue, Local
from ..model.vocabulary import Name, Property
from ..syntax import tree
from .fitting import fit, item_kind, listed
from .names import Member
from .scope import Scope

_LITERALS = {"yes": (FLAG, True), "no": (FLAG, False), "nobody": (PLAYER, NONE), "nothing": (NOTHING, NONE)}
_NAMES = {builtin.name: builtin.meaning for builtin in vocabulary.NAMES}
_PROPERTIES = {(builtin.takes[0], builtin.name): builtin for builtin in vocabulary.PROPERTIES}
_HINTS = {
    "it": "`it` means each item after `where`, and in functions such as `each` and `sorted`.",
    "they": "`they` means who acts in a `before`, `after` or `instead of` rule.",
    "this": "`this` means a card in its own rules and in the phrases that they use. Pass the card as a parameter.",
    **{word: f"Write `{number}`." for number, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)},
    "empty": "Write `not hand` for a zone or list with nothing in it.",
    "true": "Write `yes`.",
    "false": "Write `no`.",
}


def read_name(scope: Scope, node: tree.Name) -> Expression:
    """A local shadows a package's names, and those shadow the built-in ones."""
    name, at = node.text, node.at
    if name in scope.locals:
        return scope.read(name, at)
    if name in _LITERALS:
        return expr.Constant(at, *_LITERALS[name])
    if member := scope.names.bare_member(node.text, node.at):
        return _read_member(scope, member, scope.read("you", at), at)
    # A word of a `one_of` comes before the fields of teams, which packages could use as words before there were teams.
    field = _PROPERTIES.get((PLAYER, name))
    if field and not (field.meaning in vocabulary.OF_TEAMS and name in scope.names.words):
        return read_dotted(scope, scope.read("you", at), node, at)
    if name in scope.names.words:
        return expr.Constant(at, TEXT, scope.names.words[name])
    if name in _NAMES:
        return _builtin_name(scope, _NAMES[name], at)
    return scope.faults.unknown(node, "unknown-name", f"There is nothing called `{name}` here.", _hint(scope, node))


def is_defined(scope: Scope, node: tree.Name) -> bool:
    """Whether the rules or the package give this word a meaning of their own."""
    return node.text in scope.locals or scope.names.bare_member(node.text, node.at) is not None


def _builtin_name(scope: Scope, name: Name, at: Span) -> Expression:
    match name:
        case Name.PLAYERS:
            return expr.Players(at, PLAYERS, "players")
        case Name.EVERYONE:
            return expr.Players(at, PLAYERS, "everyone")
        case Name.WINNERS:
            return expr.Players(at, PLAYERS, "winners")
        case Name.OPPONENTS:
            return expr.Opponents(at, PLAYERS, scope.read("you", at))
        case Name.CURRENT:
            return expr.CurrentPlayer(at, PLAYER)
        case _:
            assert_never(name)


def _hint(scope: Scope, node: tree.Name) -> str:
    name, names = node.text, scope.names
    if name in _HINTS:
        return _HINTS[name]
    if name in names.member_names("card", node.at):
        return f"It belongs to a card. Say which: `{'it' if 'it' in scope.locals else 'this'}.{name}`."
    if found := names.card_type(name, node.at):
        return f"It is a type. Test a card with `it is {found.name}`, or get them all with `every({found.name})`."
    is_a_function = name in names.function_names() or any(name == builtin.name for builtin in vocabulary.FUNCTIONS)
    if is_a_function and name not in scope.draft.bound_names:  # An author may well have a `best` or a `last` too.
        return f"It needs brackets right after it: `{name}(...)`."
    if card := names.package.cards.get(name):
        return f'A card\'s name goes in quotes: "{card.name}".'
    members = names.member_names("game", node.at) + names.member_names("player", node.at)
    if close := nearest(name, [*scope.locals, *members, *_NAMES, *names.words]):
        return f"Did you mean `{close}`?"
    if name in scope.draft.names_at_its_label:
        return "Advice reads only what is being chosen, and the table. `set` a variable to this, and read that."
    return "A name from `let`, `choose` or `for` lasts to the end of its block."


def _read_member(scope: Scope, member: Member, subject: Expression, at: Span) -> Expression:
    """For the game's own members, the subject is `you`."""
    match member:
        case ZoneDef():
            return expr.ReadZone(at, Kind("zone", member.holds), member, None if member.owner == "game" else subject)
        case VariableDef():
            return expr.ReadVariable(at, member.kind, member, None if member.owner == "game" else subject)
        case FieldDef():
            return expr.ReadField(at, member.kind, member, subject)
        case DefinedValue():
            return expr.ReadValue(at, scope.context.results.of_value(member, at), member, subject, ())
        case _:
            assert_never(member)


def read_dotted(scope: Scope, subject: Expression, name: tree.Name, at: Span) -> Expression:
    """`subject.name`."""
    match subject.kind.base:
        case "card" | "player" as owner:
            return _of_one(scope, owner, subject, name, at)
        case "list" | "zone":
            return _of_each(scope, subject, name, at)
        case "face":
            return _of_face(scope, subject, name, at)
        case "unknown":
            return subject
    message = f"`{subject.at.text}` is {subject.kind}, so it has no `{name.text}`."
    return scope.faults.error(name.at, "unknown-field", message)


def _of_one(scope: Scope, owner: Owner, subject: Expression, name: tree.Name, at: Span) -> Expression:
    member = scope.names.member(owner, name.text, name.at)
    if member and (owner == "player" or _card_may_have(scope, subject.kind.of, member)):
        return _read_member(scope, member, subject, at)
    if builtin := _PROPERTIES.get((PLAYER if owner == "player" else CARD, name.text)):
        if builtin.meaning in vocabulary.OF_TEAMS and not scope.names.package.teams:
            message = f"There is no `{name.text}`, since this game has no teams."
            return scope.faults.unknown(name, "unknown-name", message, "Add `teams: 2` to game.yaml.")
        kind = Kind("face", subject.kind.of) if builtin.meaning is Property.FACE else builtin.gives
        assert isinstance(kind, Kind)
        return expr.ReadProperty(at, kind, builtin.meaning, subject)
    if owner == "player" and scope.names.member("game", name.text, at):
        hint = f"The game has one `{name.text}` in all. For one each, declare it with `per: player`."
    elif isinstance(member, FieldDef):
        hint = f"It is a field of: {', '.join(sorted(member.types))}."
    else:
        hint = suggest(name.text, [other for other in scope.names.member_names(owner, at) if other != name.text])
    return scope.faults.unknown(name, "unknown-field", f"{str(subject.kind).capitalize()} has no `{name.text}`.", hint)


def _card_may_have(scope: Scope, card_type: str, member: Member) -> bool:
    if isinstance(member, FieldDef):
        return any(scope.names.related(card_type, declaring) for declaring in member.types)
    return scope.names.related(
        card_type, member.parameters[0].kind.of if isinstance(member, DefinedValue) else member.per
    )


def _of_each(scope: Scope, subject: Expression, name: tree.Name, at: Span) -> Expression:
    """A dot over a list gives one flat list."""
    holds_zones = subject.kind.item is not None and subject.kind.item.base == "zone"
    items = fit(scope, subject, CARDS) if holds_zones else listed(subject)
    item = Local("it", subject.at, item_kind(items), is_fleeting=True)
    member = read_dotted(scope, expr.ReadLocal(subject.at, item.kind, item), name, at)
    if member.kind.is_unknown:
        return member
    if member.kind.base == "effect":
        hint = f"Write `for c in ...: run c.{name.text}`."
        return scope.faults.error(at, "wrong-kind", "Effects run one at a time.", hint)
    # `cards.zone` is where each card lies, while `players.hand` is what lies in each hand.
    names_places = isinstance(member, expr.ReadProperty) and member.property is Property.ZONE
    member = expr.AsList(at, list_of(member.kind), member) if names_places else listed(member)
    return expr.Spread(at, member.kind, items, expr.PerItem(item, member))


def _of_face(scope: Scope, face: Expression, name: tree.Name, at: Span) -> Expression:
    """A face's name and fields are read from its first copy."""
    fields = scope.names.package.fields
    if name.text in ("name", "text", "back") or name.text in fields:
        return _of_one(scope, "card", expr.FirstCopy(face.at, Kind("card", face.kind.of), face), name, at)
    message = f"A face has no `{name.text}`, only what is printed."
    return scope.faults.unknown(name, "unknown-field", message, suggest(name.text, fields))
