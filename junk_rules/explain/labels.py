"""Matches the label that a scenario names against the labels that rules have."""

import glob
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

from ..base.text import fold
from ..engine.program import Program
from ..model import expressions as expr
from ..model.symbols import Local

# It stands for a value while a label is folded. No text that an author writes holds it.
_GAP = "\ue000"


def read_label(template: expr.Template, label: str) -> dict[Local, str] | None:
    """The folded words that the label has for each name in the template, or None if it cannot read so."""
    literal = fold("".join(piece.replace(_GAP, "") if isinstance(piece, str) else _GAP for piece in template.pieces))
    *leading, last = literal.split(_GAP)
    # Each gap but the last takes the least that it can, for good, so that a long label is matched in linear time.
    gaps = [f"(?>(.+?){re.escape(piece)})" for piece in leading[1:]] + [f"(.+){re.escape(last)}"]
    found = re.fullmatch(re.escape(leading[0]) + "".join(gaps) if leading else re.escape(last), fold(label))
    if found is None:
        return None
    pairs = zip(template.values, found.groups(), strict=True)
    return {value.local: words for value, words in pairs if isinstance(value, expr.ReadLocal)}


def without_details(label: str) -> str:
    """What follows a label in brackets may be there only to tell two options apart."""
    return re.sub(r"( \(.*\))+$", "", label)


def could_be_offered(program: Program, players: Sequence[str], label: str) -> bool:
    """Whether any option of the game could ever read so."""
    names = [face.name for face in program.layout.faces] + list(players)
    names += [zone.replace("_", " ") for zone in program.package.zones]
    words = (word for found in program.package.fields.values() for word in found.kind.words)
    wanted = {fold(label), fold(without_details(label))}
    if wanted & set(map(fold, [*names, *words])) or re.fullmatch(r"-?\d+|.*'s .*|\S*:\S.*", label):
        return True
    if any(read_label(template, form) is not None for template in program.layout.pending_faces for form in wanted):
        return True
    return any(
        fnmatchcase(form, fold("".join(glob.escape(piece) if isinstance(piece, str) else "*" for piece in site.pieces)))
        for site in program.sites
        if site.role in ("action", "menu", "pass", "yes", "no", "done")
        for form in wanted
    )
