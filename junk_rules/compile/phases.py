"""Lowers phases, the rules that last until one begins or ends, and `stop`, which must leave any that are open."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol

from ..analysis.listeners import PhaseHook, hooks_of
from ..engine import events, phases, probes
from ..model import statements as stmt
from ..model.walk import walk
from . import ir
from .code import Code, LowerBlock, Stopping
from .expressions import lower_value, lower_values
from .ir import Op
from .operations import probe_hook
from .questions import run_watchers


def lower_phase(code: Code, node: stmt.InPhase, lower_block: LowerBlock) -> None:
    """However its body is left, the phase closes, its `ends` rules run, and it resets. Only then does leaving go on."""
    phase, you = ir.Constant(code.assembly.phases[node.phase]), lower_value(code, node.you)
    you = you if isinstance(you, ir.Variable) else code.temporary(you)
    depth = code.temporary(ir.engine(phases.open_phase, phase, you))
    opening = code.temporary(ir.State.CLOCK)
    with under_way(code, depth, node.body) as caught:
        with caught():
            _announce(code, PhaseHook("begins", node.phase), you)
            lower_block(code, node.body)
        closing = code.temporary(ir.State.CLOCK)
        with caught(unless_empty=True):
            run_watchers(code)
        with caught(unless_empty=True):
            _announce(code, PhaseHook("ends", node.phase), you)
        code.do(ir.engine(phases.reset_phase, phase, you, opening, closing))


class Catching(Protocol):
    def __call__(self, unless_empty: bool = False) -> AbstractContextManager[None]:
        """What is written inside the `with` may be left early, and the code after it still runs."""
        ...


@contextmanager
def under_way(code: Code, depth: ir.Variable, body: stmt.Block) -> Iterator[Catching]:
    """For a statement that has opened something at this depth, and must close it. Any leaving goes on afterwards."""
    lowest = code.temporary(depth)  # the lowest depth that anything has asked to leave
    stopping = None
    if code.stopping is None and any(isinstance(inner, stmt.Stop) for inner in walk(body)):
        stopping = code.stopping = Stopping(depth, code.temporary(ir.FALSE), code.temporary(ir.NULL))

    @contextmanager
    def caught(unless_empty: bool = False) -> Iterator[None]:
        with code.into([]) as block:
            yield
        if block or not unless_empty:
            code.block.append(ir.Catch(code.at, depth, lowest, block))

    yield caught
    with code.when(ir.op(Op.LESS, lowest, depth)):
        code.block.append(ir.Leave(code.at, lowest))
    if stopping:
        code.stopping = None
        with code.when(stopping.stopped):
            code.set_result(stopping.result)
            code.return_()


def _announce(code: Code, hook: PhaseHook, you: ir.Operand) -> None:
    if hook in code.assembly.hooks:
        announcing = ir.engine(events.run_after, ir.Constant(code.assembly.hooks[hook]), ir.EMPTY, you, ir.EMPTY)
        probe_hook(code, hook, you, ir.EMPTY)
        code.wait_for(announcing, only_if=code.assembly.in_force(hook))
        code.probe(probes.Returned)
        code.end_line_if_veiled(hook)


def lower_stop(code: Code, node: stmt.Stop) -> None:
    result = lower_value(code, node.result) if node.result else ir.Constant(code.result.empty)
    if isinstance(code.routine, stmt.Reaction):
        code.probe(probes.Returned)
    if code.stopping:
        code.set(code.stopping.stopped, ir.TRUE)
        code.set(code.stopping.result, result)
        code.block.append(ir.Leave(code.at, code.stopping.outermost_depth))
        return
    if code.result.base != "nothing":
        code.set_result(result)
    code.return_()


def lower_lasting(code: Code, node: stmt.Lasting) -> None:
    assembly, (you, this) = code.assembly, lower_values(code, [node.you, node.this])
    until = ir.list_of(
        [
            ir.list_of([ir.Constant(assembly.phases[phase]), ir.Constant(edge == "begins"), you if yours else ir.NONE])
            for phase, edge, yours in node.endings
        ]
    )
    for rule in node.rules:
        joined = dict.fromkeys(hooks_of(rule)) if code.revision.actions_are_gathered_once else hooks_of(rule)
        hooks = ir.Constant(tuple(assembly.hooks[hook] for hook in joined))
        captured = ir.list_of([code.read(capture.outside) for capture in rule.captures or ()])
        code.do(ir.engine(phases.add_lasting, until, hooks, ir.Constant(assembly.routine(rule)), this, you, captured))
