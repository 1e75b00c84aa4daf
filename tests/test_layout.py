"""The library's layers import only upwards, and it knows no game."""

import ast
import re
from pathlib import Path

import junk_rules

LIBRARY = Path(junk_rules.__file__).parent
LAYERS = ["base", "model", "engine", "seats", "language", "packages compiler", "api"]
LAYERS += ["bots authoring environments pettingzoo", "playtest", "cli __init__ __main__"]
LAYER = {name: index for index, names in enumerate(LAYERS) for name in names.split()}
ONLY_IN = {"lark": {"language"}, "yaml": {"packages"}, "jsonschema": {"base", "packages"}, "rich": {"cli"}}


def modules():
    for path in LIBRARY.rglob("*.py"):
        parts = path.relative_to(LIBRARY).with_suffix("").parts
        yield parts, list(ast.walk(ast.parse(path.read_text("utf-8"))))


def imports(parts, nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level in (0, len(parts)):
            names = [node.module.split(".")[0]] if node.module else [alias.name for alias in node.names]
            yield from ("." * bool(node.level) + name for name in names)


def test_each_layer_imports_only_from_above():
    pairs = [(parts[0], name) for parts, nodes in modules() for name in imports(parts, nodes)]
    assert [(own, name) for own, name in pairs if name[0] == "." and LAYER[name[1:]] > LAYER[own]] == []
    assert [(own, name) for own, name in pairs if own not in ONLY_IN.get(name, {own})] == []


def test_only_the_command_line_prints():
    calls = [
        parts[0] for parts, nodes in modules() for node in nodes if isinstance(node, ast.Name) and node.id == "print"
    ]
    assert set(calls) == {"cli"}


def test_the_library_has_no_word_of_any_game():
    words = re.compile(
        "munchkin|clank|junking|junkpile|hoard|dragon|monster|dungeon|treasure|dominion|kuhn|hearts", re.I
    )
    paths = [*LIBRARY.rglob("*.py"), *LIBRARY.parent.glob("grammars/*"), *LIBRARY.parent.glob("schemas/*")]
    assert [path.name for path in paths if words.search(path.read_text("utf-8"))] == []
