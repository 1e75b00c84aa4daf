"""The JSON form of the syntax tree, which schemas/rules.schema.json describes, and the limits that the schema sets."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..base import limits, schema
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
    tree.Symbol: "symbol",
    tree.Phrase: "phrase",
    tree.Let: "let",
    tree.Have: "have",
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


def to_json(nodes: Sequence[tree.Node]) -> dict[str, object]:
    """What `junk-rules parse` prints."""
    return _document(len(_levels(nodes)), [_node_to_json(node, positions=True) for node in nodes])


def _document(depth: int, items: list[dict[str, object]]) -> dict[str, object]:
    return {"format": limits.FORMAT, "depth": depth, "items": items}


def _node_to_json(node: tree.Node, positions: bool) -> dict[str, object]:
    body: dict[str, object] = {"at": list(node.at.position)} if positions else {}
    for name, value in tree.fields(node):
        if isinstance(value, tree.Node):
            body[name] = _node_to_json(value, positions)
        elif isinstance(value, list):
            body[name] = [_node_to_json(child, positions) for child in value]
        elif value is not None:
            body[name] = value
    return {TAGS[type(node)]: body}


def _levels(nodes: Sequence[tree.Node]) -> list[Sequence[tree.Node]]:
    """The nodes at each depth. It uses no recursion, since it is what finds that a tree is too deep for that."""
    levels = []
    while nodes:
        levels.append(nodes)
        nodes = [child for node in nodes for child in tree.children(node)]
    return levels


def first_excess(node: tree.Node) -> Excess | None:
    """Checks one item against the schema."""
    levels, depth_limit = _levels([node]), schema.load("rules")["properties"]["depth"]
    if len(levels) > depth_limit["maximum"]:
        return Excess(levels[-1][0], depth_limit["description"])
    for error in schema.errors("rules", _document(len(levels), [_node_to_json(node, positions=False)])):
        return Excess(_node_at(node, list(error.absolute_path)[3:]), schema.description(error))
    return None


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
