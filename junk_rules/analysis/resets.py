"""Warns of a card's variable that is read just after the card has moved, since every move resets it."""

from ..base.diagnostics import Reporter, Span
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import VariableDef
from ..model.game import Effect, Routine
from ..model.symbols import Local, Phrase
from ..model.vocabulary import Operation
from ..model.walk import blocks_of, statement_parts, walk
from .facts import Facts

# By name, and then by variable: the move that has certainly reset it.
_Reset = dict[tuple[Local, VariableDef], Span]
_MOVES = (Operation.MOVE, Operation.MOVE_UNDER)


def warn_of_reset_variables(facts: Facts, reporter: Reporter) -> None:
    variables = [each for each in facts.model.package.variables.values() if each.owner == "card" and not each.kept_in]
    follower, scripts = _Follower(facts, variables), set(facts.model.scripts.values())
    for routine, nodes in facts.inventory.nodes.items() if variables else ():
        reads_one = any(type(node) is expr.ReadVariable and node.variable.owner == "card" for node in nodes)
        if reads_one and isinstance(routine, Effect | stmt.Reaction) and routine not in scripts:
            for read, move in follower.stale_reads(routine):
                message = f"`{read.at.text}` has been reset by now, since its card has moved ({move.place})."
                hint = "Keep it with `let` before the move, or read it in a `before` rule."
                reporter.add(read.at, "reset-by-move", message, hint)


class _Follower:
    def __init__(self, facts: Facts, variables: list[VariableDef]) -> None:
        self._facts, self._variables = facts, variables
        self._after_phrase: dict[Phrase, _Reset] = {}
        self._found: list[tuple[expr.ReadVariable, Span]] = []
        self._triggers: dict[expr.Event, list[Routine]] = {}
        for rule in facts.inventory.rules():
            if isinstance(rule, stmt.Trigger):
                self._triggers.setdefault(rule.event, []).append(rule)

    def stale_reads(self, routine: Effect | stmt.Reaction) -> list[tuple[expr.ReadVariable, Span]]:
        reset = self._as_it_fires(routine) if isinstance(routine, stmt.Trigger) else {}
        self._found = []
        if not isinstance(routine, Effect):
            self._read(list(routine.conditions), reset)
        self._block(routine.body, reset)
        return self._found

    def _as_it_fires(self, rule: stmt.Trigger) -> _Reset:
        if rule.timing != "after":
            return {}
        reset = self._after(rule.event, rule.header.at, [[name] for name in rule.arguments], [], but_for=rule)
        for condition in rule.conditions:  # In `after you smash this`, `this` is the card that was smashed.
            is_a_match = isinstance(condition, expr.Compare) and condition.operator == "="
            if is_a_match or isinstance(condition, expr.Contains):
                names = [name for side in walk([condition]) if isinstance(side, expr.Value) for name in _names_in(side)]
                if rule.header.this in names:
                    reset |= {(rule.header.this, key[1]): at for key, at in reset.items() if key[0] in names}
        return reset

    def _block(self, block: stmt.Block, reset: _Reset) -> _Reset:
        for node in block:
            reset = self._statement(node, reset)
        return reset

    def _statement(self, node: stmt.Statement, reset: _Reset) -> _Reset:
        if isinstance(node, stmt.Assign) and isinstance(node.target, expr.ReadVariable):
            # To add to a variable of a card that has just arrived is no mistake.
            reset = _without(reset, {node.target.variable})
        self._read([part for part in statement_parts(node) if isinstance(part, expr.Value)], reset)
        match node:
            case stmt.Assign(target=expr.ReadLocal(local=name)):
                return {key: at for key, at in reset.items() if key[0] is not name}
            case stmt.Do(call=call):
                after = self._after(call.event, node.at, list(map(_names_in, call.arguments)), _names_in(call.this))
                return _without(reset, self._set_by(self._set_off_by(call.event))) | after
            case stmt.If():
                ends = [self._block(block, reset) for block in blocks_of(node)]
                return {key: at for key, at in ends[0].items() if all(key in other for other in ends)}
            case stmt.For():
                lists = _names_in(node.items)
                items = {(node.item, variable): at for (name, variable), at in reset.items() if name in lists}
                end = self._block(node.body, reset | items)
                moved = {(name, key[1]): at for key, at in end.items() if key[0] is node.item for name in lists}
                return {key: at for key, at in reset.items() if key in end} | moved
            case stmt.Run() | stmt.RunPending() | stmt.Offer() | stmt.InPhase():  # Anything at all may happen in these.
                reset = {}
        for block in blocks_of(node):
            end = self._block(block, reset)
            reset = {key: at for key, at in reset.items() if key in end}
        return reset

    def _read(self, values: list[expr.Expression], reset: _Reset) -> None:
        for node in walk(values) if reset else ():
            if isinstance(node, expr.ReadVariable) and isinstance(node.owner, expr.ReadLocal):
                move = reset.get((node.owner.local, node.variable))
                self._found += [(node, move)] if move else []

    def _after(
        self,
        event: expr.Event,
        at: Span,
        arguments: list[list[Local]],
        this: list[Local],
        but_for: stmt.Trigger | None = None,
    ) -> _Reset:
        """What an event leaves reset, given the names that it is passed. Its listeners may set some again."""
        reset = {(name, each): at for name in arguments[0] for each in self._variables} if event in _MOVES else {}
        if isinstance(event, Phrase):
            body = self._facts.model.phrases[event]
            outer = dict(zip((body.header.this, *body.parameters), (this, *arguments), strict=True))
            inner = self._after_phrase_itself(event).items()
            reset = {(name, key[1]): move for key, move in inner for name in outer.get(key[0], ())}
        listeners = [rule for rule in self._triggers.get(event, ()) if rule is not but_for]
        return _without(reset, self._set_by(listeners)) if reset else reset

    def _after_phrase_itself(self, phrase: Phrase) -> _Reset:
        if phrase not in self._after_phrase:
            self._after_phrase[phrase], found = {}, self._found  # It may use itself.
            self._found, body = [], self._facts.model.phrases[phrase]
            self._after_phrase[phrase], self._found = self._block(body.body, {}), found
        return self._after_phrase[phrase]

    def _set_off_by(self, event: expr.Event) -> list[Routine]:
        own = [self._facts.model.phrases[event]] if isinstance(event, Phrase) else []
        return [*own, *self._triggers.get(event, ())]

    def _set_by(self, first: list[Routine]) -> set[VariableDef]:
        """The variables that these routines could set, themselves or through others."""
        routines, found = dict.fromkeys(first), set[VariableDef]()
        pending = list(routines)
        while pending:
            for node in self._facts.inventory.nodes[pending.pop()]:
                if isinstance(node, (stmt.Run, stmt.RunPending, stmt.Offer)):
                    return set(self._variables)
                if isinstance(node, stmt.Assign) and isinstance(node.target, expr.ReadVariable):
                    found.add(node.target.variable)
                elif isinstance(node, stmt.Do):
                    others = [each for each in self._set_off_by(node.call.event) if each not in routines]
                    routines |= dict.fromkeys(others)
                    pending += others
        return found


def _without(reset: _Reset, variables: set[VariableDef]) -> _Reset:
    return {key: at for key, at in reset.items() if key[1] not in variables}


def _names_in(value: expr.Expression) -> list[Local]:
    """The names whose cards are certainly among those of a value."""
    match value:
        case expr.ReadLocal() if value.kind.single.base == "card":
            return [value.local]
        case expr.AsList():
            return _names_in(value.item)
        case expr.ListOf():
            return [name for item in value.items for name in _names_in(item)]
        case expr.Join():
            return _names_in(value.left) + _names_in(value.right)
    return []
