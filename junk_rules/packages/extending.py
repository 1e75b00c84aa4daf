"""Lets an expansion add words to a `one_of` of the game's."""

from dataclasses import replace

from ..base.diagnostics import Reporter
from ..base.text import fold, suggest
from ..model.declarations import Package
from ..model.kinds import Kind
from .nodes import Table


def with_words(kind: Kind, words: tuple[str, ...]) -> Kind:
    """The same kind, with those of these words that it lacks put after its own."""
    if kind.item:
        return replace(kind, item=with_words(kind.item, words))
    known = set(map(fold, kind.words))
    return replace(kind, words=kind.words + tuple(dict.fromkeys(word for word in words if fold(word) not in known)))


def has_all_words(kind: Kind, other: Kind) -> bool:
    """Whether both are a `one_of`, or both a list of one, and `kind` lists every word that `other` does."""
    mine, theirs = set(map(fold, kind.single.words)), set(map(fold, other.single.words))
    return bool(theirs) and theirs <= mine and kind.base == other.base


def extend_variables(files: list[Table], package: Package, reporter: Reporter) -> None:
    for section in ("settings", "variables"):
        known = [name for name, each in package.variables.items() if each.setting == (section == "settings")]
        for entries in (file.table("extend").table(section) for file in files):
            for name, spec in entries.items():
                at = entries.written[name].at
                found = package.variables.get(key := package.key("variables", name, at))
                if found is None or key not in known:
                    message = f"There is no {section.removesuffix('s')} called `{name}`."
                    reporter.add(at, "unknown-name", message, suggest(name, known))
                elif found.private and found.at.layer != at.layer:
                    reporter.add(at, "private", f"`{name}` is private to {package.name}.", "Use a public name.")
                elif not found.kind.single.words:
                    reporter.add(at, "wrong-kind", f"`{name}` is {found.kind}, so it has no `one_of` to add words to.")
                elif "one_of" in spec:
                    words = tuple(node.text.strip() for node in spec["one_of"])
                    package.variables[key] = replace(found, kind=with_words(found.kind, words))
