"""The decorator for the nodes of the syntax tree, of the model and of the intermediate form."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    """Makes a dataclass that cannot change, and that is equal only to itself.

    Two rules that read the same are still two rules, so a node can be a key in a table of facts about it.
    """
    return dataclass(frozen=True, slots=True, eq=False)(cls)
