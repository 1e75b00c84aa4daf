"""Reads the types, zones, variables and settings of game.yaml and of expansions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar, cast

from ..base.diagnostics import Reporter, Snippet
from ..base.text import identifier, suggest
from ..model.declarations import (
    ACTIVE,
    BOX,
    CARD_KEYS,
    RESERVED,
    Definition,
    FieldDef,
    FieldMode,
    Namespace,
    Package,
    TypeDef,
    VariableDef,
    ZoneDef,
)
from ..model.kinds import BASIC, EFFECT, FLAG, NUMBER, UNKNOWN, Kind, RuleValue, read_kind
from .deck_limits import check_deck_limits, deck_limits
from .extending import extend_variables, has_all_words, with_words
from .nodes import Scalar, Table
from .sharing import check_range, check_sharing, is_by_team
from .values import code, flag, number, read_value, words
from .yielding import warn_if_taken, yields

_INHERITED = ("starts_in", "active_in", "active_if", "back")
_MODES: dict[str, FieldMode] = {"formula": "formula", "effect": "effect"}

_NAMESPACES: dict[str, Namespace] = {
    "types": "types",
    "zones": "zones",
    "settings": "variables",
    "variables": "variables",
    "fields": "fields",
}

S = TypeVar("S", ZoneDef, VariableDef)


def _with_kind(kind: Scalar) -> Table:
    """A field may be given as its kind alone."""
    spec = Table(kind.at)
    spec["kind"] = kind
    return spec


class Declarations:
    def __init__(self, package: Package, reporter: Reporter) -> None:
        self.package, self.reporter = package, reporter
        self.specs: dict[str, Table] = {}  # by type
        self.defaults: dict[str, Table] = {}  # by type: what its cards have unless they say otherwise
        self.first_kinds: dict[str, Kind] = {}  # by field: its kind before any expansion added words to it
        package.zones[BOX] = ZoneDef(name=BOX, at=package.at, about="Out of the game.", shown=False)
        package.fields[ACTIVE] = FieldDef(name=ACTIVE, at=package.at, kind=FLAG, types=frozenset({"card"}))

    def read(self, files: list[Table]) -> None:
        for key, name, spec in self._entries(files, "types"):
            if name in self.specs:
                if name == "card" or not yields(self.package, "types", name, key.at, self.specs[name].at):
                    self.reporter.clash(key.at, f"The type `{name}`", self.specs[name].at)
            elif name in (*BASIC, "game", "formula", "effect", "list") and name != "card":
                self.reporter.add(
                    key.at, "reserved-word", f"`{name}` is a word of the language.", "Choose another name."
                )
                self.reporter.doubtful.add(name)
            else:
                self.specs[name], spec.at = spec, key.at
        self.specs.setdefault("card", Table(self.package.at))
        # An expansion's own types come after what it adds to the game's, so that they inherit that too.
        for name in [name for name, spec in self.specs.items() if spec.at.layer == 0]:
            self._type(name, ())
        for file in files:
            self._extend_types(file.table("extend").table("types"))
        for name in self.specs:
            self._type(name, ())
        for key, name, spec in self._entries(files, "zones"):
            self._add("zones", self.package.zones, self._zone(key, name, spec))
        for _, name, spec in self._entries(files, "zones"):
            if "refill_from" in spec:
                self._refill(self.package.zones[name], spec["refill_from"])
        for spec in self.specs.values():
            for node in words(spec, "starts_in") + words(spec, "active_in"):
                self.zone_named(node)
        for section in ("settings", "variables"):
            for key, name, spec in self._entries(files, section):
                self._add("variables", self.package.variables, self._variable(key, name, spec, section == "settings"))
        extend_variables(files, self.package, self.reporter)

    def _entries(self, tables: list[Table], section: str) -> Iterator[tuple[Scalar, str, Table]]:
        for table in tables:
            entries = table.table(section)
            for name, spec in entries.items():
                key = entries.written[name]
                if name in RESERVED or (section == "fields" and name in (*CARD_KEYS, ACTIVE)):
                    self.reporter.add(
                        key.at, "reserved-word", f"`{name}` has a meaning already.", "Choose another name."
                    )
                elif not re.fullmatch(r"[^\W\d]\w{0,99}", name):
                    self.reporter.add(
                        key.at, "bad-value", f"`{key.text}` cannot be a name in rules.", "Use letters, digits and `_`."
                    )
                else:
                    spec = spec if isinstance(spec, Table) else _with_kind(spec)
                    if key.at.layer == 0 and not flag(spec, "private"):
                        warn_if_taken(self.package, self.reporter, _NAMESPACES[section], name, key.at)
                    # To declare a field may be to share the game's. All else that an expansion declares is its own.
                    is_its_own = key.at.layer > 0 and section != "fields"
                    yield key, name if is_its_own else self.package.key(_NAMESPACES[section], name, key.at), spec
                    continue
                self.reporter.doubtful.add(name)

    def _add(self, namespace: Namespace, table: dict[str, S], found: S) -> None:
        package = self.package
        others: list[Definition | None] = [package.zones.get(found.name), package.variables.get(found.name)]
        others.append(package.fields.get(found.name) if found.owner == "card" else None)
        for other in filter(None, others):
            if (other.at.layer == 0) == (found.at.layer == 0) or found.name in (BOX, ACTIVE):
                self.reporter.clash(found.at, f"`{found.name}`", other.at)
                break
            games_own, expansions_own = sorted([other, found], key=lambda each: each.at.layer)
            if other is table.get(found.name):
                yields(package, namespace, found.name, expansions_own.at, games_own.at)
            elif not games_own.private:  # They stand in different tables, so neither needs another key.
                self.reporter.shadows(expansions_own.at, f"`{found.name}`", games_own.at)
        table.setdefault(found.name, found)

    def type_named(self, node: Scalar, also: tuple[str, ...] = ()) -> str | None:
        name = self.package.key("types", identifier(node.text), node.at)
        if name in self.specs or name in also:
            return name
        if name not in self.reporter.doubtful:
            hint = suggest(name, [*also, *self.specs])
            self.reporter.add(node.at, "unknown-type", f"There is no card type called `{node.text}`.", hint)
        return None

    def zone_named(self, node: Scalar) -> ZoneDef | None:
        zone = self.package.zones.get(self.package.key("zones", name := identifier(node.text), node.at))
        if zone is None and name not in self.reporter.doubtful:
            self.reporter.add(
                node.at, "unknown-zone", f"There is no zone called `{node.text}`.", suggest(name, self.package.zones)
            )
        elif zone and zone.private and zone.at.layer != node.at.layer:
            self.reporter.add(node.at, "private", f"`{name}` is private to {self.package.name}.", "Use a public name.")
        return zone

    def _type(self, name: str, extending: tuple[str, ...]) -> TypeDef:
        if name in self.package.types:
            return self.package.types[name]
        spec, parents = self.specs[name], []
        for node in words(spec, "extends"):
            if (parent := self.type_named(node)) in (*extending, name) or (parent and name == "card"):
                self.reporter.add(node.at, "circle", f"`{name}` cannot extend `{parent}`, which extends it.")
            elif parent:
                parents.append(self._type(parent, (*extending, name)))
        parents = parents or ([self._type("card", ())] if name != "card" else [])
        # A type that two parents share comes after both.
        lineage = list(dict.fromkeys(other for parent in parents[::-1] for other in parent.lineage[::-1]))[::-1]
        rules = code(spec["rules"], "rules", self.reporter) if "rules" in spec else None
        own = self.defaults[name] = Table(spec.at)
        for key in _INHERITED:
            if key in spec:
                own[key], own.written[key] = spec[key], spec.written[key]
        fields: dict[str, FieldMode] = {ACTIVE: "formula"}
        for inherited in parents[::-1]:
            fields |= inherited.fields
        required = {field for inherited in parents for field in inherited.required}
        fallback_rules: dict[str, Snippet] = {}
        for written, field, field_spec in self._entries([spec], "fields"):
            fields[field] = self._field(name, written, field, field_spec, fields.get(field))
            fallback_rules |= self._fallback_rules(field, field_spec)
            if flag(field_spec, "required"):
                required.add(field)
        self.package.types[name] = TypeDef(
            name=name,
            at=spec.at,
            about=spec.text("about"),
            lineage=(name, *lineage),
            fields=fields,
            required=frozenset(required),
            rules=rules,
            fallback_rules=fallback_rules,
        )
        return self.package.types[name]

    def _fallback_rules(self, field: str, spec: Table) -> dict[str, Snippet]:
        rules = code(spec["fallback_rules"], "fallback_rules", self.reporter) if "fallback_rules" in spec else None
        return {field: rules} if rules else {}

    def _extend_types(self, entries: Table) -> None:
        for key, spec in entries.items():
            if name := self.type_named(entries.written[key]):
                for written, field, field_spec in self._entries([spec], "fields"):
                    self._extend_type(self._type(name, ()), written, field, field_spec)

    def _extend_type(self, extended: TypeDef, key: Scalar, field: str, spec: Table) -> None:
        """Gives a field to a type and to all that extend it, or gives more words to a field that the type has."""
        types, known = self.package.types, self.package.fields.get(field)
        if flag(spec, "required"):
            message = f"The game's own cards do not give `{field}`, so it cannot be required."
            self.reporter.add(spec["required"].at, "bad-value", message, "Give it a `default` instead.")
        if known and known.kind.single.words and field in extended.fields and "one_of" in spec:
            more = with_words(known.kind, tuple(node.text.strip() for node in spec["one_of"]))
            self.package.fields[field] = replace(known, kind=more)
            spec = spec.over(Table(spec.at))
            del spec["one_of"]
            spec.pop("kind", None)
        mode = self._field(extended.name, key, field, spec, extended.fields.get(field))
        fallback_rules = {**extended.fallback_rules, **self._fallback_rules(field, spec)}
        types[extended.name] = replace(extended, fallback_rules=fallback_rules)
        for name, found in list(types.items()):
            if extended.name in found.lineage and field not in found.fields:
                types[name] = replace(found, fields={**found.fields, field: mode})

    def _kind(self, spec: Table, default: Kind, spelling: list[str]) -> Kind:
        if "one_of" in spec:
            word = Kind("text", words=tuple(node.text.strip() for node in spec["one_of"]))
            return Kind("list", item=word) if spelling[:1] == ["list"] else word
        kind = read_kind(spelling, self.specs) if spelling else default
        if kind is None:
            node = spec["kind"]
            hint = suggest(spelling[-1], [*BASIC, "formula", "effect", *self.specs])
            self.reporter.add(node.at, "unknown-type", f"There is no kind of value called `{node.text}`.", hint)
        if kind is None or spec.damaged:
            return UNKNOWN
        return self.package.kind_at(kind, spec["kind"].at) if spelling else kind

    def _field(self, card_type: str, key: Scalar, name: str, spec: Table, inherited: FieldMode | None) -> FieldMode:
        """Enters one field of a type among the game's fields, and gives how that type's cards write it."""
        spelling, known = spec.text("kind").lower().split(), self.package.fields.get(name)
        mode = _MODES[spelling.pop()] if spelling and spelling[-1] in _MODES else "value"
        if "kind" not in spec and "one_of" not in spec and known and inherited:
            kind, mode = known.kind, inherited
        else:
            kind = EFFECT if mode == "effect" else self._kind(spec, NUMBER, spelling)
        if known and key.at.layer > 0 and has_all_words(kind, self.first_kinds.get(name, known.kind)):
            kind = with_words(known.kind, kind.single.words)
            known = replace(known, kind=kind)
        self.first_kinds.setdefault(name, kind)
        if known and known.kind != kind and UNKNOWN not in (known.kind, kind):
            if yields(self.package, "fields", identifier(key.text), key.at, known.at):
                return mode
            message = (
                f"`{name}` is {known.kind.spelling} at {known.at.place}, and a field has one kind in the whole game."
            )
            self.reporter.add(key.at, "clash", message, "Rename one of them.")
            known = replace(known, kind=UNKNOWN)
        field = known or FieldDef(name=name, at=key.at, kind=kind, about=spec.text("about"))
        shown = field.shown and flag(spec, "shown", True)
        self.package.fields[name] = replace(field, types=field.types | {card_type}, shown=shown)
        if "default" in spec:
            self.defaults[card_type][name], self.defaults[card_type].written[name] = spec["default"], key
        return mode

    def _per(self, spec: Table) -> str:
        if is_by_team(spec, self.package, self.specs):
            return "player"
        also = ("game", "player", *["team"] * bool(self.package.teams))
        return self.type_named(spec["per"], also) or "player" if "per" in spec else "game"

    def _zone(self, key: Scalar, name: str, spec: Table) -> ZoneDef:
        zone = ZoneDef(
            name=name,
            at=key.at,
            about=spec.text("about"),
            private=flag(spec, "private"),
            per=self._per(spec),
            by_team=is_by_team(spec, self.package, self.specs),
            seen_by=spec.text("seen_by", "nobody"),
            ordered=flag(spec, "ordered"),
            holds=self.type_named(spec["holds"]) or "card" if "holds" in spec else "card",
            never_holds=tuple(filter(None, map(self.type_named, words(spec, "never_holds")))),
            brought=deck_limits(spec),
            keeps_owner=flag(spec, "keeps_owner"),
            counted=flag(spec, "counted", True),
            remembered=flag(spec, "remembered", True),
            shown=flag(spec, "shown", True),
        )
        for unneeded in ("counted", "remembered") if zone.seen_by == "everyone" else ():
            if unneeded in spec and not flag(spec, unneeded, True):
                message = f"`{unneeded}` has no effect here, since everyone sees every card in `{name}`."
                self.reporter.add(spec.written[unneeded].at, "no-effect", message, "Take it out.")
        check_sharing(zone, spec, self.package, self.reporter)
        check_deck_limits(zone, spec, self.reporter)
        if zone.keeps_owner and zone.owner == "player":
            message = (
                f"`keeps_owner` is for a zone of the game or of a card. What lies in a player's `{name}` is theirs."
            )
            self.reporter.add(spec.written["keeps_owner"].at, "bad-value", message, "Take it out.")
        return zone

    def _refill(self, zone: ZoneDef, node: Scalar) -> None:
        spare = self.zone_named(node)
        if spare and (spare is zone or spare.one_per not in ("game", zone.one_per)):
            self.reporter.add(
                node.at, "bad-value", f"`{zone.name}` needs another zone, of the game or of the same owner."
            )
        elif spare:
            self.package.zones[zone.name] = replace(zone, refill_from=spare.name)

    def _variable(self, key: Scalar, name: str, spec: Table, setting: bool) -> VariableDef:
        kind = self._kind(spec, NUMBER, spec.text("kind").lower().split())
        for bound in ("min", "max") if kind not in (NUMBER, UNKNOWN) else ():
            if bound in spec:
                message = f"`{bound}` has no effect here, since `{name}` is {kind}."
                self.reporter.add(spec.written[bound].at, "no-effect", message, "Take it out.")
        resets: Scalar | None = spec.get("resets")
        if resets and identifier(resets.text) == "never":
            resets.text = "never"
        variable = VariableDef(
            name=name,
            at=key.at,
            about=spec.text("about"),
            private=flag(spec, "private"),
            per=self._per(spec),
            by_team=is_by_team(spec, self.package, self.specs),
            seen_by=spec.text("seen_by", "everyone"),
            kind=kind,
            default=self._default(name, kind, spec),
            resets=resets,
            shown=flag(spec, "shown", True),
            setting=setting,
            minimum=number(spec, "min"),
            maximum=number(spec, "max"),
            kept_in=tuple(zone.name for zone in map(self.zone_named, words(spec, "kept_in")) if zone),
        )
        if variable.kept_in and variable.owner != "card":
            message = f"Only a card's variable is reset by a move, and `{name}` is not one."
            self.reporter.add(spec.written["kept_in"].at, "bad-value", message, "Add `per: card`, or take it out.")
        if not setting:
            check_sharing(variable, spec, self.package, self.reporter)
            check_range(variable, spec, self.reporter)
        return variable

    def _default(self, name: str, kind: Kind, spec: Table) -> RuleValue:
        if "default" in spec and kind.single.base in ("card", "face"):
            message = "A variable that holds cards starts empty."
            self.reporter.add(spec["default"].at, "bad-value", message, "Set it in the rules.")
            return kind.empty
        if "default" in spec and kind != UNKNOWN:
            # Only cards and faces are read as the text of a name, and those have been refused.
            return cast(RuleValue, read_value(spec["default"], kind, name, self.reporter))
        return kind.words[0] if kind.words else number(spec, "min") or kind.empty
