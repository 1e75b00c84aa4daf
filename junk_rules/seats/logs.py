"""Tells the journal as one seat saw it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, assert_never

from ..base.json_types import JsonObject
from ..base.text import join
from ..engine import journal
from ..engine.machine import Machine
from ..engine.program import Program, Site
from ..engine.wording import card_list, face_name, placed_card, plain, render, seen, whose, word, zone_name
from ..model.declarations import VariableDef
from ..model.kinds import NONE, RuleValue, innermost_items
from .actions import UntoldAction, as_a_cause
from .bookmarks import Bookmarks
from .faces import describe_faces
from .knowledge import Knowledge
from .noticing import notices


@dataclass(frozen=True)
class LogEntry:
    """Something that happened. `event` says what, and `args` holds the same facts as `text`, ready for JSON."""

    text: str
    event: str
    args: Mapping[str, Any]

    def __str__(self) -> str:
        return self.text

    def _detached(self) -> "LogEntry":
        """A copy that a program may change, with no effect on later logs. Nothing in `args` is nested any deeper."""
        args = {name: value.copy() if isinstance(value, (list, dict)) else value for name, value in self.args.items()}
        return LogEntry(self.text, self.event, args)


class _UntoldMove(NamedTuple):
    """Moves in a row between the same two places make one entry, so it is told once the row has ended."""

    source: int
    target: int
    faces: list[int]
    positions: list[int]  # from which they left, if that was an ordered zone
    refs: list[int | None]
    cause: JsonObject | None  # None unless it is the same for them all
    # These have the card that a zone is on as the seat knew it at the last of the moves.
    route: str
    ends: dict[str, object]


class _Bookmark(NamedTuple):
    entries: int
    knowledge: Knowledge
    causing: int


def _or_none(seat: int) -> int | None:
    return None if seat == NONE else seat


def _in_public_order(faces: list[int], refs: list[int | None]) -> tuple[list[int], list[int | None]]:
    pairs = sorted(zip(faces, refs, strict=True), key=lambda pair: (pair[0], pair[1] or 0))
    return [face for face, _ in pairs], [ref for _, ref in pairs]


# The engine makes these of its own accord.
_OF_NO_CARD = frozenset(["phase", "start_over", "come_back"])
# No seat notices these, but they end lines or change what it knows.
_UNTOLD = frozenset([journal.Paused, journal.Veiled, journal.Pointed, journal.Caused])


class Narrator:
    def __init__(self, program: Program, names: Sequence[str], seat: int) -> None:
        self.program, self.layout, self.names = program, program.layout, names
        self.knowledge = Knowledge(self.layout, seat)
        self.told = 0  # how many entries it has given
        self.has_a_past = False  # whether there were entries before those
        self._entries: list[LogEntry] = []  # that it has yet to give
        self._records_read = 0
        self._causing = NONE  # the card whose rule is making the records
        self._action: UntoldAction | None = None
        self._move: _UntoldMove | None = None
        self._resolving = NONE  # a pending effect that is about to run, whose move to the box goes without saying
        self._left_from: dict[int, int] = {}  # the position that each card of the latest record had before it
        self._bookmarks = Bookmarks(_Bookmark(0, self.knowledge.copy(), NONE), len(self.layout.printed))

    def skip_to(self, records: int, knowledge: Knowledge, causing: int) -> None:
        """Leaves out so many records. `knowledge` is the seat's after them, and `causing` is `Machine.cause` there."""
        self.knowledge, self._records_read, self._causing = knowledge.copy(), records, causing

    def catch_up(self, machine: Machine) -> list[LogEntry]:
        """Gives the entries that are new since the last time."""
        for read, record in enumerate(machine.records(self._records_read), self._records_read + 1):
            if notices(self.layout, self.knowledge.seat, record, self.knowledge.is_secret) or type(record) in _UNTOLD:
                self._take_in(record)
                self._tell(record)
            if read >= self._bookmarks.next_due and isinstance(record, journal.Paused):  # Nothing is untold there.
                told = self.told + len(self._entries)
                self._bookmarks.add(read, _Bookmark(told, self.knowledge.copy(), self._causing))
        self._records_read = machine.recorded
        self._tell_action()
        self._tell_move()
        news, self._entries = self._entries, []
        self.told += len(news)
        return news

    def go_back(self, records: int) -> None:
        """After an undo, which has left this many records. All the entries past `told` will then be given again."""
        if records < self._records_read:
            self._records_read, marked = self._bookmarks.last_within(records)
            self.knowledge, self._causing = marked.knowledge.copy(), marked.causing
            self.told = marked.entries

    def _add(self, text: str, event: str, refs: Iterable[int | None] = (), **args: object) -> None:
        self._tell_move()
        cause = None if event in _OF_NO_CARD else as_a_cause(self.knowledge, self.names, self._causing)
        self._entries.append(LogEntry(text, event, {**args, "refs": list(refs), "cause": cause}))

    def _take_in(self, record: journal.Record) -> None:
        if isinstance(record, (journal.Paused, journal.Acted, journal.LaidOut)):
            self._tell_action()
            self._tell_move()
        knowledge = self.knowledge
        if knowledge.orders:
            self._left_from = {
                card: knowledge.position(card) for each in journal.moves_in(record) for card in each.cards
            }
        knowledge.take_in(record)
        if self._action:
            self._action.notice(record)

    def _tell(self, record: journal.Record) -> None:
        names, layout = self.names, self.layout
        match record:
            case journal.Paused() | journal.Ran() | journal.Sampled() | journal.Pointed() | journal.Veiled():
                pass
            case journal.Reordered() | journal.Vanished():
                pass
            case journal.Caused():
                self._causing = record.card
            case journal.Created():
                self._created(record)
            case journal.Resolving():
                name, self._resolving = self._card_name(record.card), record.card
                self._add(f"Resolves: {name}", "resolve", [self.knowledge.ref_of(record.card)], card=name)
            case journal.Moved(cards=[self._resolving]):
                self._resolving = NONE
            case journal.Moved() | journal.Exchanged():
                for each in journal.moves_in(record):
                    self._moved(each.cards, each.source, each.target)
            case journal.Acted():
                site = self.program.sites[record.move.site]
                self._action = UntoldAction(len(self._entries), record.move, site, self.knowledge, names)
                self._add("", "action")
            case journal.VariableSet():
                variable, seat = layout.slots[record.slot]
                if variable and variable.shown:
                    self._set(
                        variable, record.value, whose(layout, names, variable, seat), record.slot, player=_or_none(seat)
                    )
            case journal.VariableShown():
                self._variable_shown(record)
            case journal.Hinted():
                self._hinted(record)
            case journal.SatOut(seat=seat):
                words, event = ("is back in", "come_back") if record.is_back else ("sits out", "sit_out")
                self._add(f"{names[seat]} {words}.", event, player=seat)
            case journal.CardVariableSet():
                if layout.card_variables[record.variable].shown:
                    name = self._card_name(record.card)
                    holder = record.card, record.variable
                    self._set(
                        layout.card_variables[record.variable],
                        record.value,
                        f"{name}'s ",
                        holder,
                        [self.knowledge.ref_of(record.card)],
                        card=name,
                    )
            case journal.TurnPassed():
                self._add(f"{names[record.seat]}'s turn.", "turn", player=record.seat)
            case journal.Shuffled(place=place):
                if self._is_shown(place):
                    self._add(f"Shuffled: {zone_name(layout, names, place)}.", "shuffle", zone=self._place(place))
            case journal.Shown():
                self._shown(record)
            case journal.Rolled(seat=seat, number=number):
                self._add(f"{names[seat]} rolls {number}.", "roll", player=seat, number=number)
            case journal.Said(audience=None):
                site = self.program.sites[record.site]
                self._add(
                    render(layout, names, site, record.values, self.knowledge.face_of),
                    "say",
                    self._refs_in(site, record.values),
                )
            case journal.Said():  # To tell someone a card is to name it, whether or not they have seen it.
                site = self.program.sites[record.site]
                self._add(
                    render(layout, names, site, record.values, self.knowledge.face.__getitem__),
                    "tell",
                    self._refs_in(site, record.values),
                )
            case journal.PhaseBegan():
                name = self.program.phases[record.phase].name
                self._add(f"{name.replace('_', ' ').capitalize()} begins.", "phase", phase=name)
            case journal.FaceChanged():
                if record.borrowed:
                    name = layout.faces[record.face].name
                    self._add(
                        f"A card turns into {name}.", "turn_into", [self.knowledge.ref_of(record.card)], card=name
                    )
            case journal.Left():
                self._add(f"{names[record.seat]} leaves the game.", "leave", player=record.seat)
            case journal.LaidOut():
                if self.told or self._entries or self.has_a_past:
                    self._add("Everything goes back to the start.", "start_over")
            case _:
                assert_never(record)

    def _refs_in(self, site: Site, values: Sequence[RuleValue]) -> list[int]:
        """Of the cards that a line names. To point at a face-down one would tell which card the rule has found."""
        named = [value for kind, value in zip(site.kinds, values, strict=True) if kind.single.base == "card"]
        cards = [card for value in named for card in innermost_items(value) if isinstance(card, int)]
        known = [card for card in cards if card not in self.knowledge.pools]
        return [*dict.fromkeys(filter(None, map(self.knowledge.ref_of, known)))]

    def _tell_action(self) -> None:
        if action := self._action:
            text, args = action.told()
            self._entries[action.entry], self._action = LogEntry(text, "action", args), None

    # Cards and variables

    def _moved(self, cards: Sequence[int], source: int, target: int) -> None:
        knowledge = self.knowledge
        if source == target and source in knowledge.hands:
            return
        # A move is told if both its ends are shown, or if one is and the seat saw the cards.
        shown_ends = self._is_shown(source) + self._is_shown(target)
        if shown_ends < (1 if knowledge.sees[source] or knowledge.sees[target] else 2):
            return
        if self._move and (self._move.source, self._move.target) != (source, target):
            self._tell_move()
        cause = as_a_cause(self.knowledge, self.names, self._causing)
        _, _, faces, positions, refs, earlier_cause, *_ = self._move or _UntoldMove(
            source, target, [], [], [], cause, "", {}
        )
        refs += [knowledge.ref_in_move(card, source, target) for card in cards]
        faces += [knowledge.face_of(card) for card in cards]
        positions += [self._left_from[card] for card in cards] if source in knowledge.orders else []
        route = f"{self._where(source)} -> {self._where(target)}"
        ends: dict[str, object] = {"source": self._place(source), "target": self._place(target)}
        shared_cause = cause if cause == earlier_cause else None
        self._move = _UntoldMove(source, target, faces, positions, refs, shared_cause, route, ends)

    def _tell_move(self) -> None:
        if self._move is None:
            return
        (source, target, faces, positions, refs, cause, route, ends), self._move = self._move, None
        if source in self.knowledge.hands and not self.knowledge.sees[target]:
            faces, refs = _in_public_order(faces, refs)  # The order of a hand is a secret.
        placed = [placed_card(self.layout, self.names, *each) for each in zip(faces, positions, strict=False)]
        args: dict[str, object] = {"cards": self._face_names(faces), **ends}
        args |= {"positions": positions} if positions else {}
        text = f"{join(placed) or card_list(self.layout, self.names, faces)}: {route}"
        self._entries.append(LogEntry(text, "move", args | {"refs": refs, "cause": cause}))

    def _created(self, record: journal.Created) -> None:
        if self._is_shown(record.place):
            faces = [self.knowledge.face_of(card) for card in record.cards]
            text = f"New in {self._where(record.place)}: {card_list(self.layout, self.names, faces)}"
            refs = map(self.knowledge.refs.of.get, record.cards)
            self._add(text, "create", refs, cards=self._face_names(faces), target=self._place(record.place))

    def _shown(self, record: journal.Shown) -> None:
        faces = [self.knowledge.face_of(card) for card in record.cards]
        refs = [self.knowledge.refs.of.get(card) for card in record.cards]
        if not record.is_for(self.knowledge.seat):
            faces, refs = sorted(faces), [None] * len(faces)  # Which cards another was shown is not for this seat.
        source = record.places[0] if len(record.places) == 1 and self._is_shown(record.places[0]) else None
        cards = card_list(self.layout, self.names, faces) + (f" in {self._where(source)}" if source else "")
        args = {"cards": self._face_names(faces), "source": source and self._place(source)}
        if record.audience is None or record.is_a_look:
            verb, event = ("looks at", "look") if record.is_a_look else ("reveals", "reveal")
            self._add(f"{self.names[record.seat]} {verb} {cards}.", event, refs, player=record.seat, **args)
        else:  # Who did the showing is left out, since the others may not know that they take part.
            self._add(
                f"Shown to {self._players(record.audience)}: {cards}.", "show", refs, to=list(record.audience), **args
            )

    def _players(self, seats: Iterable[int]) -> str:
        return join([self.names[seat] for seat in sorted(set(seats))])

    def _hinted(self, record: journal.Hinted) -> None:
        faces, count = describe_faces(self.program, record.faces), len(record.positions)
        if record.fitting:
            which = f"{'cards' if count > 1 else 'card'} {join([str(position) for position in record.positions])}"
        else:
            which = "no card" if record.is_of_all else "none of those cards"
        verb = ("have" if count > 1 else "has") if faces.is_by_fields else "are" if count > 1 else "is"
        text = f"In {self._where(record.place)}, {which} {verb} {faces.words}."
        source, names = self._place(record.place), self._face_names(record.faces)
        refs = map(self.knowledge.ref_of, record.fitting)
        self._add(text, "hint", refs, player=record.seat, source=source, faces=names, positions=list(record.positions))

    def _variable_shown(self, record: journal.VariableShown) -> None:
        variable, seat = self.layout.slots[record.slot]
        assert variable
        named = whose(self.layout, self.names, variable, seat) + variable.name.replace("_", " ")
        args: dict[str, object] = {
            "name": variable.name,
            "player": _or_none(seat),
            "to": record.audience and list(record.audience),
        }
        if record.audience is None or self.knowledge.seat in record.audience:
            value = seen(self.layout, variable.kind, record.value, partial(self.knowledge.face_held_by, record.slot))
            named += f" is {word(self.layout, self.names, variable.kind, value)}"
            args["value"] = plain(self.layout, variable.kind, value)
        to = "Revealed" if record.audience is None else f"Shown to {self._players(record.audience)}"
        self._add(f"{to}: {named}.", "reveal_variable", (), **args)

    def _set(
        self,
        variable: VariableDef,
        value: RuleValue,
        whose: str,
        holder: Hashable,
        refs: Iterable[int | None] = (),
        **args: object,
    ) -> None:
        value = seen(self.layout, variable.kind, value, partial(self.knowledge.face_held_by, holder))
        text = f"{whose}{variable.name.replace('_', ' ')}: {word(self.layout, self.names, variable.kind, value)}."
        self._add(text, "set", refs, name=variable.name, value=plain(self.layout, variable.kind, value), **args)

    def _is_shown(self, place: int) -> bool:
        zone = self.layout.places[place].zone
        return bool(zone and zone.shown)

    def _place(self, place: int) -> dict[str, object]:
        zone, seat, host = self.layout.places[place]
        entry: dict[str, object] = {"name": zone and zone.name, "owner": _or_none(seat)}
        return entry if host == NONE else entry | {"on": self.knowledge.ref_of(host)}

    def _where(self, place: int) -> str:
        name, host = zone_name(self.layout, self.names, place), self.layout.places[place].host
        return name if host == NONE else f"{self._card_name(host)}'s {name}"

    def _card_name(self, card: int) -> str:
        return face_name(self.layout, self.names, self.knowledge.face_of(card))

    def _face_names(self, faces: Sequence[int]) -> list[str]:
        return [face_name(self.layout, self.names, face) for face in faces]
