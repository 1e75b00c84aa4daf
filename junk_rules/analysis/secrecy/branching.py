"""Reads blocks that run only if something holds, which may be a secret."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from ...base.diagnostics import Span
from ...model import statements as stmt
from .deeds import Deeds
from .labels import NO_SECRET, Secret, hidden

ReadBlock = Callable[[Deeds, stmt.Block], None]


@contextmanager
def in_branch(deeds: Deeds, at: Span, control: Secret) -> Iterator[None]:
    known, outer = deeds.reader.known, (deeds.reader.known.control, deeds.veils)
    known.control |= control
    deeds.veils += (at,) * bool(hidden(control))
    yield
    # If the branch has done something that everyone sees, then they have seen the branches around it too.
    known.control, deeds.veils = known.as_taught(outer[0]) if known.control else NO_SECRET, outer[1]


def branches(
    deeds: Deeds,
    at: Span,
    blocks: Sequence[tuple[Secret, stmt.Block]],
    read_block: ReadBlock,
    any_reveals: bool = False,
) -> None:
    """One of the blocks runs. Each comes with what that depends on. A block that stands alone is taken to run.

    Afterwards a thing is revealed if every block that goes on has revealed it, or with `any_reveals`, if one has.
    """
    reader, before = deeds.reader, deeds.reader.known
    ends, alternatives, going_on = [], [], NO_SECRET
    for control, block in blocks:
        reader.known = before.copy()
        with in_branch(deeds, at, control):
            read_block(deeds, block)
            if block and isinstance(block[-1], stmt.Stop):  # So it depends on the same that the routine goes on.
                going_on |= reader.known.control
        ends.append(reader.known)
        if not (block and isinstance(block[-1], stmt.Leaving)):
            alternatives.append(reader.known)
    reader.known = before
    before.merge(ends, () if any_reveals else alternatives)
    if going_on:
        before.control |= going_on
        deeds.veils += (at,) * bool(hidden(going_on))
