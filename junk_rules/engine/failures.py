"""Turns a failure inside running rules into a RuleError that speaks of the author's lines and cards."""

from collections import Counter
from traceback import walk_tb
from typing import NamedTuple

from ..base.diagnostics import Span
from ..base.errors import RuleError
from ..base.text import join
from ..model.kinds import NONE
from .machine import Machine

_SHOWN_LINKS = 12


class _Link(NamedTuple):
    title: str
    at: Span
    card: str | None


def _links(m: Machine, failure: BaseException) -> list[_Link]:
    """The routines under way, outermost first: those put away in frames, then those on Python's stack."""
    program = m.program
    under_way: list[tuple[int, Span | None, int]]
    under_way = [(routine, None, arguments[1]) for routine, arguments in m.stack if routine in program.titles]
    under_way += [
        (int(frame.f_code.co_name[1:]), program.lines[frame.f_code.co_filename][line], frame.f_locals.get("this", NONE))
        for frame, line in walk_tb(failure.__traceback__)
        if frame.f_code.co_filename in program.lines
    ]
    return [
        _Link(title, at or start, None if this == NONE else program.layout.faces[m.face[this]].name)
        for routine, at, this in under_way
        for title, start in [program.titles[routine]]
        if title
    ]


def rule_error(m: Machine, failure: BaseException) -> RuleError:
    links = _links(m, failure)
    repeated = [link for link, count in Counter(links).items() if count > 3]
    if isinstance(failure, RecursionError):
        circle = list(dict.fromkeys(link.title for link in repeated))
        message = (
            f"A value depends on itself: {' -> '.join(circle + circle[:1])}." if circle else "Values nest too deeply."
        )
    else:
        message = "A number was divided by zero." if isinstance(failure, ZeroDivisionError) else failure.args[0]
    looping = [link.card for link in repeated if link.card]
    if len(failure.args) > 1:
        looping += [m.program.layout.faces[m.face[card]].name for card in failure.args[1] if card != NONE]
    if looping:
        message += f" In the loop: {join(sorted(set(looping)))}."
    if repeated:
        links = list(dict.fromkeys(links))
    if not links:
        return RuleError(message)
    chain = [f"{link.title}{f' ({link.card})' if link.card else ''}, {link.at.place}" for link in links]
    card = next((link.card for link in reversed(links) if link.card), None)
    return RuleError(message, card, links[-1].at.path, links[-1].at.position[0], chain[-_SHOWN_LINKS:])
