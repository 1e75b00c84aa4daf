"""The hint for a line that has no fix: how the language says that kind of thing, or what is nearest in the game."""

import re
from collections.abc import Callable

from ..base.diagnostics import Diagnostic, Span
from ..base.text import join
from .finding import Finder, Findings
from .fixes import Masked
from .mender import split_at_colon
from .refused import RefusedLine
from .rewording import pattern
from .terms import terms_of
from .trials import Trial

_AN_OPPONENT = r"(?:an|one|any|another|target|a) (?:opponent|other player|player)"
_ONE_BY_ONE = "Put each statement on a line of its own"
# Ways of speaking that the language does not have, and that no fix can be sure of. The first that fits is taken.
_HABITS = [
    (
        r"^(?:when|whenever) .*\bwould\b",
        "Start with `before` to act first, or with `instead of` to replace what happens.",
    ),
    (r"(?:\(|\[)\w+ for\b", "Pick items out with `where`, as in `count(hand where it.cost > 2)`."),
    (
        r"^modify (?!\()(?:[\w.]+ )+?[\w.]+ (?:by|to|times)\b",
        "Pick the cards out with `where`, in brackets: `modify (CARDS where CONDITION).FIELD by 1`. "
        "For all of a type, write `modify (c: TYPE).FIELD by 1 if CONDITION`.",
    ),
    (rf"\bchoose {_AN_OPPONENT}", "Give the choice a name: `choose p from opponents:`, and use `p` in what follows."),
    (
        r"\bchoose (?:an?|one) \w+(?: \w+)?(?: (?:from|in)\b|$)",
        "Give the choice a name and a list: `choose c from hand:`, or `choose c from hand where it is TYPE:`, "
        "and use `c` in what follows.",
    ),
    (
        r'\bmay (?!choose\b|")',
        'Write `may "Question?":`, and what happens after the colon. '
        "To pick something or pass, write `may choose c from hand:`.",
    ),
    (
        rf"^(?:have )?(?:{_AN_OPPONENT}|opponent)\b",
        "Say which player: `choose p from opponents:`, and then `have p ...`.",
    ),
    (
        r"^(?:(?:each|every|all) (?:\w+ )?(?:opponent|player)|everyone\b|opponents\b|players\b|they\b)",
        "For others to do it, write `have opponents ...` or `have players ...`. There, `you` is each of them.",
    ),
    (r"^for (?:each|every) ", "Give each one a name, as in `for p in opponents:` or `for c in hand:`."),
    (
        r"\b(?:for each|for every|per(?= card\b))\b",
        "Write a number such as `count(hand)`, or a loop: `for c in hand:`.",
    ),
    (
        r"\b(?:this turn|until (?:the )?end of)\b",
        "For what lasts, write `until turn ends:`, with `modify` or `after` under it.",
    ),
]
# The same, for the forms that only a statement can have.
_STATEMENT_HABITS = [
    (
        r"^(?:have \S+ )?secretly\b|\b(?:secretly|in secret)$",
        "Write `secretly:` on a line of its own, with its colon, and indent under it all that is done in secret.",
    ),
    (
        r"\b(?:at once|simultaneously|at the same time)\b",
        "Say who chooses together, as in `have players at once:`, and put their choices after the colon.",
    ),
    (
        r"^take turns\b",
        "Say when the turns stop, as in `take turns until not deck:`, and indent under it what a turn is.",
    ),
]


def hint_for(error: Diagnostic, at: Span, line: RefusedLine, trial: Trial, finder: Callable[[int], Finder]) -> str:
    """Gives nothing if the error's own hint is the best."""
    if trial.rivals:
        ways = [f"`{Masked(line.at.text).restored(wording)}`" for wording in dict.fromkeys(trial.rivals)]
        return f"This could mean {join(ways, 'or')}. Write the one that you mean."
    if error.code == "wrong-kind" and at.text.lower() in trial.names.words and "card(" in error.hint:
        findings = finder(at.layer).find(line.at.text, "value")
        return _nearest("value", findings, example=True)
    if error.code not in ("unknown-phrase", "syntax") or "needs a colon" in error.message:
        return ""
    text = Masked(at.text if error.code == "unknown-phrase" else _part_at_fault(line, at)).text
    if hint := _about_its_place(text, line, trial):
        return hint
    habits = _HABITS + _STATEMENT_HABITS * (trial.site.form == "statement")
    if habit := next((hint for words, hint in habits if pattern(words).search(text)), ""):
        return habit
    if error.code == "unknown-phrase":
        is_an_event = trial.site.form != "statement" and ":" not in line.at.text[: at.start - line.at.start]
        own = "" if is_an_event else _about_its_shape(text, at, trial)
        return own or _nearest_phrase(text, finder(at.layer), is_an_event)
    return _for_english(error, at, line, trial, finder(at.layer))


def _about_its_place(text: str, line: RefusedLine, trial: Trial) -> str:
    is_a_statement = trial.site.form == "statement"
    if is_a_statement and pattern(r"(?:when|whenever|at the (?:end|start|beginning))\b").match(text):
        return "A rule that waits for something goes under the card's `rules`. Here, write only what happens."
    if is_a_statement and pattern(r"otherwise\b").match(text):
        return "Write `else:`, below a line that starts with `if ...:`."
    is_under_have = trial.speaks_for_others or pattern("have ").match(line.at.text)
    if is_under_have and pattern(r"\byour\b").search(text):
        return "Under `have`, a bare name is theirs. To reach your own, write `let me = you` above, and then `me.hand`."
    return ""


def _part_at_fault(line: RefusedLine, at: Span) -> str:
    """The heading, or what follows its colon."""
    simplified = line.simplified[line.at.start : line.at.end]
    parts = split_at_colon(simplified)
    if parts is None:
        return line.at.text
    is_in_the_body = at.start - line.at.start > len(parts[0]) and parts[1]
    return line.at.text[-len(parts[1]) :] if is_in_the_body else line.at.text[: len(parts[0])]


def _about_its_shape(text: str, at: Span, trial: Trial) -> str:
    words = text.lower().split()
    if words[0] in ("modify", "after", "before", "instead", "action"):
        return "Standing rules go under a card's `rules`, or under `until PHASE ends:`."
    if words[1:2] == ["="]:
        return f"Write `set {words[0]} to ...` to change it, or `let {words[0]} = ...` for a new name."
    if re.match(r'(?i)create *"[^"]*" *in \S+ *\n', at.text):
        return "For a pending effect, end the first line in a colon."
    if "\n" in at.text:
        return "A line that is indented more than the one above continues it. Line them up."
    if "unless" in words:
        return "Write `if not`."
    for joint in pattern(r"\b(and|then|or) (?:you )?(\w+)").finditer(text):
        if trial.verb(joint[2]) and joint[1].lower() == "or":
            return 'Write `choose one:`, and under it a line for each way: `"Label": what happens`.'
        if trial.verb(joint[2]):
            return f"{_ONE_BY_ONE}. Put those that share an `if` or a `have` in a block under it."
    return ""


def _for_english(error: Diagnostic, at: Span, line: RefusedLine, trial: Trial, finder: Finder) -> str:
    """For a line that is its card's printed text, and for words in a row where a value belongs."""
    text, before = line.at.text, line.simplified[line.at.start : at.start]
    if event := pattern(r"(?:when|whenever) (?:an? |any )?\w+ ([^,:]*)").match(text):
        verb, _, rest = event[1].lower().partition(" ")
        if rest == "this" and trial.has_a_key_for(verb):
            return f"Put what happens under this card's key `{verb}`, in place of a rule."
        return f"Start with `after`, who does it, and a phrase. {_nearest_phrase(event[1], finder, True)}"
    if at.start == line.at.start and trial.site.form == "statement" and not text[0].isalpha():
        return _nearest_phrase(text, finder, False)
    if at.start == line.at.start or text.lower().startswith("modify"):
        values = finder.find(text, "value")
        if example := _example(values):
            return f"{error.hint} {example}".strip()
        is_prose = trial.site.form == "item" and "Say when" in error.hint and values.matches
        return f"{error.hint} {_nearest('value', values, False)}" if is_prose else ""
    if not (at.text.isalpha() and re.search(r"\b[a-z]+ +$", before)):
        return ""
    if "Did you mean" in error.hint and not trial.is_name(at.text):
        return ""
    start = max((found.end() for found in re.finditer(r"\b(?:if|unless|where|while)\b|=", before)), default=None)
    if start is None and trial.site.form != "value":
        return ""
    words = text[start:].partition(":")[0]
    return _nearest("value", finder.find(words, "value"), example=False) if len(words.split()) > 2 else ""


def _nearest_phrase(text: str, finder: Finder, is_an_event: bool) -> str:
    """With no card to show, it adds the value that is nearest to the words that no phrase's name has."""
    phrases = finder.find(text, "phrase")
    hint = _nearest("phrase", phrases, example=not is_an_event)
    named = {term for entry in phrases.leaders() for term in terms_of(" ".join(entry.words))}
    values = [match.entry for match in finder.find(text, "value").matches[:1] if match.terms - named]
    is_news = values and values[0].words[0] not in re.findall(r"\w+", text.lower())
    if is_an_event or _example(phrases) or not (is_news and phrases.matches):
        return hint
    return f"{hint} See also the value `{values[0].title}`."


def _nearest(what: str, findings: Findings, example: bool) -> str:
    best = [f"`{entry.title}`" for entry in findings.leaders()]
    if not best:
        return f'`junk-rules show GAME --find "your words"` looks for a {what}, and for cards like yours.'
    lead = f"The nearest {what} is {best[0]}." if len(best) == 1 else f"The nearest are {join(best)}."
    return f"{lead} {_example(findings) * example}".strip()


def _example(findings: Findings) -> str:
    card = next((card for card in findings.cards[:1] if card.is_close and len(card.code) <= 2), None)
    if card is None or any(len(line) > 100 for line in card.code):
        return ""
    return f"{card.card.name} says “{card.sentence}” with {join([f'`{line.strip()}`' for line in card.code])}."
