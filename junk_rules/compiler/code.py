"""A small tree of Python code, and how it is written out as a function that can pause and go on.

Each `Call` is a numbered resume point. When it must pause, the function pushes a frame of its arguments, that number
(`pc`) and its live locals, and returns True. Called again with them, it skips to the point, entering the loops and
branches that hold it without testing them again.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from ..base.diagnostics import Span

_LOCAL = re.compile(r"\b[tv]\d+\b")
ALIASES = {"V": "m.vars", "Z": "m.zones", "LOC": "m.loc", "FACE": "m.face", "A": "m.active"}
_ALIAS = re.compile(rf"\b({'|'.join(ALIASES)})\b")
ASKED = "True"  # a call that always pauses, since the question has just been posted
REFRESH = "# refresh"  # a line that reads the aliases again, after `m` changes


@dataclass
class Code:
    """`what` is "line", "call", "if", "for", "loop" or "try". Only a "for" cannot hold a call."""

    what: str
    text: str
    at: Span | None
    body: list[Code] = field(default_factory=list)
    otherwise: list[Code] = field(default_factory=list)
    last: int = 0  # the highest resume point within


def mentions(block: list[Code], name: str) -> bool:
    word = re.compile(rf"\b{name}\b")
    return any(word.search(code.text) or mentions(code.body + code.otherwise, name) for code in block)


def counts_calls(block: list[Code]) -> bool:
    """Whether it calls routines that can pause. Such a function counts itself, since it may be part of a long chain."""
    return any(
        (code.what == "call" and code.text != ASKED and not code.text.startswith("ask_"))
        or counts_calls(code.body + code.otherwise)
        for code in block
    )


def can_pause(block: list[Code]) -> bool:
    return any(code.what == "call" or can_pause(code.body) or can_pause(code.otherwise) for code in block)


class Function:
    def __init__(self, index: int, params: list[str], body: list[Code]) -> None:
        self.index, self.params = index, params
        self.points = 0
        self.catches = False
        self.lines: list[tuple[str, Span | None]] = []
        self._stretch = 0
        self._stretches: dict[str, set[int]] = {}  # by local: the stretches between pauses in which it stands
        self._aliases: set[str] = set()
        self._survey(body)
        self._refresh = "; ".join(f"{name} = {ALIASES[name]}" for name in sorted(self._aliases)) or "pass"
        self._saved = [name for name, seen in self._stretches.items() if len(seen) > 1 and name not in params]
        extra = ["pc=0", *(f"{name}=None" for name in self._saved)] if self.points else []
        self._write(0, f"def r{index}({', '.join(['m', *params, *extra])}):", body[0].at if body else None)
        if counts_calls(body):
            self._write(1, "m.calls -= 1", None)
            self._write(1, f"if m.calls < 0: {self._pause('pc')}", None)
        if self._aliases:
            self._write(1, self._refresh, None)
        self._block(body, 1)

    def _survey(self, block: list[Code]) -> int:
        last = 0
        for code in block:
            repeats = code.what == "loop" and can_pause(code.body)
            self._stretch += repeats
            self._aliases.update(_ALIAS.findall(code.text))
            for name in _LOCAL.findall(code.text):
                self._stretches.setdefault(name, set()).add(self._stretch)
            if code.what == "call":
                self.points += 1
                self._stretch += 1
                code.last = self.points
            elif code.body or code.otherwise:
                self.catches |= code.what == "try"
                code.last = max(self._survey(code.body), self._survey(code.otherwise))
            last = code.last or last
        return last

    def _write(self, depth: int, text: str, at: Span | None) -> None:
        self.lines.append((" " * depth + text, at))

    def _pause(self, point: object) -> str:
        frame = ", ".join([*self.params, str(point), *self._saved])
        return f"m.stack.append(({self.index}, ({frame},))); return True"

    def _block(self, block: list[Code], depth: int) -> None:
        final = max((code.last for code in block), default=0)
        if not block:
            self._write(depth, "pass", None)
        passed = guarded = not final
        for code in block:
            if passed or code.last == final:
                self._code(code, depth)
                passed = True
            elif code.what == "call":
                self._call(code, depth, f"pc == {code.last}", "not pc and ")
                guarded = False
            elif code.last:
                self._write(depth, f"if pc <= {code.last}:", code.at)
                self._code(code, depth + 1)
                guarded = False
            else:
                if not guarded:
                    self._write(depth, "if not pc:", code.at)
                self._code(code, depth + 1)
                guarded = True

    def _call(self, code: Code, depth: int, resumes: str, arrives: str) -> None:
        self._write(depth, f"if {resumes}:", code.at)
        self._write(depth + 1, "pc = 0", code.at)
        if self.catches and code.text != ASKED:
            self._write(depth + 1, "if m.thrown is not None: rethrow(m)", code.at)
        self._write(depth, f"elif {arrives}({code.text}): {self._pause(code.last)}", code.at)

    def _code(self, code: Code, depth: int) -> None:
        text, at = code.text, code.at
        if code.what == "line":
            self._write(depth, self._refresh if text == REFRESH else text, at)
        elif code.what == "call":
            self._call(code, depth, "pc", "")
        elif code.what == "try":
            self._write(depth, "try:", at)
            self._block(code.body, depth + 1)
            self._write(depth, f"except Leave as leave: {text} = min({text}, leave.depth)", at)
        else:
            if code.what == "if" and code.last:
                inside = max((inner.last for inner in code.body), default=0)
                text = f"(pc <= {inside} if pc else {text})" if code.otherwise else f"pc or {text}"
            self._write(depth, {"if": f"if {text}:", "for": f"for {text}:", "loop": "while True:"}[code.what], at)
            self._block(code.body, depth + 1)
            if code.otherwise:
                self._write(depth, "else:", at)
                self._block(code.otherwise, depth + 1)
