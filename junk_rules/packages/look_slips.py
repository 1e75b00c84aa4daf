"""Reports the likeliest slips in a look, with how to mend each. The schema would only refuse them."""

import re

from ..base import schema
from ..base.diagnostics import Edit, Reporter
from ..base.text import identifier, read_flag
from ..model.icons import ICONS
from .layout import YAML
from .nodes import Data, Items, Scalar, Table

COLOUR_CODE = re.compile(r"#([0-9a-f]{6}|[0-9a-f]{3})", re.IGNORECASE)


def report_slips(look: Data | None, reporter: Reporter) -> None:
    """What is reported is taken out."""
    if not isinstance(look, Table):
        return
    for name, lie in _bare(look.table("zones")):
        _needs_a_key(look["zones"], name, lie, "lie", reporter)
    for name, colour in _bare(look.table("types")):
        _needs_a_key(look["types"], name, colour, "colour", reporter)
    for name, icon in _bare(look.table("words")):
        _needs_a_key(look["words"], name, icon, "icon" if icon.text.strip() in ICONS else "colour", reporter)
    panels = look.get("player"), look.get("game"), look.get("score")
    for spec in (*look.table("types").values(), *look.table("words").values(), *panels):
        if isinstance(spec, Table):
            _check_colour(spec, reporter)
            _check_values(spec, reporter)


def _bare(table: Table) -> list[tuple[str, Scalar]]:
    """The keys that have one value, where they should have keys of their own. One with none gets an empty table."""
    for name, value in table.items():
        if isinstance(value, Scalar) and (value.is_null or not value.text.strip()):
            table[name] = Table(table.written[name].at)
    return [(name, value) for name, value in table.items() if isinstance(value, Scalar)]


def _needs_a_key(table: Table, name: str, value: Scalar, key: str, reporter: Reporter) -> None:
    text = value.text.strip()
    is_simple = value.at.path.lower().endswith(YAML) and not value.style and not re.search(r"[][{},#\n]", text)
    fix = Edit(value.line, value.column, *value.end, f"{{{key}: {text}}}") if is_simple else None
    hint = f"Write `{name}: {fix.text}`." if fix else f"Put it on a line below, indented, after `{key}:`."
    reporter.add(value.at, "bad-value", f"`{name}` needs a key that says what `{text[:40]}` is.", hint, fix)
    del table[name]


def _check_colour(spec: Table, reporter: Reporter) -> None:
    """In YAML, `colour: #aa3322` has no value."""
    if isinstance(colour := spec.get("colour"), Scalar) and not colour.text:
        key = spec.written["colour"]
        if found := COLOUR_CODE.search(key.source.lines[key.line - 1], key.column):
            fix = Edit(key.line, found.start() + 1, key.line, found.end() + 1, f'"{found[0]}"')
            message = f"YAML takes `{found[0]}` for a comment, so `colour` has no value."
            reporter.add(key.at, "bad-value", message, f"Put it in quotes: {fix.text}.", fix)


def _check_values(spec: Table, reporter: Reporter) -> None:
    if isinstance(spec.get("values"), Items):
        hint = "Put each on a line of its own, with a colon after it and no `- `."
        reporter.add(spec.pop("values").at, "bad-value", "`values` has names as its keys, and is not a list.", hint)
    values = spec.table("values")
    keys = schema.load("look")["definitions"]["look_values"]["additionalProperties"]["properties"]
    for name, value in _bare(values):
        if name in keys:
            hint = "Indent it further than the name of the value that it is for."
            reporter.add(values.written[name].at, "bad-value", f"`{name}` is not under any value.", hint)
            del values[name]
        elif read_flag(value.text) is not None and not value.text.strip().isdigit():
            _needs_a_key(values, name, value, "shown", reporter)
        else:
            _needs_a_key(
                values, name, value, "at" if identifier(value.text) in keys["at"]["enum"] else "value", reporter
            )
