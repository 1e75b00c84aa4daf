"""Gives a list that starts as `[]` its kind from the start.

Such a list takes its kind from the first thing that is put in it. In a loop, a line that stands above that one can run
after it, so it must know the kind too. The rest of the block is therefore checked ahead of time with its errors held
back, which is called a rehearsal, until no list learns any more.
"""

from collections.abc import Callable
from dataclasses import replace

from ..model import statements as stmt
from ..model.kinds import NOTHING
from .faults import Problem
from .scope import Scope


def learn_kinds(scope: Scope, statement: stmt.Let | stmt.Do, check_the_rest: Callable[[Scope], object]) -> None:
    """It does nothing unless the statement has made a list of no kind."""
    draft = scope.draft
    made = statement.local if isinstance(statement, stmt.Let) else statement.result
    if made is None or made.kind.item != NOTHING or not scope.names.package.revision.empty_lists_learn_early:
        return
    is_new = made.at not in draft.rehearsed
    draft.rehearsed.add(made.at)
    if draft.is_rehearsal or not is_new:
        return

    # In the first rehearsal each list learns its kind only from the line that adds to it.
    learnt = dict(draft.learnt_kinds)
    first_problems = None
    while True:
        rehearsal = replace(draft, is_rehearsal=True, learnt_kinds=dict(learnt), read=set())
        problems = list[Problem]()
        with scope.faults.holding(problems):
            check_the_rest(Scope(scope.context, rehearsal, scope.locals))
        first_problems = problems if first_problems is None else first_problems
        if rehearsal.learnt_kinds.keys() == learnt.keys():
            break
        learnt = rehearsal.learnt_kinds

    if problems and not first_problems:
        # Some line is fine with an empty list, and only with that. It is left to fail if the list is ever not empty.
        draft.must_stay_empty.update(learnt.keys() - draft.learnt_kinds.keys())
        for problem in problems:
            hint = "It works only while the list is empty. Use a list of its own for each kind of thing."
            scope.faults.warn(problem.at, "may-not-fit", problem.message, hint)
    else:
        draft.learnt_kinds.update(learnt)
