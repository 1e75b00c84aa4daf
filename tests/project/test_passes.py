"""When a node is added to the model, mypy names every pass that it must reach."""

import re
import shutil
import subprocess
import sys
from typing import get_args

import pytest

from junk_rules.compile import ir, python
from junk_rules.engine.machine import Machine
from junk_rules.model import expressions as expr
from junk_rules.model import statements as stmt
from junk_rules.syntax import json_form, tree
from tests.support.folders import ROOT

# For each family: its module, the text that lists its members, the same with a new member, and the passes over it.
ADDITIONS = {
    "NewValue": (
        "model/expressions.py",
        "Expression = (\n",
        "@frozen\nclass NewValue(Value):\n    pass\n\n\nExpression = (\n    NewValue |\n",
        {"model/walk.py", "analysis/footprints.py", "analysis/secrecy/values.py", "compile/expressions.py"},
    ),
    "NewStatement": (
        "model/statements.py",
        "Statement = (\n",
        "@frozen\nclass NewStatement(_Statement):\n    pass\n\n\nStatement = (\n    NewStatement |\n",
        {
            "model/walk.py",
            "analysis/footprints.py",
            "analysis/secrecy/statements.py",
            "analysis/pauses.py",
            "analysis/order.py",
            "compile/statements.py",
        },
    ),
    "NewRule": (
        "model/statements.py",
        "Rule = Reaction |",
        "@frozen\nclass NewRule(_Rule):\n    pass\n\n\nRule = NewRule | Reaction |",
        {"model/walk.py", "analysis/listeners.py", "compile/routines.py"},
    ),
    "NEW_FUNCTION": (
        "model/vocabulary.py",
        "    COUNT = auto()\n",
        "    COUNT = auto()\n    NEW_FUNCTION = auto()\n",
        {"analysis/footprints.py", "compile/functions.py"},
    ),
    "NEW_OPERATION": (
        "model/vocabulary.py",
        "    MOVE = auto()\n",
        "    MOVE = auto()\n    NEW_OPERATION = auto()\n",
        {"analysis/footprints.py", "analysis/secrecy/calls.py", "compile/operations.py"},
    ),
    "NewSyntax": (
        "syntax/tree.py",
        "\nStatement = (\n",
        "\n@read_only\nclass NewSyntax(Node):\n    pass\n\n\nStatement = (\n    NewSyntax |\n",
        {"check/statements.py"},
    ),
    "NewInstruction": (
        "compile/ir.py",
        "Instruction = (\n",
        "@read_only\nclass NewInstruction(_Instruction):\n    pass\n\n\nInstruction = (\n    NewInstruction |\n",
        {"compile/liveness.py", "compile/python.py"},
    ),
}


@pytest.mark.long
def test_mypy_names_every_pass_that_misses_a_new_node(tmp_path):
    library = shutil.copytree(ROOT / "junk_rules", tmp_path / "junk_rules")
    for module, members, with_new_member, _ in ADDITIONS.values():
        source = (library / module).read_text("utf-8")
        assert source.count(members) == 1
        (library / module).write_text(source.replace(members, with_new_member), "utf-8")
    command = [sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml", "junk_rules/api"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    named = {
        new: set(re.findall(rf'^junk_rules/(\S+):\d+: .*"assert_never".*\b{new}\b', output, re.M)) for new in ADDITIONS
    }
    assert named == {new: passes for new, (*_, passes) in ADDITIONS.items()}


def concrete_subclasses(base):
    """Making a class with slots leaves a twin behind for a while, so only those in their modules count."""
    found = {each for each in base.__subclasses__() if getattr(sys.modules[each.__module__], each.__name__) is each}
    return {each for each in found if each.__name__[0] != "_"}.union(*map(concrete_subclasses, found))


@pytest.mark.parametrize(
    ("base", "union"),
    [
        (expr.Value, expr.Expression),
        (stmt._Statement, stmt.Statement),
        (stmt._Rule, stmt.Rule),
        (ir._Instruction, ir.Instruction),
    ],
)
def test_every_node_is_in_the_union_that_passes_match_on(base, union):
    assert concrete_subclasses(base) == set(get_args(union))


def test_every_syntax_node_has_a_tag():
    assert concrete_subclasses(tree.Node) == set(json_form.TAGS)


def test_the_back_end_knows_every_operation_and_part_of_the_machine():
    assert {ir.Op.LIST, ir.Op.NOT, ir.Op.IF_ELSE, ir.Op.MIN, ir.Op.MAX, *python._INFIX, *python._TEMPLATES} == set(
        ir.Op
    )
    assert {python._name_of(part) for part in ir.State} - set(Machine.__slots__) == {"machine"}
