"""The JSON form of the syntax tree, which schemas/rules.schema.json describes, and the limits that the schema sets."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ..base import limits, schema
from ..base.json_types import JsonObject
from . import tree

# In the JSON form, a node is an object with one key, which is its tag.
TAGS: dict[type[tree.Node], str] = {
    tree.Broken: "broken",
    tree.Name: "name",
    tree.Text: "text",
    tree.Number: "number",
    tree.Group: "group",
    tree.ListOf: "list",
    tree.Call: "call",
    tree.Field: "field",
    tree.Slot: "slot",
    tree.Unary: "unary",
    tree.Binary: "binary",
    tree.Where: "where",
    tree.Conditional: "conditional",
    tree.Supposing: "supposing",
    tree.Working: "working",
    tree.Symbol: "symbol",
    tree.PhraseUse: "phrase",
    tree.Let: "let",
    tree.Have: "have",
    tree.AtOnce: "at_once",
    tree.Secretly: "secretly",
    tree.Turns: "turns",
    tree.Create: "create",
    tree.Ending: "ending",
    tree.Offer: "offer",
    tree.Branch: "branch",
    tree.If: "if",
    tree.For: "for",
    tree.While: "while",
    tree.Repeat: "repeat",
    tree.Phase: "phase",
    tree.Lasting: "lasting",
    tree.Exactly: "exactly",
    tree.UpTo: "up_to",
    tree.Between: "between",
    tree.AnyNumber: "any_number",
    tree.InOrder: "in_order",
    tree.Choose: "choose",
    tree.MenuItem: "item",
    tree.Menu: "menu",
    tree.May: "may",
    tree.Binder: "binder",
    tree.Limit: "limit",
    tree.Trigger: "trigger",
    tree.Watcher: "watcher",
    tree.Modifier: "modifier",
    tree.Action: "action",
    tree.Placed: "placed",
    tree.Property: "property",
    tree.Signature: "signature",
    tree.PhraseDef: "phrase_def",
    tree.ValueDef: "value_def",
    tree.WindowDef: "window_def",
    tree.Show: "show",
    tree.Always: "always",
    tree.Advice: "advice",
}


class Excess(NamedTuple):
    """A node that breaks one of the schema's limits, and the schema's own words for that limit."""

    node: tree.Node
    message: str


class _TooDeepError(Exception):
    pass


class _Writer:
    """Writes nodes as JSON, and notes how deep they go. It gives up below `deepest`, so its recursion is short."""

    def __init__(self, positions: bool) -> None:
        self.positions = positions
        self.deepest: int = _depth_limit()["maximum"]
        self.depth = 0

    def document(self, nodes: Sequence[tree.Node]) -> JsonObject:
        items = [self._node(node, 1) for node in nodes]
        return {"format": limits.FORMAT, "depth": self.depth, "items": items}

    def _node(self, node: tree.Node, depth: int) -> JsonObject:
        if depth > self.depth:
            self.depth = depth
            if depth > self.deepest:
                raise _TooDeepError
        body: JsonObject = {"at": list(node.at.position)} if self.positions else {}
        for name, value in tree.fields(node):
            if isinstance(value, tree.Node):
                body[name] = self._node(value, depth + 1)
            elif isinstance(value, list):
                body[name] = [self._node(child, depth + 1) for child in value]
            elif value is not None:
                body[name] = value
        return {TAGS[type(node)]: body}


def _depth_limit() -> JsonObject:
    limit: JsonObject = schema.load("rules")["properties"]["depth"]
    return limit


def to_json(nodes: Sequence[tree.Node]) -> JsonObject:
    """What `junk-rules parse` prints. The nodes must be within the limits, as those from the parser are."""
    return _Writer(positions=True).document(nodes)


def first_excess(node: tree.Node) -> Excess | None:
    """Checks one item against the schema. Its shape is the grammar's, so only its sizes can be at fault."""
    if _is_well_within_limits(node):
        return None
    try:
        document = _Writer(positions=False).document([node])
    except _TooDeepError:
        return Excess(_deepest_within(node), _depth_limit()["description"])
    for error in schema.errors("rules", document):
        return Excess(_node_at(node, list(error.absolute_path)[3:]), schema.description(error))
    return None


@cache
def _bounds_by_field() -> dict[str, tuple[int, int]]:
    """For each name of a field: the tightest bounds that the schema sets on its length or its value, in any node."""
    bounds: dict[str, tuple[int, int]] = {}
    parts: list[object] = [schema.load("rules")["definitions"]]
    for part in parts:
        if isinstance(part, dict):
            parts += part.values()
            for name, written in part.get("properties", {}).items():
                field, (least, most) = schema.resolve("rules", written), bounds.get(name, (0, limits.NUMBER))
                least = max(least, *(field.get(key, 0) for key in ("minItems", "minLength", "minimum")))
                most = min(most, *(field.get(key, most) for key in ("maxItems", "maxLength", "maximum")))
                bounds[name] = least, most
        elif isinstance(part, list):
            parts += part
    return bounds


def _is_well_within_limits(item: tree.Node) -> bool:
    """It takes a fifth of the time of the schema itself, which then has the last word on any item that is in doubt."""
    bounds, level = _bounds_by_field(), [item]
    for _ in range(_depth_limit()["maximum"]):
        below: list[tree.Node] = []
        for node in level:
            names: tuple[str, ...] = node.__match_args__
            for name in names[1:]:
                value = getattr(node, name)
                if isinstance(value, tree.Node):
                    below.append(value)
                elif value is not None:
                    least, most = bounds[name]
                    if not least <= (value if isinstance(value, int) else len(value)) <= most:
                        return False
                    if type(value) is list:
                        below += value
        if not (level := below):
            return True
    return False


def _deepest_within(node: tree.Node) -> tree.Node:
    level = [node]
    while below := [child for each in level for child in tree.children(each)]:
        level = below
    return level[0]


def _node_at(node: tree.Node, path: Iterable[str | int]) -> tree.Node:
    """The last node on a path through the JSON form. The path starts just inside this node's tag."""
    steps = iter(path)
    here: object = node
    for step in steps:
        here = here[int(step)] if isinstance(here, list) else dict(tree.fields(node))[str(step)]
        if isinstance(here, tree.Node):
            node = here
            next(steps, None)  # The next step is this node's own tag.
    return node
