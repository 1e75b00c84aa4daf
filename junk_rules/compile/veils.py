"""The tables by which views and samples keep secrets: what analysis has found, by the numbers of the program."""

from collections.abc import Callable, Mapping, Sequence

from ..analysis.actions import local_read
from ..analysis.plain_sight import PlainSight
from ..analysis.singling import holds_cards
from ..engine.program import DONE, NO, YES, HeldName, PausePoint, PausePoints
from ..model import statements as stmt
from ..model.expressions import ReadLocal
from . import ir
from .assembly import Assembly
from .code import Code


def pause_points(code: Code, function: ir.Function, frame: Sequence[ir.Variable | None]) -> PausePoints:
    secrecy, names, points = code.facts.secrecy, code.names(), []
    for pause, live in function.live.items():
        held = []
        for position, variable in enumerate(frame):
            if variable in live and (name := names.get(variable)):
                unread = code.unread.get(name)
                is_unread = unread in pause.also_kept
                held.append(
                    HeldName(position, name, secrecy.follows_face(name), frame.index(unread) if is_unread else None)
                )
        is_always_asked = isinstance(pause, ir.Ask) and pause.at not in secrecy.may_be_forced
        points.append(PausePoint(pause.at, pause.at in secrecy.veiled, is_always_asked, tuple(held)))
    return PausePoints(len(function.parameters), points)


def routines_holding(points: Mapping[int, PausePoints], is_such: Callable[[HeldName], bool]) -> frozenset[int]:
    held = ((routine, name) for routine, each in points.items() for point in each.in_order for name in point.names)
    return frozenset(routine for routine, name in held if is_such(name))


def public_sites(assembly: Assembly) -> frozenset[int]:
    labels = assembly.facts.secrecy.secret_labels
    return frozenset([DONE, YES, NO, *(site for label, site in assembly.sites.numbers.items() if label not in labels)])


def advice_in_sight(assembly: Assembly) -> dict[int, tuple[int, ...]]:
    """Such a routine takes (you, this, *parameters). A card that it never reads does not matter."""
    plain_sight, found = PlainSight(assembly.facts), {}
    for advice in assembly.model.advice:
        if advice.about and advice in assembly.numbers and plain_sight.suffices_for(advice):
            read = {node.local for node in assembly.facts.inventory.nodes[advice] if isinstance(node, ReadLocal)}
            names = enumerate([advice.header.you, advice.header.this, *advice.parameters])
            found[assembly.numbers[advice]] = tuple(at for at, name in names if name in read and holds_cards(name.kind))
    return found


def captures_following_faces(assembly: Assembly) -> dict[int, tuple[int, ...]]:
    follows, found = assembly.facts.secrecy.follows_face, {}
    for rule, number in assembly.numbers.items():
        captures = (isinstance(rule, stmt.Rule) and rule.captures) or ()
        if positions := tuple(index for index, each in enumerate(captures) if follows(each.outside)):
            found[number] = positions
    for statement, effect in assembly.model.pending.items():
        names = enumerate(map(local_read, statement.captured))
        if effect in assembly.numbers:
            found[assembly.numbers[effect]] = tuple(index for index, name in names if name and follows(name))
    return found
