"""Reads what card files say under `look`. The formulas in it stay text."""

from collections.abc import Callable

from ..base.diagnostics import Reporter
from ..base.text import identifier, join, suggest, with_article
from ..model.icons import ICONS
from ..model.kinds import FLAG, Kind
from ..model.look import (
    GAME_PANEL,
    MIDDLE,
    PLAYER_PANEL,
    SCORE_PANEL,
    MapLook,
    Panel,
    ValueLook,
    WordLook,
    WrittenValue,
    label_for,
    panel_of,
)
from .declarations import Declarations
from .look_slips import COLOUR_CODE
from .nodes import Scalar, Table
from .values import code, flag, prose

COLOURS = {
    **{"red": "#c0392b", "orange": "#d9730d", "yellow": "#d4ac0d", "green": "#2e8b57", "teal": "#148f8f"},
    **{"blue": "#2e6db4", "purple": "#7d4fa3", "pink": "#cc6699", "brown": "#8b5a2b", "gold": "#b8860b"},
    **{"grey": "#6b7280", "gray": "#6b7280", "black": "#222222", "white": "#f5f5f5"},
}


def read_looks(files: list[Table], declared: Declarations) -> None:
    for look in (file.table("look") for file in files if "look" in file):
        _read_zones(look.table("zones"), declared)
        _read_types(look.table("types"), declared)
        _read_values(look.table("player"), PLAYER_PANEL, declared)
        _read_values(look.table("game"), GAME_PANEL, declared)
        _read_values(look.table("score"), SCORE_PANEL, declared)
        _read_words(look.table("words"), declared)
        if "map" in look:
            declared.package.look.map = _map(look.table("map"), declared)
            declared.package.look.map_at = look.written["map"].at
        declared.package.look.routine += look.listed("routine")


def _texts(spec: Table, keys: tuple[str, ...], declared: Declarations) -> dict[str, str]:
    reporter = declared.reporter
    texts = {key: prose(spec[key], reporter) for key in keys if key in spec}
    icon = texts.get("icon", "")
    if "." in icon:
        declared.package.look.icon_files[icon] = spec["icon"].at
    elif icon and icon not in ICONS:
        hint = suggest(icon, ICONS) or "Give the name of a picture's file, such as `art/axe.svg`."
        reporter.add(spec["icon"].at, "no-effect", f"No icon is called `{icon[:40]}`.", hint)
    return texts


def _read_zones(zones: Table, declared: Declarations) -> None:
    for name, spec in zones.items():
        if spec.text("lie") == "map":
            declared.package.look.map_at = declared.package.look.map_at or spec["lie"].at
        if zone := declared.zone_named(zones.written[name]):
            declared.package.look.zones.setdefault(zone.name, {}).update(_texts(spec, ("lie", "label", "at"), declared))


def _read_types(types: Table, declared: Declarations) -> None:
    for written, spec in types.items():
        if name := declared.type_named(types.written[written]):
            look = declared.package.look.types.setdefault(name, {})
            look |= _texts(spec, ("label", "icon"), declared)
            if "colour" in spec and (colour := _colour(spec["colour"], declared.reporter)):
                look["colour"] = colour
            _read_values(spec, panel_of(name), declared)


def _read_words(words: Table, declared: Declarations) -> None:
    for name, spec in words.items():
        word, texts = words.written[name].text.strip(), _texts(spec, ("label", "icon"), declared)
        colour = _colour(spec["colour"], declared.reporter) if "colour" in spec else None
        declared.package.look.words[word.lower()] = WordLook(texts.get("label", word), colour, texts.get("icon"))


def _colour(node: Scalar, reporter: Reporter) -> str | None:
    """Always as #rrggbb, so that a page can put it in a style as it is."""
    text = node.text.strip().lower()
    if COLOUR_CODE.fullmatch(text):
        return text if len(text) == 7 else "#" + "".join(digit * 2 for digit in text[1:])
    if text not in COLOURS:
        names = join([name for name in COLOURS if name != "gray"], "or")
        hint = f'Write {names}. Any other is a code in quotes, such as "#aa3322".'
        reporter.add(node.at, "bad-value", f"`{node.text[:40]}` is not a colour.", hint)
    return COLOURS.get(text)


def _read_values(spec: Table, panel: Panel, declared: Declarations) -> None:
    values, reporter = spec.table("values"), declared.reporter
    for name, value in values.items():
        texts = _texts(value, ("label", "icon", "at"), declared)
        if "at" in texts:
            _check_place(value, panel, reporter)
        formulas = {key: code(value[key], key, reporter, formula=True) for key in ("value", "if") if key in value}
        look = ValueLook(name, texts.get("label", label_for(name)), texts.get("icon"), texts.get("at"))
        at, shown = values.written[name].at, flag(value, "shown", True)
        earlier = declared.package.look.values.setdefault(panel, {})
        formula, condition, printed = formulas.get("value"), formulas.get("if"), flag(value, "printed", shown)
        earlier[name] = WrittenValue(look, at, formula, condition, shown, name in earlier, printed)
        if "printed" in value and panel[0] != "card":
            message = "Only the values of cards are printed."
            reporter.add(value.written["printed"].at, "misplaced", message, "Take it out.")


def _check_place(value: Table, panel: Panel, reporter: Reporter) -> None:
    place, at = value.text("at"), value.written["at"].at
    if panel[0] in ("player", "score"):
        reporter.add(at, "misplaced", "`at` is a place on a card, or in the middle of the table.", "Take it out.")
    elif panel[0] == "game" and place not in MIDDLE:
        reporter.add(
            at, "misplaced", f"`{place}` is a place on a card.", f"Write {join([*MIDDLE], 'or')}, or take it out."
        )
    elif panel[0] == "card" and place in ("left", "right"):
        hint = f"On a card, write top_{place} or bottom_{place}."
        reporter.add(at, "misplaced", f"`{place}` is a place in the middle of the table.", hint)


def _map(spec: Table, declared: Declarations) -> MapLook | None:
    package, reporter = declared.package, declared.reporter
    places, links = (declared.type_named(spec[key]) if key in spec else None for key in ("places", "links"))
    if places is None or ("links" in spec and links is None):
        return None
    for key, needed in (("links", "joins"), ("joins", "links"), ("one_way", "links")):
        if key in spec and needed not in spec:
            message = f"A map with `{key}` needs `{needed}` too."
            reporter.add(spec.written[key].at, "missing-key", message, f"Add a line `{needed}: ...`.")
            return None

    def is_a_place(kind: Kind | None) -> bool:
        return kind is not None and kind.base in ("card", "face") and package.related(kind.of, places)

    def named(key: str, kinds: dict[str, Kind], fits: Callable[[Kind], bool], what: str) -> str | None:
        if key not in spec:
            return None
        name = package.key("variables" if key == "pawn" else "fields", identifier(spec[key].text), spec[key].at)
        fitting = [each for each, kind in kinds.items() if fits(kind)]
        if name not in fitting and name not in reporter.doubtful:
            message = f"`{key}` should name {what}, and `{spec[key].text[:40]}` is not one."
            reporter.add(spec[key].at, "bad-value", message, suggest(name, fitting))
        return name

    fields = {name: package.fields[name].kind for name in (package.types[links].fields if links else ())}
    variables = {name: each.kind for name, each in package.variables.items() if each.owner == "player"}
    of_a_link = f"of {with_article(links or 'link')}"
    return MapLook(
        places,
        links,
        named("joins", fields, lambda kind: is_a_place(kind.item), f"a field {of_a_link} that lists places"),
        named("one_way", fields, FLAG.__eq__, f"a flag {of_a_link}"),
        named("pawn", variables, is_a_place, "a player's variable that holds a place"),
    )
