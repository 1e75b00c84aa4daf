"""The tables by which views and samples keep secrets: what analysis has found, by the numbers of the program."""

from collections.abc import Sequence

from ..analysis.actions import local_read
from ..engine.program import DONE, NO, YES, HeldName, PausePoint, PausePoints
from ..model import statements as stmt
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


def public_sites(assembly: Assembly) -> frozenset[int]:
    labels = assembly.facts.secrecy.secret_labels
    return frozenset([DONE, YES, NO, *(site for label, site in assembly.sites.numbers.items() if label not in labels)])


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
