"""The function that is being lowered. Every lowering function is given one, and adds instructions to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ..analysis.listeners import Hook
from ..base.diagnostics import Span
from ..engine import journal, probes
from ..engine.questions import Unread
from ..model.expressions import Expression
from ..model.game import Effect
from ..model.kinds import NOTHING
from ..model.statements import Block, Header, Reaction
from ..model.symbols import Local
from . import ir
from .assembly import Assembly
from .liveness import live_at_pauses


class Stopping(NamedTuple):
    """A `stop` inside a phase must first leave that phase, so that its rules and resets run. These carry it out."""

    outermost_depth: ir.Variable
    stopped: ir.Variable
    result: ir.Variable


class Code:
    def __init__(self, assembly: Assembly, header: Header | None = None) -> None:
        self.assembly, self.facts, self.layout = assembly, assembly.facts, assembly.layout
        self.revision = assembly.revision
        self.result = NOTHING  # the kind that its `stop with` gives
        self.routine: Effect | Reaction | None = None  # whose statements these are
        self.block: ir.Block = []  # where the next instruction goes
        self.at: Span | None = header.at if header else None  # and where in the rules it comes from
        self.reads_you = False
        self.counts_calls = True  # see `ir.Function`
        self.open_loops = 0  # of those that values make. The loops of statements count their own steps
        self.stopping: Stopping | None = None
        # The variables that single out a card while the statement at hand is paused (see analysis/singling.py).
        self.cards_in_use: Sequence[ir.Variable] = ()
        self.lists_looped_over: Sequence[ir.Variable] = ()  # by the `for` loops around it, where they are of cards
        # For each name that a sample may draw again: the variable with what could have come of its choice or pick.
        self.unread: dict[Local, ir.Variable] = {}
        self.unread_in_use: Sequence[ir.Variable] = ()  # those that are needed while the statement at hand is paused
        self.unpaid_nodes = 0  # how much has been lowered since the last charge for work
        self._operands: dict[Local, ir.Operand] = {header.you: ir.YOU, header.this: ir.THIS} if header else {}
        self._variables = 0

    def finish(self, number: int, parameters: Sequence[ir.Variable]) -> ir.Function:
        return ir.Function(number, parameters, self.block, live_at_pauses(self.block), self.counts_calls)

    # Variables

    def new_variable(self) -> ir.Variable:
        self._variables += 1
        return ir.Variable(f"v{self._variables}")

    def variable(self, local: Local) -> ir.Variable:
        """The variable of a local that is about to be given a value."""
        found = self.read(local)
        assert isinstance(found, ir.Variable), "code that is written out in place does not set its parameters"
        return found

    def variables(self, locals_: Iterable[Local]) -> list[ir.Variable]:
        return [self.variable(local) for local in locals_]

    def read(self, local: Local) -> ir.Operand:
        if local not in self._operands:
            self._operands[local] = self.new_variable()
        found = self._operands[local]
        self.reads_you = self.reads_you or found is ir.YOU
        return found

    def names(self) -> dict[ir.Variable, Local]:
        return {variable: local for local, variable in self._operands.items() if isinstance(variable, ir.Variable)}

    @contextmanager
    def in_place(self, operands: Mapping[Local, ir.Operand]) -> Iterator[None]:
        """For writing out the body of another routine here, with these operands for its locals."""
        outer, self._operands = self._operands, dict(operands)
        yield
        self._operands = outer

    def temporary(self, value: ir.Operand) -> ir.Variable:
        """A new variable with this value."""
        variable = self.new_variable()
        self.set(variable, value)
        return variable

    def reusable(self, value: ir.Operand) -> ir.Operand:
        """An operand that can be used several times, with no work done twice."""
        return value if isinstance(value, (ir.Variable, ir.Constant, ir.State)) else self.temporary(value)

    # Instructions

    def set(self, variable: ir.Variable, value: ir.Operand) -> None:
        self.block.append(ir.Set(self.at, variable, value))

    def add_to(self, variable: ir.Variable, amount: ir.Operand) -> None:
        self.set(variable, ir.op(ir.Op.ADD, variable, amount))

    def unpack(self, variables: Sequence[ir.Variable], items: ir.Operand) -> None:
        if variables:
            self.block.append(ir.Unpack(self.at, variables, items))

    def store(self, table: ir.Operand, key: ir.Operand, value: ir.Operand) -> None:
        self.block.append(ir.Store(self.at, table, key, value))

    def append(self, buffer: ir.Operand, value: ir.Operand) -> None:
        self.block.append(ir.Append(self.at, buffer, value))

    def record(self, record: ir.Operand) -> None:
        self.append(ir.State.JOURNAL, record)

    def note_cause(self) -> None:
        """This comes before whatever the log may tell, so that it can say which card did that."""
        with self.when(ir.op(ir.Op.UNEQUAL, ir.State.CAUSE, ir.THIS)):
            self.block.append(ir.SetState(self.at, ir.State.CAUSE, ir.THIS))
            self.record(ir.list_of([ir.Constant(journal.CAUSED), ir.THIS]))

    def end_line(self) -> None:
        """Moves before this are not told in one line of the log with those after it."""
        self.record(ir.Constant(journal.PAUSED))

    def end_line_if_veiled(self, *hooks: Hook) -> None:
        """Where a hidden rule of one of these hooks may ask, the line must end whether or not one does."""
        if self.revision.lines_end_alike and not self.facts.secrecy.veiled_hooks.isdisjoint(hooks):
            self.end_line()

    def keep_unread(self, name: Local, *fields: ir.Operand) -> None:
        """`fields` are those of an `Unread`. It does nothing if the name is always read before anyone is asked."""
        if name in self.facts.secrecy.held_unread:
            self.unread[name] = self.temporary(ir.helper(Unread, *fields))

    def probe(self, note: Callable[..., probes.Note], *fields: ir.Operand) -> None:
        """Tells the observers, if the program is being compiled for any."""
        if self.assembly.is_probed:
            self.do(ir.engine(probes.notify, ir.helper(note, *fields)))

    def set_result(self, value: ir.Operand) -> None:
        self.block.append(ir.SetState(self.at, ir.State.RESULT, value))

    def do(self, call: ir.Runtime | ir.Invoke) -> None:
        self.block.append(ir.Do(self.at, call))

    def wait_for(self, call: ir.Runtime | ir.Invoke, only_if: ir.Operand | None = None) -> None:
        self.block.append(ir.Await(self.at, call, only_if, self.cards_in_use, self.unread_in_use))

    def ask(self, call: ir.Runtime) -> None:
        self.block.append(ir.Ask(self.at, call, self.cards_in_use, self.unread_in_use))

    def spend(self, steps: ir.Operand = ir.ONE, checked: bool = True) -> None:
        self.block.append(ir.Spend(self.at, steps, checked))

    def return_(self, value: ir.Operand | None = None) -> None:
        self.block.append(ir.Return(self.at, value))

    def return_if(self, condition: ir.Operand, value: ir.Operand) -> None:
        self.block.append(ir.If(self.at, condition, [ir.Return(self.at, value)], []))

    def break_out(self) -> None:
        self.block.append(ir.Break(self.at))

    def break_if(self, condition: ir.Operand) -> None:
        self.block.append(ir.If(self.at, condition, [ir.Break(self.at)], []))

    # Blocks. Within each `with`, instructions go into the inner block.

    @contextmanager
    def into(self, block: ir.Block) -> Iterator[ir.Block]:
        outer, self.block = self.block, block
        yield block
        self.block = outer

    @contextmanager
    def when(self, condition: ir.Operand) -> Iterator[ir.Block]:
        """It gives the block for when the condition does not hold, which `into` can fill."""
        if condition is ir.TRUE:
            yield []
            return
        self.block.append(branch := ir.If(self.at, condition, [], []))
        outer, self.block = self.block, branch.then
        yield branch.otherwise
        self.block = outer

    def either(
        self, condition: ir.Operand, then: Callable[[], ir.Operand], otherwise: Callable[[], ir.Operand]
    ) -> ir.Operand:
        """One of two values. The instructions that each needs run only if it is the one."""
        with self.into([]) as before_first:
            first = then()
        with self.into([]) as before_second:
            second = otherwise()
        if not before_first and not before_second:
            return ir.op(ir.Op.IF_ELSE, condition, first, second)
        result = self.new_variable()
        with self.when(condition) as other_block:
            self.block += before_first
            self.set(result, first)
        with self.into(other_block):
            self.block += before_second
            self.set(result, second)
        return result

    @contextmanager
    def loop(self) -> Iterator[None]:
        self.block.append(loop := ir.Loop(self.at, []))
        with self.into(loop.body):
            yield

    @contextmanager
    def for_each(self, variable: ir.Variable, items: ir.Operand) -> Iterator[None]:
        self.block.append(loop := ir.ForEach(self.at, variable, items, []))
        with self.into(loop.body):
            yield


# The functions that an outer module passes to an inner one, for the parts that nest.
LowerValue = Callable[[Code, Expression], ir.Operand]
LowerBlock = Callable[[Code, Block], None]
