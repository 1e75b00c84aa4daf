"""What a trial has found, in plain words."""

from collections.abc import Iterator

from ...base.json_types import JsonObject
from ...base.text import counted, join
from ..statistics import FEWEST_FOR_A_MEAN
from .figures import change, points, some_of, wins_in_100

NO_CARD = "the game without it"  # the reference, where no card stands in the place of the one on trial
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
    "late, and kept": "once half the game had gone by, and then kept",
}
_ONLY_WHEN_FORCED = (
    "That is when the bots are made to play it, which does them harm. If it is meant to be held, ignore this verdict."
)
EFFECTS = {
    "turns": "turns in a game",
    "length": "decisions in a game",
    "score": "the mean score",
    "spread": "the gap from best score to worst",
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
    """Many read no further, so it carries whatever should make them."""
    card, reference, verdict = trial["card"], trial["reference"], trial["verdict"]
    if verdict == "belongs to nobody":
        return f"{card} belongs to nobody, so it is measured by what it does to the game, against {reference}."
    if verdict in ("too strong", "too weak"):
        how, used = "stronger" if verdict == "too strong" else "weaker", trial["with_card"]["used"]["rate"]
        seldom = f", though it was used in only {used:.0%} of games" * (0 < used < 0.5)
        forced = f" {_ONLY_WHEN_FORCED}" * (verdict == "too weak" and trial["with_card"]["is_forced_to_its_harm"])
        return f"{card} is {verdict}: it is {how} than {reference}, by {_gaps(trial)}{seldom}.{forced}"
    if verdict == "not tested":
        found = f"{card} was not tested{' enough' * bool(trial['pairs'])}. {trial['why']}"
    else:
        bounds = [f"{_furthest(trial['difference']) * 100:.0f} wins in 100"] * _has_wins(trial)
        bounds += [f"{_furthest(trial['margin_difference']):,.1f} points"] * (trial["judged_by"] == "margin")
        found = f"{card} is fair to within {', or '.join(bounds)}, beside {reference}."
    return " ".join([found, *(_doubts(trial) if trial["pairs"] >= FEWEST_FOR_A_MEAN else ())])


def _doubts(trial: JsonObject) -> Iterator[str]:
    """About a card that is not called too strong or too weak."""
    gap = trial["margin_difference" if trial["judged_by"] == "margin" else "difference"]
    if gap["low"] > 0 or gap["high"] < 0:
        yield f"It leans {'strong' if gap['low'] > 0 else 'weak'}."
    score = trial["effects"]["score"]
    if score["has_changed"] and score["difference"]["mean"] > 0:
        yield "It does raise the scores, so it may matter much to whoever ends up with it."
    own, others = (trial[side]["pilots"][:1] for side in ("with_card", "with_reference"))
    if own and others and own[0]["used"] < 0.1 and others[0]["used"] > 0.3:
        yield "Left to themselves, the bots would hardly use it."


def _furthest(figure: JsonObject) -> float:
    return float(max(-figure["low"], figure["high"], 0))


def _has_wins(trial: JsonObject) -> bool:
    return "score_difference" not in trial


def _gaps(trial: JsonObject) -> str:
    margin, wins = trial["margin_difference"], trial["difference"]
    found = [f"{abs(margin['mean']):,.1f} points"] * (trial["judged_by"] == "margin")
    agrees = not found or margin["mean"] * wins["rate"] > 0
    return join(found + [f"{abs(wins['rate']) * 100:.0f} wins in 100"] * (_has_wins(trial) and agrees))


def _comparison(trial: JsonObject) -> Iterator[str]:
    pairs = f"Over {counted(trial['pairs'], 'pair')} of games"
    if not _has_wins(trial):
        yield f"{pairs}, the score changes by {points(trial['score_difference'], '+')}."
    else:
        own, other = (trial[f"wins_with_{side}"]["rate"] for side in ("card", "reference"))
        rates = (
            f"{own:.0%} with it and {other:.0%} {'with a card in its place' if _has_a_stand_in(trial) else 'without'}"
        )
        yield f"{pairs}, the seat won {rates}: a change of {wins_in_100(trial['difference'])} in 100."
        if trial["judged_by"] == "margin":
            margin = points(trial["margin_difference"], "+")
            yield f"The seat's margin, which is its score less the others' mean, changed by {margin}."
    if twin := trial["against_twin"]:
        gap, unit = (
            (twin["margin_difference"], "points")
            if trial["judged_by"] == "margin"
            else (twin["difference"], "wins in 100")
        )
        harm = " If a player may leave them unused, the bots misuse them, and the card is better than this says."
        harm *= (gap["high"] or 0) < 0
        yield f"Against a twin with no rules, its rules are worth {change(gap)} {unit}.{harm}"


def _has_a_stand_in(trial: JsonObject) -> bool:
    return bool(trial["reference"] != NO_CARD)


def _use(trial: JsonObject) -> Iterator[str]:
    account, control = trial["with_card"], trial["with_reference"]
    yield f"{_ARRIVALS[trial['arrival']]}. It was {_how_played(account)} of games."
    fates = [f"{each['fate']} in {each['share']:.0%}" for each in account["fates"][:3]]
    yield f"It {join(fates)}."
    if _has_a_stand_in(trial) and control["used"]["n"]:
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
