"""What a comparison has found, in plain words."""

from collections.abc import Iterator

from ...base.json_types import JsonObject
from ...base.text import counted
from . import rows
from .figures import some_of
from .trial_words import EFFECTS, effects_sentence

_HARDLY = 0.03  # of players
_LONGEST_VALUE = 40  # characters


def comparison_findings(data: JsonObject) -> list[str]:
    lost = data["lost"]
    found = [f"Games that failed or did not end: {lost['old']:,} of the old version, and {lost['new']:,} of the new."]
    found *= any(lost.values())
    if not data["pairs"]:
        return [*found, "No pair of games came to an end, so there is nothing to compare."]
    uses = {card["name"]: max(card["used"][each]["rate"] for each in ("old", "new")) for card in data["cards"]}
    if unused := [name for name in _edited(data) if uses.get(name, 1) < _HARDLY]:
        found.append(
            f"The bots hardly used {some_of(unused)}, so this says little of that. --trial makes them use a card."
        )
    found.append(effects_sentence(data["effects"], "The new version changes"))
    for key, said in (
        ("used", "How many players use a card"),
        ("wins_when_drawn", "The wins of those who draw a card"),
    ):
        changed = [card for card in data["cards"] if card[key]["has_changed"]]
        changed.sort(key=lambda card: -abs(card[key]["difference"]["rate"]))
        if named := [
            f"{card['name']} ({card[key]['old']['rate']:.0%} to {card[key]['new']['rate']:.0%})" for card in changed
        ]:
            found.append(f"{said}: {some_of(named)}.")
    reach = max(max(-each["difference"]["low"], each["difference"]["high"]) for each in data["effects"]["seats"])
    if not any(each["has_changed"] for each in data["effects"]["seats"]):
        found.append(
            f"In {counted(data['pairs'], 'pair')} of games, no seat's wins moved by more than {reach * 100:.0f} in 100."
        )
    return found


def _edited(data: JsonObject) -> list[str]:
    changes = data["changes"]
    return list(dict.fromkeys([*changes["added"], *changes["removed"], *(each["name"] for each in changes["cards"])]))


def written_changes(data: JsonObject) -> Iterator[str]:
    changes = data["changes"]
    for key in ("added", "removed"):
        if changes[key]:
            yield f"{key.capitalize()}: {some_of(changes[key])}."
    yield from (f"{each['name']}: {_from_to(each)}." for each in changes["cards"])
    yield from (f"The setting {_from_to(each)}." for each in changes["settings"])
    if changes["rules"]:
        yield "The rules differ."
    if changes["other"]:
        yield "The files differ, though not in their cards, settings or rules."


def _from_to(change: JsonObject) -> str:
    old, new = (_shown(change[name]) for name in ("old", "new"))
    is_short = max(len(old), len(new)) <= _LONGEST_VALUE and "\n" not in old + new
    return f"{rows.words(change['key'])} {f'from {old} to {new}' if is_short else 'rewritten'}"


def _shown(value: object) -> str:
    return "nothing" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)


def effect_rows(effects: JsonObject) -> list[tuple[str, JsonObject]]:
    means = [(said.removeprefix("the ").capitalize(), effects[name]) for name, said in EFFECTS.items()]
    return means + [(f"Wins of seat {each['seat'] + 1}", each) for each in effects["seats"]]


def card_effect_rows(data: JsonObject) -> list[tuple[str, JsonObject]]:
    """For the cards that were rewritten, added or removed, and for any other whose figures have changed."""
    edited = _edited(data)
    return [
        (f"{card['name']}: {said}", card[key])
        for card in data["cards"]
        for key, said in (("used", "used"), ("wins_when_drawn", "wins when drawn"))
        if card["name"] in edited or card[key]["has_changed"]
    ]
