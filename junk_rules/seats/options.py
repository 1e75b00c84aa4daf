"""The options put to a player. Each is made from its key, which holds only what its chooser sees."""

from __future__ import annotations

import threading
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import Any, NamedTuple

from ..engine.keys import Key
from ..engine.labels import Labelled
from ..engine.program import Program
from ..engine.questions import Question
from ..engine.wording import face_name, fill, placed_card, plain, word, zone_name
from ..model.kinds import NONE, TEXT, Kind, RuleValue, innermost_items

_MOST_KEPT = 200_000  # options. Past that the cache starts afresh


@dataclass(frozen=True, slots=True)
class Target:
    """What an option is about. A card's `value` is its name, or its back's if hidden; a player's is a seat."""

    kind: str
    value: Any
    zone: str | None = None
    owner: int | None = None
    position: int | None = None  # of a card in an ordered zone, from 1


@dataclass(frozen=True, slots=True, repr=False)
class Option:
    """One thing that a player may do. `id` is stable text, and `str(option)` is its label."""

    id: str
    kind: str
    label: str
    targets: tuple[Target, ...]
    _key: Key = field(compare=False)
    _game: str = field(compare=False)

    def __str__(self) -> str:
        return self.label

    def __repr__(self) -> str:
        return f"<Option {self.id!r}: {self.label}>"


class _Shelf:
    """The options that one seat has been offered at one prompt, each as it reads on its own.

    Options on offer together must differ in label and in id. Most do anyway, and are served as they are. Only a list
    with a `confusable` one, whose label or id an earlier one here has too, needs a closer look.
    """

    __slots__ = ("confusable", "ids", "is_shared", "labels", "options")

    def __init__(self, is_shared: bool) -> None:
        self.is_shared = is_shared
        self.options: dict[Key, Option] = {}
        self.confusable: set[Key] = set()
        self.labels: set[str] = set()
        self.ids: set[str] = set()

    def add(self, option: Option) -> None:
        if option.label in self.labels or option.id in self.ids:
            self.confusable.add(option._key)
        self.labels.add(option.label)
        self.ids.add(option.id)
        self.options[option._key] = option  # This comes last, since other threads read with no lock.


class _Described(NamedTuple):
    """One target of a key."""

    kind: Kind
    in_label: RuleValue
    target: Target
    in_id: str


class SharedOptions:
    """The options whose labels name no player. All the games of a program share them, in any thread."""

    def __init__(self, program: Program, digest: str) -> None:
        self.program, self.digest = program, digest
        self.lock = threading.Lock()
        self.made: dict[Key, Option] = {}
        self.shelves: dict[tuple[int, int], _Shelf] = {}  # by seat and prompt
        self.kept = 0


class Options:
    """The options for one list of players' names. A shelf is the shared one until it needs an option with a name."""

    def __init__(self, shared: SharedOptions, names: tuple[str, ...]) -> None:
        self.program, self.digest, self.names, self._shared = shared.program, shared.digest, names, shared
        self._shelves: list[dict[int, _Shelf]] = [{} for _ in names]  # by seat, then by prompt
        self._with_names: dict[Key, Option] = {}
        self._kept = 0

    def offered(self, question: Question) -> tuple[Option, ...]:
        keys = question.offered
        try:
            shelf = self._shelves[question.seat][question.prompt]
            found = itemgetter(*keys)(shelf.options)
        except KeyError:
            shelf = self._stock(question)
            found = itemgetter(*keys)(shelf.options)
        options: tuple[Option, ...] = found if type(found) is tuple else (found,)
        if shelf.confusable and not shelf.confusable.isdisjoint(keys):
            return _numbered(self._told_apart(options))
        return options

    def id_of(self, question: Question, key: Key | None) -> str:
        """Of an option that is on offer."""
        return next(option.id for option in self.offered(question) if option._key == key)

    def _stock(self, question: Question) -> _Shelf:
        shared, seat, prompt = self._shared, question.seat, question.prompt
        with shared.lock:
            if shared.kept > _MOST_KEPT:
                shared.made, shared.shelves, shared.kept = {}, {}, 0
            if self._kept > _MOST_KEPT:
                self._shelves, self._with_names, self._kept = [{} for _ in self.names], {}, 0
            shelf = self._shelves[seat].get(prompt) or shared.shelves.get((seat, prompt))
            if shelf is None:
                shelf = shared.shelves[seat, prompt] = _Shelf(is_shared=True)
            lacking = [self._option(key) for key in question.offered if key not in shelf.options]
            if shelf.is_shared and any(option._key in self._with_names for option in lacking):
                shelf, lacking = _Shelf(is_shared=False), list(map(self._option, question.offered))
            for option in lacking:
                shelf.add(option)
            self._kept += len(lacking)
            shared.kept += len(lacking) if shelf.is_shared else 0
            self._shelves[seat][prompt] = shelf
        return shelf

    def _option(self, key: Key) -> Option:
        option = self._shared.made.get(key) or self._with_names.get(key)
        if option is None:
            option = self._make(key)
            if self._may_name_a_player(key):
                self._with_names[key] = option
            else:
                self._shared.made[key] = option
                self._shared.kept += 1
        return option

    def _may_name_a_player(self, key: Key) -> bool:
        """A zone goes by its owner's name, and a pending effect by a label that may have one."""
        number, _, parts = self.program.keys.unpack(key)
        kinds = self.program.sites[number].kinds
        has_a_label = any(type(item) is Labelled for part in parts for item in innermost_items(part))
        return has_a_label or any(kind.single.base in ("player", "zone") for kind in kinds)

    def _make(self, key: Key) -> Option:
        number, ordinal, parts = self.program.keys.unpack(key)
        site = self.program.sites[number]
        count = len(site.targets)
        targets = [self._describe(kind, part) for kind, part in zip(site.kinds, parts[:count], strict=False)]
        worded = site._replace(kinds=(*(each.kind for each in targets), *site.kinds[count:]))
        label = fill(self.program.layout, self.names, worded, [*(each.in_label for each in targets), *parts[count:]])
        name = f"{site.id}:{','.join(each.in_id for each in targets)}" if targets else site.id
        name += f"#{ordinal + 1}" if ordinal else ""
        return Option(name, site.role, label, tuple(each.target for each in targets), key, self.digest)

    def _describe(self, kind: Kind, part: RuleValue) -> _Described:
        layout = self.program.layout
        if kind.base not in ("card", "zone"):
            text = str(part) if kind.base == "player" else word(layout, (), kind, part)
            return _Described(kind, part, Target(kind.base, plain(layout, kind, part)), _escape(text))
        assert isinstance(part, int)
        place, face = self.program.keys.place_and_face(part) if kind.base == "card" else (part, NONE)
        zone, seat, _ = layout.places[place]
        name, owner = zone.name if zone else None, None if seat == NONE else seat
        where = (name or "") + ("" if owner is None else f".{owner}")
        if kind.base == "zone":
            return _Described(kind, place, Target("zone", name, name, owner), where)
        shown = face_name(layout, self.names, face)
        in_id = f"{_escape(face_name(layout, (), face))}{'' if layout.faces[face].card else '?'}@{where}"
        if position := self.program.keys.position(part):
            words = placed_card(layout, self.names, face, position)
            return _Described(TEXT, words, Target("card", shown, name, owner, position), f"{in_id}/{position}")
        return _Described(kind, face, Target("card", shown, name, owner), in_id)

    def _told_apart(self, options: tuple[Option, ...]) -> tuple[Option, ...]:
        """Adds to equal labels the card or place that differs, or failing that a number."""
        taken = {option.label for option in options}
        if len(taken) == len(options):
            return options
        by_label: dict[str, list[int]] = {}
        for index, option in enumerate(options):
            by_label.setdefault(option.label, []).append(index)
        result = list(options)
        for label, indexes in by_label.items():
            if len(indexes) > 1:
                taken.discard(label)
                details = [self._details(options[index]) for index in indexes]
                for index, own in zip(indexes, details, strict=True):
                    differing = [each for each in dict.fromkeys(own) if not all(each in other for other in details)]
                    stem = unique = f"{label} ({', '.join(differing)})" if differing else label
                    number = 1
                    while unique in taken:
                        number += 1
                        unique = f"{stem} ({number})"
                    taken.add(unique)
                    result[index] = replace(options[index], label=unique)
        return tuple(result)

    def _details(self, option: Option) -> list[str]:
        layout, details = self.program.layout, []
        for target in option.targets:
            details.append(self.names[target.value] if target.kind == "player" else str(target.value))
            if target.kind == "card" and target.zone:
                details.append(zone_name(layout, self.names, layout.first_place[target.zone] + (target.owner or 0)))
        return details


def _numbered(options: tuple[Option, ...]) -> tuple[Option, ...]:
    """Keeps apart the ids of options that differ only in what their labels show."""
    if len({option.id for option in options}) == len(options):
        return options
    result: dict[str, Option] = {}
    for option in options:
        name, number = option.id, 1
        while name in result:
            number += 1
            name = f"{option.id}#{number}"
        result[name] = option if number == 1 else replace(option, id=name)
    return tuple(result.values())


def _escape(text: str) -> str:
    for special in "\\,@#?":
        text = text.replace(special, "\\" + special)
    return text
