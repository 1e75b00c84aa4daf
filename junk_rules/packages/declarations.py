"""Reads the types, zones, variables and settings of game.yaml and of expansions."""

import re
from collections.abc import Iterator
from typing import Any

from ..base.diagnostics import Reporter
from ..base.text import identifier, suggest
from ..model.declarations import BOX, CARD_KEYS, RESERVED, Definition, FieldDef, Package, TypeDef, VariableDef, ZoneDef
from ..model.kinds import BASIC, EFFECT, FLAG, NUMBER, UNKNOWN, Kind, read_kind
from .nodes import Scalar, Table
from .values import code, flag, number, read_value, words

_INHERITED = ("starts_in", "active_in", "active_if", "back")


class Declarations:
    def __init__(self, package: Package, reporter: Reporter) -> None:
        self.package, self.reporter = package, reporter
        self.specs: dict[str, Table] = {}  # by type
        self.defaults: dict[str, Table] = {}  # by type: what its cards have unless they say otherwise
        package.zones[BOX] = ZoneDef(name=BOX, at=package.at, about="Out of the game.", shown=False)
        package.fields["active"] = FieldDef(name="active", at=package.at, kind=FLAG, types={"card"})

    def read(self, files: list[Table]) -> None:
        for key, name, spec in self._entries(files, "types"):
            if name in self.specs:
                self.reporter.clash(key.at, f"The type `{name}`", self.specs[name].at)
            elif name in (*BASIC, "game", "formula", "effect", "list") and name != "card":
                self.reporter.add(
                    key.at, "reserved-word", f"`{name}` is a word of the language.", "Choose another name."
                )
                self.reporter.doubtful.add(name)
            else:
                self.specs[name], spec.at = spec, key.at
        self.specs.setdefault("card", Table(self.package.at))
        for name in self.specs:
            self._type(name, ())
        for key, name, spec in self._entries(files, "zones"):
            self._add(self.package.zones, self._zone(key, name, spec))
        for _, name, spec in self._entries(files, "zones"):
            if "refill_from" in spec:
                self._refill(self.package.zones[name], spec["refill_from"])
        for spec in self.specs.values():
            for node in words(spec, "starts_in") + words(spec, "active_in"):
                self.zone_named(node)
        for section in ("settings", "variables"):
            for key, name, spec in self._entries(files, section):
                self._add(self.package.variables, self._variable(key, name, spec, section == "settings"))

    def _entries(self, tables: list[Table], section: str) -> Iterator[tuple[Scalar, str, Any]]:
        for table in tables:
            entries = table.table(section)
            for name, spec in entries.items():
                key = entries.written[name]
                if name in RESERVED or (section == "fields" and name in (*CARD_KEYS, "active")):
                    self.reporter.add(
                        key.at, "reserved-word", f"`{name}` has a meaning already.", "Choose another name."
                    )
                elif not re.fullmatch(r"[^\W\d]\w{0,99}", name):
                    self.reporter.add(
                        key.at, "bad-value", f"`{key.text}` cannot be a name in rules.", "Use letters, digits and `_`."
                    )
                else:
                    yield key, name, spec
                    continue
                self.reporter.doubtful.add(name)

    def _add(self, table: dict[str, Any], found: ZoneDef | VariableDef) -> None:
        package = self.package
        others: list[Definition | None] = [package.zones.get(found.name), package.variables.get(found.name)]
        others.append(package.fields.get(found.name) if found.per not in ("game", "player") else None)
        if other := next(filter(None, others), None):
            self.reporter.clash(found.at, f"`{found.name}`", other.at)
        table.setdefault(found.name, found)

    def type_named(self, node: Scalar, also: tuple[str, ...] = ()) -> str | None:
        name = identifier(node.text)
        if name in self.specs or name in also:
            return name
        if name not in self.reporter.doubtful:
            hint = suggest(name, [*also, *self.specs])
            self.reporter.add(node.at, "unknown-type", f"There is no card type called `{node.text}`.", hint)
        return None

    def zone_named(self, node: Scalar) -> ZoneDef | None:
        zone = self.package.zones.get(name := identifier(node.text))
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
        found = TypeDef(name=name, at=spec.at, about=spec.text("about"), lineage=[name, *lineage])
        found.rules = code(spec["rules"], "rules", self.reporter) if "rules" in spec else None
        found.fields["active"] = "formula"
        own = self.defaults[name] = Table(spec.at)
        for key in _INHERITED:
            if key in spec:
                own[key], own.written[key] = spec[key], spec.written[key]
        for inherited in parents[::-1]:
            found.fields |= inherited.fields
            found.required |= inherited.required
        for entry in self._entries([spec], "fields"):
            self._field(found, *entry)
        self.package.types[name] = found
        return found

    def _kind(self, spec: Table, default: Kind, spelling: list[str]) -> Kind:
        if "one_of" in spec:
            word = Kind("text", words=tuple(node.text.strip() for node in spec["one_of"]))
            return Kind("list", item=word) if spelling[:1] == ["list"] else word
        kind = read_kind(spelling, self.specs) if spelling else default
        if kind is None:
            node = spec["kind"]
            hint = suggest(spelling[-1], [*BASIC, "formula", "effect", *self.specs])
            self.reporter.add(node.at, "unknown-type", f"There is no kind of value called `{node.text}`.", hint)
        return UNKNOWN if kind is None or spec.damaged else kind

    def _field(self, owner: TypeDef, key: Scalar, name: str, spec: Table | Scalar) -> None:
        if isinstance(spec, Scalar):
            node, spec = spec, Table(spec.at)
            spec["kind"] = node
        spelling, known = spec.text("kind").lower().split(), self.package.fields.get(name)
        mode = spelling.pop() if spelling[-1:] in (["formula"], ["effect"]) else "value"
        if "kind" not in spec and "one_of" not in spec and known and name in owner.fields:
            kind, mode = known.kind, owner.fields[name]
        else:
            kind = EFFECT if mode == "effect" else self._kind(spec, NUMBER, spelling)
        if known and known.kind != kind and UNKNOWN not in (known.kind, kind):
            message = (
                f"`{name}` is {known.kind.spelling} at {known.at.place}, and a field has one kind in the whole game."
            )
            self.reporter.add(key.at, "clash", message, "Rename one of them.")
            known.kind = UNKNOWN
        field = self.package.fields.setdefault(
            name, FieldDef(name=name, at=key.at, kind=kind, about=spec.text("about"))
        )
        field.types.add(owner.name)
        field.shown &= flag(spec, "shown", True)
        owner.fields[name] = mode
        if flag(spec, "required"):
            owner.required.add(name)
        if "default" in spec:
            self.defaults[owner.name][name], self.defaults[owner.name].written[name] = spec["default"], key

    def _per(self, spec: Table) -> str:
        return self.type_named(spec["per"], ("game", "player")) or "player" if "per" in spec else "game"

    def _zone(self, key: Scalar, name: str, spec: Table) -> ZoneDef:
        zone = ZoneDef(
            name=name, at=key.at, about=spec.text("about"), private=flag(spec, "private"), per=self._per(spec)
        )
        zone.seen_by = spec.text("seen_by", "nobody")
        zone.holds = self.type_named(spec["holds"]) or "card" if "holds" in spec else "card"
        zone.never_holds = tuple(filter(None, map(self.type_named, words(spec, "never_holds"))))
        zone.counted, zone.remembered, zone.shown = (
            flag(spec, word, True) for word in ("counted", "remembered", "shown")
        )
        if zone.seen_by == "owner" and zone.per != "player" and not spec.damaged:
            message = "Only a zone that each player has can be seen by its owner."
            self.reporter.add(spec["seen_by"].at, "bad-value", message, "Add `per: player`.")
        return zone

    def _refill(self, zone: ZoneDef, node: Scalar) -> None:
        spare = self.zone_named(node)
        if spare and (spare is zone or spare.per not in ("game", zone.per)):
            self.reporter.add(
                node.at, "bad-value", f"`{zone.name}` needs another zone, of the game or of the same owner."
            )
        elif spare:
            zone.refill_from = spare.name

    def _variable(self, key: Scalar, name: str, spec: Table, setting: bool) -> VariableDef:
        kind = self._kind(spec, NUMBER, spec.text("kind").lower().split())
        found = VariableDef(
            name=name, at=key.at, about=spec.text("about"), kind=kind, default=kind.empty, setting=setting
        )
        found.per, found.resets = self._per(spec), spec.get("resets")
        found.private, found.shown = flag(spec, "private"), flag(spec, "shown", True)
        found.minimum, found.maximum = number(spec, "min"), number(spec, "max")
        if "default" in spec and (kind.item or kind).base in ("card", "face"):
            self.reporter.add(
                spec["default"].at, "bad-value", "A variable that holds cards starts empty.", "Set it in the rules."
            )
        elif "default" in spec and kind != UNKNOWN:
            found.default = read_value(spec["default"], kind, name, self.reporter)
        elif kind.words or found.minimum:
            found.default = kind.words[0] if kind.words else found.minimum
        if found.resets and identifier(found.resets.text) == "never":
            found.resets.text = "never"
        return found
