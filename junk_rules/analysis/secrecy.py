"""How secret each value is, and which text would show a secret.

It reads each routine from top to bottom. A value is as secret as the cards that it is worked out from, and a name is as
secret as the value that it was made with. Secrecy is not followed into phrases, defined values or variables.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import assert_never

from ..model import expressions as expr
from ..model import statements as stmt
from ..model.game import Effect, Model
from ..model.symbols import Local
from ..model.vocabulary import Function, Property
from ..model.walk import Node, children, limit_key, operands


class Secrecy(IntEnum):
    PUBLIC = 0
    YOURS = 1  # It comes from cards that only `you` see.
    HIDDEN = 2  # It comes from cards that you do not see.


def shown_secrets(model: Model) -> Iterator[expr.Expression]:
    """Each value in a `say` that is not public, and each value in a label that its chooser could not know."""
    for routine in model.routines():
        if isinstance(routine, (Effect, stmt.Reaction)):
            reader = _Reader(routine.header.you, {}, [])
            reader.routine(routine)
            yield from reader.shown


class _Reader:
    def __init__(self, you: Local, locals_: dict[Local, Secrecy], shown: list[expr.Expression]) -> None:
        self.you, self.locals, self.shown = you, locals_, shown

    def routine(self, routine: Effect | stmt.Reaction) -> None:
        if isinstance(routine, stmt.Action):
            for binder in routine.binders:
                self.locals[binder.item] = self.value(binder.items)
            self._text(routine.label, Secrecy.HIDDEN)
        if not isinstance(routine, Effect):
            self._read([*routine.conditions, *limit_key(routine)])
        self._read(routine.body)

    def _text(self, template: expr.Template | None, too_secret: Secrecy) -> None:
        # The engine shows a card by its back to whoever cannot see it. It cannot do that for a value from one.
        for value in template.values if template else ():
            if self.value(value) >= too_secret and value.kind.single.base != "card":
                self.shown.append(value)

    def _read(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if isinstance(node, expr.Value):
                self.value(node)
            else:
                self._statement(node)

    def _statement(self, node: stmt.Statement) -> None:
        match node:
            case stmt.Do():
                self._call(node.call)
            case stmt.Let():
                self.locals[node.local] = self.value(node.value)
            case stmt.For():
                self.locals[node.item] = self.value(node.items)
                self._read(node.body)
            case stmt.Have():
                self.value(node.players)
                _Reader(node.you, self.locals, self.shown)._read(node.body)
            case stmt.Say():
                self._text(node.text, Secrecy.YOURS)
            case stmt.ChooseOne() | stmt.ChooseSeveral():
                self.locals[node.chosen] = self.value(node.items)
                self._text(node.prompt, Secrecy.HIDDEN)
                self._read(node.bounds if isinstance(node, stmt.ChooseSeveral) else ())
                self._read([*node.body, *node.otherwise])
            case stmt.Menu():
                self._text(node.prompt, Secrecy.HIDDEN)
                for item in node.items:
                    self._text(item.label, Secrecy.HIDDEN)
                    self._read([item.guard] if item.guard else ())
                self._read([*(each for item in node.items for each in item.body), *node.otherwise])
            case stmt.If():
                self._read(branch.condition for branch in node.branches)
                self._read([*(each for branch in node.branches for each in branch.body), *node.otherwise])
            case stmt.May():
                self._text(node.prompt, Secrecy.HIDDEN)
                self._read([*node.body, *node.otherwise])
            case stmt.Lasting():
                for rule in node.rules:
                    copies = {
                        inside: self.locals.get(outside, Secrecy.PUBLIC) for outside, inside in rule.captures or ()
                    }
                    if isinstance(rule, stmt.Reaction):
                        _Reader(rule.header.you, copies, self.shown).routine(rule)
            case stmt.While() | stmt.Repeat() | stmt.InPhase() | stmt.Offer() | stmt.Pick() | stmt.Run():
                self._read(children(node))
            case stmt.Assign() | stmt.ChangeArgument() | stmt.Stop() | stmt.Finish():
                self._read(children(node))
            case stmt.EndPhase() | stmt.Cancel() | stmt.StartOver():
                pass
            case _:
                assert_never(node)

    def _call(self, call: expr.Call) -> None:
        """The phrase may well show a card that it is given, so later text about that card gets no warning."""
        self._read(call.arguments)
        for argument in call.arguments:
            passed = argument.item if isinstance(argument, expr.AsList) else argument
            if isinstance(passed, expr.ReadLocal):
                self.locals[passed.local] = Secrecy.PUBLIC

    def value(self, node: expr.Expression) -> Secrecy:
        match node:
            case expr.ReadLocal():
                return self.locals.get(node.local, Secrecy.PUBLIC)
            case expr.Constant() | expr.NamedFace() | expr.During() | expr.AllOfType():
                return Secrecy.PUBLIC
            case expr.CurrentPlayer() | expr.Players() | expr.Opponents():
                return Secrecy.PUBLIC
            case expr.ReadZone():
                return self._zone(node)
            case expr.ReadProperty(property=Property.NAME | Property.TEXT | Property.FACE):
                return self.value(node.subject)
            case expr.ReadVariable() | expr.ReadProperty():
                return self._public_after_reading_operands(node)
            case expr.Apply(function=Function.COUNT | Function.ANY, arguments=[expr.CardsIn()]):
                return self._public_after_reading_operands(node)
            case expr.Where():
                secrecy = self.locals[node.test.it] = self.value(node.items)
                self.value(node.test.value)
                return secrecy
            case expr.Spread():
                self.locals[node.member.it] = self.value(node.items)
                return self.value(node.member.value)
            case expr.Supposing():
                secrecy = self.value(node.value)
                self._call(node.call)
                return secrecy
            case expr.ReadField() | expr.ReadValue() | expr.Apply() | expr.ListOf() | expr.Explain():
                return self._most_secret_operand(node)
            case expr.CardsIn() | expr.CardsInEach() | expr.AsList() | expr.FirstCopy() | expr.Exists():
                return self._most_secret_operand(node)
            case expr.Not() | expr.Negate() | expr.Logic() | expr.Arithmetic() | expr.Compare() | expr.Conditional():
                return self._most_secret_operand(node)
            case expr.IsType() | expr.Contains() | expr.Join() | expr.Without() | expr.Misfit():
                return self._most_secret_operand(node)
            case expr.Each() | expr.Rank() | expr.Search():
                return self._most_secret_operand(node)
            case _:
                assert_never(node)

    def _most_secret_operand(self, node: expr.Expression) -> Secrecy:
        return max(map(self.value, operands(node)), default=Secrecy.PUBLIC)

    def _public_after_reading_operands(self, node: expr.Expression) -> Secrecy:
        self._read(operands(node))
        return Secrecy.PUBLIC

    def _zone(self, node: expr.ReadZone) -> Secrecy:
        self._read(operands(node))
        if node.zone.seen_by == "everyone":
            return Secrecy.PUBLIC
        is_yours = isinstance(node.owner, expr.ReadLocal) and node.owner.local is self.you
        return Secrecy.YOURS if node.zone.seen_by == "owner" and is_yours else Secrecy.HIDDEN
