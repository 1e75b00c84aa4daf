"""Changes one word of one card, as an author might by mistake."""

import re
from functools import cache
from random import Random
from typing import NamedTuple

from junk_rules.api.loading import load_built
from junk_rules.base.resources import bundled_games
from junk_rules.explain.coverage import Coverage
from junk_rules.explain.places import line_of
from junk_rules.model import statements as stmt

GAMES = ["junking", "munchkin", "clank", "dominion"]
SORTS = ["zone", "type", "window", "event", "player", "comparison"]


class Slip(NamedTuple):
    game: str
    sort: str
    path: str
    line: int
    before: str
    after: str

    def files(self):
        lines = files_of(self.game)[self.path].split("\n")
        lines[self.line - 1] = self.after
        return files_of(self.game) | {self.path: "\n".join(lines)}

    def __str__(self):
        return (
            f"{self.sort} at {self.game}/{self.path}:{self.line}\n  - {self.before.strip()}\n  + {self.after.strip()}"
        )


@cache
def files_of(game):
    folder = bundled_games()[game]
    paths = [path for path in sorted(folder.rglob("*")) if path.suffix in (".yaml", ".rules", ".csv")]
    return {
        path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths if path.name != "example.yaml"
    }


@cache
def inspector_of(game):
    return load_built(files_of(game), []).inspector


@cache
def lines_of(game):
    """The lines of each card that has code: that code, but for what only advises bots, and its type and zones."""
    inspector, found = inspector_of(game), set()
    coverage = Coverage(inspector)
    for card in coverage.cards:
        spans = [card.places[key] for key in ("type", "active_in") if key in card.own_keys and coverage.code_of(card)]
        # A type that the file's `defaults` give is no one card's.
        spans = [at for at in spans if line_of(at) >= line_of(card.at)]
        for routine in coverage._with_what_they_make(coverage.code_of(card)):
            spans += [node.at for node in inspector.facts.inventory.nodes[routine]]
            spans += filter(None, [routine.header.at, routine.while_at] if isinstance(routine, stmt.Rule) else [])
        found.update((at.path, line_of(at)) for at in spans)
    return sorted(found)


@cache
def families(game, sort):
    """Groups of words, any of which could be written for another of its group."""
    model = inspector_of(game).model
    if sort == "zone":
        zones = model.package.zones.values()
        return [[zone.name for zone in zones if zone.owner == owner] for owner in ("game", "player")]
    if sort == "type":
        return [[name for name in model.package.types if name != "card"]]
    if sort == "window":
        return [[window.name for window in model.windows]]
    if sort == "player":
        return [["you", "opponents", "players"], ["you", "they", "current"], ["opponents", "players"]]
    if sort == "comparison":
        return [["<", "<=", ">", ">=", "=", "!="]]
    return [["before", "after"], ["begins", "ends"], [phase.name for phase in model.phases]]


@cache
def events(game):
    """What rules could listen to, by the number of slots."""
    found = {}
    for phrase in inspector_of(game).model.phrases:
        found.setdefault(phrase.words.count("_"), []).append(phrase.words)
    return found


def other_words(game, sort, line):
    """Each way to change one word of the line, outside any quotes and but for a key's name."""
    key = re.match(r"\s*(- \{?)?\w+: ", line)
    for word in re.finditer(r'"[^"]*"|#.*|\w+|[<>!]?=|[<>]', line):
        is_a_name = word[0] == "=" and re.search(r"\blet \w+ $", line[: word.start()])
        if word.end() > (key.end() if key else 0) and not is_a_name:
            for family in (family for family in families(game, sort) if word[0] in family):
                yield from (line[: word.start()] + new + line[word.end() :] for new in family if new != word[0])


def other_events(game, line):
    """The heading with another phrase in it, which has the same patterns in its slots."""
    heading = re.match(
        r"(\s*(?:rules: )?(?:before|after|instead of) (?:you|opponents|players) )(.*?)( if |:\s|:$|,|$)", line
    )
    if heading and line.count("(", 0, heading.end(2)) != line.count(")", 0, heading.end(2)):
        heading = re.match(rf"({re.escape(heading[1])})((?:\(.*?\)|[^:,])*?)( if |:\s|:$|,|$)", line)
    if heading:
        patterns = re.findall(r'\(.*?\)|\bthis\b|"[^"]*"', heading[2])
        for words in events(game).get(len(patterns), []):
            slots = iter(patterns)
            text = " ".join(next(slots) if word == "_" else word for word in words)
            yield heading[1] + text + line[heading.end(2) :]


@cache
def possible(game, sort):
    """For each line that can have a slip of this sort, all that it can have."""
    found = []
    for path, number in lines_of(game):
        line = files_of(game)[path].split("\n")[number - 1]
        changed = [*other_words(game, sort, line), *(other_events(game, line) if sort == "event" else ())]
        if slips := [Slip(game, sort, path, number, line, after) for after in changed if after != line]:
            found.append(slips)
    return found


def slip(seed):
    """The sorts take turns. Within one, each line that could have such a slip is as likely as any other."""
    rng, sort = Random(seed), SORTS[seed % len(SORTS)]
    return rng.choice(rng.choice([slips for game in GAMES for slips in possible(game, sort)]))
