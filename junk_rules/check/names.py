"""The names that a whole game shares, and which of them a file can see.

A file sees its own package and what is public in the game. It never sees another expansion.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from ..base.diagnostics import Span
from ..base.text import fold, forms, nearest, suggest
from ..model import vocabulary
from ..model.declarations import RESERVED, CardDef, Definition, FieldDef, Owner, Package, TypeDef, VariableDef, ZoneDef
from ..model.kinds import BASIC, UNKNOWN, Kind, list_of, read_kind
from ..model.symbols import DefinedValue, Phase, Phrase, ValueOwner, Window
from ..syntax import tree
from .faults import Faults

D = TypeVar("D", bound=Definition)
# What the game, each player or each card can have.
Member = ZoneDef | VariableDef | FieldDef | DefinedValue
AnyPhrase = Phrase | vocabulary.BuiltinPhrase


def is_visible(at: Span, found: Definition) -> bool:
    return found.at.layer == at.layer or (found.at.layer == 0 and not found.private)


def is_in_reach(at: Span, found: Definition) -> bool:
    """Whether it is of the game or of the same expansion. It may still be private."""
    return found.at.layer in (0, at.layer)


class Names:
    """Phrases, values and windows are kept in lists, since several layers may each have a private one of a name."""

    def __init__(self, package: Package, faults: Faults) -> None:
        self.package, self.faults = package, faults
        self.phrases: dict[str, list[AnyPhrase]] = {}  # by first word
        for builtin in vocabulary.PHRASES:
            self.phrases.setdefault(builtin.words[0], []).append(builtin)
        self.values: dict[tuple[ValueOwner, str], list[DefinedValue]] = {}
        self.windows: dict[str, list[Window]] = {}
        self.phases: dict[str, Phase] = {}
        self.start: Phrase | None = None
        # A game with a zone that could be a stack may leave it to its expansions to create any.
        self.has_pending_effects = any(zone.keeps_owner and zone.owner == "game" for zone in package.zones.values())
        kinds = [found.kind for found in package.fields.values()] + [found.kind for found in package.variables.values()]
        # The words of every `one_of`, which need no quotes.
        self.words = {word.lower(): word for kind in kinds for word in kind.single.words}
        self.mentioned: set[Definition] = set()
        self._related: dict[tuple[str, str], bool] = {}

    def resolve(self, at: Span, candidates: Iterable[D | None]) -> D | None:
        """The definition that a name means here. If the only one is private, it is given, with an error."""
        in_reach = [found for found in candidates if found and is_in_reach(at, found)]
        if not in_reach:
            return None
        # An expansion's own names come before the game's.
        visible = [found for found in reversed(in_reach) if is_visible(at, found)]
        chosen = max(visible, key=lambda found: found.at.layer, default=None)
        if chosen is None:
            chosen = in_reach[0]
            self.faults.error(
                at, "private", f"`{chosen.name}` is private to {self.package.name}.", "Use a public name."
            )
        self.mentioned.add(chosen)
        return chosen

    def allows(self, name: tree.Name) -> bool:
        """Whether something new may have this name. If not, that is reported."""
        if name.text in RESERVED:
            message = f"`{name.text}` is a word of the language."
            self.faults.error(name.at, "reserved-word", message, "Choose another name.")
        return name.text not in RESERVED

    # Zones, variables, fields and values

    def candidates(self, owner: Owner, name: str, at: Span) -> list[Member]:
        """All of this name that the game, each player or each card has. Some may be out of reach from `at`."""
        package = self.package
        stored = (
            package.zones.get(package.key("zones", name, at)),
            package.variables.get(package.key("variables", name, at)),
        )
        found: list[Member] = [each for each in stored if each and each.owner == owner]
        if owner == "card" and (field := package.fields.get(package.key("fields", name, at))):
            found.append(field)
        return [*found, *self.values.get((owner, name), ())]

    def member(self, owner: Owner, name: str, at: Span) -> Member | None:
        return self.resolve(at, self.candidates(owner, name, at))

    def bare_member(self, name: str, at: Span) -> Member | None:
        """A name with no dot before it is the game's, or your own."""
        return self.resolve(at, [*self.candidates("player", name, at), *self.candidates("game", name, at)])

    def member_names(self, owner: Owner, at: Span) -> list[str]:
        """What a hint may suggest."""
        package = self.package
        stored = [*package.zones.values(), *package.variables.values()]
        found: list[Definition] = [each for each in stored if each.owner == owner]
        found += [value for values in self.values.values() for value in values if value.owner == owner]
        found += package.fields.values() if owner == "card" else ()
        fields = [each for each in vocabulary.PROPERTIES if package.teams or each.meaning not in vocabulary.OF_TEAMS]
        built_in = [each.name for each in fields if each.takes == (BASIC.get(owner),)]
        return [each.name for each in found if is_visible(at, each)] + built_in

    def function(self, name: str, at: Span) -> DefinedValue | None:
        """The defined value with parameters that has this name."""
        return self.resolve(at, self.values.get(("call", name), ()))

    def function_names(self) -> list[str]:
        return [name for owner, name in self.values if owner == "call"]

    def zone(self, name: tree.Name) -> ZoneDef | None:
        zone = self.resolve(name.at, [self.package.zones.get(self.package.key("zones", name.text, name.at))])
        if zone is None:
            hint = suggest(name.text, self.package.zones)
            self.faults.unknown(name, "unknown-zone", f"There is no zone called `{name.text}`.", hint)
        return zone

    # Cards, types and kinds

    def card(self, name: str, at: Span) -> CardDef | None:
        card = self.package.card_at(name, at)
        if card and is_in_reach(at, card):
            return card
        if card:
            hint = "Expansions do not see each other. Put both files in one folder, with an expansion.yaml."
            self.faults.error(at, "unknown-card", f"`{name}` is a card of another expansion.", hint)
        elif fold(name) not in self.faults.reporter.doubtful:
            close = nearest(name, (card.name for card in self.package.cards.values() if is_in_reach(at, card)))
            hint = f"Did you mean `{close}`?" if close else ""
            self.faults.error(at, "unknown-card", f"There is no card called `{name}`.", hint)
        return None

    def card_type(self, name: str, at: Span) -> TypeDef | None:
        """The type of this name, in the singular or the plural. It reports nothing."""
        package = self.package
        keys = [package.key("types", word, at) for word in (name, *sorted(forms(name)))]
        return next((package.types[key] for key in keys if key in package.types), None)

    def related(self, one: str, other: str) -> bool:
        """Whether a card could be of both types."""
        if (one, other) not in self._related:
            self._related[one, other] = self.package.related(one, other)
        return self._related[one, other]

    def kind(self, words: Sequence[tree.Name]) -> Kind:
        """The kind that the words after the colon of a slot spell."""
        spelling = [word.text for word in words]
        is_of_sets = spelling[:2] == ["sets", "of"]
        if kind := read_kind(["list", *spelling[1:]] if is_of_sets else spelling, self.package.types):
            return self.package.kind_at(list_of(kind) if is_of_sets else kind, words[0].at)
        at, hint = words[0].at.through(words[-1].at), suggest(words[-1].text, [*BASIC, *self.package.types])
        self.faults.error(at, "unknown-type", f"There is no kind of value or card called `{at.text}`.", hint)
        return UNKNOWN

    # Phases and windows

    def phase(self, name: tree.Expression) -> Phase | None:
        if not isinstance(name, tree.Name):
            self.faults.error(name.at, "unknown-phase", "The name of a phase belongs here.", suggest("", self.phases))
            return None
        if name.text not in self.phases:
            hint = suggest(name.text, self.phases)
            self.faults.unknown(name, "unknown-phase", f"There is no phase called `{name.text}`.", hint)
        return self.phases.get(name.text)

    def phase_for_ever(self, word: str) -> Phase | None:
        """What `per game` and `resets: never` reset with, which is no phase, even where one is called that."""
        return None if self.package.revision.game_and_never_are_no_phases else self.phases.get(word)

    def window(self, node: tree.Name | tree.Call) -> tuple[Window | None, Sequence[tree.Expression]]:
        """The window that `name` or `name(arguments)` means, and the arguments."""
        name, arguments = (node.name, node.arguments) if isinstance(node, tree.Call) else (node, ())
        window = self.resolve(name.at, self.windows.get(name.text, ()))
        if window is None:
            hint = suggest(name.text, [other for other, found in self.windows.items() if is_visible(node.at, found[0])])
            self.faults.unknown(name, "unknown-window", f"There is no window called `{name.text}`.", hint)
        elif arguments and len(arguments) != len(window.parameters):
            self.report_window_values(window, node.at)
            return None, arguments
        return window, arguments

    def report_window_values(self, window: Window, at: Span) -> None:
        names = [parameter.name for parameter in window.parameters]
        form = f"{window.name}({', '.join(names)})" if names else window.name
        message = f"The window `{window.name}` carries {len(names)} values."
        self.faults.error(at, "wrong-count", message, f"Write `{form}`.")
