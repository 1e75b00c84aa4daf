"""The library's layout: each folder imports only from those above it, and nothing in it knows any game."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import junk_rules
from tests.support.folders import ROOT

LIBRARY = Path(junk_rules.__file__).parent
LAYERS = [
    *(
        "base",
        "model",
        "engine",
        "seats",
        "syntax",
        "packages",
        "check",
        "mending",
        "analysis",
        "compile",
        "explain",
        "api",
    ),
    *(
        "bots",
        "environments",
        "testing",
        "playtest",
        "training",
        "authoring",
        "tables",
        "web",
        "printing",
        "exporting",
        "editor",
        "openspiel",
        "pettingzoo",
        "cli",
        "__init__",
        "__main__",
    ),
]
ONLY_IN = {"lark": {"syntax"}, "yaml": {"packages"}, "jsonschema": {"base", "packages"}, "rich": {"cli"}}
ONLY_IN |= {"pygls": {"editor"}, "lsprotocol": {"editor"}, "pyspiel": {"openspiel"}}
ONLY_IN |= {"starlette": {"web"}, "uvicorn": {"web"}, "sqlite3": {"web"}, "typst": {"printing"}}


@cache
def modules():
    """The nodes of each module, by its path within the library."""
    paths = LIBRARY.rglob("*.py")
    return {
        path.relative_to(LIBRARY).with_suffix("").parts: list(ast.walk(ast.parse(path.read_text("utf-8"))))
        for path in paths
    }


def own_imports(module):
    """The library's modules that one imports, wherever in it and whether or not only for types."""
    for node in modules()[module]:
        if isinstance(node, ast.ImportFrom) and node.level:
            source = (*module[: -node.level], *(node.module.split(".") if node.module else ()))
            for alias in node.names:
                candidates = (*source, alias.name), source, (*source, "__init__")
                yield next(candidate for candidate in candidates if candidate in modules())


def outside_imports(module):
    for node in modules()[module]:
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.split(".")[0]


def uses_of(name):
    return [
        module
        for module, nodes in modules().items()
        for node in nodes
        if isinstance(node, ast.Name) and node.id == name
    ]


def test_each_folder_imports_only_from_those_above_it():
    pairs = [(module, other) for module in modules() for other in own_imports(module)]
    assert len(pairs) > 500
    assert [(module, other) for module, other in pairs if LAYERS.index(other[0]) > LAYERS.index(module[0])] == []


def test_no_modules_import_each_other_in_a_circle():
    order = TopologicalSorter({module: set(own_imports(module)) for module in modules()}).static_order()
    assert set(order) == set(modules())


def test_only_public_modules_stand_at_the_top():
    assert {module[0] for module in modules() if len(module) == 1} == {
        "__init__",
        "__main__",
        "openspiel",
        "pettingzoo",
    }


def test_each_outside_library_stays_in_its_folder():
    pairs = [(module, name) for module in modules() for name in outside_imports(module) if name in ONLY_IN]
    assert {name for _, name in pairs} == set(ONLY_IN)
    assert [(module, name) for module, name in pairs if module[0] not in ONLY_IN[name]] == []


def test_nothing_after_the_checker_sees_the_syntax_tree():
    users = {module[0] for module in modules() for other in own_imports(module) if other[0] == "syntax"}
    assert users == {"syntax", "check", "mending", "cli"}


def test_passes_match_on_nodes_and_never_on_names_or_generated_text():
    passes = ("check", "analysis", "compile")
    assert [module for module in uses_of("getattr") if module[0] in passes] == []
    assert [module for module in modules() if module[0] == "compile" and "re" in outside_imports(module)] == []


def test_only_the_command_line_prints():
    assert {module[0] for module in uses_of("print")} == {"cli"}


def test_the_library_has_no_word_of_any_game():
    words = re.compile(
        "munchkin|clank|junking|junkpile|hoard|dragon|monster|dungeon|treasure|dominion|kuhn|hearts"
        "|hanabi|goofspiel|euchre|werewol",
        re.I,
    )
    paths = [*LIBRARY.rglob("*.py"), *LIBRARY.parent.glob("grammars/*.*"), *LIBRARY.parent.glob("schemas/*")]
    for folder in ("web", "printing", "exporting"):
        paths += [path for path in LIBRARY.glob(f"{folder}/*/**/*.*") if path.suffix != ".pyc"]
    assert [path.name for path in paths if words.search(path.read_text("utf-8"))] == []


def test_the_tests_stand_in_folders_that_mirror_the_library():
    others = {"browser", "cards", "docs", "programs", "project", "promises", "reference", "release", "slips"}
    assert {path.parent.name for path in ROOT.glob("tests/**/test_*.py")} - others <= set(LAYERS)


def test_every_browser_test_is_marked_as_one():
    """Playwright leaves an event loop running, which breaks the tests of the server in the same process."""
    paths = list(ROOT.glob("tests/browser/test_*.py"))
    assert paths and [path.name for path in paths if "pytestmark = pytest.mark.browser" not in path.read_text()] == []
