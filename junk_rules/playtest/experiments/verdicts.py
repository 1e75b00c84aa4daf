"""Turns what a trial has found into a verdict, with its figures."""

from ...base.json_types import JsonObject
from ...base.text import counted
from ..reports.trial_words import trial_sentences
from ..statistics import estimate
from .arms import HARDLY, Arm
from .contests import Contest
from .delivery import Landing
from .pairs import Pairs
from .staging import Stage
from .stopping import pairs_needed

_VERDICTS = {"strong": "too strong", "weak": "too weak", "fair": "fair"}


def verdict_on(stage: Stage, contest: Contest | None, was_stopped: bool) -> JsonObject:
    pairs = contest.pairs if contest else Pairs()
    verdict, why = _verdict(stage, contest, was_stopped)
    found = {
        "card": stage.card.name,
        "text": stage.text,
        "reference": stage.reference,
        "peers": [] if stage.has_a_reference else [each.name for each in stage.rivals],
        "left_out": stage.left_out,
        "verdict": verdict,
        "why": why,
        "flag": {"too strong": "strong", "too weak": "weak"}.get(verdict),
        "judged_by": contest.reading.measure if contest else None,
        "arrival": _arrival(stage),
        "pairs": pairs.count,
        "games_played": sum(arm.games_played for arm in contest.arms) if contest else 0,
        "wins_with_card": pairs["wins"].rate(0),
        "wins_with_reference": pairs["wins"].rate(1),
        **differences(pairs),
        "with_card": contest.card.account() if contest else None,
        "with_reference": contest.control.account() if contest else None,
        "against_twin": differences(contest.twin_pairs) if contest and contest.twin else None,
        "effects": pairs.effects(("with_card", "with_reference")),
    }
    if stage.plan.game._program.package.goal == "score":  # There the margin is the score itself.
        with_card, with_reference = (estimate(pairs["margin"].side(which)).as_mean() for which in (0, 1))
        found |= {"score_with_card": with_card, "score_with_reference": with_reference}
        found["score_difference"] = found["margin_difference"]
    return found | {"sentences": trial_sentences(found)}


def differences(pairs: Pairs) -> JsonObject:
    return {"difference": pairs.gap_in_wins().as_rate(), "margin_difference": pairs["margin"].difference().as_mean()}


def _arrival(stage: Stage) -> str | None:
    if stage.route is None:
        return None
    if stage.is_scenery:
        return "on the map"
    if stage.route.landing in (Landing.DEALT, Landing.GIVEN):
        return str(stage.route.landing.value)
    is_drawn = stage.plan.game._program.package.zones[stage.card.starts_in].owner == "player"
    return "met" if stage.route.is_met else "drawn" if is_drawn else "offered"


def _verdict(stage: Stage, contest: Contest | None, was_stopped: bool) -> tuple[str, str | None]:
    if contest is None:
        return "not tested", "The game never brings it into play, and no hand can hold it."
    pairs, finding = contest.pairs, contest.reading.finding
    if contest.has_lost_too_many:
        with_it, without = pairs.lost_by(0), pairs.lost_by(1)
        games = pairs.count + pairs.lost.total()
        return "not tested", f"Of {games:,} games, {with_it:,} with it failed or did not end, and {without:,} without."
    if pairs.count and _belongs_to_nobody(stage, contest):
        return "belongs to nobody", None
    # A card that wins games is strong however it does so. But one that was left alone has not shown its worth.
    if finding != "strong" and pairs.count and contest.card.share("was_used") < HARDLY:
        return "not tested", _why_unused(contest.card)
    if finding != "open":
        return _VERDICTS[finding], None
    if was_stopped:
        return "not tested", "The run was stopped before it could tell."
    needed = pairs_needed(contest.reading)
    return (
        "not tested",
        f"{counted(pairs.count, 'pair')} of games cannot tell.{f' Try --games {needed}.' * bool(needed)}",
    )


def _belongs_to_nobody(stage: Stage, contest: Contest) -> bool:
    """It is so if it has its effect with no seat ever having it, or being offered it."""
    is_anyones = any(arm.share("reached_it") or arm.share("had_a_chance") for arm in (contest.card, contest.control))
    return stage.is_scenery or (not is_anyones and contest.card.share("had_an_effect") >= HARDLY)


def _why_unused(arm: Arm) -> str:
    used = (
        f"It was used in only {arm.share('was_used'):.0%} of games." if arm.share("was_used") else "It was never used."
    )
    if arm.works_unplayed:
        return f"{used} To play it does harm, so the bots kept it, and it did not prove too strong that way."
    if not arm.pilots:
        return f"{used} There were too few games for pilots, which would make the bots use it."
    if arm.share("reached_it") >= HARDLY:
        return f"{used} The seat had it, but seldom could use it: look at its cost and its conditions."
    return f"{used} The seat seldom had a chance to get it: it may cost too much, or lie out of reach."
