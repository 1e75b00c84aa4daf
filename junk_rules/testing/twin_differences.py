"""Tells a leak from the other ways in which twin worlds can come apart, and finds the line that caused it.

A rule may act on a secret in plain sight: reveal a card, move it, pay for it. That is a *deed*, and from there on the
seat can rightly tell the worlds apart. A leak is any difference in what it gets while the deeds are the same.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from ..base.diagnostics import Span
from ..base.json_types import JsonObject
from ..engine.machine import Machine
from ..engine.wording import describe
from ..explain.telling import cards_in
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import VariableDef
from ..model.kinds import NOTHING, NUMBER
from ..model.vocabulary import Operation
from ..seats.logs import LogEntry
from ..seats.waiting import pause_point, pause_points
from .twins import World


class Difference(NamedTuple):
    words: str  # what the seat gets in each world
    at: Span | None  # its cause
    code: str  # of the warning that an author silences to say that it is meant

    @property
    def is_meant(self) -> bool:
        return self.at is not None and self.at.silences(self.code)


def _is_a_deed(variable: VariableDef) -> bool:
    """Whether a change to it is meant to be seen by whoever sees it."""
    return variable.is_secret or variable.kind.single.base == "card" or (variable.shown and variable.kind == NUMBER)


def _is_talk(world: World, entry: LogEntry) -> bool:
    if entry.event == "set":
        return not _is_a_deed(world.machine.program.package.variables[entry.args["name"]])
    if entry.event in ("look", "show"):  # The seat is only told that someone else has seen a card.
        return world.seat not in entry.args.get("to", [entry.args.get("player")])
    return entry.event == "say"


def _variables(world: World) -> Iterator[tuple[VariableDef, str, object]]:
    """Each that the seat sees, with how it is spoken of and its value."""
    tables: list[JsonObject] = [world.view, *world.view["players"]]
    for table in tables:
        for name, value in table["variables"].items():
            whose = f"{table['name']}'s " if "name" in table else ""
            yield world.machine.program.package.variables[name], f"{whose}`{name}`", value


def _as_it_lies(part: object) -> object:
    """Zones without their cards' values, since a value that follows a leaking variable is no deed."""
    if isinstance(part, list):
        return list(map(_as_it_lies, part))
    if isinstance(part, dict):
        return {
            key: value if key == "variables" else _as_it_lies(value) for key, value in part.items() if key != "values"
        }
    return part


def deeds(world: World) -> object:
    """A line of several moves counts as its cards one by one, so that how lines are grouped is no deed."""
    done: list[object] = []
    for entry in world.news:
        if entry.event == "move":
            done += [(card, entry.args["source"], entry.args["target"]) for card in entry.args["cards"]]
        elif not _is_talk(world, entry):
            done.append(entry.text)
    table = (
        [_as_it_lies(world.view["zones"]), world.view["current"], world.view["phases"]],
        [each["playing"] for each in world.view["players"]],
    )
    return done, table, [(name, value) for variable, name, value in _variables(world) if _is_a_deed(variable)]


def where_it_waits(world: World) -> Span | None:
    return next((point.at for point in pause_points(world.machine)), None)


def in_what_is_shown(real: World, twin: World) -> Iterator[Difference]:
    """For worlds with the same deeds."""
    names = [player["name"] for player in real.view["players"]]
    named = real.view["waiting_for"], twin.view["waiting_for"]
    if named[0] != named[1] and None not in named and real.seat not in named:
        yield Difference(
            f"it waits for {names[named[0]]} in one, and for {names[named[1]]} in the other",
            where_it_waits(real),
            "unseen-branch",
        )
    if where_it_waits(real) != where_it_waits(twin):
        return  # One has got further than the other, as when a hidden card asks its owner something.
    yield from _in_logs(real, twin)
    for (variable, name, one), (_, _, other) in zip(_variables(real), _variables(twin), strict=True):
        if one != other:
            yield Difference(
                f"{name} is {one!r} in one, and {other!r} in the other",
                _setting(variable.name, real, twin),
                "shows-hidden",
            )
    for one, other in zip_longest(real.view["notes"], twin.view["notes"]):
        if one != other:
            yield Difference(_either("a note", one, other), None, "shows-hidden")
    yield from _in_questions(real, twin)


def _either(what: str, one: object, other: object) -> str:
    one, other = (other, one) if one is None else (one, other)
    return f'{what} reads "{one}" in one, and ' + (
        "is missing from the other" if other is None else f'"{other}" in the other'
    )


def _in_logs(real: World, twin: World) -> Iterator[Difference]:
    for event in ("say", "look", "show", "set", "move"):
        lines = [[entry for entry in world.news if entry.event == event] for world in (real, twin)]
        for index, (one, other) in enumerate(zip_longest(*lines)):
            if str(one) != str(other):
                if event == "set":
                    at = _setting((one or other).args["name"], real, twin)
                else:
                    at = _odd_one_out(_WRITES.get(event, lambda _: False), index, real, twin)
                yield Difference(_either("a line of the log", one, other), at, "shows-hidden")
                break


_WRITES: dict[str, Callable[[stmt.Statement], bool]] = {
    "say": lambda node: isinstance(node, stmt.Say) and node.audience is None,
    "look": lambda node: isinstance(node, stmt.Do) and node.call.event is Operation.LOOK,
    "show": lambda node: isinstance(node, stmt.Do) and node.call.event is Operation.REVEAL_TO,
}


def _odd_one_out(fits: Callable[[stmt.Statement], bool], index: int, real: World, twin: World) -> Span | None:
    """Of the statements that fit: one that ran in only one world, or else the one at that place in the order."""
    ran, ran_in_twin = ([node for node in world.statements if fits(node)] for world in (real, twin))
    candidates: Sequence[stmt.Statement] = [
        node for node in (*ran, *ran_in_twin) if ran.count(node) != ran_in_twin.count(node)
    ]
    candidates = candidates or ran[index:] or ran[-1:]
    return candidates[0].at if candidates else None


def _setting(name: str, real: World, twin: World) -> Span | None:
    def sets_it(node: stmt.Statement) -> bool:
        return (
            isinstance(node, stmt.Assign)
            and isinstance(node.target, expr.ReadVariable)
            and node.target.variable.name == name
        )

    return _odd_one_out(sets_it, -1, real, twin)


def _in_questions(real: World, twin: World) -> Iterator[Difference]:
    one, other = real.question(), twin.question()
    if one and other and one[0] != other[0]:
        yield Difference(_either("the question", one[0], other[0]), where_it_waits(real), "shows-hidden")
    elif (
        one
        and other
        and (odd := [option for option in (*one[1], *other[1]) if (option in one[1]) != (option in other[1])])
    ):
        program = real.machine.program
        at = program.sites[program.keys.site(odd[0]._key)].at or where_it_waits(real)
        yield Difference(f'"{odd[0].label}" is on offer in only one', at, "offers-hidden")


def in_samples(real: World, twin: World) -> Iterator[Difference]:
    """For worlds in which the seat is asked, and has been shown just the same."""
    samples, names = (real.sample(), twin.sample()), [player["name"] for player in real.view["players"]]
    paths = [[point.at for point in pause_points(sample)] for sample in samples]
    if paths[0] != paths[1]:
        at = next(one or other for one, other in zip_longest(*paths) if one != other)
        yield Difference("a bot's samples show which branch the question is under", at, "unseen-branch")
        return
    for (at, name, one), (_, _, other) in zip(*(_held_names(sample, names) for sample in samples), strict=False):
        if one != other:
            yield Difference(
                f"a bot's samples have `{name}` as {one} in one, and as {other} in the other", at, "holds-secret"
            )


def _held_names(machine: Machine, players: Sequence[str]) -> Iterator[tuple[Span, str, str]]:
    """Of hidden cards, which are dealt again, all that is kept is how many a name has."""
    sees = machine.program.layout.sees[-1]
    for frame in machine.stack:
        point = pause_point(machine.program, frame)
        for position, name, _, _ in point.names if point else ():
            value = frame[1][position]
            cards = cards_in(name.kind, value)
            if name.name == "this" or value is None:
                continue
            if name.kind.item == NOTHING:  # It began as `[]`, and so may hold anything.
                yield name.at, name.name, f"a list of {len(value)}"
            elif all(sees[machine.place[card]] for card in cards):
                yield name.at, name.name, describe(machine, players, name.kind, value)
            else:
                yield name.at, name.name, f"a list of {len(cards)}" if name.kind.item else "a hidden card"
