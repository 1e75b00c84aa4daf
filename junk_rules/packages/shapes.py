"""Checks a file's tree against its JSON Schema. What fails is reported and taken out, so that the rest can be read."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..base import limits, schema
from ..base.diagnostics import Reporter, Span
from ..base.json_types import JsonObject
from ..base.text import fold, identifier, join, nearest, read_flag, read_number, suggest
from .formats import HOW_TO_READ_IT, too_new
from .layout import JSON
from .nodes import Data, Items, Scalar, Table
from .values import code, fix_for_a_number

if TYPE_CHECKING:
    from jsonschema import ValidationError

_WORDS = {
    "object": "keys with values",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "boolean": "yes or no",
    "null": "empty",
}


def conform(data: Data | None, name: str, reporter: Reporter) -> Table | None:
    if data is None:
        return None
    if isinstance(data, Table) and isinstance(stated := data.get("format"), Scalar):  # noqa: SIM102
        if (read_number(stated.text) or 0) > limits.FORMAT:
            reporter.add(stated.at, "newer-format", too_new(stated.text), HOW_TO_READ_IT)
            return None
    errors = list(schema.errors(name, _typed(data, schema.load(name), name)))
    faults = [fault for error in errors for fault in _report(error, data, reporter)]
    for parent, node in faults:
        if parent is None:
            return None
        _remove(parent, node, reporter)
    return data if isinstance(data, Table) else None


def how_to_add(key: str, at: Span) -> str:
    if at.snippet.in_cell:
        return f"Fill in this row's cell in a column headed `{key}`."
    return f'Add the key "{key}".' if at.path.lower().endswith(JSON) else f"Add a line `{key}: ...`."


def _typed(node: Data, part: JsonObject, name: str) -> Any:
    """The JSON form of a node, with scalars read as the schema expects them. Keys with no value are dropped."""
    part = schema.resolve(name, part)
    wanted = part.get("type", ())
    if isinstance(node, Scalar):
        if "integer" in wanted and (number := read_number(node.text)) is not None:
            return number
        if "boolean" in wanted and (flag := read_flag(node.text)) is not None:
            return flag
        if "enum" in part:
            node.text = identifier(node.text)
        return node.text
    if not part:
        return None  # a card's field, which only its type can check
    if isinstance(node, Items):
        return [_typed(item, part.get("items", {}), name) for item in node]
    known, others = part.get("properties", {}), part.get("additionalProperties") or {}
    for key, value in list(node.items()):
        if isinstance(value, Scalar) and not value.text.strip():
            if key not in known and others.get("type") == "object":
                node[key] = Table(node.written[key].at)
            elif key in known or not others or "array" in others.get("type", ()):
                del node[key]
    return {key: _typed(value, known.get(key, others), name) for key, value in node.items()}


def _report(error: ValidationError, root: Data, reporter: Reporter) -> list[tuple[Any, Any]]:
    """Gives the nodes to take out, each with its parent."""
    parent, node = None, root
    label = "This"
    for step in error.absolute_path:
        parent, node = node, node[step]  # type: ignore[index]
        label = f"`{step}`" if isinstance(step, str) else "This item"
    rule: Any = error.schema
    if isinstance(node, Table) and error.validator in ("additionalProperties", "required"):
        known = rule["properties"]
        strangers = [key for key in node if key not in known]
        if error.validator == "additionalProperties":
            for key in strangers:
                written = node.written[key]
                reporter.add(written.at, "unknown-key", f"`{written.text}` is not a key here.", suggest(key, known))
            return [(node, node[key]) for key in strangers]
        for key in rule["required"]:
            if key not in node and not (misspelt := nearest(key, strangers)):
                hint = "Write `format: 1`." if key == "format" else how_to_add(key, node.at)
                reporter.add(node.at, "missing-key", f"`{key}` is missing here.", hint)
            elif key not in node and rule.get("additionalProperties") is not False:
                written = node.written[str(misspelt)]
                reporter.add(
                    written.at, "unknown-key", f"`{written.text}` is not a key here.", f"Did you mean `{key}`?"
                )
        return [(parent, node)]
    if error.validator == "type" and label.strip("`") in ("rules", "fallback_rules", "setup", "given", "run"):
        code(node, label.strip("`"), reporter)
    else:
        fix = fix_for_a_number(node) if error.validator_value == "integer" else None
        reporter.add(node.at, "bad-value", *_describe(error, label, node), fix)
    return [(parent, node)]


def _describe(error: ValidationError, label: str, node: Data) -> tuple[str, str]:
    wanted: Any = error.validator_value
    found = (
        f"`{node.text[:40]}`" if isinstance(node, Scalar) else _WORDS["array" if isinstance(node, Items) else "object"]
    )
    match error.validator:
        case "type":
            kinds = [wanted] if isinstance(wanted, str) else wanted
            hint = ""
            if node.at.snippet.in_cell or node.at.path.lower().endswith(JSON):
                pass  # The hints below are about how YAML is written.
            elif "string" in kinds and not isinstance(node, Scalar):
                hint = "YAML gives `[`, `{` and `: ` meanings of their own. Put the text in quotes, or below a `|`."
            elif isinstance(error.schema, dict) and (keys := error.schema.get("required")):
                hint = f"Write {{{', '.join(f'{key}: ...' for key in keys)}}}."
            elif "array" in kinds:
                hint = "Start each item on its own line with `- `."
            return f"{label} should be {join([_WORDS[kind] for kind in kinds], 'or')}, not {found}.", hint
        case "enum":
            return f"{label} cannot be {found}.", suggest(str(error.instance), map(str, wanted))
        case "minimum" | "maximum":
            return f"{label} must be at {'least' if error.validator == 'minimum' else 'most'} {wanted:,}.", ""
        case "maxLength" | "maxItems" | "maxProperties":
            return f"{label} can have at most {wanted:,} {'characters' if isinstance(node, Scalar) else 'entries'}.", ""
    return f"{label} cannot be empty.", ""


def _remove(parent: Table | Items, node: Data, reporter: Reporter) -> None:
    if isinstance(parent, Items):
        parent[:] = [item for item in parent if item is not node]
    else:
        for key in [key for key, value in parent.items() if value is node]:
            del parent[key]
            parent.damaged = True
            reporter.doubtful.add(key)
    pending = [node]
    for part in pending:
        if isinstance(part, Scalar):
            reporter.doubtful.add(fold(part.text))
        else:
            reporter.doubtful.update(part if isinstance(part, Table) else ())
            pending += part.values() if isinstance(part, Table) else part
