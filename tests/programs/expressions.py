"""Writes a value of a given kind, from the names in scope, the game's own values and the built-in forms."""

import re

from .forms import CHOICES, DECK_FORMS, FORMS, KEEPING_FORMS, NEW_FORMS, ORIGIN_FORMS, SET_FORMS, TEAM_FORMS, TYPES
from .plan import DEFINED, KINDS, LISTS, SUPPOSING
from .scope import Name

_HOLE = re.compile(r"<(\w+)(?: for (\w+))?>")
_IT = re.compile(r"\bit\b")
# A form with only these holes cannot nest any further.
_ENDS = ("digit", "type", "name", "phase", "someone")
_LEAVES = {
    kind: [form for form in forms if all(hole in _ENDS for hole, _ in _HOLE.findall(form))] or forms[:1]
    for kind, forms in FORMS.items()
}


def fill(scope, form):
    """Writes a value in each hole of a form. A form that spells out an `it` of its own hides the outer one."""
    if _IT.search(form):
        scope = scope.but(names={name: found for name, found in scope.names.items() if name != "it"})
    return _HOLE.sub(lambda hole: _about_it(scope, *hole.groups()) if hole[2] else value(scope, hole[1]), form)


def value(scope, kind):
    """A value that fits in any hole."""
    if kind == "type" and scope.plan.creates:
        return scope.rng.choice(TYPES)  # `every(card)` would have the pending effects too.
    if kind in CHOICES:
        return fill(scope, _pick_form(scope, CHOICES[kind]))
    names = scope.named(kind) + (scope.named("place") if kind == "zone" else [])
    if names and scope.chance(0.3 if names == ["this"] else 0.55):
        return "it" if "it" in names and scope.chance(0.7) else scope.rng.choice(names)
    inner = scope.but(depth=scope.depth - 1)
    is_new = scope.plan.new_forms and scope.depth >= -1 and scope.chance(0.35 if kind == "place" else 0.12)
    if is_new and (forms := _new_forms(scope.plan, kind)):
        return fill(inner, scope.rng.choice(forms))
    if scope.plan.has_sets and scope.depth > 0 and kind in SET_FORMS and scope.chance(0.12):
        if kind in LISTS and scope.filters < 2 and scope.chance(0.3):
            return _named_filter(inner, kind)
        forms = [form for form in SET_FORMS[kind] if "colour" not in form or scope.reads >= DEFINED]
        return fill(inner, _pick_form(scope, forms))
    if scope.depth > 0 and kind not in ("zone", "place") and scope.reads > SUPPOSING and scope.chance(0.015):
        return _supposing(inner, kind)
    if scope.depth >= 0 and scope.chance(0.45 if kind == "number" else 0.3) and (form := _declared(scope, kind)):
        return fill(inner, form)
    if scope.depth > 0 and kind == "text" and scope.chance(0.3) and (number := _explainable(inner)):
        return f"explain({number})"
    may_be_unmodified = scope.plan.has_sets and scope.depth > 0 and kind == "number" and scope.chance(0.06)
    if may_be_unmodified and (number := _explainable(inner)):
        return f"unmodified({number})"
    if scope.depth > 0 and kind == "number" and scope.chance(0.02):
        scope.plan.extras.append("triangle")
        return fill(inner, "triangle(<small>)")
    return fill(inner, _pick_form(scope, FORMS[kind] if scope.depth > 0 else _LEAVES[kind]))


def _new_forms(plan, kind):
    tables = [NEW_FORMS] + [TEAM_FORMS] * plan.has_teams + [DECK_FORMS] * plan.has_decks + [KEEPING_FORMS] * plan.keeps
    tables += [ORIGIN_FORMS] * (plan.creates or plan.has_decks)
    return [form for table in tables for form in table.get(kind, [])]


def _named_filter(scope, kind):
    """`hand as c1 where ...`, which leaves any `it` around it in sight."""
    items, inner = value(scope, kind), scope.but(depth=1, filters=scope.filters + 1, reads=min(scope.reads, DEFINED))
    name = inner.bind(kind.removesuffix("s"))
    test = f"{name} in {value(inner, kind)}" if scope.chance(0.4) else value(inner, "flag")
    return f"({items} as {name} where {test})"


def _pick_form(scope, forms):
    while True:
        form = scope.rng.choice(forms)
        has_quotes = '"' in form or "<name>" in form
        lacks_this = "this" in form and "this" not in scope.names
        if not (has_quotes and scope.quoted) and not lacks_this and not (" for " in form and scope.filters > 1):
            return form


def _about_it(scope, kind, item):
    """A value to be worked out for each item of a list. It tries a few times to find one that reads `it`."""
    # Defined values may have loops of their own, so one of them does not read another in a loop.
    reads = scope.reads if scope.reads > SUPPOSING + 1 and not scope.filters else min(scope.reads, DEFINED)
    inner = scope.but(depth=max(scope.depth, 1), filters=scope.filters + 1, reads=reads)
    inner.names["it"] = Name(item)
    for _ in range(6):
        if _IT.search(text := value(inner, kind)):
            break
    return text


def reading(scope, found):
    """The form that reads a variable, a field or a defined value."""
    if found.per == "call":
        return f"{found.name}({', '.join(hole(kind) for _, kind in found.params)})"
    if found.per == "card":
        return f"<{'face' if found in scope.plan.fields and scope.chance(0.15) else 'card'}>.{found.name}"
    return f"<player>.{found.name}" if found.per == "player" and scope.chance(0.5) else found.name


def _declared(scope, kind):
    """A form that reads one of the game's own values, or reads one over a list. It is empty if none has the kind."""
    forms = []
    for found in scope.plan.values:
        if found.rank >= scope.reads:
            continue
        if found.kind == kind:
            forms.append(reading(scope, found))
        spread = "cards" if found.kind == "zone" else found.kind.removesuffix("s") + "s"
        if spread == kind and found.per in ("player", "card") and (found.rank < DEFINED or scope.reads > SUPPOSING):
            forms.append(f"<{'players' if found.per == 'player' else 'pile'}>.{found.name}")
    return scope.rng.choice(forms) if forms else ""


def _explainable(scope):
    numbers = [found for found in scope.plan.values if found.kind == "number" and 0 < found.rank < scope.reads]
    return fill(scope, reading(scope, scope.rng.choice(numbers))) if numbers else ""


def _supposing(scope, kind):
    phrase = scope.rng.choice([event for event in scope.plan.all("phrase") if event.quiet])
    return f"({value(scope.but(depth=1, reads=SUPPOSING), kind)} supposing ({call(scope, phrase)}))"


def hole(kind):
    """The hole for a place that needs this kind, and so converts what it is given."""
    return f"<as_{kind}>" if f"as_{kind}" in CHOICES else f"<{kind}>"


def bare(text):
    """Takes off the brackets around a whole value."""
    depth = 0
    for index, letter in enumerate(text):
        depth += (letter == "(") - (letter == ")")
        if depth == 0:
            return text[1:-1] if 0 < index == len(text) - 1 else text
    return text


def whole(scope, form):
    """Fills a form that stands alone, where it needs no brackets."""
    return bare(fill(scope, form))


def slot(scope, form):
    """Fills a form that stands among the words of a phrase, where only some values need their brackets."""
    text = fill(scope, form)
    needs_brackets = text.startswith("(if ") or "supposing" in text or " as " in text
    return text if needs_brackets or scope.chance(0.3) else bare(text)


def in_slots(words, slots):
    """Puts a text in each `_` of a phrase's words."""
    slots = iter(slots)
    return " ".join(next(slots) if word == "_" else word for word in words.split())


def call(scope, phrase):
    inner = scope.but(depth=min(scope.depth, 1))
    slots = ["a" if kind == "number" and scope.chance(0.1) else slot(inner, hole(kind)) for _, kind in phrase.params]
    return in_slots(phrase.words, slots)


def condition(scope):
    return whole(scope, "<as_flag>")


def likely(scope):
    """A condition that holds more often than not, so that the code behind it gets to run."""
    return whole(scope.but(depth=1), scope.rng.choice(["<as_flag>", "(<as_flag> or <flag>)", "(<flag> or clock > 1)"]))


def shown(scope, count):
    """Some values in braces, for a label or a line of the log. Names in scope come first."""
    inner, names = scope.but(quoted=True), [name for name in scope.names if name != "this"]
    parts = scope.rng.sample(names, min(len(names), scope.rng.randint(count // 2, count)))
    parts += [whole(inner, f"<{scope.rng.choice(KINDS)}>") for _ in range(count - len(parts))]
    return " ".join(f"{{{part}}}" for part in parts)
