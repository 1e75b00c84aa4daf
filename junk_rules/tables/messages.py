"""Reads what a page has sent. Nothing in it is trusted."""

from collections.abc import Collection
from typing import Any, TypeVar

from ..base.json_types import JsonObject

T = TypeVar("T")

_NAMES = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


class Refused(Exception):
    """A message cannot be acted on, and nothing has changed. The text is safe to show whoever sent it."""


def read(message: JsonObject, key: str, kind: type[T]) -> T:
    value = message.get(key)
    if type(value) is not kind:
        raise Refused(f"`{key}` should be {_NAMES[kind]}.")
    return value


def read_if_given(message: JsonObject, key: str, kind: type[T]) -> T | None:
    return None if message.get(key) is None else read(message, key, kind)


def read_one_of(message: JsonObject, key: str, allowed: Collection[T]) -> T:
    value: Any = message.get(key)
    found = next((each for each in allowed if type(each) is type(value) and each == value), None)
    if found is None:
        raise Refused(f"`{key}` should be one of: {', '.join(map(str, allowed))}.")
    return found
