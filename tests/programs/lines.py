"""Writes the statements that fit on one line. A writer gives nothing if its statement is not allowed in the scope."""

from . import new_lines
from .expressions import call, condition, fill, hole, in_slots, likely, reading, shown, slot, whole
from .plan import KINDS, LISTS, TOP

ON_PURPOSE = "# This line fails on purpose."
# Each statement that fails, with a part of the message that it fails with.
_OLD_FAULTS = {
    'say "{gold / (clock - clock)}"': "divided by zero",
    "let n1 = gold mod (clock * 0)": "divided by zero",
    "let n1 = (clock + 2) * 1000000000 * 1000000000": "grew past",
    'move card("Axe") to nobody.hand': "zone of nobody",
    'move card("Wolf") to card("Wolf").attached': "attached to itself",
    'move card("Ruby") to card("Axe").attached': "is not a beast",
    "roll 0": "0 sides",
    "choose n1 from range(0, 10000)": "more than 10,000 options",
}
_NEW_FAULTS = {
    "let ss1 = subsets(range(1, 40), 20)": "more than 200,000 sets",
    "choose any ns1 from range(1, 18) such that ns1": "more than 200,000 sets",
    'create 30000 "Coin" in row': "More than 20,000 cards",
    'create a copy of card("Coin") in nobody.hand': "zone of nobody",
    'create "Coin" in card("Axe").attached': "is not a beast",
    'create "Later" in (if clock < 0 then row else hand): stop': "must lie where everyone sees it",
}
FAULTS = _OLD_FAULTS | _NEW_FAULTS
# What goes in the slots of each built-in. Beasts alone are hosts, and they are never attached or turned, so that no
# card is attached to itself. Only cards that everyone sees are turned.
_FEW = ["<card>", "<card>", "top(<pile>, 2)", "bottom(<pile>, <small>)", "<as_cards>"]
_SLOTS = {
    "move _ to _": [_FEW, ["<place>"] * 12 + ["box"]],
    "move _ to the bottom of _": [_FEW, ["<place>"]],
    "deal _ from _ to _": [["<small>", "a", "2"], ["deck", "deck", "<zone>"], ["<place>"]],
    "shuffle _": [["<place>", "<as_cards>"]],
    "reveal _": [["<as_cards>"]],
    "look at _": [["<as_cards>"]],
    "reveal _ to _": [["<as_cards>"], ["<as_players>"]],
    "swap _ with _": [["<place>"], ["<place>"]],
    "pass every _ to the left": [["hand", "rack", "stash", "table"]],
    "pass every _ to the right": [["hand", "rack", "stash", "vault"]],
    "create _ _ in _": [["min(vacancies, <small>)"], ["<as_face>", "<name>"], ["<place>"] * 12 + ["box"]],
    "create _ copy of _ in _": [["min(vacancies, 2)"], ["<card>"], ["<place>"]],
    "roll _": [["<positive>"]],
    "turn _ into _": [
        ["top(table where it is not beast)", "bottom((row + <players>.table) where it is not beast)"],
        ['"Axe"', '"Ruby"', '"Coin"', "top(<pile> where it is not beast)"],
    ],
}


def say(scope):
    """Each line has its own number, so that a log shows which code ran."""
    braces = " {{x}}" if scope.chance(0.02) else ""
    return f'say "{scope.rng.randrange(1000)}: {shown(scope, scope.rng.randint(1, 3))}{braces}"'


def report(scope):
    """Says the values that rules modify, and some that they set."""
    forms = {"game": "{0}", "player": "everyone.{0}", "card": "(table + row).{0}"}
    values = [found for found in scope.plan.modified + scope.plan.variables[:2] if found.rank < scope.reads]
    inner = scope.but(depth=0, quoted=True)
    parts = [
        fill(inner, reading(inner, found)) if found.per == "call" else forms[found.per].format(found.name)
        for found in values
    ]
    numbers = [found for found in values if found.kind == "number" and found.rank > 0]
    parts += [f"explain({fill(inner, reading(inner, found))})" for found in numbers if scope.chance(0.4)]
    return f'say "{" ".join(f"{{{part}}}" for part in dict.fromkeys(parts))} {shown(scope, 1)}"'


def let(scope):
    kind = scope.rng.choice(KINDS)
    # Only `CARD.zone` stays a zone under `let`. Any other zone becomes its cards.
    forms = {"zone": ["<card>.zone"], "cards": ["<cards>", "<place>"], "card": ["<as_card>"]}.get(kind, [f"<{kind}>"])
    text = whole(scope, scope.rng.choice(forms))
    return f"let {scope.bind(kind, settable=True)} = {text}"


def store(scope):
    names = [(name, found.kind) for name, found in scope.names.items() if found.settable]
    # No zone can be stored, since `set` takes it for its cards.
    names = [(name, kind) for name, kind in names if kind not in ("zone", "place")]
    if names and scope.chance(0.6):
        return change(scope, *scope.rng.choice(names))
    if scope.chance(0.06):
        return change(scope, "current", "player")
    variable = scope.rng.choice(scope.plan.variables)
    subjects = {"game": [""], "player": ["", "<player>."], "card": ["<card>."]}[variable.per]
    return change(scope, fill(scope.but(depth=1), scope.rng.choice(subjects)) + variable.name, variable.kind)


def change(scope, place, kind):
    """What is stored is kept small, so that no number or list can double again and again."""
    verbs = ["set", "add", "add", "subtract"] if kind == "number" or kind in LISTS else ["set"]
    verb, forms = scope.rng.choice(verbs), [hole(kind)]
    if kind == "number":
        forms = ["<small>", "1", "(<number> mod 7)", "count(<pile>)"]
    elif kind == "flag":
        forms = ["<flag>", "<flag>", "<any_list>", "<card>"]
    elif kind in LISTS:
        forms = [f"top(<{kind}>, 3)", f"[<{kind[:-1]}>]" if kind == "zones" else f"<{kind[:-1]}>"]
        forms += {"set": ["[]"], "add": [], "subtract": [f"<{kind}>"]}[verb]
    amount = slot(scope.but(depth=1), scope.rng.choice(forms))
    return {"set": f"set {place} to {amount}", "add": f"add {amount} to {place}"}.get(
        verb, f"subtract {amount} from {place}"
    )


def _keeping(scope, text, kind):
    return f"{text} as {scope.bind(kind, settable=True)}" if kind and scope.chance(0.8) else text


def start(scope, event):
    """Uses a phrase or a built-in event, and may name its result."""
    if event.what == "phrase":
        return _keeping(scope, call(scope, event), event.result)
    if event.words == "leave the game":
        return fill(scope.but(depth=1), "leave the game if clock > 1 and count(players) > <digit> and <flag>")
    slots = [slot(scope.but(depth=1), scope.rng.choice(forms)) for forms in _SLOTS[event.words]]
    return _keeping(scope, in_slots(event.words, slots), event.result)


def phrase(scope):
    events = scope.startable("phrase")
    return events and start(scope, scope.rng.choice(events))


def built_in(scope):
    events = scope.startable("built-in")
    events += [event for event in events if event in scope.plan.listened or event.words == "move _ to _"] * 2
    return events and start(scope, scope.rng.choice(events))


def stow(scope):
    """Moves cards to a zone that no beast may enter."""
    host = "nth(every(beast), count(<pile>) mod 2 + 1)"
    form = f"move top(<pile> where it is not beast, 2) to {scope.rng.choice([f'{host}.attached'] * 2 + ['pouch'])}"
    if scope.quiet and host in form:
        form += " if count(every(beast)) > 1"  # A `show` line may suppose it, and to that a hidden beast is a blank.
    return scope.may_start(scope.plan.event("move _ to _")) and fill(scope.but(depth=0), form)


def pick(scope):
    if scope.quiet:
        return None
    kind = scope.rng.choice(KINDS).removesuffix("s")
    weight = fill(scope, f" by abs(<number for {kind}>) mod 4") if scope.chance(0.4) else ""
    return _keeping(scope, f"pick from {slot(scope, '<pile>' if kind == 'card' else f'<{kind}s>')}{weight}", kind)


def run(scope):
    card = scope.rng.choice(["<card>", "top(<pile> where it.play)", "bottom(every(item) where it.play)"])
    return scope.startable("effect") and fill(scope.but(depth=1), f"run {card}.play")


def offer(scope, first=None):
    windows = scope.startable("window")
    if not windows:
        return None
    first, inner = first or scope.rng.choice(windows), scope.but(depth=1)
    names = first.words
    if first.params:
        names += f"({', '.join(whole(inner, hole(kind)) for _, kind in first.params)})"
    others = [window.words for window in windows if not window.params and window is not first]
    if others and scope.chance(0.25):
        names += f" or {scope.rng.choice(others)}"
    players = whole(inner, scope.rng.choice(["you", "you", "players", "<as_players>"]))
    until = f" until {condition(inner)}" if scope.chance(0.2) else ""
    text = f"offer {'one ' * scope.chance(0.3)}{names} to {players}{until}"
    if scope.plan.new_forms:
        text += ", without passing" * scope.chance(0.15)
        text += f" as {scope.bind('player', settable=True)}" if scope.chance(0.3) else ""
    return text


def extra(scope):
    """Uses one of the ready-made phrases, which are overloaded or recursive."""
    name = scope.rng.choice(["inspect", "inspect", "descend"])
    scope.plan.extras.append(name)
    if name == "descend":
        return _keeping(scope, fill(scope, f"descend {'70' if scope.chance(0.2) else '<small>'} floors"), "number")
    forms = ["<number>", "<card>", 'card("Ruby")', "<pile>", "twice"]
    return f"inspect {fill(scope.but(depth=1), scope.rng.choice(forms))}"


def stop(scope):
    return f"stop with {slot(scope, f'<{scope.result}>')}" if scope.result else "stop"


def leave(scope):
    """Leaves the code that is running, under a condition. The main phrase is left only late in the game."""
    text = scope.weighted({stop(scope): 8 if scope.result else 3, "end fight": 3, "end turn": 1, "cancel": 1})
    late = "clock > 3 and " if scope.rank == TOP and text != "end fight" else ""
    return f"{text} if {late}{fill(scope.but(depth=1), '<as_flag>')}"


def finish(scope):
    scores, winners = fill(scope, "scores <number for player>"), fill(scope, "winners <as_players>")
    if scope.plan.has_sets and scope.chance(0.6):
        return fill(scope, "finish with scores <number for player> mod 2, then <number for player>")
    return f"finish with {scope.rng.choice([scores, winners, f'{scores} and {winners}'])}"


def end_early(scope):
    text = "end round" if scope.chance(0.5) else finish(scope.but(depth=1))
    return f"{text} if clock > 3 and {fill(scope.but(depth=1), '<flag>')}"


def fault(scope):
    return f"{scope.rng.choice(list(FAULTS if scope.plan.new_forms else _OLD_FAULTS))}  {ON_PURPOSE}"


_WRITERS = {
    say: 10,
    let: 9,
    store: 13,
    phrase: 14,
    built_in: 12,
    stow: 2.5,
    pick: 2,
    run: 4,
    offer: 4,
    extra: 1,
    leave: 4,
    end_early: 0.5,
}


def line(scope):
    """Any one-line statement. Under a trailing `if`, a name that it binds does not last."""
    while True:
        writer = scope.weighted(_WRITERS | new_lines.WRITERS if scope.plan.new_forms else _WRITERS)
        guarded = writer in (say, store, phrase, run, offer) and scope.chance(0.15)
        if text := writer(scope.but() if guarded else scope):
            return f"{text} if {likely(scope)}" if guarded else text
