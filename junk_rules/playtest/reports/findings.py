"""The few sentences that a balance report opens with. What most needs mending comes first."""

from collections.abc import Iterator

from ...base.json_types import JsonObject
from ...base.text import counted
from . import rows
from .figures import some_of


def findings(data: JsonObject) -> list[str]:
    if data["trials"]:
        return [trial["sentences"][0] for trial in data["trials"]]
    if not data["length"]["n"]:
        return [*lost_games(data), "No game came to an end, so there is nothing to tell of balance."]
    return [found for finder in (lost_games, _sides, _decks, _cards, _unused, _course) for found in finder(data)]


def lost_games(data: JsonObject) -> Iterator[str]:
    if data["failed"]:
        yield f"{data['failed']:,} of {counted(data['games'], 'game')} failed. The figures leave those out."
    if data["unfinished"]:
        yield f"{data['unfinished']:,} of {counted(data['games'], 'game')} did not end. The figures leave those out."


def _sides(data: JsonObject) -> Iterator[str]:
    if rows.measure(data) == "score":
        yield "The mean score is {mean:,.1f}, and scores run from {min:,} to {max:,}.".format_map(data["score"])
        return
    named, fair = rows.sides(data), data["fair_share"]
    seats = data["seats"][: len(named)]
    if len(named) == 1:
        yield f"The players win {fair:.0%} of games."
        return
    if not fair:
        yield "Nobody won any game."
        return
    kind = "team" if "teams" in data else "seat"
    if any(seat["flag"] for seat in seats):
        best, worst = (pick(named, key=lambda pair: pair[1]["wins"]["rate"]) for pick in (max, min))
        rates = f"{best[0]} wins {best[1]['wins']['rate']:.0%} of games, and {worst[0]} {worst[1]['wins']['rate']:.0%}"
        yield f"The {kind}s are not even: {rates}, where {fair:.0%} would be fair."
    else:
        reach = max(max(seat["wins"]["high"] - fair, fair - seat["wins"]["low"]) for seat in seats)
        yield f"No {kind} is clearly favoured: each wins within {reach * 100:.0f} games in 100 of its fair share."
    if (nobodys := 1 - fair * len(named)) >= 0.05:
        yield f"Nobody wins in {nobodys:.0%} of games."


def _decks(data: JsonObject) -> Iterator[str]:
    for flag, how in (("strong", "more"), ("weak", "less")):
        if found := [
            f"{each['deck']} ({each['wins']['rate']:.0%})" for each in data.get("decks", ()) if each.get("flag") == flag
        ]:
            yield f"Decks that win {how} than their share: {some_of(found)}."


def _cards(data: JsonObject) -> Iterator[str]:
    cards, by_score = rows.ranked(data), rows.measure(data) == "score"
    for flag, how, in_order in (("strong", "better", cards), ("weak", "worse", cards[::-1])):
        flagged = sorted((card for card in in_order if card["flag"] == flag), key=lambda card: not card["is_own"])
        if flagged:
            form, unit = ("+,.1f", "points") if by_score else ("+.0f", "wins in 100")
            named = [f"{card['name']} ({card['worth']['mean'] * (1 if by_score else 100):{form}})" for card in flagged]
            yield f"Players do {how} with these cards, in {unit}: {some_of(named)}."
    if cards and not any(card["flag"] for card in cards):
        games = counted(data["length"]["n"], "game")
        yield f"No card stands out in {games}. That does not prove them fair: --trial tests one."


def _unused(data: JsonObject) -> Iterator[str]:
    cards = rows.never_used(data)
    if own := [card["name"] for card in cards if card["is_own"]]:
        yield f"The bots never used these cards of yours, so this report says little of them: {some_of(own)}."
    if others := [card["name"] for card in cards if not card["is_own"]]:
        yield f"The bots never used {some_of(others)}."


def _course(data: JsonObject) -> Iterator[str]:
    figure, unit = (data["turns"], "turn") if rows.has_turns(data) else (data["length"], "decision")
    shortest, longest = (_quantile(figure, part) for part in (0.05, 0.95))
    if figure["min"] == figure["max"]:
        length = f"Every game takes {counted(figure['min'], unit)}."
    else:
        length = (
            f"A game takes about {figure['mean']:,.0f} {unit}s, and nine in ten take from {shortest:,} to {longest:,}."
        )
    if lead := data["lead"]:
        late = lead["leader_wins"][-1]
        length += f" The lead changes hands {lead['changes']['mean']:.1f} times"
        length += (
            f", and whoever has it with a fifth to go wins {late['wins']['rate']:.0%}." if late["wins"]["n"] else "."
        )
    yield length


def _quantile(figure: JsonObject, part: float) -> int:
    left = part * figure["n"]
    for value, count in figure["histogram"]:
        left -= count
        if left <= 0:
            return int(value)
    return int(figure["max"])
