"""Checks the statements that ask a player: `choose`, `may` and `offer`."""

from typing import Literal, assert_never

from ..model import statements as stmt
from ..model.expressions import Constant, Expression, Template
from ..model.kinds import FLAG, NOTHING, NUMBER, PLAYER, PLAYERS, Kind, list_of
from ..model.symbols import Local, Window
from ..syntax import tree
from .expressions import check_as, check_condition, check_items, check_test, filtered
from .fitting import item_kind
from .scope import CheckBlock, Scope
from .templates import check_label, check_template, note_label


def check_choose(scope: Scope, node: tree.Choose, check_block: CheckBlock) -> stmt.ChooseOne | stmt.ChooseSeveral:
    items = check_items(scope, node.items)
    if node.such_that and not node.amount:
        items = filtered(scope, node.items.at.through(node.such_that.at), items, node.name, node.such_that)
    item = item_kind(items)
    if item.item:
        hint = f"Choose the items themselves: `choose any {node.name.text} from ... such that ...`."
        item = scope.faults.error(items.at, "wrong-kind", "A player cannot choose among whole sets.", hint).kind
    elif item == NOTHING:
        item = scope.faults.error(items.at, "wrong-kind", "There is never anything in this list to choose.").kind
    prompt = _prompt(scope, node, node.asking, item) if node.asking else None
    amount, written_bounds = _amount(node.amount) if node.amount else (None, ())
    bounds = tuple(check_as(scope, bound, NUMBER) for bound in written_bounds)
    kind = list_of(item) if amount and not item.is_unknown else item
    such_that = check_test(scope, kind, node.name, node.such_that) if amount and node.such_that else None
    if such_that and amount == "all":
        message = "`such that` says which items may be chosen, and `choose all` only puts them in order."
        scope.faults.error(such_that.value.at, "misplaced", message, "Write `choose any`.")
    # Without a block, the name lasts to the end of the block around the choice.
    inner = scope if node.body is None else scope.inner()
    chosen = inner.bind(node.name, kind, settable=True)
    body, otherwise = check_block(inner, node.body), check_block(scope, node.otherwise)
    you, this = scope.read("you", node.at), scope.read("this", node.at)
    if amount:
        return stmt.ChooseSeveral(node.at, you, this, amount, bounds, chosen, items, prompt, body, otherwise, such_that)
    return stmt.ChooseOne(node.at, you, this, node.optional, chosen, items, prompt, body, otherwise)


def _prompt(scope: Scope, node: tree.Choose, asking: tree.Text, item: Kind) -> Template:
    """Advice on the question reads each item as `it`, and in a choice of one, by the choice's own name too."""
    it = Local("it", asking.at, item, is_fleeting=True)
    prompt = check_template(scope.inner(it), asking)
    note_label(scope, prompt, [it], {"it": it} if node.amount else {"it": it, node.name.text: it})
    if it in scope.draft.read:
        scope.faults.error(asking.at, "unknown-name", "A question is asked before there is an `it`.")
    return prompt


def _amount(
    node: tree.Amount,
) -> tuple[Literal["exactly", "up to", "between", "any", "all"], tuple[tree.Expression, ...]]:
    match node:
        case tree.Exactly():
            return "exactly", (node.most,)
        case tree.UpTo():
            return "up to", (node.most,)
        case tree.Between():
            return "between", (node.least, node.most)
        case tree.AnyNumber():
            return "any", ()
        case tree.InOrder():
            return "all", ()
        case _:
            assert_never(node)


def check_menu(scope: Scope, node: tree.Menu, check_block: CheckBlock) -> stmt.Menu:
    written = [item for item in node.items if isinstance(item, tree.MenuItem)]
    prompt = check_template(scope, node.asking) if node.asking else None
    heads = [
        (check_label(scope, item.label), check_condition(scope, item.guard) if item.guard else None) for item in written
    ]
    items = tuple(
        stmt.MenuItem(label, guard, check_block(scope, item.body))
        for item, (label, guard) in zip(written, heads, strict=True)
    )
    you, this = scope.read("you", node.at), scope.read("this", node.at)
    return stmt.Menu(node.at, you, this, prompt, items, check_block(scope, node.otherwise))


def check_may(scope: Scope, node: tree.May, check_block: CheckBlock) -> stmt.May:
    you, this, prompt = scope.read("you", node.at), scope.read("this", node.at), check_label(scope, node.label)
    return stmt.May(node.at, you, this, prompt, check_block(scope, node.body), check_block(scope, node.otherwise))


def check_offer(scope: Scope, node: tree.Offer) -> stmt.Offer:
    windows: list[Window] = []
    arguments: list[Expression] = []
    for named in node.windows:
        window, given = scope.names.window(named)
        if window is None:
            continue
        if window.parameters and not given:
            scope.names.report_window_values(window, named.at)
        elif given and windows:
            scope.faults.error(named.at, "misplaced", "Only the first window of an offer can carry values.")
        arguments += [check_as(scope, value, window.parameters[place].kind) for place, value in enumerate(given)]
        windows.append(window)
    players = check_as(scope, node.players, PLAYERS)
    until = check_condition(scope, node.until) if node.until else None
    as_long_as = check_condition(scope, node.as_long_as) if node.as_long_as else None
    if node.without_passing and not until:
        until = Constant(node.at, FLAG, False)  # An `until` takes the pass away, and this one never comes true.
    actor = scope.bind(node.result, PLAYER, settable=True) if node.result else None
    return stmt.Offer(node.at, tuple(windows), tuple(arguments), players, bool(node.once), until, as_long_as, actor)
