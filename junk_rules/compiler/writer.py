"""What every part of the compiler shares: numbering, the table of constants, and the function being written."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

from ..base.diagnostics import Span
from ..engine import events
from ..engine.program import WATCHERS, Program, Site
from ..language.terms import Checked, Hook, Local, Routine, Template, Term
from ..model.kinds import Kind
from .code import Code, Function
from .layout import lay_out

_ATOM = re.compile(r"[\w.]+|\(\)|-\d+")


class Writer:
    def __init__(self, checked: Checked) -> None:
        self.checked, self.package = checked, checked.package
        self.layout = lay_out(self.package)
        self.program = Program(self.package, self.layout)
        self.hooks: dict[Hook, int] = {("watch", None): WATCHERS}
        for hook in checked.hooks:
            self.hooks.setdefault(hook, len(self.hooks))
        self.constants: dict[str, Any] = {}
        self.functions: list[Function] = []
        self.pending: list[Callable[[], None]] = []
        self.site_of: dict[object, int] = {}  # by template or window, for advice
        self._indexes: dict[object, int] = {}
        self._next_index = len(events.RESUMABLE)
        self._shared: dict[object, str] = {}
        self._key_bases: dict[int, int] = {}
        self._temps = count()
        self.block: list[Code] = []
        self.at: Span | None = None
        self.names: dict[int, str] = {}
        self.routine: Routine | None = None

    def index(self, key: object, write: Callable[[int], None], size: int = 1) -> int:
        """The index of a routine. The first time it is asked for, `write` is queued."""
        if key not in self._indexes:
            index = self._indexes[key] = self._next_index
            self._next_index += size
            self.pending.append(lambda: write(index))
        return self._indexes[key]

    def constant(self, value: Any) -> str:
        if type(value) in (int, bool) or value is None or value == ():
            return repr(value)
        name = f"K{len(self.constants)}"
        self.constants[name] = value
        return name

    def shared(self, key: object, make: Callable[[], Any]) -> str:
        """A constant that is made once."""
        if key not in self._shared:
            self._shared[key] = self.constant(make())
        return self._shared[key]

    def site(self, role: str, template: Template, kinds: Sequence[Kind] | None = None, **more: Any) -> int:
        kinds = [value.kind for value in template.values] if kinds is None else kinds
        self.program.sites.append(Site(role, tuple(template.pieces), tuple(kinds), **more))
        self.site_of[template] = len(self.program.sites) - 1
        return len(self.program.sites) - 1

    def key_base(self, site: int) -> int:
        """Sets aside a run of packed keys for a site, as long as there are tags."""
        program = self.program
        if site not in self._key_bases:
            self._key_bases[site] = program.key_bases[-1] + len(self.layout.faces) * len(self.layout.places) + 64
            program.key_bases.append(self._key_bases[site])
            program.key_sites.append(site)
        return self._key_bases[site]

    def phase(self, name: str) -> int:
        return self.checked.phases.index(name) if name in self.checked.phases else -1

    # The function being written

    @contextmanager
    def function(self, index: int, params: list[str], routine: Routine | None) -> Iterator[None]:
        self.block, self.routine, self.at = [], routine, routine.at if routine else None
        self.names = {routine.you.number: "you", routine.this.number: "this"} if routine else {}
        yield
        self.functions.append(function := Function(index, params, self.block))
        self.program.titles[index] = (routine.title, routine.at) if routine else ("", self.package.at)
        if function.catches:
            self.program.catches.add(index)

    def name(self, local: Local) -> str:
        return self.names.get(local.number) or f"v{local.number}"

    def temp(self, value: str | None = None) -> str:
        name = f"t{next(self._temps)}"
        if value is not None:
            self.line(f"{name} = {value}")
        return name

    def once(self, value: str) -> str:
        """A name for a value that is used more than once."""
        return value if _ATOM.fullmatch(value) else self.temp(value)

    def line(self, text: str) -> None:
        self.block.append(Code("line", text, self.at))

    def call(self, text: str) -> None:
        """A call that may pause."""
        self.block.append(Code("call", text, self.at))

    def spend(self, steps: object = 1) -> None:
        self.line(f"m.fuel -= {steps}")
        self.line("if m.fuel < 0: raise exhausted()")

    @contextmanager
    def into(self, block: list[Code]) -> Iterator[list[Code]]:
        outer, self.block = self.block, block
        yield block
        self.block = outer

    @contextmanager
    def nest(self, what: str, text: str = "") -> Iterator[Code]:
        self.block.append(code := Code(what, text, self.at))
        with self.into(code.body):
            yield code


def row(values: Sequence[str]) -> str:
    """The code for a tuple."""
    return f"({', '.join(values)},)" if values else "()"


def slug(template: Template) -> str:
    words = re.findall(r"\w+", " ".join(piece for piece in template.pieces if isinstance(piece, str)).lower())
    return "-".join(words) or "option"


def local_of(term: Term) -> Local | None:
    return term.data if term.op == "local" else None
