"""Lists a game's cards and public vocabulary, and the built-ins, for `junk-rules show` and for the docs."""

import html
import re
import textwrap
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from ..api.cards import Card
from ..api.game import Game
from ..base.text import fold, identifier, join
from ..mending.finding import Finder, code_on
from ..model import vocabulary
from ..model.declarations import Definition, Package, TypeDef, VariableDef, ZoneDef
from ..model.game import Model
from ..model.kinds import Kind
from ..packages.values import allowed
from .deck_listing import copies_mark, copies_rows, deck_contents, deck_limits

D = TypeVar("D", bound=Definition)
_MOST_FOUND, _MOST_EXAMPLES = 5, 3


class Section(NamedTuple):
    title: str
    rows: list[tuple[str, str]]
    code: bool = True  # whether the first column is written in rules


def summary(game: Game, card: Card) -> str:
    """A card's type and the fields that say something, such as `(helm, points 3, organic)`."""
    package, parts = game._program.package, [card.type] * (card.type != "card")
    for name, value in card.fields.items():
        kind, label = package.fields[name].kind, name.replace("_", " ")
        if value and value != "none" and kind.base != "effect" and package.fields[name].shown:
            is_code = (
                isinstance(value, str) and kind.base != "text" and package.types[card.type].fields[name] == "formula"
            )
            if is_code and package.cards[fold(card.name)].text:
                continue  # The card's own words say it better than its formula.
            shown = _shown(value)
            parts.append(label if value is True else str(shown) if kind.words and not is_code else f"{label} {shown}")
    return f"({', '.join(parts).replace('_', ' ')})" if parts else ""


def card_sections(game: Game) -> list[Section]:
    package, sections = game._program.package, dict[str, Section]()
    for card in game.cards:
        section = sections.setdefault(card.type, Section(f"Cards: {card.type.replace('_', ' ')}", [], False))
        name = card.name + copies_mark(package, package.cards[fold(card.name)])
        section.rows.append((name, f"{summary(game, card)} {card.text}".strip()))
    decks = [(deck.name, deck_contents(deck)) for deck in package.decks.values()]
    return [*sections.values(), *[Section("Decks", decks, False)] * bool(decks)]


def deck_section(game: Game, name: str) -> Section | None:
    """One of the game's lists, with the text of each card. A card of that name comes first."""
    package, cards = game._program.package, {card.name: card for card in game.cards}
    deck = None if fold(name) in package.cards else package.decks.get(identifier(name))
    if deck is None or not deck.entries:
        return None
    rows, has_several = [], len(package.brought_zones) > 1
    for zone, card, copies in deck.entries:
        about = f"{summary(game, cards[card])} {cards[card].text}".strip()
        rows.append((f"{copies} {card}" + f" ({zone})" * has_several, about))
    return Section(f"Deck: {deck.name}", rows, False)


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def card_section(game: Game, name: str) -> Section:
    """One card in full, with its rules as they are written."""
    package = game._program.package
    found = package.card_called(name, game._program.layout.cards_in_use)
    card = next(card for card in game.cards if card.name == found.name)
    rows = {"type": card.type, **copies_rows(package, found), "text": found.text, **card.fields}
    rows |= {key: value for key, value in {"art": card.art, "flavor": card.flavor, **card.extra}.items() if value}
    rows |= {key: str(value) for key, value in {"x": card.x, "y": card.y}.items() if value is not None}
    rows |= {"rules": found.rules and found.rules.text.strip(), "defined at": found.at.place}
    return Section(card.name, [(key, _shown(value)) for key, value in rows.items() if value])


def found_sections(model: Model, text: str) -> list[Section]:
    """What is nearest to some printed text."""
    finder = Finder(model.package, [*model.phrases, *model.values, *model.windows], None)
    phrases, values = finder.find(text, "phrase"), finder.find(text, "value")
    sections = [
        Section(title, [(entry.title, entry.about) for entry in findings.nearest(_MOST_FOUND)])
        for title, findings in (("Phrases", phrases), ("Values", values))
    ]
    for card in (example.card for example in phrases.cards[:_MOST_EXAMPLES]):
        code = [(key, snippet.text.strip()) for key, snippet in code_on(card, model.package).items()]
        sections.append(Section(f"Like {card.name} ({card.type})", [("text", card.text), *code]))
    return [section for section in sections if section.rows]


def _public(found: Iterable[D]) -> list[D]:
    return [each for each in found if not each.private]


def _gives(symbol: Definition, result: Kind) -> str:
    return f"{symbol.about} Gives {result}.".strip() if result.base != "nothing" else symbol.about


def _type(found: TypeDef) -> str:
    parents = [name for name in found.lineage[1:] if name != "card"]
    fields = [name for name in found.fields if name != "active"]
    parts = [
        found.about,
        f"Also: {', '.join(parents)}." * bool(parents),
        f"Fields: {', '.join(fields)}." * bool(fields),
    ]
    return " ".join(filter(None, parts))


def zone_traits(zone: ZoneDef) -> str:
    """Such as `player, seen by others, ordered`. It reads on from the word "per"."""
    traits = ", brought" * bool(zone.brought) + ", keeps each card's owner" * zone.keeps_owner
    return f"{zone.one_per}, seen by {zone.seen_by}" + ", ordered" * zone.ordered + traits


def variable_traits(variable: VariableDef) -> str:
    """Such as `player, seen by owner, from 0 to 9`. It reads on from the word "per"."""
    low, high = variable.minimum, variable.maximum
    if low is None:
        bounds = "" if high is None else f", at most {high}"
    else:
        bounds = f", at least {low}" if high is None else f", from {low} to {high}"
    kept = f", kept in {join([f'`{zone}`' for zone in variable.kept_in])}" * bool(variable.kept_in)
    return variable.one_per + variable.sight + bounds + kept


def _zone(zone: ZoneDef) -> str:
    return f"Per {zone_traits(zone)}. " + (f"{deck_limits(zone)} " if zone.brought else "") + zone.about


def _game_rows(package: Package) -> list[tuple[str, str]]:
    """Only what differs from the default."""
    sides = "Seats alternate between them, and a team wins as one." if package.teams > 1 else "All are on one side."
    teams = [(f"teams: {package.teams}", sides)] * bool(package.teams)
    return teams + [("goal: score", "Players go for the highest score.")] * (package.goal == "score")


def vocabulary_sections(model: Model) -> list[Section]:
    package = model.package
    variables = _public(package.variables.values())
    sections = [
        Section("Game", _game_rows(package)),
        Section("Types", [(name, _type(found)) for name, found in package.types.items()]),
        Section(
            "Fields",
            [
                (f"{name}: {found.kind.spelling}", found.about)
                for name, found in package.fields.items()
                if name != "active"
            ],
        ),
        Section(
            "Zones",
            [(zone.name, _zone(zone)) for zone in _public(package.zones.values())],
        ),
        Section(
            "Settings",
            [
                (found.name, f"{allowed(found)}; {_shown(found.default)} by default. {found.about}")
                for found in variables
                if found.setting
            ],
        ),
        Section(
            "Variables",
            [
                (f"{found.name}: {found.kind.spelling}", f"Per {variable_traits(found)}. {found.about}")
                for found in variables
                if not found.setting
            ],
        ),
        Section(
            "Values",
            [(value.heading, _gives(value, model.values[value].value.kind)) for value in _public(model.values)],
        ),
        Section(
            "Phrases",
            [(phrase.name, _gives(phrase, model.phrases[phrase].result)) for phrase in _public(model.phrases)],
        ),
        Section("Windows", [(window.heading, window.about) for window in _public(model.windows)]),
        Section("Phases", [(phase.name, "") for phase in model.phases]),
    ]
    return [section for section in sections if section.rows]


def builtin_sections() -> list[Section]:
    return [
        Section("Phrases", [(found.heading, found.about) for found in vocabulary.PHRASES]),
        Section(
            "Functions",
            [(f"{found.name}({', '.join(found.spoken_arguments)})", found.about) for found in vocabulary.FUNCTIONS],
        ),
        Section("Names", [(found.name, found.about) for found in vocabulary.NAMES]),
        Section(
            "Fields", [(f"{found.spoken_arguments[0]}.{found.name}", found.about) for found in vocabulary.PROPERTIES]
        ),
    ]


def as_text(sections: list[Section]) -> str:
    lines = []
    for title, rows, _ in sections:
        width = min(36, max(len(name) for name, _ in rows)) + 4
        lines += ["", title]
        for name, about in rows:
            wrapped = [part for line in about.strip().split("\n") for part in textwrap.wrap(line, 116 - width)]
            first = wrapped.pop(0) if wrapped and len(name) + 4 <= width else ""
            lines += [(f"  {name}".ljust(width) + first).rstrip(), *(" " * width + line for line in wrapped)]
    return "\n".join(lines[1:])


def _markdown(text: str) -> str:
    """Text stays text, but for `code` in backticks."""
    parts = re.split(r"`([^`\n]+)`", text.strip())
    escaped = [re.sub(r"[\\`*_\[\]|]", lambda found: f"&#{ord(found[0])};", html.escape(part, False)) for part in parts]
    return "".join(f"<code>{part}</code>" if index % 2 else part for index, part in enumerate(escaped)).replace(
        "\n", "<br>"
    )


def as_markdown(sections: list[Section]) -> str:
    lines = []
    for title, rows, code in sections:
        lines += [f"## {_markdown(title)}", "", "| Name | About |", "|---|---|"]
        lines += [f"| {_markdown(f'`{name}`' if code else name)} | {_markdown(about)} |" for name, about in rows]
        lines.append("")
    return "\n".join(lines)
