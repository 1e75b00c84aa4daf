"""What a tuning has found, in plain words."""

from collections.abc import Iterator

from ...base.json_types import JsonObject
from ...base.text import join
from . import rows
from .figures import change
from .findings import lost_games

_IF_FLAT = (
    "Try more --games, or a wider --range. A card that is often lost or stolen is worth little whatever its numbers: "
    "`simulate --trial` says where it ends up."
)


def tuning_findings(data: JsonObject) -> list[str]:
    tried = [row for row in data["values"] if "smoothed" in row]
    if not tried:
        return [*lost_games(data), f"Too few games came to an end to tune {data['card']}."]
    return [*lost_games(data), _answer(data, tried), *_details(data, tried)]


def _answer(data: JsonObject, tried: list[JsonObject]) -> str:
    card, field, reference = data["card"], rows.words(data["field"]), data["reference"]
    if data["fair_value"] is not None:
        return f"{card} is fair with {field} at about {data['fair_value']:g}, beside {reference}."
    used = [row for row in tried if not row["is_hardly_used"]]
    if not used:
        return f"{card} was hardly used with any {field} that was tried, so it is not tested."
    span = f"{field} from {used[0]['value']} to {used[-1]['value']}" if used[1:] else f"{field} at {used[0]['value']}"
    if not data["trend"]:
        return f"With {span}, no change shows in what {card} is worth. {_IF_FLAT}"
    is_strong = used[0]["smoothed"] > 0
    is_higher = is_strong == (data["trend"] == "falls")
    found = f"{card} is {'stronger' if is_strong else 'weaker'} than {reference} with {span}."
    edge = used[-1 if is_higher else 0]["value"]
    beyond = [row["value"] for row in tried if (row["value"] > edge if is_higher else row["value"] < edge)]
    if beyond:
        unused = min(beyond) if is_higher else max(beyond)
        return f"{found} Try a --range between {edge} and {unused}, where it is hardly used."
    return f"{found} Try {'higher' if is_higher else 'lower'} values, with --range."


def _details(data: JsonObject, tried: list[JsonObject]) -> Iterator[str]:
    if data["could_be_fair"]:
        yield f"It cannot be told from fair with {join(list(map(str, data['could_be_fair'])), 'or')}."
    for row in tried:
        if row["value"] == data["written"] and row["value"] not in data["could_be_fair"] and not row["is_hardly_used"]:
            how = "strong" if row["worth"]["mean"] > 0 else "weak"
            yield f"As it is written, with {row['value']}, it is too {how}."
    if seldom := [str(row["value"]) for row in tried if row["is_hardly_used"]]:
        yield f"With {join(seldom, 'or')}, it was used in under a quarter of games."


def worth(data: JsonObject, row: JsonObject) -> str:
    """Of one value in a tuning."""
    return change(row["difference" if data["judged_by"] == "wins" else "margin_difference"])
