"""Reads a scalar as the kind that its field, variable or setting has."""

import re
from collections.abc import Mapping

from ..base import limits
from ..base.diagnostics import Edit, Reporter
from ..base.errors import UsageError
from ..base.text import NUMBER_WORDS, fold, identifier, read_flag, read_number, suggest
from ..model.declarations import Package, Settings, VariableDef, Written
from ..model.kinds import Kind
from .editing import edit_for
from .layout import JSON
from .nodes import Data, Items, Scalar, Table
from .yaml_repairs import repair_block

_QUOTED = re.compile(r"[“„]([^“”]*)[”“]|‘([^‘’]*)’")


def flag(table: Table, key: str, default: bool = False) -> bool:
    """A flag that the schema has checked."""
    return bool(read_flag(table[key].text)) if key in table else default


def number(table: Table, key: str) -> int | None:
    return read_number(table[key].text) if key in table else None


def split(node: Data) -> list[Data]:
    """The items of a list, which may also be written as text with commas or semicolons."""
    if not isinstance(node, Scalar):
        return node if isinstance(node, Items) else [node]
    separator = ";" if ";" in node.text else ","
    return [
        node.part(found.start(), found.start() + len(found[0].rstrip()))
        for found in re.finditer(rf"[^\s{separator}][^{separator}]*", node.text)
    ]


def words(table: Table, key: str) -> list[Scalar]:
    """The names in a list. Anything else in it has been reported by the schema."""
    return [item for item in split(table[key]) if isinstance(item, Scalar)] if key in table else []


def prose(node: Scalar, reporter: Reporter) -> str:
    """A name or other text. A word processor's quotes around it count as YAML's own."""
    if node.comment:
        hint = "Put the text in quotes if the `#` is part of it, or move the comment to a line of its own."
        reporter.add(node.at, "cut-at-comment", "YAML takes the rest of this line, from `#`, for a comment.", hint)
    quoted = None if node.in_cell else _QUOTED.fullmatch(node.text.strip())
    return quoted[1] or quoted[2] or "" if quoted else node.text.strip()


def code(node: Data, label: str, reporter: Reporter, formula: bool = False) -> Scalar | None:
    """Lines that YAML has joined are read as one, since programs wrap lines. If that fails, see mending/advising.py."""
    hint = f"Write `{label}: |`, and the rules on indented lines below it."
    if not isinstance(node, Scalar) and node.at.path.lower().endswith(JSON):
        reporter.add(node.at, "bad-value", f"`{label}` should be one text.", "Put `\\n` between its lines.")
    elif not isinstance(node, Scalar):
        message, hint = "YAML reads these rules as a list or as keys.", hint.replace("it.", "it, with no `- `.")
        reporter.add(node.at, "needs-block", message, hint, repair_block(node.at))
    elif node.folded and "#" in node.text and not formula:
        reporter.add(node.at, "needs-block", "YAML joins these lines into one.", hint, repair_block(node.at))
    elif node.comment and node.text.count('"') % 2:
        reporter.add(node.at, "needs-block", "YAML cuts this line off at the `#`.", hint, repair_block(node.at))
    else:
        return node
    return None


def fix_for_a_number(node: Data) -> Edit | None:
    """For a number that is written as a word."""
    number = NUMBER_WORDS.get(node.text.strip().lower()) if isinstance(node, Scalar) else None
    return None if number is None else edit_for(node.at, str(number))


def parse_value(text: str, kind: Kind) -> int | str | None:
    """None if the text is not of that kind."""
    if kind.words:
        return text if text in kind.words else next((word for word in kind.words if fold(word) == fold(text)), None)
    if kind.base == "number":
        found = read_number(text)
        return found if found is not None and abs(found) <= limits.NUMBER else None
    return read_flag(text) if kind.base == "flag" else text if kind.base == "text" else None


def read_value(node: Data, kind: Kind, label: str, reporter: Reporter) -> Written | None:
    """A card or face stays the scalar of its name. Gives None after an error."""
    if kind.item and not isinstance(node, Table):
        items = [read_value(item, kind.item, label, reporter) for item in split(node)]
        return None if None in items else tuple(item for item in items if item is not None)
    if not isinstance(node, Scalar):
        hint = "Put the text in quotes." if kind.base == "text" else ""
        reporter.add(node.at, "bad-value", f"`{label}` should be {kind}, not a list or keys.", hint)
        return None
    if kind.base in ("card", "face"):
        return node
    value = parse_value(prose(node, reporter) if kind.base == "text" and not kind.words else node.text.strip(), kind)
    if value is None:
        wanted, hint = str(kind), ""
        if kind.words:
            wanted, hint = kind.spelling, suggest(node.text, kind.words)
        elif kind.base == "number":
            wanted, hint = "a whole number", "Write digits alone, such as 1000." if re.search(r"\d", node.text) else ""
            if re.search(r"\w[(.][a-z]", node.text):
                hint = f"It takes no formula. To have it vary, write a rule: `modify this.{label} by ...`."
        elif kind.base in ("player", "zone"):
            wanted, hint = "left empty", "Rules set it during the game."
        fix = fix_for_a_number(node) if kind.base == "number" else None
        reporter.add(node.at, "bad-value", f"`{label}` should be {wanted}, not `{node.text[:40]}`.", hint, fix)
    return value


def read_settings(package: Package, given: Mapping[str, object]) -> Settings:
    """Checks a host's settings, which may be values or their text."""
    known = {name: variable for name, variable in package.variables.items() if variable.setting}
    settings: Settings = {}
    for key, value in given.items():
        setting = known.get(identifier(str(key)))
        if setting is None:
            raise UsageError(f"{package.name} has no setting called `{key}`. {suggest(str(key), known)}".strip())
        parsed = parse_value(str(value), setting.kind)
        if parsed is None or not _in_range(setting, parsed):
            raise UsageError(f"The setting `{setting.name}` should be {allowed(setting)}, not `{value}`.")
        settings[setting.name] = parsed
    return settings


def _in_range(setting: VariableDef, value: int | str) -> bool:
    low, high = setting.minimum, setting.maximum
    return type(value) is not int or ((low is None or value >= low) and (high is None or value <= high))


def allowed(setting: VariableDef) -> str:
    bounds = [
        f" {word} {bound}"
        for word, bound in (("from", setting.minimum), ("up to", setting.maximum))
        if bound is not None
    ]
    return setting.kind.spelling if setting.kind.words else str(setting.kind) + "".join(bounds)
