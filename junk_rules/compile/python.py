"""The back end: writes each function of the intermediate form as one Python function.

Code that does not pause pays for no frame. Each pause has a number, from 1 in the order of the text. To pause, a
function pushes a frame of its parameters, that number and its live variables, and returns True. Called again with
them, it has the number in `pc`, and skips forward to that pause: it passes over what stands before, and enters the
branches and loops around it without testing them again. There it sets `pc` to False, which Python tests
faster than 0, and runs on as usual.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import NamedTuple, assert_never

from ..base.diagnostics import Span
from ..engine.budget import audit
from ..engine.leaving import Leave, go_on_leaving
from ..engine.machine import out_of_steps
from ..engine.program import CardsNamed, CompiledRoutine
from ..engine.values import bounded
from . import ir
from .ir import Op, State

# Python's compiler needs much memory for one large text, so functions are compiled this many at a time.
_BATCH = 200
_INFIX = {Op.ADD: " + ", Op.AND: " and ", Op.OR: " or "}
_TEMPLATES = {
    Op.SUBTRACT: "({} - {})",
    # Python compares numbers of up to 30 bits much faster, so the true limit is tested only past that.
    Op.BOUNDED: "(n if -1000000000 < (n := {}) < 1000000000 else bounded(n))",
    Op.BOUNDED_ADD: "(n if -1000000000 < (n := {} + {}) < 1000000000 else bounded(n))",
    Op.BOUNDED_SUBTRACT: "(n if -1000000000 < (n := {} - {}) < 1000000000 else bounded(n))",
    Op.BOUNDED_MULTIPLY: "(n if -1000000000 < (n := {} * {}) < 1000000000 else bounded(n))",
    Op.MULTIPLY: "({} * {})",
    Op.DIVIDE: "({} // {})",
    Op.MODULO: "({} % {})",
    Op.NEGATE: "(-{})",
    Op.ABS: "abs({})",
    Op.EQUAL: "({} == {})",
    Op.UNEQUAL: "({} != {})",
    Op.LESS: "({} < {})",
    Op.AT_MOST: "({} <= {})",
    Op.MORE: "({} > {})",
    Op.AT_LEAST: "({} >= {})",
    Op.HAS_ANY: "({} != ())",
    Op.IS_NONE: "({} is None)",
    Op.SPREAD: "*{}",
    Op.LENGTH: "len({})",
    Op.ITEM: "{}[{}]",
    Op.ITEM_OR: "{}.get({}, {})",
    Op.LAST_AS_LIST: "{}[-1:]",
    Op.IN: "({} in {})",
    Op.SUM: "sum({})",
    Op.NEW_TABLE: "{{}}",
    Op.NEW_BUFFER: "[]",
    Op.AS_LIST: "tuple({})",
}
# These lists are changed only in place, so a function that uses one in a `for` loop fetches it once, at its top.
_FETCHED = (State.VARIABLES, State.ZONES, State.PLACE, State.FACE, State.IN_FORCE)
_BUILT_INS = {function.__name__: function for function in (abs, len, min, sum, tuple, bounded)}


# The instructions that are one simple statement in Python.
_Simple = (
    ir.Set | ir.Do | ir.Return | ir.Append | ir.Store | ir.Unpack | ir.SetState | ir.Break | ir.Continue | ir.Leave
)


class Line(NamedTuple):
    text: str
    at: Span | None


class Source(NamedTuple):
    """One function as Python."""

    number: int
    lines: list[Line]
    catches: bool
    cards: CardsNamed
    frame: Sequence[ir.Variable | None]  # what its frames hold. None is the number of the pause


class TooDeepError(Exception):
    """Python cannot compile blocks that are nested so deeply."""

    def __init__(self, at: Span | None) -> None:
        self.at = at


class Module:
    """The Python for one program. `routines` is the list through which functions find each other by number."""

    def __init__(self, routines: list[CompiledRoutine]) -> None:
        self._globals: dict[str, object] = {"__builtins__": _BUILT_INS, "routines": routines}
        self._names: dict[int, str] = {}  # by the `id` of something among the globals
        self.sources: list[Source] = []
        self._loaded = 0  # how many of those have been compiled

    def add(self, function: ir.Function) -> Source:
        self.sources.append(_Writer(self, function).source())
        return self.sources[-1]

    def constant(self, value: object) -> str:
        if type(value) in (int, bool) or value is None or value == ():
            return repr(value)
        return self._global(value, f"K{len(self._names)}")

    def function(self, function: Callable[..., object]) -> str:
        return self._global(function, function.__qualname__.replace(".", "_"))

    def _global(self, value: object, name: str) -> str:
        if id(value) not in self._names:
            assert name not in self._globals, name
            self._names[id(value)], self._globals[name] = name, value
        return self._names[id(value)]

    def load(self) -> dict[int, CompiledRoutine]:
        """Compiles all that has been added since the last time, and gives each such function by its number."""
        sources, self._loaded = self.sources[self._loaded :], len(self.sources)
        for start in range(0, len(sources), _BATCH):
            self._load([line for source in sources[start : start + _BATCH] for line in source.lines])
        found = {source.number: self._globals[f"r{source.number}"] for source in sources}
        return {number: routine for number, routine in found.items() if callable(routine)}

    def _load(self, lines: list[Line]) -> None:
        try:
            exec(compile("\n".join(line.text for line in lines), "<rules>", "exec"), self._globals)
        except SyntaxError as error:
            if "too many" not in error.msg:
                raise
            raise TooDeepError(_first_place(lines[(error.lineno or 1) - 1 :])) from None
        except (RecursionError, MemoryError):
            raise TooDeepError(_first_place(lines)) from None


def _first_place(lines: Iterable[Line]) -> Span | None:
    return next((line.at for line in lines if line.at), None)


class _Writer:
    """Writes one function. In the text, `m` is the machine."""

    def __init__(self, module: Module, function: ir.Function) -> None:
        self.module, self.function = module, function
        self.lines: list[Line] = []
        self.fetched: set[State] = set()
        self.refetches: list[int] = []  # the lines that fetch those lists again, because `m` has changed
        self.catches = False
        self.comparisons = self.open_loops = 0
        self.pause_numbers = {pause: number for number, pause in enumerate(function.live, 1)}
        self.last_pause: dict[ir.Instruction, int] = {}  # for those that hold any
        self.parameters = [parameter.name for parameter in function.parameters]
        kept = {variable for live in function.live.values() for variable in live}.difference(function.parameters)
        self.kept = sorted(kept, key=lambda variable: (len(variable.name), variable.name))
        if function.live:
            self._survey(function.body)

    def _survey(self, block: ir.Block) -> int:
        """Notes the last pause within each instruction, and gives that of the block, or 0."""
        last = 0
        for step in block:
            self.catches = self.catches or isinstance(step, ir.Catch)
            own = self.pause_numbers[step] if isinstance(step, (ir.Await, ir.Ask)) else 0
            if within := max([own, *map(self._survey, ir.inner_blocks(step))]):
                self.last_pause[step] = last = within
        return last

    def source(self) -> Source:
        function = self.function
        waits = function.counts_calls and any(isinstance(pause, ir.Await) for pause in function.live)
        if waits:  # It may be a link in a long chain of calls, so now and then it pauses before it has begun.
            self._write(1, "if not pc:", None)
            self._write(2, "m.calls_left -= 1", None)
            self._write(2, f"if m.calls_left < 0: {self._pausing('0', ())}", None)
        self._block(function.body, 1, guard_is_open=waits)
        fetch = "; ".join(f"{_name_of(part)} = m.{_name_of(part)}" for part in _FETCHED if part in self.fetched)
        for index in self.refetches:
            self.lines[index] = self.lines[index]._replace(text=self.lines[index].text + (fetch or "pass"))
        resuming = ["pc=False", *(f"{variable.name}=None" for variable in self.kept)] if function.live else []
        signature = f"def r{function.number}({', '.join(['m', *self.parameters, *resuming])}):"
        top = [Line(signature, function.body[0].at if function.body else None)]
        if fetch:
            top.append(Line(f" {fetch}", None))
        frame = [*function.parameters, None, *self.kept]
        return Source(function.number, top + self.lines, self.catches, self._cards_in(frame), frame)

    def _cards_in(self, in_frame: Sequence[ir.Variable | None]) -> CardsNamed:
        by_pause = {
            number: tuple(map(in_frame.index, pause.cards))
            for pause, number in self.pause_numbers.items()
            if pause.cards
        }
        return CardsNamed(len(self.parameters), by_pause)

    def _write(self, depth: int, text: str, at: Span | None) -> None:
        self.lines.append(Line(" " * depth + text, at))

    def _pausing(self, number: str, live: Container[ir.Variable]) -> str:
        kept = [variable.name if variable in live else "None" for variable in self.kept]
        while kept and kept[-1] == "None":
            kept.pop()
        frame = ", ".join([*self.parameters, number, *kept])
        return f"m.stack.append(({self.function.number}, ({frame},))); return True"

    # Blocks

    def _block(self, block: ir.Block, depth: int, guard_is_open: bool = False) -> None:
        """All up to the block's last pause is guarded, so that resuming can pass over it."""
        if not block:
            self._write(depth, "pass", None)
        pausing = [step for step in block if step in self.last_pause] if self.last_pause else []
        guarded = block.index(pausing[-1]) + 1 if pausing else 0
        for step in block[:guarded]:
            if isinstance(step, (ir.Await, ir.Ask)):
                self._pause(step, depth, guard_is_open, may_be_passed_over=step is not pausing[-1])
            elif step is pausing[-1]:
                self._instruction(step, depth)
            elif step in self.last_pause:
                self._to_be_passed_over(step, depth)
            else:
                if not guard_is_open:
                    self._write(depth, "if not pc:", step.at)
                self._instruction(step, depth + 1)
            guard_is_open = step not in self.last_pause
        for step in block[guarded:]:
            self._instruction(step, depth)

    def _pause(self, step: ir.Pause, depth: int, guard_is_open: bool, may_be_passed_over: bool) -> None:
        """The call shares the guard of whatever stands before it."""
        number = self.pause_numbers[step]
        if not guard_is_open:
            self._write(depth, "if not pc:", step.at)
        tests = [step.only_if, step.call] if isinstance(step, ir.Await) and step.only_if else [step.call]
        pausing = self._pausing(str(number), self.function.live[step])
        self._write(depth + 1, f"if {' and '.join(map(self._operand, tests))}: {pausing}", step.at)
        resuming = "pc = False"
        if self.catches and isinstance(step, ir.Await):
            resuming += f"; m.leaving is None or {self.module.function(go_on_leaving)}(m)"
        self._write(depth, f"elif pc == {number}: {resuming}" if may_be_passed_over else f"else: {resuming}", step.at)

    def _to_be_passed_over(self, step: ir.Instruction, depth: int) -> None:
        """For one with pauses in it, when the function may be resuming at a later one."""
        is_within = f"pc <= {self.last_pause[step]}"
        if isinstance(step, ir.If) and not step.otherwise:
            self._nested(f"if {is_within} if pc else {self._condition(step.condition)}:", step.then, depth, step.at)
        else:
            self._write(depth, f"if not pc or {is_within}:", step.at)
            self._instruction(step, depth + 1)

    def _if(self, step: ir.If, depth: int) -> None:
        test = self._condition(step.condition)
        if step in self.last_pause:
            last_in_then = max((self.last_pause.get(inner, 0) for inner in step.then), default=0)
            test = f"(pc <= {last_in_then} if pc else {test})" if step.otherwise else f"pc or {test}"
        self._nested(f"if {test}:", step.then, depth, step.at)
        if step.otherwise:
            self._nested("else:", step.otherwise, depth, step.at)

    def _nested(self, opening: str, block: ir.Block, depth: int, at: Span | None) -> None:
        """Simple instructions from the same place share a line with their opening, which is quicker to compile."""
        simple = [step for step in block if step.at is at and isinstance(step, _Simple)]
        if block and len(simple) == len(block):
            self._write(depth, f"{opening} {'; '.join(map(self._simple, simple))}", at)
        else:
            self._write(depth, opening, at)
            self._block(block, depth + 1)

    def _instruction(self, step: ir.Instruction, depth: int) -> None:
        if isinstance(step, _Simple):
            self._write(depth, self._simple(step), step.at)
            return
        match step:
            case ir.If():
                self._if(step, depth)
            case ir.Spend():
                self._write(depth, f"m.steps_left -= {self._operand(step.steps)}", step.at)
                if step.checked:
                    self._write(depth, f"if m.steps_left < 0: raise {self.module.function(out_of_steps)}()", step.at)
            case ir.Charge():
                self._write(depth, f"m.work_left -= {step.work}", step.at)
                self._write(depth, f"if m.work_left < 0: {self.module.function(audit)}(m)", step.at)
            case ir.Await() | ir.Ask():
                raise AssertionError("`_block` writes these.")
            case ir.ForEach():
                items = self._operand(step.items)
                self.open_loops += 1
                self._nested(f"for {step.variable.name} in {items}:", step.body, depth, step.at)
                self.open_loops -= 1
            case ir.Loop():
                self._nested("while True:", step.body, depth, step.at)
            case ir.Catch():
                self._nested("try:", step.body, depth, step.at)
                lowest, leave = step.lowest.name, self.module.function(Leave)
                self._write(depth, f"except {leave} as leave: {lowest} = min({lowest}, leave.depth)", step.at)
                self._write(depth, f"m.under_way = m.under_way[:{step.depth.name}]", step.at)
            case ir.Suppose():
                self._suppose(step, depth)
            case _:
                assert_never(step)

    def _suppose(self, step: ir.Suppose, depth: int) -> None:
        real = f"real{len(self.refetches)}"
        self._switch_machine(f"{real} = m; m = {self._operand(step.copy)}; ", depth, step.at)
        self._block(step.body, depth)
        handing_back = f"{real}.steps_left = m.steps_left; {real}.work_left = m.work_left"
        self._switch_machine(f"{handing_back}; m = {real}; ", depth, step.at)

    def _switch_machine(self, text: str, depth: int, at: Span | None) -> None:
        self.refetches.append(len(self.lines))
        self._write(depth, text, at)

    def _simple(self, step: _Simple) -> str:
        operand = self._operand
        match step:
            case ir.Set():
                return f"{step.variable.name} = {operand(step.value)}"
            case ir.Do():
                return operand(step.call)
            case ir.Return():
                return "return" if step.value is None else f"return {operand(step.value)}"
            case ir.Append():
                return f"{operand(step.buffer)}.append({operand(step.value)})"
            case ir.Store():
                return f"{operand(step.table)}[{operand(step.key)}] = {operand(step.value)}"
            case ir.Unpack():
                return f"{_tuple([variable.name for variable in step.variables])} = {operand(step.items)}"
            case ir.SetState():
                return f"m.{_name_of(step.part)} = {operand(step.value)}"
            case ir.Break():
                return "break"
            case ir.Continue():
                return "continue"
            case ir.Leave():
                return f"raise {self.module.function(Leave)}({operand(step.depth)})"
            case _:
                assert_never(step)

    # Operands

    def _operand(self, operand: ir.Operand) -> str:
        match operand:
            case ir.Variable():
                return operand.name
            case ir.Constant():
                return self.module.constant(operand.value)
            case ir.Primitive():
                return self._primitive(operand.op, operand.operands)
            case ir.Part():
                return f"{self._operand(operand.record)}.{operand.name}"
            case State():
                return self._state(operand)
            case ir.Runtime():
                return f"{self.module.function(operand.function)}({', '.join(map(self._operand, operand.operands))})"
            case ir.Invoke():
                routine = operand.routine
                callee = (
                    f"r{routine.value}" if isinstance(routine, ir.Constant) else f"routines[{self._operand(routine)}]"
                )
                return f"{callee}({', '.join(['m', *map(self._operand, operand.operands)])})"
            case _:
                assert_never(operand)

    def _primitive(self, operation: Op, operands: Sequence[ir.Operand]) -> str:
        if operation is Op.NOT:
            return f"(not {self._condition(operands[0])})"
        if operation is Op.IF_ELSE:
            test, then, otherwise = operands
            return f"({self._operand(then)} if {self._condition(test)} else {self._operand(otherwise)})"
        texts = [self._operand(each) for each in operands]
        if operation in _TEMPLATES:
            return _TEMPLATES[operation].format(*texts)
        if operation in _INFIX:
            return f"({_INFIX[operation].join(texts)})"
        if operation is Op.LIST:
            return _tuple(texts)
        # A call of `min` or `max` takes four times as long. These may nest, so each has names of its own.
        self.comparisons += 1
        one, other, sign = f"a{self.comparisons}", f"b{self.comparisons}", {Op.MIN: "<=", Op.MAX: ">="}[operation]
        return f"({one} if ({one} := {texts[0]}) {sign} ({other} := {texts[1]}) else {other})"

    def _condition(self, operand: ir.Operand) -> str:
        """For an operand of which it matters only whether it holds."""
        if isinstance(operand, ir.Primitive) and operand.op is Op.HAS_ANY:
            return self._operand(operand.operands[0])
        if isinstance(operand, ir.Primitive) and operand.op in (Op.AND, Op.OR):
            return f"({_INFIX[operand.op].join(map(self._condition, operand.operands))})"
        return self._operand(operand)

    def _state(self, part: State) -> str:
        if part in _FETCHED and (self.open_loops or part in self.fetched):
            self.fetched.add(part)
            return _name_of(part)
        return "m" if part is State.MACHINE else f"m.{_name_of(part)}"


def _name_of(part: State) -> str:
    """Each part has the name of an attribute of `Machine`."""
    return part.name.lower()


def _tuple(items: Sequence[str]) -> str:
    return f"({', '.join(items)},)" if items else "()"
