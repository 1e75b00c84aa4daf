"""How often the `greedy` bot does what a person would call foolish, in games among such bots."""

from collections import Counter

import junk_rules as jr
from tests.benchmarks.timing import head, row
from tests.support.games import load

SEED = 50_000
PRIZES = [f"Artifact {points}" for points in (5, 7, 10, 15, 20, 25, 30)] + ["Monkey Idol", "Master Key", "Backpack"]
# What a Curse can change. It is read from the table, and not from what the advice believes.
BELONGINGS = ("level", "traits", "worn", "carried", "hand", "curses")


def decisions(state, seed):
    """Plays a game out. Yields each option just before it is taken."""
    bot = jr.bot("greedy", seed)
    while not state.is_over:
        option = bot.choose(state)
        yield option
        state.choose(option)


def is_harmless(state, option):
    """Whether the victim is as before once the Curse has struck, on a copy in which nobody cancels it."""
    victim = f"player_{option.targets[0].value + 1}"
    curse = state.prompt.removeprefix("Whom does ").removesuffix(" strike?")
    after = state.clone()
    after.choose(option.id)
    while not after.is_over and after.evaluate("any(everyone.revealed where it is curse)"):
        after.choose(next((each for each in after.options if each.kind == "pass"), after.options[0]))
    if curse == "Malign Mirror":
        return not state.evaluate(f"{victim}.worn where it.bonus > 0 and it.slot is not armor")
    return all(state.evaluate(f"{victim}.{what}") == after.evaluate(f"{victim}.{what}") for what in BELONGINGS)


def munchkin(game, players, seeds):
    counts = Counter()
    for seed in seeds:
        state = game.start(players, seed)
        for option in decisions(state, seed):
            if state.prompt.startswith("Whom does ") and state.prompt.endswith(" strike?"):
                counts["Curses cast"] += 1
                counts["Curses that could not hurt"] += is_harmless(state, option)
            elif state.prompt.endswith("Do you accept?"):
                counts["Trades offered"] += 1
                counts["Trades accepted"] += option.kind == "yes"
            elif option.label == "Offer a trade":
                counts["Trades begun"] += 1
        counts["Games won by a helper"] += state.evaluate("helper in winners")
    return counts


def clank(game, players, seeds, board):
    counts = Counter()
    for seed in seeds:
        state = game.start(players, seed, {"board": board})
        for _ in decisions(state, seed):
            pass
        counts.update(set(state.evaluate("everyone.tokens")) & set(PRIZES))
        counts["Survivors"] += state.evaluate("count(everyone where it.fate is not lost)")
        counts["Escaped"] += state.evaluate("count(everyone where it.fate is escaped)")
        counts["Points"] += sum(state.result.scores)
    return counts


def junking(game, players, seeds):
    """A card is sent back if it returns to its sender before that player's next turn."""
    counts = Counter()
    for seed in seeds:
        state, last = game.start(players, seed), {}
        for _ in decisions(state, seed):
            pass
        user = None
        for entry in state.log(None):
            if entry.event == "turn":
                last = {card: pair for card, pair in last.items() if pair[0] != entry.args["player"]}
            elif entry.event == "action":
                user = entry.args["player"], entry.args["label"].removeprefix("Use ")
            elif entry.event == "move" and user and user[1] in ("Monkey's Paw", "Stinky Cheese"):
                (sender, card), receiver = user, entry.args["target"]["owner"]
                if card in entry.args["cards"] and receiver not in (None, sender):
                    counts[f"{card}: sent"] += 1
                    counts[f"{card}: sent back"] += last.get(card) == (receiver, sender)
                    last[card] = sender, receiver
    return counts


def table(title, games, counts_by_players):
    head(f"{title}, {games} games", *(f"{players} players" for players in counts_by_players))
    for name in sorted({name for counts in counts_by_players.values() for name in counts}):
        row(name, *(counts[name] for counts in counts_by_players.values()))
    print()


def main(load=load, games=100):
    seeds = range(SEED, SEED + games)
    table("Munchkin", games, {players: munchkin(load("munchkin"), players, seeds) for players in (3, 4)})
    head(f"Clank!, {games} games: those in which each is taken", *PRIZES, "Players who escape or are rescued")
    for board in ("front", "back"):
        for players in (2, 3, 4):
            counts = clank(load("clank"), players, seeds, board)
            survivors = f"{counts['Survivors'] / games / players:.0%}"
            row(f"{board.title()}, {players} players", *(counts[name] for name in PRIZES), survivors)
    print()
    seeds = range(SEED, SEED + 3 * games)
    table("JunKing", len(seeds), {players: junking(load("junking"), players, seeds) for players in (2, 3, 4)})
