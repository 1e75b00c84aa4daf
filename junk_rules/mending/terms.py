"""Reduces English to the terms by which it is searched, so that two ways of saying one thing meet."""

import re
from functools import lru_cache

from ..base.text import NUMBER_WORDS, fold

_IDLE = """a an the of to in into on onto at from for with by and or is are be it its this that these those them they
their you your yours s as any one many which what who if then than so do does there have has card cards"""
_IDLE_WORDS = frozenset(_IDLE.split()) | NUMBER_WORDS.keys()
# Each of these is searched as the word on its left, in what is asked and in what is found.
_SAME = {
    "gain": r"go(?:es)? up|gets?|increases?",
    "lose": r"go(?:es)? down|drops?|decreases?|loss|lost",
    "opponent": r"(?:an)?other players?|everyone else|rivals?|enem(?:y|ies)",
    "random": r"randomly|by chance",
    "put": r"returns?|sends?",
    "look": r"peeks?|sees?",
    "order": r"rearranges?|reorders?",
    "count": r"how many|number of|for each|for every",
    "swap": r"exchanges?|changes? places|switch(?:es)?",
    "cancel": r"prevents?|negates?|calls? off",
    "add": r"bonus",
    "roll": r"dice|d6",
    "take": r"steals?|took",
}
_REPLACEMENTS = re.compile("|".join(rf"\b(?P<{word}>{others})\b" for word, others in _SAME.items()))


@lru_cache(maxsize=5000)  # An editor has the same game searched after each key.
def terms_of(text: str) -> tuple[str, ...]:
    plain = _REPLACEMENTS.sub(
        lambda found: found.lastgroup or "", re.sub(r"\+\d+", "add", fold(text).replace("_", " "))
    )
    return tuple(_stem(word) for word in re.findall(r"[^\W\d]{2,}", plain) if word not in _IDLE_WORDS)


def _stem(word: str) -> str:
    """Rough, but the same for `lose`, `loses` and `losing`."""
    word = re.sub(r"(?<=[lr])ves$", "f", re.sub(r"(?<=..)(?:ies|ied)$", "y", word))
    word = re.sub(r"(?<=...)(?:ing|ed|es|(?<!s)s|e)$", "", word)
    return re.sub(r"(?<=..)([^s])\1$", r"\1", word)
