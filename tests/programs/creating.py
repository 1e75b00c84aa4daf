"""Writes what creates cards and pending effects. Only a plan that `creates` uses it. A writer gives a list of lines.

Pending effects lie in `stack` and `triggers`, which no other code names. So none is moved out of sight by accident.
Cards are created only while there are `vacancies`, since a card's rules may create more cards with those rules.
"""

from . import blocks, lines
from .expressions import fill, shown
from .plan import TOP
from .scope import Name

_WAITING = ["stack", "stack", "stack", "triggers", "<someone>.triggers"]


def _may_move(scope):
    return scope.may_start(scope.plan.event("move _ to _"))


def token(scope):
    """Creates some cards. Often it then does away with them, and goes on using their name."""
    if not (_may_move(scope) and scope.may_start(scope.plan.event("create _ _ in _"))):
        return []
    inner = scope.but(depth=0, room=scope.room - 1)
    face = scope.rng.choice(["<name>", "<name>", '"Relic"', '"Wolf"', "<face>"])
    making = fill(inner, f"create {scope.rng.choice(['', 'a ', '2 '])}{face} in <place>")
    name = inner.bind("cards", settable=True)
    body = [f"{making} as {name}"]
    if scope.chance(0.4):
        attached = f"top({name}).{scope.rng.choice(['attached', 'loot'])}"
        hosts = f"top({name}) is beast and top({name}) in every(beast)"
        body.append(fill(inner, f"move top(<place> where it is not beast, 2) to {attached} if {hosts}"))
    if scope.chance(0.5):
        body.append(fill(inner, f"move {scope.rng.choice([name, f'top({name})'])} to <last_place>"))
    return ["if vacancies > 0:", *blocks.indented(body + blocks.statements(inner.but(depth=2), 1))]


def do_away(scope):
    """Tokens go to `box` in each of the ways that a card can."""
    forms = ["move top(every(item) where it.created, 2) to box", "move (<place> where it.created) to box"]
    forms += ["move top(every(beast) where it.created) to the bottom of box", "deal 2 from <place> to box"]
    form = scope.rng.choice(forms)
    words = (
        "deal _ from _ to _" if "deal" in form else "move _ to the bottom of _" if "bottom" in form else "move _ to _"
    )
    return [fill(scope.but(depth=0), form)] if scope.may_start(scope.plan.event(words)) else []


def pending(scope):
    """The block keeps the names around it, but cannot set them. It is not bound by what the code around it may ask."""
    names = {name: Name(found.kind) for name, found in scope.names.items()}
    later = scope.but(names=names, result="", room=scope.room - 1, reads=TOP).under(scope.plan.event("resolve"))
    label = scope.rng.choice(["Later", "Later {this}", "After {top(stack)}", f"Then {shown(scope.but(depth=1), 2)}"])
    head = f'create "{label}" in {fill(scope.but(depth=0), scope.rng.choice(_WAITING))}'
    body = [f'say "resolves {{you}} {{this}} {shown(later.but(depth=0), 1)}"'] * scope.chance(0.7)
    body += blocks.choose(later) if scope.chance(0.3) else blocks.statements(later, 1)
    return blocks.headed(scope, head + (f" as {scope.bind('effect')}" if scope.chance(0.4) else ""), body)


def _effect(scope):
    """One that may have run or been countered, or none at all."""
    return scope.rng.choice(["top(stack)", "top(stack)", "bottom(stack)", "top(triggers)", *scope.named("effect") * 3])


def meddle(scope):
    """Counters, moves, copies or looks at pending effects."""
    effect = _effect(scope)
    forms = [f'say "{{{effect}}} {{{effect}.source}} {{{effect}.brought_by}} {{{effect}.owner}} {{{effect}.pending}}"']
    forms += ['say "{every(card) where it.created} {stack.name} {unique(stack.face)}"']
    if _may_move(scope):
        forms += [f"move {effect} to box", f"move {effect} to <someone>.triggers", "move players.triggers to stack"]
    if scope.may_start(scope.plan.event("create _ copy of _ in _")) and not _is_heard(scope, "create _ copy"):
        forms += [f"have <someone> create a copy of {effect} in stack"] * 2
    form = scope.rng.choice(forms)
    # A rule that listens to `move` would get hold of the effect, and might hide it.
    return [] if form.startswith("move") and _is_heard(scope, "move _ to _") else [fill(scope.but(depth=0), form)]


def _is_heard(scope, words):
    return any(event.words.startswith(words) for event in scope.plan.listened)


def choose_effects(scope):
    opening = scope.rng.choice(["choose", "may choose", "choose all", "choose up to 2"])
    deeds = ['say "chose {picked}"']
    if _may_move(scope) and not _is_heard(scope, "move _ to _"):
        deeds.append(f"move picked to {scope.rng.choice(['stack', 'stack', 'box'])}")
    if "all" not in opening and "2" not in opening and scope.startable("pending"):
        deeds += ["run picked"] * scope.chance(0.5)
    return [f"{opening} picked from top(stack + players.triggers, 4):", *blocks.indented(deeds)]


def resolve(scope):
    """An effect may create another, so the stack is not run until it is empty."""
    if not scope.startable("pending"):
        return []
    return [f"run {_effect(scope)}"] if scope.chance(0.5) else ["repeat 3 times: run top(players.triggers + stack)"]


def in_a_turn(scope):
    """So that every such game does make effects, and run them."""
    inner = scope.but(room=1)
    body = token(inner) + pending(inner) + (pending(inner) if scope.chance(0.5) else [])
    body += meddle(inner) + (choose_effects(inner) if scope.chance(0.4) else [])
    return body + [lines.offer(inner, scope.plan.event("quick"))] * scope.chance(0.3) + resolve(inner)


def response(plan):
    """An action that is about a pending effect."""
    deed = 'say "answered {e}"' if any(event.words == "move _ to _" for event in plan.listened) else "move e to box"
    return [f'action "Counter {{e}}" in quick or main for e in top(stack, 3), once per turn: {deed}']


SILENT = {token: 6, do_away: 3, pending: 5, meddle: 3, resolve: 4}
ASKING = {choose_effects: 2}
