"""Reads the statements that ask a player, and the headings of actions."""

from ...base.diagnostics import Span
from ...model import expressions as expr
from ...model import statements as stmt
from ...model.symbols import Local
from ...model.walk import free_names, limit_key, per_item
from ..listeners import WatchHook, WindowHook
from .branching import ReadBlock, branches, in_branch
from .calls import read_hooks, show_passed
from .deeds import A_LISTENER, SOMEONE, Deeds
from .labels import NO_SECRET, Label, Secret, hidden, known_to, secret
from .values import Reading


def read_watchers(deeds: Deeds, at: Span) -> None:
    read_hooks(deeds, at, [WatchHook()], ())


def _text(template: expr.Template | None) -> str:
    return template.text if template else ""


def read_choose(deeds: Deeds, node: stmt.ChooseOne | stmt.ChooseSeveral, read_block: ReadBlock) -> None:
    reader, asked = deeds.reader, deeds.reader.who(node.you)
    read_watchers(deeds, node.at)
    items = deeds.offer(node.items, asked)
    bounds = node.bounds if isinstance(node, stmt.ChooseSeveral) else ()
    allowed = _what_settles_the_sets(deeds, node, items)
    how_many = hidden(items.which.union(allowed, *(deeds.offer(bound, asked).which for bound in bounds)))
    if items.places and not items.which:  # An option says where its card lies.
        deeds.found.offers_hidden(node.items.at)
    deeds.show_text(node.prompt, asked)
    deeds.ask(node.at, [asked], [asked], (_text(node.prompt), node.items.kind.single.base))

    may_stop = node.optional if isinstance(node, stmt.ChooseOne) else node.amount in ("up to", "any")
    if how_many or (items.faces and reader.routines.has_twins and not may_stop):  # Twins make one option.
        deeds.found.may_be_forced.add(node.at)
    choice = secret("choice", [asked], node)
    # What is secret about a chosen card is its face. Any other thing may be secret for having been on offer.
    offered = NO_SECRET if node.items.kind.single.base == "card" else known_to(asked, items.which)
    reader.bind(node.chosen, items._replace(which=offered | choice | known_to(asked, allowed)))
    reader.known.unread |= {node.chosen}
    if node.body or node.otherwise:
        control = known_to(asked, how_many) | (choice if may_stop else NO_SECRET)
        # To have chosen is shown by what is then done with it, so only `else` depends on what there was to choose.
        branches(deeds, node.at, [(control - hidden(control), node.body), (control, node.otherwise)], read_block)


def _what_settles_the_sets(deeds: Deeds, node: stmt.ChooseOne | stmt.ChooseSeveral, items: Label) -> Secret:
    """The secrets that a `such that` reads."""
    if not (test := per_item(node)):
        return NO_SECRET
    deeds.reader.known.names[test.it] = items._replace(which=NO_SECRET)
    allowed = deeds.offer(test.value, deeds.reader.who(node.you)).which
    del deeds.reader.known.names[test.it]
    return hidden(allowed)


def read_menu(deeds: Deeds, node: stmt.Menu | stmt.May, read_block: ReadBlock) -> None:
    asked, items = deeds.reader.who(node.you), node.items if isinstance(node, stmt.Menu) else ()
    read_watchers(deeds, node.at)
    guarded: Secret = NO_SECRET
    for label, guard, _ in items:
        deeds.show_text(label, asked)
        if guard and (strands := hidden(deeds.offer(guard, asked).which)):
            guarded |= strands
            deeds.found.secret_labels.add(label)
            deeds.found.may_be_forced.add(node.at)
    deeds.show_text(node.prompt, asked)
    deeds.ask(node.at, [asked], [asked], (_text(node.prompt), *(item.label.text for item in items)))
    choice = secret("choice", [asked], node)
    if isinstance(node, stmt.May):
        branches(deeds, node.at, [(choice, node.body), (choice, node.otherwise)], read_block)
    else:
        blocks = [(choice, item.body) for item in items]
        branches(deeds, node.at, [*blocks, (known_to(asked, guarded), node.otherwise)], read_block)


def read_offer(deeds: Deeds, node: stmt.Offer) -> None:
    reader, routines = deeds.reader, deeds.reader.routines
    window = routines.model.windows[node.windows[0]] if node.windows else None
    if window and len(window.parameters) == len(node.arguments):  # That is so unless the game has errors.
        passed = reader.passed(window.header.you, node.players, window.parameters, node.arguments)
        show_passed(deeds, passed, routines.summary(Reading(window, passed.inside)))
    deeds.use([node.players, *node.arguments], None)
    asked = reader.who(node.players) if isinstance(node.players, expr.AsList) else SOMEONE
    settling = [value for value in (node.players, node.until, node.as_long_as) if value]
    who_is_asked, *ending = [reader.label(value).which for value in settling]
    deeds.found.may_be_forced.add(node.at)
    with in_branch(deeds, node.at, known_to(asked, who_is_asked)):
        if hidden(who_is_asked) and not reader.is_secret:
            deeds.tell(node.at)
        deeds.ask(node.at, [asked], [asked], node.windows)
    if any(map(hidden, ending)):
        deeds.found.veiled.add(node.at)
    for offered in routines.model.with_included(node.windows):
        routines.hear(WindowHook(offered), (), reader.is_secret)
    read_watchers(deeds, node.at)
    reader.known.give_up_face_down_cards()  # An action may reveal them.
    if not reader.is_secret:
        deeds.act()
    deeds.ask(node.at, [A_LISTENER], [])


def read_action(deeds: Deeds, action: stmt.Action, is_on_a_hidden_card: bool, read_block: ReadBlock) -> None:
    """Its label is judged afterwards, since "Play {c} for {c.cost}" gives nothing away if the card is then shown."""
    reader = deeds.reader
    logged = {
        Local("label", value.at, value.kind): value for value in _read_heading(deeds, action, is_on_a_hidden_card)
    }
    for name, value in logged.items():
        reader.bind(name, reader.label(value))
    read_block(deeds, action.body)
    for name in logged:
        deeds.show(name.at, reader.known.names[name].which)


def _read_heading(deeds: Deeds, action: stmt.Action, is_on_a_hidden_card: bool) -> list[expr.Expression]:
    """To take an action tells everyone its label, and so what its `for` names are, but for the faces of cards.

    It gives the values that the label puts in everyone's log.
    """
    reader, you = deeds.reader, action.header.you
    is_secret = is_on_a_hidden_card
    for name, items in action.binders:
        label = deeds.offer(items, you)
        # A condition such as `if p is not you` may rule you out.
        if isinstance(items, expr.Players) and not any(
            name in free_names([each]) and you in free_names([each]) for each in action.conditions
        ):
            reader.may_be_you.add(name)
        is_secret |= bool(hidden(label.which))
        reader.bind(name, label._replace(which=NO_SECRET))
    for condition in action.conditions:
        is_secret |= bool(hidden(deeds.offer(condition, you).which))
    for key in limit_key(action):
        deeds.offer(key, you)
    deeds.show_text(action.label, you)
    if is_secret:
        deeds.found.secret_labels.add(action.label)
    if reader.is_secret:
        return []
    deeds.act()
    logged = [value for value in action.label.values if value.kind.single.base != "card"]
    deeds.logged |= {value.local: "action" for value in logged if isinstance(value, expr.ReadLocal)}
    return logged
