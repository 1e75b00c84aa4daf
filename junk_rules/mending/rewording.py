"""The ways in which people word a value, a statement or a heading in English, each with the language's own spelling.

Each rewording keeps the meaning of the English, and knows nothing of what is valid: the checker decides that. English
that could mean two things has no rewording here, or has one for each meaning, so that neither is taken.
Text in quotes has been masked, and is never touched.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache

from ..base.text import NUMBER_WORDS
from ..model.kinds import FLAG
from .trials import Trial

# A name or a call, with any dots after it.
VALUE = r"\w+(?:\((?:[^()]|\([^()]*\))*\))?(?:\.\w+)*"
# After these words a condition starts, so a `not` there covers just what follows it.
_CONDITION_STARTS = r"(^|\(|\b(?:if|and|or|while|where|until|soon as) )"
_OPERAND = rf"-?{VALUE}(?: [-+*/] {VALUE})*"
_MORE, _LESS = "(?:more|greater|higher|larger|bigger)", "(?:less|fewer|lower|smaller)"

Replacement = str | Callable[[re.Match[str], Trial], str | None]
Rewordings = list[tuple[re.Pattern[str], Replacement]]


@cache
def pattern(text: str) -> re.Pattern[str]:
    """Letter case does not matter, and a space stands for any gap between words."""
    return re.compile(re.sub(r" (?![^[]*\])", r"\\s+", text), re.IGNORECASE)


def _table(*rows: tuple[str, Replacement]) -> Rewordings:
    return [(pattern(text), replacement) for text, replacement in rows]


def reworded(text: str, rewordings: Rewordings, trial: Trial) -> Iterator[str]:
    """The text with one rewording made: at each place where it fits, and at all of those at once."""
    for sought, replacement in rewordings:

        def new_words(found: re.Match[str], replacement: Replacement = replacement) -> str:
            new = found.expand(replacement) if isinstance(replacement, str) else replacement(found, trial)
            return found[0] if new is None else new

        for found in sought.finditer(text):
            yield text[: found.start()] + new_words(found) + text[found.end() :]
        yield sought.sub(new_words, text)


def negated(condition: str) -> str:
    """`not` binds more tightly than `and`, `or` and `where`."""
    is_loose = pattern(r"\b(and|or|where|if|supposing)\b").search(re.sub(r"\([^()]*\)", "", condition))
    if not is_loose and (positive := pattern("not (.*)").fullmatch(condition)):
        return positive[1]
    return f"not ({condition})" if is_loose else f"not {condition}"


def _yours(found: re.Match[str], trial: Trial) -> str | None:
    is_about_others = trial.speaks_for_others or pattern(r"\bhave (?!at |no |\d)").match(found.string)
    return None if is_about_others else "you." if pattern("modify $").match(found.string[: found.start()]) else ""


def _theirs(found: re.Match[str], trial: Trial) -> str | None:
    is_about_others = trial.speaks_for_others or pattern("have ").match(found.string)
    if is_about_others:
        return None if "they" in trial.site.scope.locals else ""
    return "they."


def _joined(found: re.Match[str], trial: Trial) -> str | None:
    """`hand limit` for `hand_limit`. Only the first word is replaced, so that every pair of words is tried."""
    joins = trial.is_name(f"{found[1]}_{found[2]}") or (found[3] and trial.is_name("_".join(found.groups())))
    return f"{found[1]}_" if joins else None


def _end_of_a_pile(found: re.Match[str], _: Trial) -> str:
    end, number, pile = found.groups()
    return f"{end.lower()}({pile}, {number})" if number else f"{end.lower()}({pile})"


def _test_of_a_card(found: re.Match[str], trial: Trial) -> str | None:
    before, card, negation, word = found.groups()
    tests = [] if trial.card_type(word) else trial.tests_of_a_card(word)
    return f"{before}{'not ' * bool(negation)}{card}.{tests[0]}" if len(tests) == 1 else None


def _card_name(found: re.Match[str], trial: Trial) -> str | None:
    card = trial.names.package.cards.get(found[2].lower())
    return f'{found[1]}"{card.written_name}"' if card and not trial.is_name(found[2]) else None


def _what_you_have(found: re.Match[str], trial: Trial) -> str | None:
    """`you have 3 gold` is left alone, since it may mean exactly 3 or at least 3."""
    signs = {"at least": ">=", "at most": "<=", "more than": ">", "fewer than": "<", "less than": "<", "exactly": "="}
    signs |= {"or more": ">=", "or fewer": "<=", "or less": "<="}
    before, number, after, in_zone, what = found.groups()
    if trial.speaks_for_others or bool(before) == bool(after):
        return None
    sign = signs[" ".join((before or after).lower().split())]
    return f"count({what}) {sign} {number}" if in_zone else f"{what} {sign} {number}"


def _what_you_are(found: re.Match[str], trial: Trial) -> str | None:
    """`you are dead` reads a flag, and `you are male` tests the one variable that can be that word."""
    negation, word = found[1] or "", found[2]
    variables, flag = trial.variables_that_can_be(word), trial.names.package.variables.get(word.lower())
    if trial.speaks_for_others:
        return None
    if len(variables) == 1:
        return f"{variables[0]} is {negation}{word}"
    return negation + word if flag and flag.kind == FLAG and flag.owner == "player" else None


VALUES = _table(
    (rf"\b({'|'.join(NUMBER_WORDS)})\b(?!-)", lambda found, _: str(NUMBER_WORDS[found[1].lower()])),
    (r"(?<![\w,])([1-9]\d{0,2}),(000)\b(?!,)", r"\1\2"),
    (r"(?<=\w)!(?=\s)", ""),
    (r"\btrue\b", "yes"),
    (r"\bfalse\b", "no"),
    (r"(?<![\w)])'([^'\"]+)'(?!\w)", r'"\1"'),
    # Whose it is
    (r"(?<=[\w)])'s |(?<=s)' ", "."),
    (r"\byour (?:own |whole |entire )?", _yours),
    (r"\btheir (?:own |whole |entire )?", _theirs),
    (r"(?<=\bwhere\s)its ", "it."),
    (r"\bthis (\w+)\b", lambda found, trial: "this" if trial.card_type(found[1]) else None),
    (r"\bthe (?:whole |entire )?", ""),
    (r"\b(\w+) (?=(\w+)(?: (\w+))?)", _joined),
    (r"\b(\w+) (?:pile|zone|area)\b", lambda found, trial: found[1] if trial.is_zone(found[1]) else None),
    (r"\b(?:the )?player (?:to|on) your left\b", lambda _, trial: None if trial.speaks_for_others else "next(you)"),
    (
        r"\b(?:the )?player (?:to|on) your right\b",
        lambda _, trial: None if trial.speaks_for_others else "previous(you)",
    ),
    # Piles
    (rf"\b(?:the )?(top|bottom) (?:(\d+) cards|card) (?:of|from) (?:the )?({VALUE})", _end_of_a_pile),
    (rf"\b(?:the )?number of (?:cards in )?(?:the )?({VALUE})(?=\s*(?:$|[-+*/<>=),])| (?:is|and|or)\b)", r"count(\1)"),
    (r"\b(?:all (?:of )?(?:the )?cards|every card) (?:in|from|of) ", ""),
    # Conditions
    (rf"\b(?:is |are )?{_MORE} than or equal to\b|\b(?:is|are) at least\b|=>|≥", ">="),
    (rf"\b(?:is |are )?{_LESS} than or equal to\b|\b(?:is|are) at most\b|=<|≤", "<="),
    (rf"\b(?:is|are) (?:{_MORE} than|above|over)\b", ">"),
    (rf"\b(?:is|are) (?:{_LESS} than|below|under)\b", "<"),
    (rf"\b(?:is|are) (-?\d+) or {_MORE}\b", r">= \1"),
    (rf"\b(?:is|are) (-?\d+) or {_LESS}\b", r"<= \1"),
    (r"\bis (?:equal to|exactly)\b|\bequals\b|===?", "="),
    (r"\b(?:is not equal to|does not equal)\b|<>|≠", "!="),
    (r"\bisn't\b", "is not"),
    (r"\s*&&?\s*", " and "),
    (r"\s*\|\|\s*", " or "),
    (rf"{_CONDITION_STARTS}!(?={VALUE}\s*(?:$|\)|and\b|or\b))", r"\1not "),
    (r"\bis (not )?in\b", r"\1in"),
    (r"\b(is (?:not )?)an? ", r"\1"),
    (r"\b(is (?:not )?)(\w+)", _card_name),
    (rf"{_CONDITION_STARTS}({VALUE}) is (not )?(\w+)", _test_of_a_card),
    (rf"{_CONDITION_STARTS}({VALUE}) is empty\b", r"\1not \2"),
    (rf"{_CONDITION_STARTS}({VALUE}) is not empty\b", r"\1\2"),
    (rf"{_CONDITION_STARTS}({_OPERAND})\s*([<>]=?)\s*({_OPERAND})\s*([<>]=?)\s*", r"\1\2 \3 \4 and \4 \5 "),
    (
        r"\byou have (at least |at most |more than |fewer than |less than |exactly )?(\d+) "
        rf"(or more |or fewer |or less )?(cards? in )?({VALUE})",
        _what_you_have,
    ),
    (
        rf"\b(?:you have|there are) no cards in (?:the )?({VALUE})",
        lambda found, trial: None if trial.speaks_for_others else f"not {found[1]}",
    ),
    (r"\byou are (not )?(\w+)(?=$| and\b| or\b)", _what_you_are),
    # Sums
    (r"\bplus\b", "+"),
    (r"\bminus\b", "-"),
    (r"\bdivided by\b", "/"),
    (r"\bmultiplied by\b", "*"),
)


def _the_rest_of_a_phrase(found: re.Match[str], trial: Trial) -> str | None:
    """`draw 2`, where only one phrase starts that way."""
    endings = {phrase.words[2:] for phrase in trial.phrases(found[1]) if phrase.words[1:2] == ("_",)} - {()}
    if len(endings) != 1:
        return None
    whole = f"{found[0]} {' '.join(min(endings))}"
    return whole.removesuffix("s") if found[0].split()[1] == "1" else whole


STATEMENTS = VALUES + _table(
    (r"^(?:you (?:must )?|then |also |and )", lambda found, trial: None if trial.speaks_for_others else ""),
    (r"\banother (?=card\b)", "a "),
    (r"\ban (?:extra|additional) (?=card\b)", "a "),
    (r"(?<=\d\s)(?:more|extra|additional) ", ""),
    (r"\b(\w+) card(s?)$", lambda found, trial: found[1] + found[2] if trial.card_type(found[1]) else None),
    (r"^(\w+) \d+$", _the_rest_of_a_phrase),
    (r"^(move .*) (?:into|onto|on top of) ", r"\1 to "),
    (r"^roll (?:an? |1)?d(\d+)\b", r"roll \1"),
    (r"^roll an? (\d+)-sided die\b", r"roll \1"),
    (rf"^set ({VALUE})\s*=\s*", r"set \1 to "),
    (r"^let (\w+) be ", r"let \1 = "),
    (rf"^({VALUE})\s*\+=\s*(.*)", r"add \2 to \1"),
    (rf"^({VALUE})\s*-=\s*(.*)", r"subtract \2 from \1"),
    (rf"^increase ({VALUE}) by (.*)", r"add \2 to \1"),
    (rf"^(?:decrease|reduce) ({VALUE}) by (.*)", r"subtract \2 from \1"),
    (r"^(choose (?:\w+ )*?\w+) (?:in|among|of) ", r"\1 from "),
    (r"^(offer .*?),? (?:without|with no|no) pass(?:ing)?\b", r"\1, without passing"),
    (r"^(offer .*)( as \w+), without passing", r"\1, without passing\2"),
    (r"^(swap .*) and ", r"\1 with "),
    (r"^(create .*) (?:into|on|onto|on top of|to) ", r"\1 in "),
    (r"^(create .*\S) tokens? in ", r"\1 in "),
    (r"^create copy of ", "create a copy of "),
    (r"^(choose .* from .*) so that ", r"\1 such that "),
    (r"^(finish with scores .*[^,]) then ", r"\1, then "),
    (r"^(finish with scores [^,]*), (?!then\b)", r"\1, then "),
)

_AT_ONCE = "(?:at once|simultaneously|at the same time|together)"
_START, _WHICH = "(?:start|beginning)", "(?:the |this |(?:each|every|any) (?:player's )?)?"
# "The turn" may be each turn or only yours, so it gets both wordings.
_THE_TURN = r"(?:the |this )?turn\b"

HEADINGS = VALUES + _table(
    (r"^otherwise\b", "else"),
    (r"^(?:elif|elsif|elseif)\b", "else if"),
    (r"(^|(?<=\s))unless ([^,]*)", lambda found, _: f"if {negated(found[2])}"),
    (r"^for (?:each|every) (?=\w+ (?:in|of)\b)", "for "),
    (r"^(for \w+) (?:of|from) ", r"\1 in "),
    (r"^you (?=choose |may )", lambda _, trial: None if trial.speaks_for_others else ""),
    (r"^((?:may )?choose (?:\w+ )*?\w+) (?:in|among|of) ", r"\1 from "),
    (r"^((?:may )?choose .* from .*) so that ", r"\1 such that "),
    (r"^(create .*) (?:into|on|onto|on top of|to) ", r"\1 in "),
    (r"^(?:repeat )?twice$", "repeat 2 times"),
    (rf"^repeat ({VALUE})$|^({VALUE}) times$", r"repeat \1\2 times"),
    (r"^while (?:this is |it is )in ", "while in "),
    (
        rf"^(?:have )?({VALUE}|\(.*\)) {_AT_ONCE}",
        lambda found, _: None if found[1] == "have" else f"have {found[1]} at once",
    ),
    (rf"^{_AT_ONCE},? have ({VALUE})$", r"have \1 at once"),
    (rf"^have (\w+ where .*) {_AT_ONCE}$", r"have (\1) at once"),
    (r"^(?:in )?secret$", "secretly"),
    (r"^take turns while (.*)", lambda found, _: f"take turns until {negated(found[1])}"),
    # Limits
    (r"(?<![,\s]) (?=(?:once|twice) per\b)", ", "),
    (r"\b(once|twice) (?:a|each|every|in each) ", r"\1 per "),
    # Phases
    (rf"^at (?:the )?{_START} of {_WHICH}((?:your )?\w+)", r"after \1 begins"),
    (rf"^at (?:the )?end of {_WHICH}((?:your )?\w+)", r"after \1 ends"),
    (rf"^at (?:the )?{_START} of {_THE_TURN}", "after your turn begins"),
    (rf"^at (?:the )?end of {_THE_TURN}", "after your turn ends"),
    (rf"^at (?:the )?{_START} of (?:an|each) opponent's (\w+)$", r"after \1 begins if they is not you"),
    (r"^at (?:the )?end of (?:an|each) opponent's (\w+)$", r"after \1 ends if they is not you"),
    (rf"^(?:when|whenever|after) {_WHICH}((?:your )?\w+) (?:starts|begins)\b", r"after \1 begins"),
    (rf"^(?:when|whenever) {_WHICH}((?:your )?\w+) ends\b", r"after \1 ends"),
    (r"^until (?:the )?end of (?:the |this )?((?:your )?\w+)$", r"until \1 ends"),
    (rf"^until (?:(?:the )?{_START} of )?your next (\w+)$", r"until your \1 begins"),
    (r"^(?:when|whenever) ", "as soon as "),
    # Modifiers
    (rf"^(modify {VALUE}) ([+-])\s*", lambda found, _: f"{found[1]} by {found[2].strip('+')}"),
    (r"^(you|this) (?:get|have|gets|has) \+?((?<=\+)\d+|-\d+) (?:to )?(\w+)", r"modify \1.\3 by \2"),
)
