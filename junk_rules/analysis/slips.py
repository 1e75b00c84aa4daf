"""Warnings about rules that read as if they did one thing, and do another."""

from itertools import zip_longest

from ..base.diagnostics import Reporter
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.game import Effect
from ..model.walk import Node, blocks_of, free_names, per_item, walk
from .facts import Facts


def warn_of_slips(facts: Facts, reporter: Reporter) -> None:
    for routine, nodes in facts.inventory.nodes.items():
        for node in nodes:
            if (outer := per_item(node)) and outer.it.name == "it":
                _warn_if_it_is_hidden(outer, reporter)
        if isinstance(routine, Effect | stmt.Reaction):
            _warn_of_lines_after_leaving(routine.body, reporter)
        if isinstance(routine, stmt.Trigger) and routine.timing == "instead of":
            _warn_if_it_can_be_declined(routine, reporter)


def _warn_of_lines_after_leaving(block: stmt.Block, reporter: Reporter) -> None:
    for node, following in zip_longest(block, block[1:]):
        if following and isinstance(node, stmt.Leaving):
            message = f"This comes too late to run, since `{node.at.text.strip()}` leaves the rule at once."
            reporter.add(following.at, "never-runs", message, "Put it above that line.")
        for inner in blocks_of(node):
            _warn_of_lines_after_leaving(inner, reporter)


def _written_reads(it: expr.PerItem) -> list[expr.ReadLocal]:
    """Where an author has written this `it`. A dot over a list has one too, which nobody writes."""
    reads = (node for node in walk([it.value]) if isinstance(node, expr.ReadLocal) and node.local is it.it)
    return [read for read in reads if read.at.text.lower() == "it"]


def _warn_if_it_is_hidden(outer: expr.PerItem, reporter: Reporter) -> None:
    """One `it` within another is usual. It is a slip if it is compared with itself, or if the outer is never read."""
    hint = "Give the outer one a name: loop with `for`, or pass it to a value of your own, as in `alike(it)`."
    for inner in filter(None, map(per_item, walk([outer.value]))):
        if reads := _written_reads(inner):
            twice = next((node for node in walk([inner.value]) if _compares_it_with_itself(node, inner)), None)
            if twice:
                message = f"Both sides of `{twice.at.text}` are of the inner `it`, which hides the outer one."
                reporter.add(twice.at, "inner-it", message, hint)
            elif outer.it not in free_names([outer.value]):
                message = "This `it` hides an outer `it`, which is then never used."
                reporter.add(reads[-1].at, "inner-it", message, hint)
            else:
                continue
            return


def _compares_it_with_itself(node: Node, inner: expr.PerItem) -> bool:
    if not isinstance(node, expr.Compare) or inner.it not in free_names([node]):
        return False
    return node.left.at != node.right.at and node.left.at.text.lower().split() == node.right.at.text.lower().split()


def _warn_if_it_can_be_declined(rule: stmt.Trigger, reporter: Reporter) -> None:
    """If the rule does the event itself anywhere outside the `may`, its author has thought of this."""
    calls = [node for node in walk(rule.body) if isinstance(node, stmt.Do) and node.call.event is rule.event]
    for question in _first_questions(rule.body):
        if not question.otherwise and set(calls) <= set(walk([question])):
            message = "If the player declines, nothing happens at all: the event has been replaced already."
            reporter.add(question.at, "declined-instead", message, "Add `else:`, and do the event there.")


def _first_questions(block: stmt.Block) -> list[stmt.May | stmt.ChooseOne]:
    """The questions that can be declined, and that are all that a block does."""
    doing = [node for node in block if not isinstance(node, (stmt.Let, stmt.Say))]
    match doing:
        case [stmt.May() | stmt.ChooseOne(optional=True) as question]:
            return [question]
        case [stmt.If() | stmt.Have() as outer]:
            return [question for inner in blocks_of(outer) for question in _first_questions(inner)]
    return []
