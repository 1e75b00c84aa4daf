"""The intermediate form: numbered functions over variables, with structured control flow and explicit pauses.

It knows nothing of the language, and holds no Python text. An *operand* is a tree that is worked out where it stands,
and never pauses. An *instruction* carries the place in the rules that it comes from.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto

from ..base.diagnostics import Span
from ..base.nodes import read_only
from ..engine.failures import CARD_VARIABLE

# Operands


@read_only
class Variable:
    """A variable of one function. Its name is the compiler's own, and never an author's."""

    name: str


@read_only
class Constant:
    """A number, a flag, text, or a table that was worked out when compiling."""

    value: object


class State(Enum):
    """The machine, and the parts of it that code reads directly."""

    MACHINE = auto()
    SEATS = auto()
    PLAYING = auto()
    CURRENT = auto()
    ASK_ALWAYS = auto()
    AT_ONCE = auto()
    ZONES = auto()
    PLACE = auto()
    FACE = auto()
    COPIES = auto()
    PROVENANCE = auto()
    SHOWN_TO = auto()
    VARIABLES = auto()
    CARD_VARIABLES = auto()
    IN_FORCE = auto()
    CLOCK = auto()
    RESULT = auto()
    JOURNAL = auto()
    CAUSE = auto()
    MEMO = auto()
    STEPS_LEFT = auto()


class Op(Enum):
    """The primitive operations. `AND`, `OR` and `IF_ELSE` work out only the operands that they need."""

    ADD = auto()  # of two or more numbers, or lists
    SUBTRACT = auto()
    BOUNDED = auto()  # The same number. It fails if that is past the limit on numbers
    BOUNDED_ADD = auto()  # of two numbers, and likewise
    BOUNDED_SUBTRACT = auto()
    BOUNDED_MULTIPLY = auto()
    MULTIPLY = auto()
    DIVIDE = auto()  # rounding down
    MODULO = auto()
    NEGATE = auto()
    ABS = auto()
    MIN = auto()
    MAX = auto()
    EQUAL = auto()
    UNEQUAL = auto()
    LESS = auto()
    AT_MOST = auto()
    MORE = auto()
    AT_LEAST = auto()
    NOT = auto()
    AND = auto()
    OR = auto()
    IF_ELSE = auto()
    IS_NONE = auto()
    HAS_ANY = auto()  # of a list
    LIST = auto()  # of its operands
    SPREAD = auto()  # the items of a list, as the operands of a call
    LENGTH = auto()
    ITEM = auto()  # of a list by its index, or of a table by its key
    ITEM_OR = auto()  # of a table, with a default
    LAST_AS_LIST = auto()
    IN = auto()
    SUM = auto()
    NEW_TABLE = auto()
    NEW_BUFFER = auto()  # something to `Append` to
    AS_LIST = auto()  # of a buffer


@read_only
class Primitive:
    """An operation on its operands."""

    op: Op
    operands: Sequence[Operand]


@read_only
class Part:
    """A named part of one of the engine's records."""

    record: Operand
    name: str


@read_only
class Runtime:
    """A call to a function or a record class of the engine's."""

    function: Callable[..., object]
    operands: Sequence[Operand]


@read_only
class Invoke:
    """A call to another function of the program, given by its number."""

    routine: Operand
    operands: Sequence[Operand]


Operand = Variable | Constant | State | Primitive | Part | Runtime | Invoke


def op(operation: Op, *operands: Operand) -> Operand:
    return Primitive(operation, operands)


def list_of(items: Sequence[Operand]) -> Operand:
    return Primitive(Op.LIST, items)


def item(items: Operand, index: Operand) -> Operand:
    return Primitive(Op.ITEM, (items, index))


def helper(function: Callable[..., object], *operands: Operand) -> Runtime:
    return Runtime(function, operands)


def engine(function: Callable[..., object], *operands: Operand) -> Runtime:
    """A call to a function that takes the machine first."""
    return Runtime(function, (State.MACHINE, *operands))


def invoke(routine: int, *operands: Operand) -> Invoke:
    return Invoke(Constant(routine), operands)


NULL, TRUE, FALSE = Constant(None), Constant(True), Constant(False)
ZERO, ONE, NONE, EMPTY = Constant(0), Constant(1), Constant(-1), Constant(())
# The first parameters of most functions.
YOU, THIS, CAPTURED = Variable("you"), Variable(CARD_VARIABLE), Variable("captured")


# Instructions


@read_only
class _Instruction:
    """What every instruction has: the statement or the rule that it comes from."""

    at: Span | None


@read_only
class Set(_Instruction):
    """Gives a variable a value."""

    variable: Variable
    value: Operand


@read_only
class Unpack(_Instruction):
    """Gives each variable one item of a list."""

    variables: Sequence[Variable]
    items: Operand


@read_only
class Store(_Instruction):
    """Changes an entry of a table."""

    table: Operand
    key: Operand
    value: Operand


@read_only
class Append(_Instruction):
    """Adds to the end of a buffer, or of the journal."""

    buffer: Operand
    value: Operand


@read_only
class SetState(_Instruction):
    """Replaces a part of the machine, such as the result that a phrase leaves for its caller."""

    part: State
    value: Operand


@read_only
class Do(_Instruction):
    """A call that cannot pause, made for what it does."""

    call: Runtime | Invoke


@read_only
class Spend(_Instruction):
    """Counts steps. With `checked`, it also fails if there are none left."""

    steps: Operand
    checked: bool


@read_only
class Charge(_Instruction):
    """Counts work, which is audited if its ration has run out."""

    work: int


@read_only
class Await(_Instruction):
    """A call that may pause. It is made only if `only_if` holds."""

    call: Runtime | Invoke
    only_if: Operand | None
    cards: Sequence[Variable]  # those that single out a card meanwhile, which the engine must find in the frame
    also_kept: Sequence[Variable]  # others that only the engine will read there


@read_only
class Ask(_Instruction):
    """Asks a player, by one of the engine's `ask_` functions. It pauses unless the answer is forced or a policy has it.

    Afterwards the answer is in `State.RESULT`, however it came.
    """

    call: Runtime
    cards: Sequence[Variable]  # as for `Await`
    also_kept: Sequence[Variable]


@read_only
class If(_Instruction):
    """Runs one of two blocks. Any value will do as a condition: none, zero and an empty list do not hold."""

    condition: Operand
    then: Block
    otherwise: Block


@read_only
class Loop(_Instruction):
    """Runs its body until a `Break`."""

    body: Block


@read_only
class ForEach(_Instruction):
    """A loop over a list, whose body cannot pause."""

    variable: Variable
    items: Operand
    body: Block


@read_only
class Break(_Instruction):
    """Leaves the innermost loop."""


@read_only
class Continue(_Instruction):
    """Starts the next turn of the innermost loop."""


@read_only
class Return(_Instruction):
    """Leaves the function."""

    value: Operand | None


@read_only
class Leave(_Instruction):
    """Leaves all that is under way, down to a depth."""

    depth: Operand


@read_only
class Catch(_Instruction):
    """Runs its body. If that is left early, `lowest` is lowered to the depth being left, and the function goes on.

    Either way, whatever was under way at `depth` or within it is then over.
    """

    depth: Variable
    lowest: Variable
    body: Block


@read_only
class Suppose(_Instruction):
    """Runs its body, which cannot pause, on the machine that `copy` gives. Then it goes back to the real one."""

    copy: Runtime
    body: Block


Pause = Await | Ask
Instruction = (
    Set
    | Unpack
    | Store
    | Append
    | SetState
    | Do
    | Spend
    | Charge
    | Await
    | Ask
    | If
    | Loop
    | ForEach
    | Break
    | Continue
    | Return
    | Leave
    | Catch
    | Suppose
)
Block = list[Instruction]


@read_only
class Function:
    """`live` has each pause in order, with the variables that must be kept across it."""

    number: int
    parameters: Sequence[Variable]
    body: Block
    live: dict[Pause, frozenset[Variable]]
    counts_calls: bool  # False if any chain of calls through it must go on through one that does


def inner_blocks(instruction: Instruction) -> Sequence[Block]:
    if isinstance(instruction, If):
        return instruction.then, instruction.otherwise
    return (instruction.body,) if isinstance(instruction, (Loop, ForEach, Catch, Suppose)) else ()


def pauses_in(block: Block) -> list[Pause]:
    """In the order in which they are written."""
    found: list[Pause] = []
    for instruction in block:
        if isinstance(instruction, (Await, Ask)):
            found.append(instruction)
        for inner in inner_blocks(instruction):
            found += pauses_in(inner)
    return found
