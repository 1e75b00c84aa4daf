"""Writes `at once`, `secretly` and `take turns`. Only `generate(seed, new_forms=True)` uses them."""

from . import blocks, creating, lines
from .expressions import fill, likely, whole

# Where players who choose at once take their cards from. Some are shared, so that two may want the same card.
_SOURCES = ["hand", "hand", "row", "row", "queue", "rack", "stash", "table", "deck", "next(you).hand", "hand + row"]


def secretly(scope):
    return blocks.headed(scope, "secretly", blocks.block(scope))


def at_once(scope):
    """The choices come first, with only `let` and `if` among them. What is done comes after the last."""
    players = scope.rng.choice(["players", "players", "players", "opponents", "everyone", "(<as_players>)"])
    head, inner = fill(scope.but(depth=0), f"have {players} at once"), blocks.looping(scope).but(room=0)
    if scope.chance(0.12) and (text := lines.offer(inner.but()) if scope.chance(0.6) else lines.phrase(inner.but())):
        return blocks.headed(scope, head, [text])
    body, deeds = [], []
    for _ in range(scope.rng.choice([1, 1, 2, 3])):
        body += scope.weighted(_CHOICES)(inner, deeds)
    if scope.plan.has_sets and scope.chance(0.3):
        body += _choose_a_set(inner, deeds)
    deeds += _deeds(inner)
    if scope.plan.creates and scope.chance(0.4):
        deeds += scope.rng.choice([creating.do_away, creating.pending])(inner.but(room=1))
    if scope.chance(0.25):
        return blocks.headed(scope, head, body + blocks.headed(scope, f'may "{_prompt(scope)}"', deeds))
    return blocks.headed(scope, head, body + deeds)


def _deeds(scope):
    """They may ask more, but only by way of a phrase or a rule."""
    writers = [lines.say, lines.store, lines.phrase, lines.built_in, lines.run, lines.leave]
    texts = [scope.rng.choice(writers)(scope.but()) for _ in range(scope.rng.randint(1, 2))]
    return [text for text in texts if text] or [lines.say(scope)]


def _prompt(scope):
    return f"Together {scope.rng.randrange(100)}"


def _asking(scope):
    return f' asking "{_prompt(scope)}"' if scope.chance(0.6) else ""


def _choose_cards(scope, deeds):
    opening = scope.rng.choice(["choose", "choose", "may choose", "choose 2", "choose up to 2"])
    name = scope.bind("cards" if "2" in opening else "card")
    if scope.may_start(scope.plan.event("move _ to _")):
        deeds.append(fill(scope.but(depth=0), f"move {name} to <place>"))
    return [f"{opening} {name} from {scope.rng.choice(_SOURCES)}{_asking(scope)}"]


def _choose_a_set(scope, deeds):
    name, source = scope.bind("cards"), scope.rng.choice(_SOURCES)
    deeds.append(f'tell you "chose {{{name}}}"')
    return [f"choose 1 to 2 {name} from top({source}, 4) such that count(unique({name}.face)) = count({name})"]


def _choose_a_bid(scope, deeds):
    name = scope.bind("number")
    deeds.append(f"set bid to abs({name}) mod 4")
    return [f"choose {name} from range(0, 3){_asking(scope)}"]


def _choose_anything(scope, deeds):
    kind = scope.rng.choice(["player", "player", "card", "face", "number", "zone"])
    items = whole(scope.but(depth=1), f"<{kind}s>")
    name = scope.bind(kind)
    deeds.append(f"set victim to {name}" if kind == "player" else f'tell you "chose {{{name}}}"')
    return [f"choose {name} from {items}{_asking(scope)}"]


def _choose_if(scope, deeds):
    """A question that only some are asked, and whose answer a name carries out of the `if`."""
    test, source = likely(scope), scope.rng.choice(_SOURCES)
    deeds.append('say "{you} counted {tally}"')
    return [
        "let tally = 0",
        f"if {test}:",
        f"  choose one_more from {source}{_asking(scope)}: set tally to one_more.cost",
    ]


def take_turns(turn):
    """Two turns of a round. `turn` is a `phase turn:` with its block."""
    # A rule may end a turn as it begins, so the turns are counted by their ends.
    counting = ["until round ends:", "  after turn ends: add 1 to turns_taken"]
    return ["set turns_taken to 0", *counting, "take turns until turns_taken >= 2:", "  add 1 to clock", *turn[1:]]


_CHOICES = {_choose_cards: 5, _choose_a_bid: 2, _choose_anything: 2, _choose_if: 1}
