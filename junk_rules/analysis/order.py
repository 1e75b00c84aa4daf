"""Puts a game's actions, menu items and passes in a fixed order, and gives each its id.

An id is the words of the label. Where two actions would have the same, the later one gets a suffix, as in `play~2`.
Saves hold ids, and environments number their actions in this order, so the package format fixes it.

The order is that of a breadth-first tour of the game's code. The tour has a queue, which starts with `play the game`,
the cards' `active_if`, the invariants, the standing rules, the scenarios and the phrases. Each piece of code is read
from top to bottom, and what it reaches goes to the back of the queue, the first time only:

  a phrase reaches its body, and a defined value its formula. If any rule listens to it, that takes one more turn in the
      queue. If it is short (see `sizes`), it is read there and then;
  a field reaches every card's code for that field;
  `until` reaches its rules, and a pending effect its block;
  `offer` reaches the headings of the game's own actions in its windows.

Fallback rules and the code of a starting position are queued when all that is done, and then advice.

An action takes its place when its heading is read, so the actions of cards and
types come before those of the game, and one that is never reached has no id. The suffixes are given in that order too,
except that the actions of expansions get theirs first. So a game that gains an action changes no id of an expansion's.
"""

import re
from collections import Counter, deque
from collections.abc import Iterable
from typing import NamedTuple, assert_never

from ..base.revisions import Revision
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import ACTIVE, CardDef, FieldDef
from ..model.game import Routine
from ..model.symbols import DefinedValue, Phrase, Window
from ..model.walk import Node, children, contents, limit_key
from . import actions
from .facts import Facts

# What gives an option: an action, a menu item by its label, or a window for its pass.
Source = stmt.Action | expr.Template | Window


class _Offering(NamedTuple):
    windows: tuple[Window, ...]


# A phrase or a value is queued as itself when rules listen to it, and a field for `active_if` alone.
_Stop = Routine | Phrase | DefinedValue | FieldDef | _Offering


def option_ids(facts: Facts, with_scenarios: bool) -> dict[Source, str]:
    """Each source of options that can be reached, in order, with its id."""
    model, tour = facts.model, _Tour(facts)
    tour.reach_event(model.start)
    tour.reach(model.package.fields[ACTIVE])
    tour.reach(*(invariant.test for invariant in model.invariants))
    tour.reach(*(rule for rule in model.rules if not rule.fallback_for))
    tour.reach(*(model.scripts.values() if with_scenarios else ()))
    for phrase in model.phrases:
        tour.reach_event(phrase)
    tour.finish()
    tour.reach(*model.rules, *model.scripts.values())
    tour.finish()
    tour.reach(*(advice for advice in model.advice if advice.about is None or advice.about in tour.labels))
    tour.finish()
    return tour.ids | _action_ids(tour.actions, model.package.revision)


def _words(label: expr.Template) -> str:
    literal = " ".join(piece for piece in label.pieces if isinstance(piece, str))
    return "-".join(re.findall(r"\w+", literal.lower())) or "option"


def _numbered(words: str, number: int) -> str:
    return words if number == 1 else f"{words}~{number}"


def _action_ids(in_order: list[stmt.Action], revision: Revision) -> dict[Source, str]:
    """Actions of different cards may share an id, since the card is part of each option's own."""
    if revision.expansions_come_first:
        in_order = sorted(in_order, key=lambda action: action.header.at.layer == 0)
    ids: dict[Source, str] = {}
    # For the words of each label: the highest number given on each card, and under None, anywhere else.
    taken_by_words: dict[str, dict[CardDef | None, int]] = {}
    for action in in_order:
        words, holder = _words(action.label), action.header.holder
        taken = taken_by_words.setdefault(words, {})
        if isinstance(holder, CardDef) and not action.is_lasting:
            number = taken[holder] = max(taken.get(holder, 0), taken.get(None, 0)) + 1
        else:
            number = taken[None] = max(taken.values(), default=0) + 1
        ids[action] = _numbered(words, number)
    return ids


class _Tour:
    def __init__(self, facts: Facts) -> None:
        self.facts, self.model = facts, facts.model
        self.ids: dict[Source, str] = {}  # An action has its place here, and gets its id once the tour is over.
        self.actions: list[stmt.Action] = []
        self.labels: set[expr.Template | Window] = set()  # all that advice could name, of what has been read
        self._queue: deque[_Stop] = deque()
        self._reached: set[_Stop] = set()
        self._fields: set[FieldDef] = set()

    def reach(self, *stops: _Stop) -> None:
        for stop in stops:
            if stop not in self._reached:
                self._reached.add(stop)
                self._queue.append(stop)

    def reach_event(self, event: expr.Event) -> None:
        if isinstance(event, Phrase):
            self.reach(event if self.facts.listeners.hear(event) else self.model.phrases[event])

    def finish(self) -> None:
        while self._queue:
            match stop := self._queue.popleft():
                case Phrase():
                    self.reach(self.model.phrases[stop])
                case DefinedValue():
                    self._reach_formula(stop)
                case FieldDef():
                    self._reach_field(stop)
                case _Offering():
                    for action in actions.own_actions(self.model, stop.windows):
                        self._read_heading(action)
                case stmt.Action():
                    if not actions.is_the_games_own(stop):
                        self._read_heading(stop)
                    self._read_all([*limit_key(stop), *stop.body])
                case _:
                    self._read_all(contents(stop))

    def _reach_formula(self, value: DefinedValue) -> None:
        if value in self.facts.short_values:
            self._read(self.model.values[value].value)
        else:
            self.reach(self.model.values[value])

    def _reach_field(self, field: FieldDef) -> None:
        if field not in self._fields:
            self._fields.add(field)
            self.reach(*self.model.code_of(field))

    def _read_all(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            self._read(node)

    def _read(self, node: Node) -> None:
        if isinstance(node, expr.Value):
            self._read_value(node)
        else:
            self._read_statement(node)

    def _read_value(self, node: expr.Expression) -> None:
        match node:
            case expr.ReadLocal() | expr.Constant():
                pass
            case expr.ReadField():
                self._read(node.card)
                self._reach_field(node.field)
            case expr.ReadValue() if self.facts.listeners.modify(node.definition):
                self._read_all(children(node))
                self.reach(node.definition)
            case (
                (expr.ReadValue() as read)
                | expr.Explain(read=expr.ReadValue() as read)
                | expr.Unmodified(read=expr.ReadValue() as read)
            ):
                self._read_all(children(read))
                self._reach_formula(read.definition)
            case expr.Contains() if not isinstance(node.items, expr.CardsIn):
                self._read_all([node.items, node.item])
            case _:
                self._read_all(children(node))

    def _read_statement(self, node: stmt.Statement) -> None:
        match node:
            case stmt.Do(call=expr.Call(event=Phrase() as phrase), result=None) if phrase in self.facts.short_phrases:
                self._read_all([*children(node), *self.model.phrases[phrase].body])
            case stmt.Assign():
                self._read_all([node.value, node.target])
            case stmt.Lasting():
                self.reach(*node.rules)
            case stmt.CreatePending():
                self._read_all(children(node))
                self.reach(self.model.pending[node])
            case stmt.Offer():
                self._read_offer(node)
            case stmt.Menu():
                self._name_menu_items(node)
                self._read_all(children(node))
            case stmt.ChooseOne() | stmt.ChooseSeveral() | stmt.May():
                self.labels.update([node.prompt] if node.prompt else [])
                self._read_all(children(node))
            case stmt.Do():
                self._read_all(children(node))  # The phrase itself has been in the queue from the start.
            case (
                stmt.If() | stmt.For() | stmt.While() | stmt.Repeat() | stmt.Have() | stmt.InPhase() | stmt.RunPending()
            ):
                self._read_all(children(node))
            case (
                stmt.Let() | stmt.ChangeArgument() | stmt.Pick() | stmt.Run() | stmt.Say() | stmt.Stop() | stmt.Finish()
            ):
                self._read_all(children(node))
            case stmt.AtOnce() | stmt.Secretly() | stmt.RevealVariable() | stmt.RevealWhether() | stmt.SitOut():
                self._read_all(children(node))
            case stmt.EndPhase() | stmt.Cancel() | stmt.StartOver():
                pass
            case _:
                assert_never(node)

    def _read_offer(self, offer: stmt.Offer) -> None:
        window = offer.windows[0]
        self._read_all(children(offer))
        self.reach(_Offering(self.model.with_included(offer.windows)))
        self._read_all(contents(self.model.windows[window]))
        if offer.until is None:
            self.ids.setdefault(window, "pass")
            self.labels.add(window)

    def _name_menu_items(self, menu: stmt.Menu) -> None:
        """Only the items of one menu are ever on offer together."""
        taken = Counter[str]()
        for item in menu.items:
            words = _words(item.label)
            taken[words] += 1
            self.ids[item.label] = _numbered(words, taken[words])
            self.labels.add(item.label)

    def _read_heading(self, action: stmt.Action) -> None:
        if action in self.ids:
            return
        self.ids[action] = ""
        self.actions.append(action)
        self.labels.add(action.label)
        early, late = actions.split_conditions(action)
        looped_over = [binder.items for binder in action.binders]
        self._read_all([*early, *looped_over, *late, *limit_key(action), *action.label.values])
