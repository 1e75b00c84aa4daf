"""Picks and names the rows that the text and the page both show."""

from ...base.json_types import JsonObject
from ...base.text import counted, join

MEANS = {
    "turns": "Turns in a game",
    "length": "Decisions in a game",
    "branching": "Options in a decision",
    "score": "Score",
    "spread": "Gap from best score to worst",
}


def measure(data: JsonObject) -> str:
    """What cards are judged by. The keys of those figures start with it."""
    return "score" if data.get("goal") == "score" else "wins"


def headline(data: JsonObject) -> str:
    played = sum(each["games_played"] for each in data["trials"]) if data.get("trials") else data["games"]
    games = f"{counted(played, 'game')} of {counted(data['players'], 'player')}, seed {data['seed']}"
    lost = "" if data.get("trials") else f": {data['unfinished']:,} unfinished, {data['failed']:,} failed"
    return f"{games}{lost}.{' Stopped early.' * data['interrupted']}"


def caution(data: JsonObject) -> str:
    what = "Scores" if measure(data) == "score" else "Win rates"
    of_decks = " A card is ranked and flagged against the decks in which it came up." * ("decks" in data)
    why = "a seat that is winning may draw and use more"
    return f"{what} by card are only signs: {why}.{of_decks} To test a card, use --trial."


def groups(data: JsonObject) -> dict[str, list[tuple[str, JsonObject]]]:
    """The rows by team, seat and bot, each with its name. Where there are teams, a seat's wins are its team's."""
    teams = [(f"team {team['team'] + 1} ({_seats(team['seats'])})", team) for team in data.get("teams", ())]
    seats = [(f"seat {seat['seat'] + 1}", seat) for seat in data["seats"]]
    return {"team": teams, "seat": seats, "bot": [(f"each {bot['bot']}", bot) for bot in data["bots"]]}


def _seats(seats: list[int]) -> str:
    return f"seat{'s' * (len(seats) > 1)} {join([str(seat + 1) for seat in seats])}"


def rival_bots(data: JsonObject) -> list[tuple[str, JsonObject]]:
    """A bot that plays only itself wins its fair share, and that is no news."""
    return groups(data)["bot"] if len(data["bots"]) > 1 else []


def sides(data: JsonObject) -> list[tuple[str, JsonObject]]:
    """The teams, or else the seats. There are none for a game that is played for a score and was never won."""
    rows = groups(data)
    return rows["team"] or rows["seat"] if measure(data) == "wins" or data["fair_share"] else []


def win_rows(data: JsonObject) -> list[tuple[str, JsonObject]]:
    return [(f"Wins of {name}", row["wins"]) for name, row in sides(data) and sides(data) + rival_bots(data)]


def score_rows(data: JsonObject) -> list[tuple[str, JsonObject]]:
    """Where all had the same score in every game, the first row says it all."""
    if measure(data) != "score":
        return []
    rows = groups(data)
    shown = rows["team"] + rows["seat"] + rival_bots(data) if data["spread"]["max"] else []
    return [("Mean score in a game", data["mean_score"]), *((f"Score of {name}", row["score"]) for name, row in shown)]


def has_scores(data: JsonObject) -> bool:
    """In many games the winner scores 1 and the rest 0, and that is no news."""
    return measure(data) == "score" or not {value for value, _ in data["score"]["histogram"]} <= {0, 1}


def has_turns(data: JsonObject) -> bool:
    return (data["turns"]["max"] or 0) > 1


def mean_rows(data: JsonObject) -> list[tuple[str, JsonObject]]:
    is_shown = {"turns": has_turns(data), "score": has_scores(data), "spread": has_scores(data)}
    rows = [(title, data[name]) for name, title in MEANS.items() if is_shown.get(name, True)]
    return rows + (
        [(f"Changes of lead, by {words(data['lead']['by'])}", data["lead"]["changes"])] if data["lead"] else []
    )


def words(name: str) -> str:
    return name.replace("_", " ")


def has_rival_decks(data: JsonObject) -> bool:
    return len(data.get("decks", ())) > 1


def deck_sentence(data: JsonObject) -> str:
    if not has_rival_decks(data):
        return f"Every seat plays {data['decks'][0]['deck']}."
    count = len(data.get("teams") or data["seats"])
    return "A deck's figure against another is from the games in which both were at the table." * (count > 2)


def pairing(data: JsonObject, deck: JsonObject, other: JsonObject) -> JsonObject | None:
    """The figure of one deck against another, if they met."""
    wanted = deck["deck"], other["deck"]
    return next((row[measure(data)] for row in data["pairings"] if (row["deck"], row["against"]) == wanted), None)


def of_its_decks(data: JsonObject, card: JsonObject) -> str:
    return format(card["of_its_decks"], ",.2f" if measure(data) == "score" else ".1%")


def ranked(data: JsonObject) -> list[JsonObject]:
    """The cards whose rows mean something, best first."""
    return sorted((card for card in data["cards"] if not card["left_out"]), key=lambda card: -card["worth"]["mean"])


def never_used(data: JsonObject) -> list[JsonObject]:
    """The author's own come first. Nobody uses a part of the map, and that is no news."""
    names = set(data["never_used"]) if data["length"]["n"] else ()
    cards = [card for card in data["cards"] if card["name"] in names and card["left_out"] != "part of the map"]
    return sorted(cards, key=lambda card: not card["is_own"])


def left_out_sentence(data: JsonObject) -> str:
    reasons = {
        "part of the map": "of the map",
        "everyone has it": "that everyone has",
        "came up too seldom": "that came up under ten times",
        "never came up": "that never came up",
    }
    counts = {said: sum(card["left_out"] == reason for card in data["cards"]) for reason, said in reasons.items()}
    parts = [f"{counted(count, 'card')} {said}" for said, count in counts.items() if count]
    return f"Left out: {join(parts)}." if parts else ""
