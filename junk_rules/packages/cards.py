"""Reads cards, and applies the patches and removals of expansions."""

from functools import reduce

from ..base import limits
from ..base.diagnostics import Snippet, Source, Span
from ..base.text import fold, join, nearest, read_number, suggest, with_article
from ..model.declarations import ACTIVE, ALL_CARD_KEYS, BOX, LOOK_KEYS, CardDef, FieldMode, TypeDef, Written
from ..model.kinds import NUMBER, UNKNOWN
from .declarations import Declarations
from .headers import slip_for
from .nodes import Data, Scalar, Table
from .shapes import how_to_add
from .values import code, parse_value, prose, read_value, words
from .variants import apply_variant
from .yielding import warn_if_taken, yields


def _same_text(one: Data, other: Data) -> bool:
    return isinstance(one, Scalar) and isinstance(other, Scalar) and one.text == other.text


def _any(card_type: TypeDef) -> str:
    return with_article(card_type.name).capitalize()


def _named(specs: list[Table]) -> list[Table]:
    """A name that the schema refuses has been reported and taken out. Nothing more can be said of its card."""
    return [spec for spec in specs if "name" in spec]


class Cards:
    def __init__(self, declarations: Declarations) -> None:
        self.declared, self.package, self.reporter = declarations, declarations.package, declarations.reporter
        self.specs: dict[str, Table] = {}  # by folded name
        self.inherited: dict[str, Table] = {}  # by type
        self.patched: dict[tuple[str, str], Scalar] = {}

    def read(self, files: list[Table], variants: list[Source]) -> None:
        self._find_yielded_names(files)
        for file in files:
            for spec in _named(file.listed("cards")):
                self._add(self._with_field_keys(spec.over(file.table("defaults"))))
            for patch in _named(file.listed("patch")):
                self._patch(self._with_field_keys(patch))
            for name in file.listed("remove"):
                removal = Table(name.at)
                removal |= {"name": name, "copies": Scalar(name.source, "0", name.line, name.column)}
                removal.written["copies"] = name
                self._patch(removal)
        for source in variants:
            apply_variant(source, self.specs, self.reporter)
        for key, spec in self.specs.items():
            if card := self._card(spec):
                self.package.cards[key] = card
            else:
                self.reporter.doubtful.add(key)
        for card in self.package.cards.values():
            self._check_references(card)
        self._check_size()

    def _find_yielded_names(self, files: list[Table]) -> None:
        first_places: dict[str, Span] = {}
        for name in (spec["name"] for file in files for spec in _named(file.listed("cards"))):
            key = fold(prose(name, self.reporter))
            yields(self.package, "cards", key, name.at, first_places.setdefault(key, name.at))
        for key, at in first_places.items() if self.package.yielded else ():
            warn_if_taken(self.package, self.reporter, "cards", key, at)

    def _with_field_keys(self, spec: Table) -> Table:
        """Each of its fields under the key that the package has for it."""
        if not self.package.yielded:
            return spec
        keyed = Table(spec.at)
        keyed.damaged, keyed.extra = spec.damaged, spec.extra
        for name, value in spec.items():
            key = self.package.key("fields", name, spec.written[name].at)
            keyed[key], keyed.written[key] = value, spec.written[name]
        return keyed

    def _add(self, spec: Table) -> None:
        name = prose(spec["name"], self.reporter)
        first = self.specs.setdefault(self.package.key("cards", fold(name), spec["name"].at), spec)
        if first is not spec:
            hint = "Rename one of them. For several of one card write `copies`, and to change a card use `patch`."
            if spec["name"].in_cell:
                hint = "Rename one of them. For several of one card, keep one row and give it a number under `copies`."
                hint += " To leave a sheet out, start its name with `#`." * (first.at.path != spec.at.path)
            self.reporter.clash(spec["name"].at, f"The card `{name}`", first["name"].at, hint)

    def _patch(self, patch: Table) -> None:
        name = self.package.key("cards", fold(prose(patch["name"], self.reporter)), patch["name"].at)
        if name not in self.specs or self.specs[name]["name"].at.layer not in (0, patch.at.layer):
            self._unknown(patch["name"])
            return
        changes = patch.over(Table(patch.at))
        del changes["name"]
        for key, value in changes.items():
            first = self.patched.setdefault((name, key), changes.written[key])
            if first is not changes.written[key] and not _same_text(value, self.specs[name][key]):
                self.reporter.clash(
                    changes.written[key].at, f"A change to `{key}` of `{patch['name'].text}`", first.at, "Keep one."
                )
        if "type" in changes and patch.at.layer > self.specs[name]["name"].at.layer:
            self.reporter.retyped.append((self.specs[name]["name"].at, changes["type"].at))
        self.specs[name] = changes.over(self.specs[name])

    def _unknown(self, name: Snippet) -> None:
        if fold(name.text) not in self.reporter.doubtful:
            close = nearest(name.text, (spec["name"].text for spec in self.specs.values()))
            hint = f"Did you mean `{close}`?" if close else ""
            self.reporter.add(name.span, "unknown-card", f"There is no card called `{name.text}`.", hint)

    def _type(self, spec: Table) -> TypeDef | None:
        types = self.package.types
        if isinstance(spec.get("type"), Scalar):
            return types.get(self.declared.type_named(spec["type"]) or "")
        if len(types) <= 2:
            return max(types.values(), key=lambda found: len(found.lineage))
        if misspelt := nearest(
            "type", [key for key in spec if key not in self.package.fields and key not in ALL_CARD_KEYS]
        ):
            self.reporter.add(
                spec.written[misspelt].at, "unknown-key", f"`{misspelt}` is not a key here.", "Did you mean `type`?"
            )
        elif not spec.damaged:
            hint = f"{how_to_add('type', spec['name'].at)} {suggest('', types)}".strip()
            self.reporter.add(spec["name"].at, "missing-key", "This card has no `type`.", hint)
        return None

    def _card(self, own: Table) -> CardDef | None:
        card_type = self._type(own)
        if card_type is None:
            return None
        spec = own.over(self._inherited(card_type))
        name, at = " ".join(prose(own["name"], self.reporter).split()), own["name"].at
        self._check_keys(spec, card_type, at)
        has_yielded = self.package.key("cards", fold(name), at) != fold(name)
        return CardDef(
            name=self.package.as_the_games(name) if has_yielded else name,
            written_name=name,
            at=at,
            type=card_type.name,
            copies=self._copies(spec),
            text=prose(spec["text"], self.reporter) if "text" in spec else "",
            art=self._look(spec, "art", card_type),
            flavor=self._look(spec, "flavor", card_type),
            x=self._coordinate(spec, "x", card_type),
            y=self._coordinate(spec, "y", card_type),
            extra=spec.extra,
            back=prose(spec["back"], self.reporter) if "back" in spec else "",
            rules=code(spec["rules"], "rules", self.reporter) if "rules" in spec else None,
            active_in=self._active_in(spec),
            starts_in=self._starts_in(spec, card_type),
            values=self._values(spec, card_type),
            own_keys=frozenset(own),
            places={key: value.at for key, value in spec.items()},
        )

    def _inherited(self, card_type: TypeDef) -> Table:
        """What the cards of a type have unless they say otherwise. The nearest type that gives a key wins."""
        if card_type.name not in self.inherited:
            tables = [self.declared.defaults[name] for name in card_type.lineage]
            self.inherited[card_type.name] = reduce(Table.over, tables)
        return self.inherited[card_type.name]

    def _look(self, spec: Table, key: str, card_type: TypeDef) -> str:
        return prose(spec[key], self.reporter) if key in spec and key not in card_type.fields else ""

    def _coordinate(self, spec: Table, key: str, card_type: TypeDef) -> int | None:
        if not self._look(spec, key, card_type):
            return None
        value = read_value(spec[key], NUMBER, key, self.reporter)
        return value if isinstance(value, int) else None

    def _check_keys(self, spec: Table, card_type: TypeDef, at: Span) -> None:
        strangers = [key for key in spec if key not in ALL_CARD_KEYS and (key not in card_type.fields or key == ACTIVE)]
        for key in strangers:
            self._stranger(spec, key, card_type)
        for key in sorted(card_type.required - spec.keys()):
            if not spec.damaged and not nearest(key, strangers):
                self.reporter.add(at, "missing-key", f"{_any(card_type)} needs `{key}`.", how_to_add(key, at))
        for key in ("copies", "text", "back", "starts_in", *(key for key in LOOK_KEYS if key not in card_type.fields)):
            if key in spec and not isinstance(spec[key], Scalar):
                self.reporter.add(spec.pop(key).at, "bad-value", f"`{key}` should be a single value.")

    def _stranger(self, spec: Table, key: str, card_type: TypeDef) -> None:
        written, field = spec.written[key], self.package.fields.get(key)
        if key in self.reporter.doubtful:
            return
        if field and key != ACTIVE:
            at = spec[key].at if written.in_cell else written.at
            hint = f"It is a field of: {', '.join(sorted(field.types))}."
            hint += f" This card gets its type at {spec['type'].at.place}." if "type" in spec else ""
            hint += " Empty this cell, or head the column `text` if it is what players read." * written.in_cell
            self.reporter.add(at, "unknown-field", f"{_any(card_type)} has no `{key}`.", hint)
        else:
            known = [*(self.package.fields if written.in_cell else card_type.fields), *ALL_CARD_KEYS]
            slip = slip_for(key, known)
            hint = f"Did you mean `{slip}`?" if slip else suggest(key, [name for name in known if name != ACTIVE])
            if not hint:
                hint = f"{_any(card_type)} has {join([f'`{name}`' for name in card_type.fields if name != ACTIVE])}."
                hint = f"{hint * (len(card_type.fields) > 1)} Remarks of your own go under `notes`."
            hint += " Start a header with `#` to leave its column out." * written.in_cell
            self.reporter.add(
                written.at, "unknown-field", f"No card has a field called `{written.text}`.", hint.strip()
            )

    def _copies(self, spec: Table) -> int:
        copies = read_number(spec.text("copies")) if "copies" in spec else 1
        if copies is None or copies < 0:
            self.reporter.add(spec["copies"].at, "bad-value", "`copies` should be a whole number from 0.")
        return max(0, copies or 0)

    def _active_in(self, spec: Table) -> tuple[str, ...]:
        zones = (self.declared.zone_named(node) for node in words(spec, "active_in"))
        return tuple(zone.name for zone in zones if zone)

    def _starts_in(self, spec: Table, card_type: TypeDef) -> str:
        """In a game with deck lists, a card that says nothing is for those."""
        if "starts_in" not in spec:
            zones = [zone for zone in self.package.brought_zones if zone.at.layer in (0, spec["name"].at.layer)]
            return next((zone.name for zone in zones if zone.may_hold(card_type)), BOX)
        zone = self.declared.zone_named(spec["starts_in"])
        if zone and zone.owner == "card":
            message = "A card cannot start attached to another."
            self.reporter.add(spec["starts_in"].at, "bad-value", message, "Move it in the rules.")
            return BOX
        return zone.name if zone else BOX

    def _values(self, spec: Table, card_type: TypeDef) -> dict[str, Written]:
        values = {}
        for name, mode in card_type.fields.items():
            key = "active_if" if name == ACTIVE else name
            if key in spec and (value := self._field(spec[key], name, key, mode)) is not None:
                values[name] = value
        return values

    def _field(self, node: Data, name: str, key: str, mode: FieldMode) -> Written | None:
        kind = self.package.fields[name].kind
        if kind == UNKNOWN:
            return None
        if mode == "value":
            return read_value(node, kind, key, self.reporter)
        if mode == "formula" and isinstance(node, Scalar) and (kind.words or kind.base in ("number", "flag")):
            plain = parse_value(node.text, kind)
            if plain is not None:
                return plain
        return code(node, key, self.reporter, formula=mode == "formula")

    def _check_references(self, card: CardDef) -> None:
        for name, value in card.values.items():
            kind = self.package.fields[name].kind
            wanted = kind.single
            if wanted.base in ("card", "face") and self.package.types[card.type].fields[name] == "value":
                for node in value if isinstance(value, tuple) else [value]:
                    assert isinstance(node, Snippet)
                    other = self.package.card_at(node.text, node.span)
                    if other is None:
                        self._unknown(node)
                    elif not self.package.is_a(other.type, wanted.of):
                        self.reporter.add(
                            node.span,
                            "bad-value",
                            f"`{name}` should name {with_article(wanted.of)}, and this is {with_article(other.type)}.",
                        )

    def _check_size(self) -> None:
        package = self.package
        attachable = sum(zone.owner == "card" for zone in package.zones.values())
        most = min(limits.CARDS, limits.PLACES // max(1, attachable * (package.player_counts[-1] + 1)))
        sizes = {
            key: card.copies * (package.player_counts[-1] if package.zones[card.starts_in].per == "player" else 1)
            for key, card in package.cards.items()
            if not package.is_brought(card)
        }
        if sum(sizes.values()) > most:
            largest = self.specs[max(sizes, key=sizes.__getitem__)]
            at = largest.get("copies", largest["name"]).at
            self.reporter.add(at, "too-large", f"The game has over {most:,} cards.", "Use fewer copies.")
