"""Which variables are live at each pause: those that may be read afterwards before they are set again.

This is the usual backward analysis, on structured code. It works on the intermediate form and not on the model, since
the compiler's own variables, such as a loop's position, must be kept too.
"""

from typing import NamedTuple, assert_never

from . import ir

Live = frozenset[ir.Variable]
_NONE: Live = frozenset()


class _Exits(NamedTuple):
    """What is live wherever control can jump to."""

    after_loop: Live = _NONE
    next_turn: Live = _NONE
    after_catch: Live = _NONE


def live_at_pauses(body: ir.Block) -> dict[ir.Pause, Live]:
    pauses = ir.pauses_in(body)
    if not pauses:
        return {}
    analysis = _Analysis()
    analysis.before_block(body, _NONE, _Exits())
    return {pause: analysis.live[pause] for pause in pauses}


def _read_by(*operands: ir.Operand | None) -> Live:
    found, pending = set(), list(operands)
    for operand in pending:
        if isinstance(operand, ir.Variable):
            found.add(operand)
        elif isinstance(operand, (ir.Primitive, ir.Runtime)):
            pending += operand.operands
        elif isinstance(operand, ir.Part):
            pending.append(operand.record)
        elif isinstance(operand, ir.Invoke):
            pending += (operand.routine, *operand.operands)
    return frozenset(found)


class _Analysis:
    def __init__(self) -> None:
        self.live: dict[ir.Pause, Live] = {}
        self._read_first: dict[ir.Loop | ir.ForEach, Live] = {}
        self._surveying = 0

    def before_block(self, block: ir.Block, live: Live, exits: _Exits) -> Live:
        """What is live before a block, given what is live after it."""
        for instruction in reversed(block):
            # Any call within a `Catch` may be left early, so what is live after the catch is live throughout.
            live = self._before(instruction, live | exits.after_catch, exits) | exits.after_catch
        return live

    def _before(self, step: ir.Instruction, live: Live, exits: _Exits) -> Live:
        match step:
            case ir.Set():
                return live - {step.variable} | _read_by(step.value)
            case ir.If():
                branches = self.before_block(step.then, live, exits) | self.before_block(step.otherwise, live, exits)
                return branches | _read_by(step.condition)
            case ir.Await():
                self.live[step] = live = live.union(step.cards, step.also_kept)
                return live | _read_by(step.call, step.only_if)
            case ir.Ask():
                self.live[step] = live = live.union(step.cards, step.also_kept)
                return live | _read_by(step.call)
            case ir.Do():
                return live | _read_by(step.call)
            case ir.Spend():
                return live | _read_by(step.steps)
            case ir.Charge():
                return live
            case ir.Unpack():
                return live.difference(step.variables) | _read_by(step.items)
            case ir.Store():
                return live | _read_by(step.table, step.key, step.value)
            case ir.Append():
                return live | _read_by(step.buffer, step.value)
            case ir.SetState():
                return live | _read_by(step.value)
            case ir.Loop():
                return self._before_loop(step, live, exits)
            case ir.ForEach():
                return live | self._read_before_set(step) - {step.variable} | _read_by(step.items)
            case ir.Break():
                return exits.after_loop
            case ir.Continue():
                return exits.next_turn
            case ir.Return():
                return _read_by(step.value)
            case ir.Leave():
                return _read_by(step.depth)
            case ir.Catch():
                after = live | {step.depth, step.lowest}
                return self.before_block(step.body, after, exits._replace(after_catch=after))
            case ir.Suppose():
                return self.before_block(step.body, live, exits) | _read_by(step.copy)
            case _:
                assert_never(step)

    def _before_loop(self, loop: ir.Loop, live: Live, exits: _Exits) -> Live:
        """What a loop reads first, and what is needed after it, are live at its top. That needs no fixed point."""
        at_top = live | self._read_before_set(loop)
        if not self._surveying:
            self.before_block(loop.body, at_top, exits._replace(after_loop=live, next_turn=at_top))
        return at_top

    def _read_before_set(self, loop: ir.Loop | ir.ForEach) -> Live:
        """What one turn of a loop may read before it sets it."""
        if loop not in self._read_first:
            self._surveying += 1
            self._read_first[loop] = self.before_block(loop.body, _NONE, _Exits())
            self._surveying -= 1
        return self._read_first[loop]
