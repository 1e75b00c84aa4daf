"""Writes what a rules file defines: phrases, values, windows, notes and advice. Each writer gives a list of lines."""

from . import creating, lines, new_blocks, rules, sets
from .blocks import choose, headed, indented, start_over, statements
from .expressions import fill, in_slots, likely, shown, whole
from .forms import TYPES
from .plan import DEFINED, PARAMETER_KINDS
from .scope import Name, Scope, routine

# These are written out in full, since they call themselves or share their words. A game has those that it uses.
EXTRAS = {
    "triangle": ["define triangle(n: number) = if n < 1 then seat else n + triangle(n - 1)"],
    "descend": [
        "to descend (n: number) floors:",
        "  stop with gold if n < 1",
        "  descend n - 1 floors as below",
        "  stop with below + n",
    ],
    "inspect": [
        'to inspect (n: number): say "number {n}"',
        'to inspect (c: card): say "card {c}"',
        'to inspect (c: gem): say "gem {c}"',
        'to inspect (cs: cards): say "cards {cs}"',
        'to inspect twice: say "twice"',
    ],
}
# A game has these if its plan has sets, and if it creates cards.
FOR_SETS = [
    "define size_of(found: sets of cards) = count(each(found, it))",
    "define reversed_from(cs: cards): cards:",
    "  let rest = cs - last(cs)",
    "  if rest then last(cs) + reversed_from(rest) else cs",
]
FOR_CREATING = ["define vacancies = 5 - count(every(card) where it.created and not it.pending)"]


def _declare(scope, params, settable=False):
    """Binds parameters, and gives the text of each."""
    texts = []
    for name, kind in params:
        scope.names[name] = Name(kind, settable)
        spellings = {"place": ["zone"], "card": ["card", "card", *TYPES], "cards": ["cards", "list of item"]}
        texts.append(f"{name}: {scope.rng.choice(spellings.get(kind, [kind]))}")
    return texts


def phrase(plan, event):
    scope = routine(plan, result=event.result).under(event)
    slots = [f"({text})" for text in _declare(scope, event.params, settable=True)]
    head = f"{'private ' * scope.chance(0.1)}to {in_slots(event.words, slots)}"
    if event.words == "gain _ gold":
        body = ["add n1 mod 9 to gold", *(statements(scope, 1) if scope.chance(0.25) else [])]
    elif scope.chance(0.2):
        # The compiler writes out a phrase of one short line wherever it is used.
        small = scope.but(depth=0)
        body = [scope.rng.choice([lines.store, lines.built_in])(small) or lines.store(small)]
    else:
        body = statements(scope, scope.rng.randint(1, 3))
    return headed(scope, head, body + [lines.stop(scope)] * bool(event.result))


def define(plan, found):
    scope = Scope(plan, reads=found.rank, depth=plan.rng.choice([0, 1, 2, 2]))
    params = ", ".join(_declare(scope, found.params))
    head = {"game": found.name, "call": f"{found.name}({params})"}.get(found.per, f"({params}).{found.name}")
    if plan.has_sets and found.kind in PARAMETER_KINDS and scope.chance(0.3):
        head += f": {found.kind}"
    if plan.has_sets and scope.chance(0.4):
        return [f"define {head}:", *indented([*sets.let_lines(scope), whole(scope, f"<{found.kind}>")])]
    return [f"define {head} = {whole(scope, f'<{found.kind}>')}"]


def window(plan, event):
    scope = Scope(plan, depth=1)
    params = ", ".join(_declare(scope, event.params))
    text = f"window {event.words}({params})" if params else f"window {event.words}"
    if scope.chance(0.6):
        text += f' asking "Your move {shown(scope, scope.rng.randint(0, 2))}"'
    if scope.chance(0.4):
        text += ' passing "Enough"'
        scope.note_label("Enough")
    lower = [other.words for other in plan.all("window") if other.rank < event.rank and not other.params]
    return [f"{text} includes {' and '.join(lower)}" if lower and scope.chance(0.5) else text]


def _turn(scope):
    """A turn offers the main window, and starts what rules listen to, so that they do fire."""
    plan, inner = scope.plan, scope.but()
    parts = [lambda: statements(inner, 1), lambda: [lines.offer(inner, plan.event("main"))]]
    parts += [lambda: ["offer main to you"], lambda: [lines.run(inner)], lambda: _fight(inner)]
    for event in plan.listened + plan.all("phrase")[-1:]:
        parts.append(lambda event=event: [lines.start(inner, event)])
    if plan.new_forms:
        parts.append(lambda: new_blocks.at_once(inner))
    if plan.has_sets:
        parts.append(lambda: sets.choose_a_set(inner.but(room=1)))
    if plan.creates:
        parts.append(lambda: creating.in_a_turn(inner))
    # A turn may be cut short, so it often asks something first.
    body = choose(inner) if scope.chance(0.6) else []
    body += [text for part in scope.rng.sample(parts, len(parts)) for text in part()]
    if scope.chance(0.1):
        # An attached card changes hands with its host, and so do its rules.
        body.append('move top(table where it is not beast) to card("Wolf").attached')
        body.append(fill(inner.but(depth=0), 'move card("Wolf") to <place>'))
    if scope.chance(0.2 if plan.creates or plan.has_decks else 0.08):
        body += start_over(inner)
    if plan.fails:
        body += [f"if clock > {scope.rng.randint(1, 3)}:", f"  {lines.fault(inner)}"]
    return ["phase turn:", *indented([*body, lines.report(inner)])]


def _fight(scope):
    inner = scope.but(room=1)
    return headed(scope, "phase fight", [lines.offer(inner, scope.plan.event("react")), *statements(inner, 1)])


def main(plan):
    """Two or three rounds of two turns each. `clock` counts the turns."""
    scope, apart = routine(plan), plan.rng.random() < 0.5
    body = ["shuffle deck", "have players deal 2 from deck to hand", "deal 2 from deck to row"]
    if plan.new_forms:
        body += ["have players deal 2 from deck to rack", "deal 3 from deck to queue", "deal 1 from deck to stash"]
    if plan.has_decks:
        body += [
            "have players:",
            "  shuffle library",
            "  deal 1 from library to hand",
            "  deal 1 from library to table",
        ]
    body += statements(scope.but(room=1) if apart else scope, 1)
    turn = _turn(routine(plan) if apart else scope)
    each_turn = ["add 1 to clock", *(["take a turn"] if apart else turn), "set current to next(current)"]
    each_round = ["phase round:", "  repeat 2 times:", *indented(indented(each_turn))]
    if plan.new_forms and scope.chance(0.3):
        each_round, apart = ["phase round:", *indented(new_blocks.take_turns(turn))], False
    body += ["repeat rounds times:", *indented(each_round), lines.finish(scope)]
    return ["to play the game:", *indented(body), *(["to take a turn:", *indented(turn)] if apart else [])]


def show(plan):
    scope = Scope(plan, depth=1)
    binders = rules.binders(scope, scope.rng.choice([0, 1, 1, 2]))
    guard = f" if {likely(scope)}" if scope.chance(0.4) else ""
    hinted = fill(scope.but(depth=0, quoted=True), " {could_be(top(<place>))}") if plan.new_forms else ""
    return [f'show "Note {shown(scope, 2)}{hinted}"{binders}{guard}']


def always(plan):
    """The invariant is true whatever its parts come to."""
    scope = Scope(plan, depth=1)
    form = scope.rng.choice(["count(<any_list>) >= 0", "<as_flag> or energy >= 0", "abs(<number>) >= 0"])
    return [f'always "it adds up": {fill(scope, form)}']


def advice(plan, holder=""):
    """Advice is checked at every place with its label, so it reads only the names that they all have."""
    labels = [label for label, places in plan.labels.items() if holder in ["", *(place[0] for place in places)]]
    if not labels:
        return []
    label, scope = plan.rng.choice(labels), routine(plan, depth=1)
    first, *others = [names for _, names in plan.labels[label]]
    if holder and plan.new_forms:
        first = {}  # The card's effect is yet to be written, and may have the label too, without these names.
    scope.names |= {name: found for name, found in first.items() if all(other.get(name) == found for other in others)}
    guard = f" if {likely(scope)}" if scope.chance(0.3) else ""
    return [f'advise "{label}"{guard}: {whole(scope, "<number>")}']


def position(plan):
    scope = Scope(plan, depth=1, reads=plan.rng.choice([DEFINED, DEFINED + 4]))
    guard = f" if {likely(scope)}" if scope.chance(0.3) else ""
    return [f"advise position{guard}: {whole(scope, '<number>')}"]
