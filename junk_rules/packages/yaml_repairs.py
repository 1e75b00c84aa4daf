"""Finds the fix for YAML that was typed as if it were plain text: a missing `|`, or missing quotes."""

import re
from itertools import takewhile

from ..base.diagnostics import Edit, Span
from ..model.declarations import ALL_CARD_KEYS, MAP_KEYS

_KEY_LINE = re.compile(r"(?P<lead>[ -]*)(?P<key>\w+):(?: +(?P<value>.*?))? *")
_PROSE_KEYS = ("text", "flavor", "notes", "about")
# What follows these is never rules.
_DATA_KEYS = (
    "name",
    "type",
    "art",
    "back",
    "cards",
    "patch",
    "remove",
    "scenarios",
    "choices",
    "expect",
    "place",
    "players",
    "fields",
)
# Rules start with two words or more, where a key is one word before a colon.
_STARTS_AS_RULES = re.compile(r"(- +)?[A-Za-z]\w* +[^\s:]")
_MAY_HOLD_A_COLON = re.compile(
    r"(?i)(?:if|unless|for|while|repeat|phase|until|choose|may|have|you|each|when|whenever|after|before|instead|as|at"
    r"|action|modify|to|define)\b"
)


def repair_syntax(at: Span) -> Edit | None:
    """For a file that YAML cannot read at this place."""
    lines, (number, column) = at.snippet.source.lines, at.position
    if number > len(lines):
        return None
    line = lines[number - 1]
    if re.fullmatch(r"[ -]*\w+", line[: column - 1]) and re.match(r":[^\s/]", line[column - 1 :]):
        return Edit(number, column, number, column + 1, ": ")
    index = _key_above(lines, number - 1)
    entry = None if index is None else _KEY_LINE.fullmatch(lines[index])
    if index is None or entry is None or _may_be_two_keys(entry["value"] or "", lines):
        return None
    return _in_quotes(entry, index, lines) if entry["key"] in _PROSE_KEYS else _as_block(entry, index, lines)


def repair_block(at: Span) -> Edit | None:
    """For rules that YAML has read as something else, or has cut off or joined up."""
    lines, (number, column) = at.snippet.source.lines, at.position
    is_beside_its_key = _KEY_LINE.fullmatch(lines[number - 1][: column - 1])
    index = number - 1 if is_beside_its_key else _key_above(lines, number - 1)
    entry = None if index is None else _KEY_LINE.fullmatch(lines[index])
    if index is None or entry is None:
        return None
    if (entry["value"] or "").startswith(">"):
        return Edit(index + 1, entry.start("value") + 1, index + 1, entry.start("value") + 2, "|")
    return _as_block(entry, index, lines)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _key_above(lines: list[str], index: int) -> int | None:
    """The line with the key in whose value this line stands, which may be the line itself."""
    depth = _indent(lines[index]) + lines[index].lstrip().startswith("- ") + 1
    for above in range(index, -1, -1):
        line = lines[above]
        entry = _KEY_LINE.fullmatch(line)
        if entry and entry["key"] != "else" and (above == index or len(entry["lead"]) < depth - 1):
            return above
        if line.strip() and not line.lstrip().startswith(("#", "- ")):
            depth = min(depth, _indent(line) + 1)
    return None


def _may_be_two_keys(value: str, lines: list[str]) -> bool:
    """As in `text: Sharp cost: 2`, where a line break may be what is missing."""
    keys = {entry["key"] for line in lines if (entry := _KEY_LINE.fullmatch(line))}
    keys |= {*ALL_CARD_KEYS} - {*MAP_KEYS}  # Those two are too like ordinary text.
    return any(word in keys for word in re.findall(r"(\w+): ", value))


def _lines_under(entry: re.Match[str], index: int, lines: list[str]) -> list[str]:
    depth = len(entry["lead"])

    def belongs(line: str) -> bool:
        is_an_item = not entry["value"] and line.startswith(" " * depth + "- ")
        return not line.strip() or _indent(line) > depth or is_an_item

    under = list(takewhile(belongs, lines[index + 1 :]))
    while under and not under[-1].strip():
        under.pop()
    return under


def _in_quotes(entry: re.Match[str], index: int, lines: list[str]) -> Edit | None:
    value = entry["value"] or ""
    is_whole = re.fullmatch(r"""'([^']|'')*'|"([^"\\]|\\.)*"|[|>].*|""", value)
    is_unclosed = value[:1] in ("'", '"') and value.count(value[0]) == 1
    if is_whole or is_unclosed or " #" in value or _lines_under(entry, index, lines):
        return None
    if not re.search(r": |:$|^[^\w(+]", value):
        return None  # The fault is not in this text.
    return Edit(index + 1, entry.start("value") + 1, index + 1, entry.end("value") + 1, _quoted(value))


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def _as_block(entry: re.Match[str], index: int, lines: list[str]) -> Edit | None:
    """Puts `|` after the key, and each line of the value below it."""
    value, under = entry["value"] or "", _lines_under(entry, index, lines)
    filled = [line for line in under if line.strip()]
    first = value or next((line.strip() for line in filled if not line.lstrip().startswith("#")), "")
    if entry["key"] in _DATA_KEYS or not _STARTS_AS_RULES.match(first) or any("\t" in line for line in under):
        return None
    depth = min(map(_indent, filled), default=0)
    body = [line[depth:] for line in under]
    if first.startswith("- "):
        if not all(re.match(r"""- [^'"|>]|  |#|$""", line) for line in body):
            return None
        body = [line if line.startswith("#") else line[2:] for line in body]
    if value:
        if re.search(r":(?: |$)", re.sub(r'"[^"]*"', "", value)) and not _MAY_HOLD_A_COLON.match(value):
            return None  # As in `type: item cost: 3`, which is two keys.
        if body and not value.endswith(":") and re.match(r"\w+: ", body[0]):
            return None  # That is a key with too much indentation.
        body = [value, *("  " * value.endswith(":") + line for line in body)]
    margin = " " * (len(entry["lead"]) + 2 if value or first.startswith("- ") else depth)
    text = "|" + "".join(f"\n{margin}{line}" if line.strip() else "\n" for line in body)
    last = index + len(under)
    start, text = (entry.start("value"), text) if value else (entry.end("key") + 1, f" {text}")
    return Edit(index + 1, start + 1, last + 1, len(lines[last]) + 1, text)
