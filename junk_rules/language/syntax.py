"""The syntax tree. schemas/rules.schema.json describes its JSON form, field by field."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..base.diagnostics import Span


class Node:
    """`tag` says what it is, and its other attributes are text, numbers, flags, nodes and lists of nodes."""

    def __init__(self, tag: str, at: Span, **fields: Any) -> None:
        self.__dict__ = fields
        depth = 0
        for value in fields.values():
            if type(value) is Node:
                depth = max(depth, value.depth)
            elif type(value) is list and value:
                depth = max(depth, *[child.depth for child in value])
        self.tag, self.at = tag, at
        self.depth: int = depth + 1

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def parts(self) -> Iterator[tuple[str, Any]]:
        return ((name, value) for name, value in self.__dict__.items() if name not in ("tag", "at", "depth"))

    def children(self) -> Iterator[Node]:
        for _, value in self.parts():
            if type(value) is Node:
                yield value
            elif type(value) is list:
                yield from value

    def to_json(self, positions: bool = True) -> dict[str, Any]:
        body: dict[str, Any] = {"at": list(self.at.position)} if positions else {}
        for name, value in self.parts():
            if type(value) is Node:
                body[name] = value.to_json(positions)
            elif type(value) is list:
                body[name] = [child.to_json(positions) for child in value]
            elif value is not None:
                body[name] = value
        return {self.tag: body}
