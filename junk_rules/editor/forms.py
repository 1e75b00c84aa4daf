"""Says what a statement is for, when the cursor is on one of the words that are its own and no name."""

import re

from ..mending.catalogue import FORMS

# The words of each, by its title in the catalogue.
_WORDS = {
    "choose any cs from LIST such that CONDITION:": r"such +that",
    'create "Label" in ZONE:': r'create(?=\b *"[^"]*" *in\b.*:)',
    "secretly:": r"secretly(?= *:)",
    "have players at once:": r"at +once",
    "take turns until CONDITION:": r"take +turns +until",
    "offer one WINDOW to you, without passing": r"without +passing",
}


def form_about(before: str, after: str) -> str | None:
    """`before` and `after` are the two parts of the cursor's line."""
    if "#" in re.sub(r'"[^"]*"', "", before) or before.count('"') % 2:
        return None
    for title, words in _WORDS.items():
        found = re.finditer(rf"\b{words}\b", before + after, re.IGNORECASE)
        if any(each.start() <= len(before) <= each.end() for each in found):
            return f"{title}\n\n{FORMS[title][1]}"
    return None
