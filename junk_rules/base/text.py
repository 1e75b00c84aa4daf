"""Small jobs on an author's text: matching it however it was typed, and showing it safely."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# One character for one, so that positions survive.
SPACES = str.maketrans(dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "))
TYPOGRAPHY = SPACES | str.maketrans("“”„«»‘’‐‑–—−×", '"""""\'\'-----*')

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_WHOLE = re.compile(r"([+-]?) ?([0-9]+|[1-9][0-9]{0,2}(?:[, '][0-9]{3})+)(?:[.,]0{1,2}|\.0{4,})?")
_FLAGS = dict.fromkeys(("yes", "true", "y", "on", "x", "1", "✓", "✔"), True) | dict.fromkeys(
    ("no", "false", "n", "off", "0"), False
)


_SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBER_WORDS = {word: number for number, word in enumerate(_SMALL_NUMBERS.split())}
NUMBER_WORDS |= {"sixteen": 16, "seventeen": 17, "eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30}
NUMBER_WORDS |= {"forty": 40, "fifty": 50}


def fold(name: str) -> str:
    """The form in which card names and labels are compared."""
    return " ".join(unicodedata.normalize("NFC", name).translate(TYPOGRAPHY).casefold().split())


def identifier(name: str) -> str:
    """The form in which keys, headers and the names of zones, types and fields are compared."""
    return "_".join(name.lower().replace("-", " ").split())


def read_number(text: str) -> int | None:
    """Reads `3`, `+2`, `1,000` and `3.0`. Refuses `1.000`, which is one in some countries and a thousand in others."""
    found = _WHOLE.fullmatch(text.translate(TYPOGRAPHY).strip()) if len(text) < 40 else None
    return int(found[1] + re.sub(r"\D", "", found[2])) if found else None


def read_flag(text: str) -> bool | None:
    return _FLAGS.get(text.strip().lower())


def plural(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"


def with_article(word: str) -> str:
    """Such as "an item", and "a one_shot"."""
    return f"{'an' if re.match('(?!one|once|uni|use|eu)[aeiou]', word) else 'a'} {word}"


@lru_cache(maxsize=4096)
def forms(word: str) -> frozenset[str]:
    """A word with its singular and plural, so that `level` matches `levels` and `play` matches `plays`."""
    found = {word, word + "s"}
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        found.add(word + "es")
    if word.endswith("y"):
        found.add(word[:-1] + "ies")
    if len(word) > 2 and word.endswith("s"):
        found.add(word[:-1])
        if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
            found.add(word[:-2])
        if word.endswith("ies"):
            found.add(word[:-3] + "y")
    return frozenset(found)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.65) -> str | None:
    by_fold = {fold(name): name for name in known}
    close = difflib.get_close_matches(fold(word)[:100], by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A "did you mean", or a short list of what there is, or nothing."""
    names = list(dict.fromkeys(known))
    if close := nearest(word, names):
        return f"Did you mean `{close}`?"
    return f"Choose from {join([f'`{name}`' for name in names], 'or')}." if 0 < len(names) <= 12 else ""


def suggested_in(hint: str) -> str | None:
    """The name that a "did you mean" offers."""
    found = re.match(r"Did you mean `([^`]+)`\?", hint)
    return found[1] if found else None


def join(words: list[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def first_few(words: list[str], most: int) -> list[str]:
    """Any that are past `most` give way to one such as "3 more"."""
    return words if len(words) <= most else [*words[:most], f"{len(words) - most:,} more"]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def printable(text: str) -> str:
    """Replaces what a terminal would obey rather than show. Line breaks stay."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0] == "\t" else "\ufffd", text)
