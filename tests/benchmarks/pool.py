"""What a pool of 5,000 cards costs a game of Duel in which nobody has brought any of them."""

from random import Random

import junk_rules as jr
from junk_rules.api.cards import describe_card
from tests.benchmarks.timing import head, race, row

POOL, MOST = 5000, 1.2
DECKS = ["embers", "grove"]
CLONES = 200


def with_a_large_pool():
    """The new cards are those of Duel under other names, each with its own copy of the rules."""
    package = jr.load("duel")._program.package
    models = [card for card in package.cards.values() if package.is_brought(card)]
    rows = []
    for number in range(POOL - len(models)):
        card = models[number % len(models)]
        fields = {key: value for key, value in describe_card(package, card).fields.items() if key in card.own_keys}
        rules = card.rules.text if card.rules else None
        rows.append(fields | {"name": f"{card.name} {number}", "type": card.type, "rules": rules})
    return jr.load("duel", [{"cards": rows}])


def _play(state, seed, most):
    rng, decisions = Random(seed), 0
    while not state.is_over and decisions < most:
        state.choose(rng.choice(state.options))
        decisions += 1
    return decisions


def works(game):
    """Each takes a seed, as `race` wants."""
    midgame = game.start(2, 1, decks=DECKS)
    _play(midgame, 1, 30)
    # No list of the package's has this many cards, so samples must draw it from the whole pool.
    unlisted = {name: copies for _, name, copies in game._program.package.decks[DECKS[1]].entries}
    unlisted[next(name for _, name, _ in game._program.package.decks[DECKS[0]].entries if name not in unlisted)] = 1
    unknown = game.start(2, 1, decks=[unlisted, unlisted])

    def start(seed):
        game.start(2, seed, decks=DECKS)

    def start_from_counts(seed):
        game.start(2, seed, decks=[unlisted, unlisted])

    def clone(_):
        for _ in range(CLONES):
            midgame.clone()

    def sample(seed):
        midgame.clone().sample(midgame.player, seed)

    def sample_from_the_pool(seed):
        unknown.clone().sample(unknown.player, seed)

    def play(seed):
        _play(game.start(2, seed, decks=DECKS), seed, 10**6)

    return {
        "Start": start,
        "Start, reading the lists": start_from_counts,
        f"{CLONES} clones": clone,
        "Sample": sample,
        "Sample, guessing from the pool": sample_from_the_pool,
        "Play a random game": play,
    }


def main():
    small, large = works(jr.load("duel")), works(with_a_large_pool())
    head("Time to", "Duel", f"With {POOL:,} cards", "Ratio", "At most")
    for title in small:
        ratio, (small_rate, _), (large_rate, _) = race(small[title], large[title], by=0)
        row(title, f"{1e6 / small_rate:,.0f} µs", f"{1e6 / large_rate:,.0f} µs", f"**{ratio:.2f}x**", f"{MOST}x")
