"""Says in an author's words why a line does not parse."""

import re
from functools import cache

import lark

from ..base.resources import ROOT
from ..base.text import join, nearest
from .lines import Line

_OPENS_BLOCK = re.compile(
    r"(private +)?(to|if|else|for|while|repeat|phase|until|may|before|after|instead|as|action|choose +one)\b|\""
)
_RULE_WORDS = ["before", "after", "instead", "as", "modify", "action", "while"]
_FILE_WORDS = [*_RULE_WORDS, "to", "define", "window", "show", "always", "advise", "private"]
_FORMS = {
    "action": 'An action reads: action "Label" in WINDOW if CONDITION: what happens',
    "modify": "A modifier reads: modify you.VALUE by 2 if CONDITION. Beside `by` there are `to` and `times`.",
    "choose": "A choice reads: choose c from hand: what happens",
    "for": "A loop reads: for c in hand: what happens",
    "repeat": "It reads: repeat 3 times: what happens",
    "may": 'It reads: may "Question?": what happens',
    "let": "It reads: let NAME = VALUE",
    "define": "It reads: define NAME = VALUE",
    "offer": "It reads: offer WINDOW to PLAYERS",
    "until": "It reads `until PHASE ends:`, with rules such as `modify` under it.",
    "to": "A phrase reads: to gain (n: number) gold: what happens",
    "instead": "It reads: instead of you PHRASE: what happens",
}
_HABITS = {
    "==": "Write a single `=` to compare.",
    "&": "Write `and`.",
    "|": "Write `or`.",
    "!": "Write `not`, or `!=` for `is not equal to`.",
    "'": 'Put text in double quotes: "like this".',
    '"': "Close the quotes on the same line.",
    ";": "Put each statement on a line of its own.",
    "%": "Write `mod` for a remainder.",
    "{": "Braces belong inside quotes only. Blocks are made by indenting.",
}
# Headings that read as a phrase until their colon. The fault is in the words of the group, and not in the colon.
_NEAR_HEADINGS = {
    r"(take +turns)\b(?! +until\b)": "`take turns` needs `until` and a condition.",
    r'(?:[^"]|"-*")*: *(create) *"-*" *in\b': "A pending effect opens a block, so it needs a line of its own.",
    r'(create) *"-*" *$': 'A pending effect needs a zone to wait in, as in `create "Label" in stack:`.',
    r"(take +turns +until) *$": "A condition should come after `until`.",
    r"have +\S+ +(simultaneously|together)\b": "To have players choose together, the words are `at once`.",
    r"(?:have +|(?!have\b).*)\b(at +once)\b": "`at once` needs `have` and some players before it.",
}
_TOKENS = {
    "NAME": "a name",
    "INT": "a number",
    "STRING": "text in quotes",
    "COLON": "`:`",
    "EQUAL": "`=`",
    "RSQB": "`]`",
}
_SIGNS = ("LSQB", "PLUS", "MINUS", "STAR", "SLASH", "LESSTHAN", "MORETHAN")


def expected_tokens(error: lark.UnexpectedInput) -> set[str]:
    """The names of the tokens that could have stood where the mistake is."""
    if isinstance(error, lark.UnexpectedCharacters):
        return set(error.allowed or ())
    return set(error.expected) if isinstance(error, lark.UnexpectedToken) else set()


def explain(error: lark.UnexpectedInput, text: str, line: Line, start: str) -> tuple[int, int, str, str]:
    """Gives the start and end of the mistake in `text`, a message and a hint."""
    at = min(error.pos_in_stream or 0, line.end)
    whole, head = text[line.start : line.end], text[line.start : line.first_end]
    found = (re.match(r'"-*"|\w+|\S?', text[at : line.end]) or [""])[0]
    expected = expected_tokens(error)
    opener = whole.split()[0].rstrip(":")
    last = (line.end - 1, line.end)
    if "_INDENT" in expected and whole.endswith(":") and at == line.end:
        return *last, "Nothing is indented under this line.", "Indent what happens by two more spaces."
    habit = "==" if text[max(0, at - 1) : at + 1] == "==" else found
    if text[at : at + 3] == "'s ":
        return at, at + 2, "`'s` cannot stand here.", "Write a dot, as in `p.hand`."
    if habit in _HABITS:
        return at + 1 - len(habit), at + 1, f"`{habit}` cannot stand here.", _HABITS[habit]
    for opening, closing in ("()", "[]"):
        if whole.count(opening) > whole.count(closing):
            first = line.start + _unclosed(whole, opening, closing)
            hint = " In a YAML list, put quotes around an item that holds a comma." * (start == "formula")
            return first, first + 1, f"This `{opening}` is never closed.", f"Add a `{closing}`.{hint}"
    if re.match(r"(?:private +)?define\b[^=]*= *let\b", whole):
        hint = "End the first line in `:` in place of `=`, and put the value on the last line."
        return line.start, line.first_end, "A definition with `let` lines opens a block.", hint
    heading = re.match(r"(?:private +)?define\b(?:\([^()]*\)|[^:=(])*:(?! *(?:\w+ *){1,3}[=:])(?!$)", whole)
    if heading and start == "rules" and (colon := line.start + heading.end() - 1) <= at:
        return colon, colon + 1, "`:` cannot stand here: `=` should come next.", _FORMS["define"]
    if at == line.start and start != "formula":
        return at, at + len(found), *_bad_opening(found, expected, whole)
    for words, message in _NEAR_HEADINGS.items() if found == ":" else ():
        if near := re.match(words, text[line.start : at]):
            return line.start + near.start(1), line.start + near.end(1), message, ""
    has_colon = ":" in re.sub(r"\([^()]*\)", "", head)
    runs_on = at >= line.first_end and (not whole.endswith(":") or not text[line.first_end : at].strip())
    if (
        start != "formula"
        and _OPENS_BLOCK.match(whole)
        and not has_colon
        and runs_on
        and _complete(head, expected, line)
    ):
        return line.first_end - 1, line.first_end, "This line needs a colon at its end.", "Add `:` after it."
    if text[at - 1 : at] == "." and (not found or found.isdigit()):
        return (
            at - 1,
            at,
            *(
                ("Rules use whole numbers only.", "")
                if found
                else ("A statement ends with no full stop.", "Take it out.")
            ),
        )
    # The form of the line's first word is no help with the statement after its colon.
    hint = "" if ":" in re.sub(r"\([^()]*\)", "", text[line.start : at]) else _FORMS.get(opener, "")
    if not found:
        return *last, f"This line ends too soon{_wanted(expected)}.", hint
    if opener == "offer" and found == "without":
        hint = "Put a comma before it: `, without passing`."
    elif opener == "until" and found in ("or", "and"):
        hint = "Give each phase its own `ends` or `begins`, and join them with `or`."
    elif found == "where" and re.search(r"\bas +\w+ *$", text[line.start : at]):
        hint = "Inside a phrase, put brackets around it, as in `(hand as c where ...)`."
    elif opener == "have" and found == "where":
        hint = "Put brackets around the players, as in `have (players where ...):`."
    elif found == ",":
        hint = "Put each statement on a line of its own. Numbers take no commas."
    elif found == "." and re.match(r"\w+\.\w+ *=", whole):
        hint = "Write `set ... to ...` to change a value."
    elif found == "then":
        hint = "Write a colon in place of `then`."
    elif text[:at].endswith("your "):
        hint = "Leave out `your`: a bare name is yours."
    elif found == ":" and opener in _FILE_WORDS and opener != "while" and start == "effect":
        hint = "Standing rules go under a card's `rules`, or under `until PHASE ends:`."
    elif text[at + len(found) : at + len(found) + 1] == "(" and "CALL" not in expected:
        hint = "Put a space before the `(`."
    elif close := nearest(found, _keywords_among(expected)):
        hint = f"Did you mean `{close}`?"
    shown = "Text in quotes" if found[0] == '"' else f"`{found}`"
    return at, at + len(found), f"{shown} cannot stand here{_wanted(expected)}.", hint


def explain_definition(text: str, block: list[Line]) -> tuple[int, int, str, str] | None:
    """As `explain`, if the lines under a `define ...:` are not some `let` lines and then a value."""
    for line in block:
        written, is_last = text[line.start : line.end], line is block[-1]
        if is_last and re.match(r"(?:stop +with|return|give)\b|=", written):
            return line.start, line.first_end, "The last line of a definition is only its value.", "Write that alone."
        if bool(re.match(r"let\b", written)) == is_last or written.endswith(":"):
            hint = "To choose between values, write `if ... then ... else ...`, with no colons."
            message = "A definition has `let` lines, and then its value on the last line."
            return line.start, line.first_end, message, hint if re.match(r"if\b|else\b", written) else ""
    return None


def _complete(head: str, expected: set[str], line: Line) -> bool:
    return "COLON" in expected or line.end != line.first_end or head == "else"


def _unclosed(text: str, opening: str, closing: str) -> int:
    opened = []
    for index, character in enumerate(text):
        if character == opening:
            opened.append(index)
        elif character == closing and opened:
            opened.pop()
    return opened[-1]


def _bad_opening(found: str, expected: set[str], whole: str) -> tuple[str, str]:
    if found == "else":
        return "This `else` has no `if`, `may` or `choose` above it.", "Indent it like the line that it belongs to."
    if "STRING" in expected and "NAME" not in expected and "MODIFY" not in expected:
        return "Each line under `choose one:` starts with its label in quotes.", 'Write "Label": what happens'
    if "NAME" in expected:
        hint = "Put a space before the `(`." if whole.startswith(found + "(") else ""
        if found in _FILE_WORDS:
            hint = "Standing rules go under a card's `rules`, or under `until PHASE ends:`."
        return f"A statement cannot start with `{found}`.", hint
    words = _FILE_WORDS if "DEFINE" in expected else _RULE_WORDS
    close = {"when": "after", "whenever": "after", "at": "after your turn ends:"}.get(found) or nearest(found, words)
    hint = "Say when it happens first: start with `after`, `before`, `instead of`, `as soon as`, `modify` or `action`."
    return f"A rule cannot start with `{found}`.", f"Did you mean `{close}`?" if close else hint


def _wanted(expected: set[str]) -> str:
    if {"NAME", "INT", "LPAR"} <= expected and "_NL" not in expected:
        return ": a value should come next"
    words = [f"`{word}`" for word in _keywords_among(expected)] + [_TOKENS[name] for name in expected & _TOKENS.keys()]
    is_all_there_is = expected.isdisjoint(_SIGNS)
    return f": {join(sorted(words), 'or')} should come next" if 0 < len(words) <= 3 and is_all_there_is else ""


def _keywords_among(expected: set[str]) -> list[str]:
    """Lark calls a keyword's token by that word, but it also has names of its own for punctuation, such as RSQB."""
    return sorted(name.lower() for name in expected if name.lower() in _keywords())


@cache
def _keywords() -> frozenset[str]:
    return frozenset(re.findall(r'"([a-z]+)"', (ROOT / "grammars/rules.lark").read_text("utf-8")))
