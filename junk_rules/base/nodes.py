"""Decorators for the classes of nodes: those of the model, of the syntax tree and of the intermediate form.

A node is equal only to itself. Two rules that read the same are still two rules, so a node can be a key in a table of
facts about it.
"""

from dataclasses import dataclass, field, fields, is_dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    """A dataclass that cannot change. It is for what outlives the stage that makes it."""
    return _with_short_repr(dataclass(frozen=True, slots=True, eq=False, repr=False)(cls))


@dataclass_transform(frozen_default=True, eq_default=False)
def read_only(cls: type[T]) -> type[T]:
    """A dataclass that only mypy keeps from changing. It is much quicker to define, and to make, than a frozen one."""
    return _with_short_repr(dataclass(slots=True, eq=False, repr=False)(cls))


def _with_short_repr(cls: type[T]) -> type[T]:
    cls.__repr__ = _without_span  # type: ignore[method-assign]
    return cls


def _without_span(self: object) -> str:
    """A span holds its whole file, so it is left out."""
    assert is_dataclass(self)
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.name != "at")
    return f"{type(self).__name__}({', '.join(shown)})"
