"""Checks data against the JSON Schemas in schemas/.

fastjsonschema answers "is it valid?" many times faster than jsonschema, which is imported only to say why not.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING

import fastjsonschema

from .json_types import JsonObject
from .resources import ROOT

if TYPE_CHECKING:
    from jsonschema import ValidationError


@cache
def load(name: str) -> JsonObject:
    """A schema, with what it takes from the other files copied in."""
    borrowed: JsonObject = {}

    def with_local_reference(part: JsonObject) -> JsonObject:
        other, _, pointer = part.get("$ref", "#").partition("#")
        if other:
            borrowed.update(load(other.removesuffix(".schema.json"))["definitions"] | borrowed)
        return {"$ref": f"#{pointer}"} if other else part

    text = (ROOT / f"schemas/{name}.schema.json").read_text("utf-8")
    found: JsonObject = json.loads(text, object_hook=with_local_reference)
    if borrowed:
        found["definitions"] = borrowed | found["definitions"]
    return found


def resolve(name: str, part: JsonObject) -> JsonObject:
    return load(name)["definitions"][part["$ref"].rpartition("/")[2]] if "$ref" in part else part


@cache
def _quick(name: str) -> Callable[[object], object]:
    check: Callable[[object], object] = fastjsonschema.compile(load(name), use_default=False, detailed_exceptions=False)
    return check


def errors(name: str, data: object) -> Iterator[ValidationError]:
    try:
        _quick(name)(data)
    except fastjsonschema.JsonSchemaValueException:
        import jsonschema

        for error in jsonschema.Draft7Validator(load(name)).iter_errors(data):
            yield max(error.context, key=lambda inner: len(inner.path)) if error.context else error


def description(error: ValidationError) -> str:
    return str(error.schema.get("description", error.message) if isinstance(error.schema, dict) else error.message)
