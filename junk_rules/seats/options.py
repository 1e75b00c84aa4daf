"""The options put to a player. Each is made once from its key, which holds only what its chooser sees, and reused."""

from __future__ import annotations

import threading
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import Any

from ..engine.machine import Question
from ..engine.program import Program
from ..engine.wording import fill, plain, word, zone_name
from ..model.kinds import NONE, Kind

_CACHED = 400_000  # options, counted each time that a list is worked out


@dataclass(frozen=True, slots=True)
class Target:
    """What an option is about. A card's `value` is its name, or its back's if hidden; a player's is a seat."""

    kind: str
    value: Any
    zone: str | None = None
    owner: int | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Option:
    """One thing that a player may do. `id` is stable text, and `str(option)` is its label."""

    id: str
    kind: str
    label: str
    targets: tuple[Target, ...]
    _key: Any = field(compare=False)
    _game: str = field(compare=False)

    def __str__(self) -> str:
        return self.label

    def __repr__(self) -> str:
        return f"<Option {self.id!r}: {self.label}>"


class Options:
    """The options of one game and one list of player names, by key."""

    def __init__(self, program: Program, digest: str, names: tuple[str, ...]) -> None:
        self.program, self.digest, self.names = program, digest, names
        self._lock = threading.Lock()
        self._forget()

    def offered(self, question: Question) -> tuple[Option, ...]:
        offered, asked = question[2], question[1] << 5 | question[0]
        try:
            if len(offered) > 1:
                options: tuple[Option, ...] = itemgetter(*offered)(self._unmistakable[asked])
                return options
        except KeyError:
            pass
        keys = tuple(offered)
        return self._lists.get((asked, keys)) or self._list(asked, keys)

    def _list(self, asked: int, keys: tuple[Any, ...]) -> tuple[Option, ...]:
        with self._lock:
            self._size += len(keys)
            if self._size > _CACHED:
                self._forget()
            made = self._made
            made.update({key: self._make(key) for key in keys if key not in made})
            options = tuple(map(made.__getitem__, keys))
            unmistakable, first_with = self._unmistakable.setdefault(asked, {}), self._first_with.setdefault(asked, {})
            for key in keys:
                if (None, key) not in first_with:
                    first_with[None, key] = key
                    rivals = {first_with.setdefault(text, key) for text in (made[key].label, (made[key].id,))}
                    if rivals == {key}:
                        unmistakable[key] = made[key]
                    for rival in rivals - {key}:
                        unmistakable.pop(rival, None)
            options = self._lists[asked, keys] = _numbered(self._told_apart(options))
        return options

    def _forget(self) -> None:
        self._size = 0
        self._made: dict[Any, Option] = {}
        # By prompt and seat: the options whose label and id no other option has had there. Most lists are of these.
        self._unmistakable: dict[int, dict[Any, Option]] = {}
        self._first_with: dict[int, dict[Any, Any]] = {}
        self._lists: dict[tuple[int, tuple[Any, ...]], tuple[Option, ...]] = {}

    def _make(self, key: Any) -> Option:
        number, ordinal, *parts = self.program.unpack(key)
        site = self.program.sites[number]
        parts, extras = parts[: len(site.targets)], parts[len(site.targets) :]
        described = [self._target(kind, part) for kind, part in zip(site.kinds, parts, strict=False)]
        label = fill(self.program.layout, self.names, site, [*(value for value, _, _ in described), *extras])
        name = (
            site.id + ":" * bool(parts) + ",".join(text for _, _, text in described) + f"#{ordinal + 1}" * bool(ordinal)
        )
        return Option(name, site.role, label, tuple(target for _, target, _ in described), key, self.digest)

    def _target(self, kind: Kind, part: Any) -> tuple[Any, Target, str]:
        """A part of a key as a value for the label, a target, and its share of the id."""
        layout = self.program.layout
        if kind.base not in ("card", "zone"):
            value = plain(layout, kind, part)
            return (
                part,
                Target(kind.base, value),
                _escape(str(part) if kind.base == "player" else word(layout, (), kind, part)),
            )
        place, face = divmod(part, len(layout.faces)) if kind.base == "card" else (part, NONE)
        zone, seat, _ = layout.places[place]
        name, owner = zone.name if zone else None, None if seat == NONE else seat
        where = (name or "") + f".{seat}" * (seat != NONE)
        if kind.base == "zone":
            return place, Target("zone", name, name, owner), where
        card = layout.faces[face]
        return face, Target("card", card.name, name, owner), f"{_escape(card.name)}{'' if card.card else '?'}@{where}"

    def _told_apart(self, options: tuple[Option, ...]) -> tuple[Option, ...]:
        """Adds to equal labels the card or place that differs, or failing that a number."""
        if len({option.label for option in options}) == len(options):
            return options
        groups: dict[str, list[int]] = {}
        for index, option in enumerate(options):
            groups.setdefault(option.label, []).append(index)
        result, taken = list(options), set(groups)
        for label, indexes in groups.items():
            if len(indexes) > 1:
                taken.discard(label)
                details = [self._details(options[index]) for index in indexes]
                for index, own in zip(indexes, details, strict=True):
                    differing = [
                        detail for detail in dict.fromkeys(own) if not all(detail in other for other in details)
                    ]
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
                details.append(zone_name(layout, self.names, layout.zone_base[target.zone] + (target.owner or 0)))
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
