"""What a trial or a tuning has found, in plain words."""

from collections.abc import Iterator

from ...base.json_types import JsonObject
from ...base.text import join
from . import rows
from .figures import change, counted, points, some_of, wins_in_100
from .findings import lost_games

_ARRIVALS = {
    "dealt": "It was dealt to the seat on trial",
    "drawn": "It was in the deck of the seat on trial",
    "given": "The game does not deal it, so the seat on trial began with it in hand",
    "offered": "It lay on the table, where only the seat on trial could be the first to take it",
    "met": "It lay face down, as near the top as it can, and whoever met it was the seat on trial",
}
_WAYS = {
    "as advised": "as the bots saw fit",
    "at once": "as soon as it could be",
    "at once, and kept": "as soon as it could be, and then kept",
}
EFFECTS = {
    "turns": "turns in a game",
    "length": "decisions in a game",
    "score": "mean score",
    "spread": "highest score less lowest",
}


def trial_sentences(trial: JsonObject) -> list[str]:
    """The first is the verdict."""
    sentences = [_verdict(trial)]
    if trial["pairs"]:
        if trial["verdict"] != "belongs to nobody":
            sentences += [*_comparison(trial), *_use(trial)]
        sentences.append(effects_sentence(trial["effects"], "It changes"))
    if trial["left_out"]:
        sentences.append(f"Left out of these games: {some_of(trial['left_out'])}.")
    return sentences


def _verdict(trial: JsonObject) -> str:
    card, reference, verdict = trial["card"], trial["reference"], trial["verdict"]
    if verdict == "not tested":
        return f"{card} was not tested. {trial['why']}"
    if verdict == "belongs to nobody":
        return f"{card} belongs to nobody, so it is measured by what it does to the game, against {reference}."
    if verdict == "fair":
        bounds = [f"{_furthest(trial['difference']) * 100:.0f} wins in 100"] * _has_wins(trial)
        bounds += [f"{_furthest(trial['margin_difference']):,.1f} points"] * (trial["judged_by"] == "margin")
        return f"{card} is fair to within {', or '.join(bounds)}, beside {reference}."
    how = "stronger" if verdict == "too strong" else "weaker"
    return f"{card} is {verdict}: it is {how} than {reference}, by {_gaps(trial, trial)}."


def _furthest(figure: JsonObject) -> float:
    return float(max(-figure["low"], figure["high"], 0))


def _has_wins(trial: JsonObject) -> bool:
    return "score_difference" not in trial


def _gaps(trial: JsonObject, gaps: JsonObject) -> str:
    margin, wins = gaps["margin_difference"], gaps["difference"]
    found = [f"{abs(margin['mean']):,.1f} points"] * (trial["judged_by"] == "margin")
    agrees = not found or margin["mean"] * wins["rate"] > 0
    return join(found + [f"{abs(wins['rate']) * 100:.0f} wins in 100"] * (_has_wins(trial) and agrees))


def _comparison(trial: JsonObject) -> Iterator[str]:
    pairs = f"Over {counted(trial['pairs'], 'pair')} of games"
    if not _has_wins(trial):
        yield f"{pairs}, the score changes by {points(trial['score_difference'], '+')}."
    else:
        rates = f"{trial['wins_with_card']['rate']:.0%} with it and {trial['wins_with_reference']['rate']:.0%} without"
        yield f"{pairs}, the seat won {rates}: a change of {wins_in_100(trial['difference'])} in 100."
        if trial["judged_by"] == "margin":
            margin = points(trial["margin_difference"], "+")
            yield f"The seat's margin, which is its score less the others' mean, changed by {margin}."
    if twin := trial["against_twin"]:
        by_margin = trial["judged_by"] == "margin"
        worth = (
            f"{change(twin['margin_difference'])} points" if by_margin else f"{change(twin['difference'])} wins in 100"
        )
        yield f"Against a twin with the same numbers and no rules, its rules are worth {worth}."


def _use(trial: JsonObject) -> Iterator[str]:
    account, control = trial["with_card"], trial["with_reference"]
    yield f"{_ARRIVALS[trial['arrival']]}. It was {_how_played(account)} of games."
    fates = [f"{each['fate']} in {each['share']:.0%}" for each in account["fates"][:3]]
    yield f"It {join(fates)}."
    if trial["reference"] != "the game without it" and control["used"]["n"]:
        yield f"The card in its place was {_how_played(control)}."


def _how_played(account: JsonObject) -> str:
    return f"played {_WAYS[account['way']]}, and used in {account['used']['rate']:.0%}"


def effects_sentence(effects: JsonObject, subject: str) -> str:
    changed = [
        f"{said} by {change(effects[name]['difference'])}"
        for name, said in EFFECTS.items()
        if effects[name]["has_changed"]
    ]
    changed += [
        f"seat {each['seat'] + 1}'s wins in 100 by {change(each['difference'])}"
        for each in effects["seats"]
        if each["has_changed"]
    ]
    return (
        f"{subject} {join(changed)}."
        if changed
        else "No change shows in the length of games, in scores or in wins by seat."
    )


def tuning_sentences(data: JsonObject) -> list[str]:
    card, field, tried = (
        data["card"],
        rows.words(data["field"]),
        [row for row in data["values"] if row["worth"]["n"] > 1],
    )
    beside, could = f"beside {data['reference']}", [str(value) for value in data["could_be_fair"]]
    if len(tried) < 2:
        return [*lost_games(data), f"Too few games came to an end to tune {card}."]
    first, last = tried[0]["value"], tried[-1]["value"]
    if data["fair_value"] is not None:
        found = [f"{card} is fair with {field} at about {data['fair_value']:g}, {beside}."]
    elif data["trend"]:
        is_strong = tried[0]["smoothed"] > 0
        further = "higher" if is_strong == (data["trend"] == "falls") else "lower"
        how = f"seems {'stronger' if is_strong else 'weaker'} than {data['reference']}"
        found = [f"{card} {how} with any {field} from {first} to {last}. Try {further} values, with --values."]
    else:
        unmoved = f"With {field} from {first} to {last}, no change shows in what {card} is worth."
        found = [f"{unmoved} Try wider --values, or more --games."]
    found.append(
        f"These values cannot be told from fair: {join(could)}."
        if could
        else "Each value that was tried can be told from fair."
    )
    for row in tried:
        if row["value"] == data["written"] and str(row["value"]) not in could:
            found.append(
                f"As it is written, with {row['value']}, it is too {'strong' if row['worth']['mean'] > 0 else 'weak'}."
            )
    if seldom := [str(row["value"]) for row in tried if row["used"]["rate"] < 0.25]:
        found.append(f"With {join(seldom, 'or')}, it was used in under a quarter of games.")
    return [*lost_games(data), *found]


def worth(data: JsonObject, row: JsonObject) -> str:
    """Of one value in a tuning."""
    return change(row["difference" if data["judged_by"] == "wins" else "margin_difference"])
