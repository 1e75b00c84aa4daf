"""Makes one small mistake in a package's rules, so that the checker has something to say."""

import re
from random import Random

_TOKEN = re.compile(r'"[^"\n]*"|\w+|[<>!]=|\S')
# A line such as `rules: |` opens a block of rules in a YAML file.
_YAML_BLOCK = re.compile(r"^( *)\w+: \|-?\n((?:\1 +.*\n)+)", re.MULTILINE)
_STRANGERS = ["nonsense", '"Nonsense"', '"{nonsense}"', "0", "yes", "it", "this", "they", "nobody", "(", ":", ",", "\n"]


def mutate(files, seed):
    """Gives the changed files, and words that say what was changed."""
    rng = Random(seed)
    tokens = [(name, token) for name, text in files.items() for token in _tokens_of_rules(name, text)]
    name, token = rng.choice(tokens)
    text, replacement = files[name], _replacement(token[0], [other[0] for _, other in tokens], rng)
    line = text.count("\n", 0, token.start()) + 1
    changed = text[: token.start()] + replacement + text[token.end() :]
    return files | {name: changed}, f"{token[0]!r} changed to {replacement!r} at {name}:{line}"


def _tokens_of_rules(name, text):
    spans = [(0, len(text))] if name.endswith(".rules") else [block.span(2) for block in _YAML_BLOCK.finditer(text)]
    return [token for start, end in spans for token in _TOKEN.finditer(text, start, end)]


def _replacement(token, others, rng):
    """Half are swaps for a token of the same sort. Those often still parse, and so reach the later checks."""
    alike = sorted({other for other in others if _sort(other) == _sort(token)} - {token})
    if alike and rng.random() < 0.5:
        return rng.choice(alike)
    dropped, doubled, misspelt, indented = "", f"{token} {token}", token[:-1], f" {token}"
    joined = f"{token} {rng.choice(others)}"
    return rng.choice([dropped, doubled, misspelt, indented, joined, rng.choice(others), rng.choice(_STRANGERS)])


def _sort(token):
    if token[0] == '"':
        return "text"
    return "number" if token.isdigit() else "word" if token.isidentifier() else "sign"
