"""Writes blocks, and the statements that ask or have a block. Each writer gives a list of lines."""

import re

from . import creating, lines, new_blocks, rules, sets
from .expressions import condition, fill, likely, shown, whole
from .plan import KINDS
from .scope import Name

# A line is not a simple statement if it has a colon outside its quotes, or asks.
_NOT_SIMPLE = re.compile(r'(?:[^"]|"[^"]*")*?(?::|choose )')
_MENU_LABELS = ["Left", "Right", "Left", "Wait"]


def indented(body):
    return [f"  {text}" for text in body]


def headed(scope, head, body):
    """A head with its block. A block of one simple statement may follow the colon."""
    if len(body) == 1 and not _NOT_SIMPLE.match(body[0]) and scope.chance(0.5):
        return [f"{head}: {body[0]}"]
    return [f"{head}:", *indented(body)]


def statements(scope, count):
    """Some statements in this very scope. What they bind or change is often said, so that it shows in the log."""
    before, body = dict(scope.names), []
    for _ in range(count):
        body += statement(scope)
    fresh = [name for name, found in scope.names.items() if before.get(name) is not found]
    if fresh and scope.chance(0.8):
        body.append(f'say "{" ".join(f"{name}={{{name}}}" for name in fresh)}"')
    elif scope.chance(0.3):
        body.append(lines.say(scope.but(depth=1)))
    return body


def statement(scope):
    while scope.room > 0 and scope.chance(0.45):
        writers = _SILENT if scope.quiet else _SILENT | _ASKING
        if scope.plan.new_forms:
            writers = writers | {new_blocks.secretly: 4, new_blocks.at_once: 0 if scope.quiet else 6}
        for module in [sets] * scope.plan.has_sets + [creating] * scope.plan.creates:
            writers = writers | module.SILENT | ({} if scope.quiet else module.ASKING)
        if body := scope.weighted(writers)(scope):
            return body
    return [lines.line(scope)]


def block(scope):
    return statements(scope.but(room=scope.room - 1), scope.rng.choice([1, 1, 2]))


def _otherwise(scope, share=0.4):
    return headed(scope, "else", block(scope.but(room=1))) if scope.chance(share) else []


def looping(scope):
    """The scope of a loop's body. A loop within a loop starts only the lowest events, to keep the work small."""
    return scope.but(loops=scope.loops + 1, rank=min(scope.rank, 3) if scope.loops else scope.rank)


def _items(scope, kind):
    return "<pile>" if kind == "card" and scope.chance(0.7) else f"<{kind}s>"


def if_chain(scope):
    body = headed(scope, f"if {condition(scope)}", block(scope))
    for _ in range(scope.rng.choice([0, 0, 1, 2])):
        body += headed(scope, f"else if {condition(scope)}", block(scope.but(room=1)))
    return body + _otherwise(scope)


def for_loop(scope):
    kind, inner = scope.rng.choice(KINDS).removesuffix("s"), looping(scope)
    items = f"top({_items(scope, kind)}, 3)"
    if scope.chance(0.4):
        # A list of any length gets a body that starts nothing.
        items, inner = _items(scope, kind), inner.but(rank=0, quiet=True, room=1)
    elif kind in ("card", "player") and scope.chance(0.3):
        items = f"<{kind}>" if kind == "card" else "players"
    return headed(scope, f"for {inner.bind(kind)} in {whole(scope, items)}", block(inner))


def while_loop(scope):
    """The counter goes up first, and no other code can set it."""
    counter = f"i{scope.loops}"
    scope.names[counter] = Name("number")
    test = f"{counter} < {scope.rng.randint(1, 3)}" + (f" and ({likely(scope)})" if scope.chance(0.5) else "")
    return [f"let {counter} = 0", f"while {test}:", *indented([f"add 1 to {counter}", *block(looping(scope))])]


def repeat(scope):
    return headed(scope, f"repeat {whole(scope, '<small>')} times", block(looping(scope)))


def have(scope):
    head, inner = fill(scope.but(depth=1), "have <as_players>"), looping(scope)
    if scope.chance(0.3):
        return [f"{head} {lines.line(inner)}"]
    if scope.chance(0.3) and not scope.quiet:
        first, *rest = scope.rng.choice([choose, menu, may])(inner)
        return [f"{head} {first}", *rest]
    return headed(scope, head, block(inner))


def gather(scope):
    """A list that starts empty takes its kind from what is first added to it."""
    kind = scope.rng.choice(["number", "card", "player"])
    item = fill(scope.but(depth=1), f"<{kind}>")
    scope.names["found"] = Name(f"{kind}s", settable=True)
    return [] if "found" in item else ["let found = []", f"add {item} to found"]


def phase(scope):
    if not scope.startable("phase"):
        return []
    inner = scope.but(room=scope.room - 1)
    body = statements(inner, scope.rng.randint(1, 2))
    if scope.chance(0.5):
        body += [lines.leave(inner), *statements(inner, 1)]
    return headed(scope, "phase fight", body)


def lasting(scope):
    """A lasting rule keeps the names around it, but cannot set them."""
    names = {name: Name(found.kind) for name, found in scope.names.items()}
    inner = scope.but(names=names, result="", room=scope.room - 1)
    edge = scope.rng.choice(["ends", "ends", "begins"])
    head = fill(scope, f"until {'your ' * scope.chance(0.3)}<phase> {edge}")
    while scope.plan.new_forms and scope.chance(0.35):
        head += fill(scope, f" or {'your ' * scope.chance(0.4)}<phase> {scope.rng.choice(['ends', 'begins'])}")
    if head.count(" or ") > 1:
        head = "until game ends"
    body = [text for _ in range(scope.rng.choice([1, 1, 2])) for text in rules.rule(inner, lasting=True)]
    if len(body) == 1 and body[0].startswith("modify") and scope.chance(0.5):
        return [f"{head}: {body[0]}", *_set_off(scope, body[0])]
    return [f"{head}:", *indented(body), *_set_off(scope, body[0])]


def _set_off(scope, head):
    """A statement that may bring the rule with this head into play before it runs out."""
    if head.startswith("modify"):
        return [lines.report(scope.but(depth=1))]
    windows = [window for window in scope.startable("window") if f" in {window.words}" in head]
    if head.startswith("action") and windows:
        return [lines.offer(scope, windows[0])]
    events = [event for event in scope.plan.listened if scope.may_start(event) and event.words.split()[0] in head]
    return [lines.start(scope, events[0])] if events else []


def mark(scope):
    """Sets a card's variable. That tells the card from its copies, until it changes zone."""
    variable, inner = scope.plan.variables[1], scope.but(depth=1)
    source = whole(inner, scope.rng.choice(["top(<place>)", "top(hand)", "top(table)", 'card("Coin")']))
    card = scope.bind("card", settable=True)
    body = [f"let {card} = {source}", lines.change(scope, f"{card}.{variable.name}", variable.kind)]
    if scope.chance(0.5) and scope.may_start(scope.plan.event("move _ to _")):
        body.append(fill(scope.but(depth=0), f"move {card} to <place>"))
    return [*body, f'say "{{{card}.{variable.name}}}"']


def start_over(scope):
    """`restarts` outlasts the restart, so a game starts over once at most."""
    return [f"if restarts = 0 and clock > 1 and ({likely(scope)}):", "  add 1 to restarts", "  start over"]


def _label(scope, words):
    return f"{words} {shown(scope.but(depth=1), 1)}" if scope.chance(0.4) else words


def choose(scope):
    kind = scope.rng.choice(KINDS).removesuffix("s")
    amount = scope.rng.choice(["", "", "", "", "may", "may", "<count>", "up to <count>", "1 to <count>", "any", "all"])
    items = _items(scope, kind)
    if amount in ("any", "all"):
        items = f"top({items}, 3)"
    count = scope.rng.choice(["2", "2", "(<small>)", "rounds"])
    opening = "may choose" if amount == "may" else fill(scope, f"choose {amount}".replace("<count>", count)).strip()
    source, prompt = whole(scope.but(depth=1), items), _label(scope, f"Which {kind}?") if scope.chance(0.5) else ""
    has_block = scope.chance(0.5)
    inner = scope.but() if has_block else scope
    name = inner.bind(kind if amount in ("", "may") else f"{kind}s", settable=True)
    head = f"{opening} {name} from {source}"
    if prompt:
        head += f' asking "{prompt}"'
        scope.note_label(prompt, {"it": Name(kind)} | ({name: Name(kind)} if amount in ("", "may") else {}))
    if not has_block:
        return [head]
    return headed(scope, head, [f'say "chose {{{name}}}"'] * scope.chance(0.6) + block(inner)) + _otherwise(scope)


def menu(scope):
    entries = []
    for _ in range(scope.rng.randint(2, 3)):
        label = _label(scope, scope.rng.choice(_MENU_LABELS))
        scope.note_label(label)
        guard = f" if {likely(scope)}" if scope.chance(0.4) else ""
        entries += headed(scope, f'"{label}"{guard}', block(scope.but(room=scope.rng.randint(1, scope.room or 1))))
    prompt = f' asking "{_label(scope, "Which way?")}"' if scope.chance(0.5) else ""
    return [f"choose one{prompt}:", *indented(entries), *_otherwise(scope, 0.25)]


def may(scope):
    label = _label(scope, "Go on?")
    scope.note_label(label)
    return headed(scope, f'may "{label}"', block(scope)) + _otherwise(scope)


_SILENT = {if_chain: 5, for_loop: 5, while_loop: 2, repeat: 2, have: 5, gather: 0.7, mark: 2, lasting: 5}
_ASKING = {choose: 12, menu: 2.5, may: 3, phase: 5, start_over: 0.4}
