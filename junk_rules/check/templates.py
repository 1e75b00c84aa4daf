"""Checks text with {values} in it: labels, questions, `say` and `show`."""

import re
from collections.abc import Sequence

from ..base.diagnostics import Span
from ..model.expressions import Expression, Template
from ..model.symbols import Local
from ..syntax import tree
from ..syntax.parser import parse_formula
from .expressions import check_storable
from .scope import Labelled, Scope

# A doubled brace, a value in braces, or a brace on its own.
_BRACES = re.compile(r"\{\{|\}\}|\{\s*([^{}]*)\}|[{}]")


def check_template(scope: Scope, node: tree.Text) -> Template:
    pieces: list[str | Expression] = []
    snippet, start, done = node.at.snippet, node.at.start + 1, 0
    for found in _BRACES.finditer(node.text):
        pieces.append(node.text[done : found.start()])
        done = found.end()
        if found[0] in ("{{", "}}"):
            pieces.append(found[0][0])
        elif found[1] is None:
            at = Span(snippet, start + found.start(), start + found.end())
            scope.faults.error(at, "syntax", f"This `{found[0]}` has no partner.", "Write it twice to show a brace.")
        else:
            inside = Span(snippet, start + found.start(1), start + found.end(1))
            pieces.append(check_storable(scope, parse_formula(inside, scope.faults.reporter)))
    pieces.append(node.text[done:])
    return Template(node.at, node.text, tuple(piece for piece in pieces if piece != ""))


def check_label(scope: Scope, node: tree.Text, parameters: Sequence[Local] = ()) -> Template:
    """The text of an option or a question, which advice may name. Such advice may read the parameters."""
    label = check_template(scope, node)
    readable = {name: found for name, found in scope.locals.items() if isinstance(found, Local) and found in parameters}
    note_label(scope, label, parameters, readable)
    return label


def note_label(scope: Scope, label: Template, parameters: Sequence[Local], readable: dict[str, Local]) -> None:
    if scope.draft.is_rehearsal:
        return
    labelled = Labelled(label, scope.draft.header.holder, tuple(parameters), readable, frozenset(scope.locals))
    scope.context.labels.setdefault(label.text, []).append(labelled)
