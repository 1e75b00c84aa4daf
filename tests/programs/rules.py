"""Writes standing rules: triggers, watchers, modifiers and actions. Each writer gives a list of lines."""

from . import blocks, lines
from .expressions import condition, fill, hole, in_slots, likely, shown, whole
from .forms import TYPES
from .plan import KINDS, LISTS, TOP
from .scope import Name

# There are few labels, so that actions in different places often share one and need `~2` in their ids.
_ACTION_LABELS = ["Act", "Act", "Act", "Use", "Use", "Rest"]
# What an event's slot may be matched against, by the slot's kind.
_MATCHES = {
    "number": ["a", "1", "2", "clock"],
    "flag": ["yes", "no"],
    "text": ['"hello"'],
    "player": ["you", "current", "opponents", "(you)"],
    "card": ["this", '"Axe"', '"Ruby"', "hand", "table"],
    "face": ['"Axe"', '"Coin"'],
    "zone": ["hand", "table", "discard", "this"],
    "place": ["hand", "table"],
    "cards": ["this", "(this)", "hand"],
    "players": ["you", "players"],
    "numbers": ["2"],
}
# A `before` rule that changed these events' values could make them fail.
_FIXED = ("move", "turn", "roll", "swap", "pass", "create")


def rule(scope, lasting=False):
    """Any rule. What the code around a lasting rule may ask or read does not bind the rule."""
    scope, plan = scope.but(quiet=False, reads=TOP), scope.plan
    writers = {
        trigger: 6 if plan.listened else 0,
        phase_trigger: 1.5,
        watcher: 2 if plan.has_watchers else 0,
        modifier: 5 if plan.modified else 0,
        action: 5,
    }
    while True:
        if body := scope.weighted(writers)(scope.but(), lasting):
            return body


def _body(scope):
    return blocks.statements(scope, scope.rng.choice([1, 1, 2]))


def _limit(scope, phases):
    """Keys have few values, so a limit with a key still bounds how often a rule runs."""
    times = scope.rng.choice(["once", "once", "twice", "3 times"])
    keys = ["you", "<player>", "<card>", "(<number> mod 2)", "[you, <flag>]", "[<player>, <word>]"]
    keys += [name for name, found in scope.names.items() if found.kind in ("card", "player", "face")]
    key = fill(scope.but(depth=1), f" for {scope.rng.choice(keys)}") if scope.chance(0.35) else ""
    return f", {times} per {scope.rng.choice(phases)}{key}"


def _guard(scope, share=0.35):
    return f" if {likely(scope)}" if scope.chance(share) else ""


def _slot_pattern(scope, kind, settable):
    if scope.chance(0.25) and (matches := _MATCHES.get(kind, []) + scope.named(kind)):
        return scope.rng.choice(matches)
    name = scope.bind(kind, settable)
    if kind == "card" and scope.chance(0.4):
        return f"({name}: {scope.rng.choice(TYPES)})"
    return f"({name}: {kind})" if kind != "place" and scope.chance(0.1) else f"({name})"


def trigger(outer, lasting):
    event = outer.rng.choice(outer.plan.listened)
    scope = outer.under(event)
    # A phrase's result must not depend on a rule inside that phrase, so a lasting rule replaces only lower events.
    timing = scope.rng.choice(["before", "after", "after"] + ["instead of"] * (event.rank < outer.rank))
    subject = scope.rng.choice(["you", "players", "players"] + ["opponents"] * bool(scope.holder or lasting))
    scope.names["they"] = Name("player")
    known, settable = dict(scope.names), timing == "before" and not event.words.startswith(_FIXED)
    patterns = [_slot_pattern(scope, kind, settable) for _, kind in event.params]
    slots = [name for name, found in scope.names.items() if known.get(name) is not found]
    head = f"{timing} {subject} {in_slots(event.words, patterns)}{_guard(scope)}"
    if scope.chance(0.3):
        head += _limit(scope, ["turn", "round", "game"])
        # With a limit, a rule may start higher events, and so set itself or others off again.
        if not lasting and not event.quiet and " for " not in head:
            scope.rank = scope.plan.event("main").rank
    if timing == "instead of":
        return blocks.headed(scope, head, _replacement(scope, event, outer))
    body = _body(scope) + (_interference(scope, event, slots) if timing == "before" else [])
    return blocks.headed(scope, head, body + _interruption(scope))


def _interference(scope, event, slots):
    """What only a `before` rule can do: change the event's values, or call it off."""
    body = []
    for name in slots:
        found = scope.names[name]
        if event.words == "roll _":
            body.append(f"add 1 to {name}")
        elif event.words.startswith("create") and found.kind == "number":
            body.append(f"set {name} to min({name} * 2, 3)")
        elif found.settable and found.kind not in ("zone", "place") and scope.chance(0.7):
            body.append(lines.change(scope, name, found.kind))
    return body + ([f"cancel if {condition(scope.but(depth=1))}"] if scope.chance(0.3) else [])


def _interruption(scope):
    """Leaves a phase from within a rule, perhaps after a question, when the event has been put aside."""
    if not scope.chance(0.15):
        return []
    text = f"end {scope.rng.choice(['fight', 'fight', 'turn'])}"
    return [f"{text} if {likely(scope)}" if scope.quiet or scope.chance(0.3) else f'may "Break off?": {text}']


def _replacement(scope, event, outer):
    """A replacement does not apply to what it causes, so it may start its own event once."""
    scope.result = event.result if scope.chance(0.7) else ""
    body = _body(scope)
    if scope.chance(0.5) and outer.may_start(event):
        body.append(lines.start(scope, event))
    return body + ([lines.stop(scope)] if scope.result else [])


def phase_trigger(outer, lasting):
    phase = outer.rng.choice(outer.plan.all("phase"))
    scope = outer.under(phase)
    scope.names["they"] = Name("player")
    head = f"after {'your ' * scope.chance(0.5)}{phase.words} {scope.rng.choice(['begins', 'ends'])}{_guard(scope)}"
    limit = _limit(scope, ["fight", "round", "game"]) if scope.chance(0.2) else ""
    return blocks.headed(scope, head + limit, _body(scope))


def watcher(scope, lasting):
    """A watcher with no limit changes nothing, so that two cannot undo each other for ever."""
    forms = ["<as_flag>", "(gold mod 2 = 1)", "(count(<place>) > <small>)", "(clock mod 2 = 0 and <flag>)"]
    head = f"as soon as {whole(scope, scope.rng.choice(forms))}"
    if scope.chance(0.3):
        return blocks.headed(scope, head, [lines.say(scope)])
    scope.rank = min(scope.rank, scope.plan.event("main").rank)
    return blocks.headed(scope, head + _limit(scope, ["turn", "round", "game"]), _body(scope))


def _argument_pattern(scope, name, kind):
    """In a modifier's or a window's brackets, a parameter's name matches anything."""
    if scope.chance(0.3) and kind in ("number", "player", "card"):
        return fill(scope.but(depth=0), scope.rng.choice([f"(<{kind}>)", f"(<{kind}s>)"]))
    scope.names[name] = Name(kind)
    return f"({name}: {scope.rng.choice(TYPES)})" if kind == "card" and scope.chance(0.3) else name


def _target(scope, found, lasting):
    if found.per == "game":
        return found.name
    if found.per == "call":
        return f"{found.name}({', '.join(_argument_pattern(scope, *param) for param in found.params)})"
    if found.name == "active" and scope.holder and not lasting:
        # A card's modifier reads that card's own `active`. Only items switch off beasts, so there is no circle.
        is_item = scope.holder in ("Axe", "Coin", "Ruby")
        return '"Wolf".active' if is_item and scope.chance(0.6) else "this.active"
    if scope.chance(0.4):
        kind = scope.rng.choice([*TYPES, "card"]) if found.per == "card" else "player"
        return f"({scope.bind(found.per)}: {kind}).{found.name}"
    subjects = {
        "player": ["", "you.", "you.", "opponents.", "<player>.", "<players>."],
        "card": ["this.", "this.", "this.host.", "table.", "<name>.", "<card>.", "<pile>.", "<face>."],
    }
    return fill(scope.but(depth=0), scope.rng.choice(subjects[found.per])) + found.name


def modifier(scope, lasting):
    found = scope.rng.choice(scope.plan.modified)
    scope = scope.but(reads=found.rank, depth=1)
    target, changes = _target(scope, found, lasting), [f"to {hole(found.kind)}"]
    if found.kind == "number":
        # Lasting rules may stack by the dozen, so they do not double.
        times = "times -1" if lasting else "times 2"
        changes += ["by <number>", "by <positive>", "by -1", times, "at least <number>", "at most <number>"]
    elif found.kind in LISTS:
        changes += [f"by top(<{found.kind}>, 2)", f"by [<{found.kind[:-1]}>]"]
    return [f"modify {target} {fill(scope, scope.rng.choice(changes))}{_guard(scope, 0.4)}"]


def _windows(scope, first):
    """Gives an action's windows, and the text that names them."""
    windows = scope.plan.all("window")
    first = first or scope.rng.choice([*windows, scope.plan.event("main")])
    if first.params and scope.chance(0.8):
        return [first], f"{first.words}({', '.join(_argument_pattern(scope, *param) for param in first.params)})"
    chosen = [first] + [other for other in windows if other is not first and scope.chance(0.3)]
    return chosen, " or ".join(window.words for window in chosen)


def binders(scope, count):
    text = ""
    for _ in range(count):
        kind = scope.rng.choice(["card", "card", "player", scope.rng.choice(KINDS).removesuffix("s")])
        forms = ["hand", "table", "row", "<place>", "top(<pile>, 3)"] if kind == "card" else [f"top(<{kind}s>, 3)"]
        forms += {"player": ["opponents", "players"], "card": ["(<place> where <flag for card>)"]}.get(kind, [])
        forms += ["rack", "queue"] * (scope.plan.new_forms and kind == "card")
        items = whole(scope.but(depth=1), scope.rng.choice(forms))
        text += f" for {scope.bind(kind)} in {items}"
    return text


def _action_label(scope, own):
    parts = [scope.rng.choice(_ACTION_LABELS)]
    parts += [f"{{{name}}}" for name in own if scope.chance(0.7)]
    parts += ["{this}"] * scope.chance(0.25)
    if scope.chance(0.2):
        parts.append(shown(scope.but(depth=1), 1))
    label = " ".join(parts)
    scope.note_label(label, own)
    return label


def action(scope, lasting=False, window=None):
    """Every action has a limit or costs energy, which only a new turn gives back. So every offer comes to an end."""
    known = dict(scope.names)
    windows, named = _windows(scope, window)
    head = f"in {named}{binders(scope, scope.rng.choice([0, 0, 1, 1, 1, 2]))}"
    label = _action_label(scope, {name: found for name, found in scope.names.items() if known.get(name) is not found})
    scope.rank = min(scope.rank, *(window.rank for window in windows))
    if scope.chance(0.5):
        guard = " if energy > 0" + (f" and ({likely(scope)})" if scope.chance(0.4) else "")
        return blocks.headed(scope, f'action "{label}" {head}{guard}', ["subtract 1 from energy", *_body(scope)])
    phases = ["turn", "round", "game"] + ["fight"] * (not scope.startable("phase"))
    return blocks.headed(scope, f'action "{label}" {head}{_guard(scope)}{_limit(scope, phases)}', _body(scope))


def placed(scope):
    """Rules that apply in the zones named, whether or not the card is active."""
    zones = scope.rng.sample(["hand", "hand", "table", "row", "discard", "deck", "attached"], scope.rng.randint(1, 2))
    return [f"while in {' or '.join(dict.fromkeys(zones))}:", *blocks.indented(rule(scope))]
