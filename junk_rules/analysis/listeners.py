"""Who listens to what. A hook is anything that a rule can listen to."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, assert_never, get_args

from ..model import statements as stmt
from ..model.expressions import Event
from ..model.symbols import Phase, Window


class EventHook(NamedTuple):
    timing: stmt.Timing
    event: Event


class PhaseHook(NamedTuple):
    edge: stmt.Edge
    phase: Phase


class ModifierHook(NamedTuple):
    change: stmt.Change
    target: stmt.Modifiable


class WindowHook(NamedTuple):
    window: Window


class WatchHook(NamedTuple):
    """The one hook of every `as soon as` rule."""


Hook = EventHook | PhaseHook | ModifierHook | WindowHook | WatchHook


def hooks_of(rule: stmt.Rule) -> Sequence[Hook]:
    match rule:
        case stmt.Trigger():
            return [EventHook(rule.timing, rule.event)]
        case stmt.PhaseTrigger():
            return [PhaseHook(rule.edge, rule.phase)]
        case stmt.Watcher():
            return [WatchHook()]
        case stmt.Modifier():
            return [ModifierHook(rule.change, rule.target)]
        case stmt.Action():
            return [WindowHook(window) for window in rule.windows]
        case stmt.Show():
            return []
        case _:
            assert_never(rule)


class Listeners:
    """It is about rules as they are written. Which of them are in force is known only as a game runs."""

    def __init__(self, rules: Iterable[stmt.Rule]) -> None:
        self.by_hook: dict[Hook, list[stmt.Rule]] = {}
        for rule in rules:
            for hook in hooks_of(rule):
                self.by_hook.setdefault(hook, []).append(rule)
        self._of_event = {
            event: [hook for timing in get_args(stmt.Timing) if (hook := EventHook(timing, event)) in self.by_hook]
            for event in {hook.event for hook in self.by_hook if isinstance(hook, EventHook)}
        }
        self._of_target = {
            target: [hook for change in stmt.CHANGES if (hook := ModifierHook(change, target)) in self.by_hook]
            for target in {hook.target for hook in self.by_hook if isinstance(hook, ModifierHook)}
        }

    def of(self, *hooks: Hook) -> list[stmt.Rule]:
        return [rule for hook in hooks for rule in self.by_hook.get(hook, ())]

    def hear(self, event: Event) -> bool:
        return event in self._of_event

    def modify(self, target: stmt.Modifiable) -> bool:
        return target in self._of_target

    def event_hooks(self, event: Event) -> list[EventHook]:
        return self._of_event.get(event, [])

    def modifier_hooks(self, target: stmt.Modifiable) -> list[ModifierHook]:
        """Those that some rule listens to, in the order in which they apply."""
        return self._of_target.get(target, [])
