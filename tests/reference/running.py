"""Runs statements, events and rules. Each function is a generator: it yields a `Question`, and is sent an `Option`."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from junk_rules.base import limits
from junk_rules.model import expressions as expr
from junk_rules.model import statements as stmt
from junk_rules.model import vocabulary
from junk_rules.model.kinds import NUMBER, Kind
from junk_rules.model.symbols import Phrase
from junk_rules.model.vocabulary import Operation
from junk_rules.model.walk import children
from tests.reference import at_once, creating, options, sets, telling
from tests.reference.marks import cards_among, holds_cards, names_still_read, really_reads
from tests.reference.options import Option, Question
from tests.reference.table import PUBLIC, Ending, Fault, InForce, Opened, default, empty, is_a_hand
from tests.reference.values import Scope, all_rules, bounded, is_switched_on, without
from tests.reference.wording import fill


class Leave(Exception):
    """Leaves all that is under way from this depth inwards."""

    def __init__(self, depth):
        self.depth = depth


class Stopped(Exception):
    pass


class Finished(Exception):
    pass


class StartedOver(Exception):
    pass


class TrialIsOver(Exception):
    """The trial of an `at once` block has come to another such block, whose questions must wait."""


@dataclass(eq=False)
class Pending:
    """An event whose `before` rules are running."""

    arguments: tuple


@dataclass
class Progress:
    """Of one run of a routine."""

    result: object
    phases: list = field(default_factory=list)  # the depths of those that it has open
    stopping: bool = False


def play(table):
    yield from _to_the_end(Scope(table, {}, suppose), table.model.start, 0, None, ())


def _to_the_end(scope, phrase, you, this, arguments):
    table = scope.table
    try:
        while True:
            try:
                return (yield from do_event(scope, phrase, you, this, arguments))
            except StartedOver:
                table.lay_out()
                phrase, you, this, arguments = table.model.start, 0, None, ()
    except Finished:
        table.under_way = []
    except Leave:
        pass  # Under `supposing`, what is being left may have been opened outside.


def _copy_to_play_on(table):
    copy = table.copy()
    copy.under_way = [Pending(each.arguments) if isinstance(each, Pending) else each for each in copy.under_way]
    return copy


def suppose(scope, call):
    copy = _copy_to_play_on(scope.table)
    copy.ask_always, copy.at_once = False, []
    you, this, *arguments = scope.values([call.you, call.this, *call.arguments])
    asked = next(_to_the_end(Scope(copy, {}, suppose), call.event, you, this, tuple(arguments)), None)
    if asked or copy.draws != scope.table.draws:
        raise Fault("A phrase after `supposing` must not ask anyone or use chance.")
    return copy


def run_routine(scope, routine):
    """Gives its result."""
    progress = Progress(empty(routine.result))
    with suppress(Stopped):
        yield from _block(scope, routine.body, progress)
    return progress.result


# Events and rules


def _in_order(table, entries):
    """Those with no owner, then each seat's from the current player. Ties go by age."""
    return sorted(entries, key=lambda entry: -1 if entry.owner is None else table.from_current().index(entry.owner))


def _open(scope, entry, they, arguments):
    rule = entry.rule
    names = (
        []
        if isinstance(rule, stmt.Watcher)
        else [rule.they, *(rule.arguments if isinstance(rule, stmt.Trigger) else ())]
    )
    return scope.open_rule(entry, they if entry.owner is None else entry.owner, names, (they, *arguments)[: len(names)])


def _applies(scope, entry, they, arguments):
    rule, inner = entry.rule, _open(scope, entry, they, arguments)
    subject = rule.subject if isinstance(rule, stmt.Trigger) else "players"
    subject = "you" if isinstance(rule, stmt.PhaseTrigger) and rule.yours else subject
    you, team = inner.locals[rule.header.you], scope.table.team
    fits = {"players": True, "you": you == they, "opponents": team(you) != team(they)}[subject]
    return fits and inner.holds(rule.conditions) and options.is_within_limit(inner, entry)


def _fire(scope, entry):
    """`scope` is the rule's own."""
    table = scope.table
    table.nodes_run.add(type(entry.rule))
    if entry.rule.limit:
        counter = options.limit_counter(scope, entry)
        table.uses[counter] = table.uses.get(counter, 0) + 1
    return (yield from run_routine(scope, entry.rule))


def _triggers(table, timing, event):
    return [
        each
        for each in table.in_force
        if isinstance(each.rule, stmt.Trigger) and each.rule.timing == timing and each.rule.event is event
    ]


def do_event(scope, event, you, this, arguments):
    """Gives its result."""
    table = scope.table
    kind = table.model.phrases[event].result if isinstance(event, Phrase) else vocabulary.result_kind(event)
    kinds = [each.kind for each in event.parameters] if isinstance(event, Phrase) else vocabulary.argument_kinds(event)
    arguments = yield from _before(scope.also_naming(cards_among(kinds, arguments)), event, you, arguments)
    if arguments is None:
        return empty(kind)

    for entry in _in_order(table, _triggers(table, "instead of", event)):
        is_running = any(isinstance(each, InForce) and each.identity == entry.identity for each in table.under_way)
        if not is_running and _applies(scope, entry, you, arguments) and is_switched_on(scope, entry):
            table.under_way.append(entry)
            result = yield from _fire(_open(scope, entry, you, arguments), entry)
            table.under_way.pop()
            return empty(kind) if entry.rule.result.base == "nothing" else result

    earlier = [each for each in _triggers(table, "after", event) if is_switched_on(scope, each)]
    triggers = [rule for rule in all_rules(table.model) if isinstance(rule, stmt.Trigger)]
    if any(rule.event is event and rule.timing == "after" for rule in triggers):
        scope = scope.also_naming(cards_among(kinds, arguments))
    if isinstance(event, Phrase):
        body = table.model.phrases[event]
        result = yield from run_routine(scope.open(body.header, you, this, body.parameters, arguments), body)
    else:
        result = _operation(table, event, you, *arguments)
    scope = scope.also_naming(cards_among([kind], [result]))
    yield from _after(scope, earlier, _triggers(table, "after", event), you, arguments)
    return result


def _before(scope, event, they, arguments):
    """Gives the arguments as the rules leave them, or None if one cancels the event."""
    table, pending = scope.table, Pending(arguments)
    depth = len(table.under_way)
    table.under_way.append(pending)
    try:
        for entry in _in_order(table, _triggers(table, "before", event)):
            entry = table.as_it_stands(entry)
            if entry and _applies(scope, entry, they, pending.arguments) and is_switched_on(scope, entry):
                yield from _fire(_open(scope, entry, they, pending.arguments), entry)
    except Leave as leave:
        if leave.depth < depth:
            raise
        pending.arguments = None
    del table.under_way[depth:]
    return pending.arguments


def _after(scope, earlier, listening, they, arguments):
    """A rule fires if it was in force before the event, or is after it. All fire, even if one ends a phase."""
    table, depth, leaving = scope.table, len(scope.table.under_way), []
    now = [each for each in listening if is_switched_on(scope, each)]
    gone = [each for each in earlier if each.identity not in [one.identity for one in now]]
    for queued in _in_order(table, sorted(gone + now, key=lambda each: each.age)):
        entry = queued if queued in gone else table.as_it_stands(queued)
        stands = queued in gone or (entry and is_switched_on(scope, entry))
        if stands and _applies(scope, entry, they, arguments):
            try:
                yield from _fire(_open(scope, entry, they, arguments), entry)
            except Leave as leave:
                leaving.append(leave.depth)
                del table.under_way[depth:]
    if leaving:
        raise Leave(min(leaving))


def _watch(scope):
    table = scope.table
    while not at_once.holds_back_watchers(table):
        watchers = _in_order(table, [each for each in table.in_force if isinstance(each.rule, stmt.Watcher)])
        holding = [
            (entry, you, seats)
            for entry in watchers
            for you, seats in _watched(table, entry)
            if _applies(scope, entry, you, ()) and is_switched_on(scope, entry)
        ]
        due = [each for each in holding if not each[2] & table.latches.get(each[0].identity, set())][:1]
        latches = {}
        for entry, you, seats in holding:
            if seats & table.latches.get(entry.identity, set()) or (entry, you, seats) in due:
                latches[entry.identity] = latches.get(entry.identity, set()) | seats
        table.latches = latches
        if not due:
            return
        entry, you, _ = due[0]
        yield from _fire(_open(scope, entry, you, ()), entry)


def _watched(table, entry):
    """Each player who is `you` in a watcher with no owner, with the seats that its firing is latched for."""
    rule = entry.rule
    if entry.owner is None and really_reads(table.model, rule.conditions, rule.header.you):
        return [(seat, {seat}) for seat in table.playing()]
    return [(table.current, {*table.seats, "whoever comes to own it"})]


def _operation(table, operation, you, *arguments):
    table.nodes_run.add(operation)
    match operation, *arguments:
        case Operation.MOVE | Operation.MOVE_UNDER, cards, target:
            for card in cards:
                table.move(card, target, under=operation is Operation.MOVE_UNDER)
        case Operation.DEAL, count, source, target:
            return table.deal(count, source, target)
        case Operation.SHUFFLE, cards:
            table.shuffle(cards)
        case Operation.REVEAL | Operation.LOOK, cards:
            table.show(cards, [*table.seats, PUBLIC] if operation is Operation.REVEAL else [you])
        case Operation.REVEAL_TO, cards, audience:
            table.show(cards, audience)
        case Operation.SWAP, one, other:
            table.exchange({one: other, other: one})
        case Operation.PASS_LEFT | Operation.PASS_RIGHT, place:
            table.pass_round(place.zone, 1 if operation is Operation.PASS_LEFT else -1)
        case Operation.TURN_INTO, card, face:
            table.turn_into(card, face)
        case Operation.CREATE, count, face, target:
            return creating.create(table, you, count, face, target)
        case Operation.CREATE_COPIES, count, original, target:
            return creating.create_copies(table, you, count, original, target)
        case Operation.ROLL, sides:
            if sides < 1:
                raise Fault(f"A die cannot have {sides} sides.")
            return 1 + table.below(sides)
        case [Operation.LEAVE]:
            table.left |= {you}
            table.deeds += table.sitting_out.pop(you, None) is not None
        case _:
            raise NotImplementedError(operation)
    return None


# Statements


def _block(scope, block, progress):
    for position, statement in enumerate(block, 1):
        scope.table.nodes_run.add(type(statement))
        yield from _statement(_at_statement(scope, statement, block[position:]), statement, progress)


def _at_statement(scope, node, rest):
    """While a statement runs, the names that its routine may still read single out their cards."""
    inner = tuple(part for part in children(node) if not isinstance(part, expr.Value))
    tested_again = node.condition if isinstance(node, stmt.While) else getattr(node, "until", None)
    own = (*inner, tested_again) if tested_again else inner
    made = [getattr(node, name, None) for name in ("local", "chosen", "item", "result")]

    def cards():
        model, parts = scope.table.model, [*scope.ahead, (rest, made), (own, made)]
        return [scope.locals[name] for part, new in parts for name in names_still_read(model, part) if name not in new]

    is_a_loop = isinstance(node, stmt.For | stmt.While | stmt.Repeat | stmt.Have | stmt.AtOnce)
    ahead = (*scope.ahead, (rest, made), *[(own, made)] * is_a_loop)
    return scope._replace(naming=(*scope.named_outside, cards), ahead=ahead)


def _statement(scope, node, progress):
    table, value = scope.table, scope.value
    match node:
        case stmt.Do(call=call):
            you, this, *arguments = scope.values([call.you, call.this, *call.arguments])
            scope.locals[node.result] = yield from do_event(scope, call.event, you, this, tuple(arguments))
        case stmt.Let():
            scope.locals[node.local] = value(node.value)
        case stmt.Assign():
            _assign(scope, node.target, _to_store(scope, node.value))
        case stmt.ChangeArgument(position=position):
            scope.locals[node.target.local] = changed = _to_store(scope, node.value)
            pending = [each for each in table.under_way if isinstance(each, Pending)][-1]
            pending.arguments = (*pending.arguments[:position], changed, *pending.arguments[position + 1 :])
        case stmt.Pick():
            scope.locals[node.result] = _pick(scope, node)
        case stmt.Run():
            if effect := value(node.effect):
                yield from run_routine(scope.open(effect.header, value(node.you), value(node.effect.card)), effect)
        case stmt.CreatePending():
            scope.locals[node.result] = creating.create_pending(scope, node)
        case stmt.RunPending():
            yield from _run_pending(scope, value(node.card))
        case stmt.Say():
            table.said.append((node.text, scope.values(node.text.values), node.audience and value(node.audience)))
            table.deeds += 1
        case stmt.RevealVariable():
            telling.reveal_variable(scope, node)
        case stmt.RevealWhether():
            telling.reveal_whether(scope, node)
        case stmt.SitOut():
            _sit_out(table, value(node.you), node.phase)
        case stmt.If():
            body = next((body for condition, body in node.branches if value(condition)), node.otherwise)
            yield from _block(scope, body, progress)
        case stmt.For():
            items = value(node.items)
            if holds_cards(node.items.kind):
                scope = scope._replace(named_outside=(*scope.named_outside, lambda: [items]))
            for item in items:
                scope.locals[node.item] = item
                yield from _block(scope, node.body, progress)
        case stmt.While():
            while value(node.condition):
                yield from _block(scope, node.body, progress)
        case stmt.Repeat():
            for _ in range(value(node.times)):
                yield from _block(scope, node.body, progress)
        case stmt.Have():
            players = value(node.players)
            for seat in [seat for seat in table.from_current() if seat in players]:
                scope.locals[node.you] = seat
                yield from _block(scope, node.body, progress)
        case stmt.AtOnce():
            yield from _at_once(scope, node, progress)
        case stmt.Secretly():
            table.secret_blocks += 1
            try:
                yield from _block(scope, node.body, progress)
            finally:
                table.secret_blocks -= 1
        case stmt.InPhase():
            yield from _phase(scope, node, progress)
        case stmt.Lasting():
            _make_lasting(scope, node)
        case stmt.Stop():
            if node.result:
                progress.result = value(node.result)
            progress.stopping = True
            raise Leave(progress.phases[0]) if progress.phases else Stopped
        case stmt.EndPhase():
            _leave_innermost(table, lambda each: isinstance(each, Opened) and each.phase is node.phase)
        case stmt.Cancel():
            _leave_innermost(table, lambda each: isinstance(each, Pending))
        case stmt.StartOver():
            raise StartedOver
        case stmt.Finish():
            _finish(scope, node)
        case stmt.ChooseOne() | stmt.ChooseSeveral():
            yield from _watch(scope)
            chose = yield from (_choose_one if isinstance(node, stmt.ChooseOne) else _choose_several)(scope, node)
            yield from _block(scope, node.body if chose else node.otherwise, progress)
        case stmt.Menu() | stmt.May():
            yield from _watch(scope)
            yield from _block(scope, (yield from _choose_block(scope, node)), progress)
        case stmt.Offer():
            yield from _offer(scope, node)
        case _:
            raise NotImplementedError(node)


def _run_pending(scope, card):
    if postponed := creating.use_up(scope.table, card):
        (routine, captured), origin = postponed, scope.table.origin[card]
        inner = scope.open(routine.header, origin.seat, origin.source, routine.parameters, captured)
        yield from run_routine(inner, routine)


def _to_store(scope, node):
    return bounded(scope.value(node)) if node.kind == NUMBER else scope.value(node)


def _assign(scope, target, value):
    table = scope.table
    if isinstance(target, expr.ReadLocal):
        scope.locals[target.local] = value
    elif isinstance(target, expr.CurrentPlayer):
        table.current = table.current if value is None else value
        table.deeds += value is not None
    elif target.owner is None:
        table.store(target.variable, None, value)
    elif (owner := scope.value(target.owner)) is not None:
        table.store(target.variable, owner, value)


def _pick(scope, node):
    items = scope.value(node.items)
    weights = [max(0, scope.for_item(node.weight, item)) if node.weight else 1 for item in items]
    if not any(weights):
        return empty(node.items.kind.item)
    point = scope.table.below(sum(weights))
    return next(item for place, item in enumerate(items) if point < sum(weights[: place + 1]))


def _leave_innermost(table, fits):
    if depths := [depth for depth, each in enumerate(table.under_way) if fits(each)]:
        raise Leave(depths[-1])


def _finish(scope, node):
    seats = scope.table.seats
    scores = node.scores and tuple(scope.for_item(node.scores, seat) for seat in seats)
    winners = scope.value(node.winners) if node.winners else [seat for seat in seats if scores[seat] == max(scores)]
    team = scope.table.team
    winners = tuple(seat for seat in seats if team(seat) in map(team, winners))
    scope.table.outcome = scores or tuple(int(seat in winners) for seat in seats), winners
    raise Finished


# Time


def _innermost(table, phase, whose=None):
    """The innermost `Opened` of that phase, or None."""
    fitting = [each for each in table.under_way if isinstance(each, Opened) and each.phase is phase]
    return next((each for each in reversed(fitting) if whose in (None, each.seat)), None)


def _sit_out(table, you, phase):
    """Outside the phase, they are out until the next one has ended."""
    if you not in table.left:
        table.left |= {you}
        table.sitting_out[you] = phase, _innermost(table, phase)


def _come_back(table, opened):
    for seat, awaited in list(table.sitting_out.items()):
        if awaited in ((opened.phase, None), (opened.phase, opened)):
            table.left -= {seat}
            del table.sitting_out[seat]


def _make_lasting(scope, node):
    table, you = scope.table, scope.value(node.you)
    endings = []
    for phase, edge, yours in node.endings:
        whose = you if yours else None
        endings.append(Ending(phase, edge, whose, _innermost(table, phase, whose) if edge == "ends" else None))
    for rule in node.rules:
        table.rules_made = serial = table.rules_made + 1
        captured = tuple(scope.locals[capture.outside] for capture in rule.captures)
        table.in_force.append(InForce(rule, scope.value(node.this), you, serial, captured, serial))
        table.until[serial] = tuple(endings)


def _settle_waiting_rules(table, opened):
    gone_for_good = table.left - set(table.sitting_out)
    for serial, endings in list(table.until.items()):
        waiting = [each for each in endings if each.phase is opened.phase and not each.opened]
        due = [each for each in waiting if each.whose in (None, opened.seat)]
        table.until[serial] = tuple(each._replace(opened=opened) if each in due else each for each in endings)
        if any(each.edge == "begins" if each in due else each.whose in gone_for_good for each in waiting):
            _end_rules(table, [serial])


def _end_rules(table, serials):
    table.in_force = [each for each in table.in_force if each.serial not in serials]
    table.until = {serial: until for serial, until in table.until.items() if serial not in serials}


def _announce(scope, phase, edge, you):
    listening = [
        each
        for each in scope.table.in_force
        if isinstance(each.rule, stmt.PhaseTrigger) and each.rule.phase is phase and each.rule.edge == edge
    ]
    yield from _after(scope, [], listening, you, ())


def _phase(scope, node, progress):
    table, phase, you = scope.table, node.phase, scope.value(node.you)
    depth = len(table.under_way)
    leaving = [depth]

    def body():
        yield from _announce(scope, phase, "begins", you)
        yield from _block(scope, node.body, progress)

    def to_its_end(steps):
        try:
            yield from steps
        except Leave as leave:
            leaving.append(leave.depth)
        del table.under_way[depth:]

    opened = Opened(phase, you)
    _settle_waiting_rules(table, opened)
    is_inner = any(isinstance(each, Opened) and each.phase is phase for each in table.under_way)
    outer_uses = {
        counter: count for counter, count in table.uses.items() if is_inner and counter[0].limit.phase is phase
    }
    table.uses = {counter: count for counter, count in table.uses.items() if counter not in outer_uses}
    table.under_way.append(opened)
    progress.phases.append(depth)
    yield from to_its_end(body())
    progress.phases.pop()

    yield from to_its_end(_watch(scope))
    yield from to_its_end(_announce(scope, phase, "ends", you))
    table.variables |= {key: default(key[0]) for key in table.variables if table.model.resets.get(key[0]) is phase}
    table.revealed = {key: to for key, to in table.revealed.items() if table.model.resets.get(key[0]) is not phase}
    _come_back(table, opened)
    table.uses = {counter: count for counter, count in table.uses.items() if counter[0].limit.phase is not phase}
    table.uses |= outer_uses
    _end_rules(table, [serial for serial, until in table.until.items() if any(each.opened is opened for each in until)])

    if min(leaving) < depth:
        raise Leave(min(leaving))
    if progress.stopping:
        raise Stopped


# Asking


def _at_once(scope, node, progress):
    table = scope.table
    if at_once.is_a_trial(table):
        raise TrialIsOver
    yield from _watch(scope)
    players = scope.value(node.players)
    seats = [seat for seat in table.from_current() if seat in players]
    copies = {seat: _copy_to_play_on(table) for seat in seats}
    trials = {seat: (copy, _trial(scope, copy, node, seat, progress)) for seat, copy in copies.items()}
    block = at_once.Block(is_a_trial=False, unused=(yield from at_once.gather(table, trials)))
    table.at_once.append(block)
    try:
        for seat in seats:
            block.seat = scope.locals[node.you] = seat
            yield from _block(scope, node.body, progress)
            del block.unused[seat]
    finally:
        table.at_once = [each for each in table.at_once if each is not block]


def _trial(scope, copy, node, seat, progress):
    """One player's block, on a copy of the table. However it is left, or if it fails, there is no more to ask."""
    copy.at_once = [at_once.Block(is_a_trial=True)]
    scope = scope._replace(table=copy, locals=scope.locals | {node.you: seat})
    with suppress(Fault, Finished, Leave, StartedOver, Stopped, TrialIsOver):
        yield from _block(scope, node.body, replace(progress, phases=list(progress.phases)))


def _done():
    return Option("done", "Done", [None])


def _ask(table, question):
    """Gives the answer, or None if there is nothing to choose or nobody to choose it."""
    if table.ask_always and not question.options:
        question.options.append(_done())
    if not question.options or question.seat not in table.playing():
        return None
    if len(question.options) > limits.OPTIONS:
        raise Fault(f"This choice has more than {limits.OPTIONS:,} options.")
    is_forced = len(question.options) == 1 and not table.ask_always
    option = question.options[0] if is_forced else at_once.option_already_chosen(table, question) or (yield question)
    if len(option.answers) == 1:
        return option.answers[0]
    # To pick a card by its back is a choice like any other, so in a trial it does not count as a use of chance.
    dice = table.copy() if at_once.is_a_trial(table) and not is_forced else table
    return option.answers[dice.below(len(option.answers))]


def _prompt(scope, seat, template, plain):
    return fill(scope.table, seat, template, scope.values(template.values)) if template else plain


def _ask_for_one(scope, node, items, plain_prompt, may_stop):
    table, (you, this) = scope.table, scope.values([node.you, node.this])
    offered = options.picks(scope, you, node.items.kind.single, items, node.prompt, this)
    if offered and may_stop:
        offered.append(_done())
    return (yield from _ask(table, Question(node, you, _prompt(scope, you, node.prompt, plain_prompt), offered)))


def _choose_one(scope, node):
    kind = Kind(node.items.kind.single.base)
    chosen = yield from _ask_for_one(scope, node, scope.value(node.items), f"Choose {kind}", node.optional)
    scope.locals[node.chosen] = empty(kind) if chosen is None else chosen
    return chosen is not None


def _choose_several(scope, node):
    table, left, chosen = scope.table, scope.value(node.items), ()
    bounds = scope.values(node.bounds) or (len(left),)
    least, most = 0 if node.amount in ("up to", "any") else bounds[0], bounds[-1]
    if node.such_that:
        return (yield from _choose_a_set(scope, node, left, least, most))
    if most < 1:  # There is nothing to pick, which under `ask_always` is asked all the same.
        left, most = (), 1
    while len(chosen) < most and (left or not chosen):
        needs_all = len(chosen) + len(left) <= least and node.amount != "all"
        if needs_all and scope.value(node.you) in table.playing() and not table.ask_always:
            chosen += left
            break
        prompt = f"Choose {node.items.kind.single.base}s, one at a time"
        item = yield from _ask_for_one(scope, node, left, prompt, len(chosen) >= least)
        if item is None:
            break
        chosen, left = (*chosen, item), without(left, [item])
    scope.locals[node.chosen] = chosen
    return bool(chosen)


def _choose_a_set(scope, node, items, least, most):
    table, chosen = scope.table, ()
    allowed = [each for each in sets.subsets(items, least, most) if scope.for_item(node.such_that, each)]
    while True:
        # What each set that has all the picks so far still lacks.
        rests = [rest for each in allowed if len(rest := without(each, chosen)) + len(chosen) == len(each)]
        if len(rests) == 1 and scope.value(node.you) in table.playing() and not table.ask_always:
            chosen += rests[0]
            break
        useful = [item for item in without(items, chosen) if any(item in rest for rest in rests)]
        if chosen and not useful:
            break
        prompt = f"Choose {node.items.kind.single.base}s, one at a time"
        item = yield from _ask_for_one(scope, node, useful, prompt, () in rests)
        if item is None:
            break
        chosen += (item,)
    scope.locals[node.chosen] = chosen
    return bool(chosen)


def _choose_block(scope, node):
    """For `may` and `choose one`. Gives the block to run."""
    table, (you, this) = scope.table, scope.values([node.you, node.this])
    if isinstance(node, stmt.May):
        offered = [Option("yes", "Yes", [node.body], advice=(node.prompt, this, ())), Option("no", "No", [None])]
    else:
        offered = [
            Option("menu", _prompt(scope, you, label, ""), [body], advice=(label, this, ()))
            for label, guard, body in node.items
            if guard is None or scope.value(guard)
        ]
    block = yield from _ask(table, Question(node, you, _prompt(scope, you, node.prompt, "Choose one"), offered))
    return node.otherwise if block is None else block


def _offer(scope, node):
    table = scope.table
    table.hide([card for card in table.shown_to if card in table.place and is_a_hand(table.place[card].zone)])
    window_values, players = scope.values(node.arguments), scope.value(node.players)
    scope = scope.also_naming(cards_among([each.kind for each in node.arguments], window_values))
    seats = players if len(players) < 2 else [seat for seat in table.playing() if seat in players]
    position = passes = 0
    scope.locals[node.actor] = None
    while True:
        yield from _watch(scope)
        if passes >= len(seats) or (node.until and scope.value(node.until)):
            return
        if node.as_long_as and not scope.value(node.as_long_as):
            return
        seat = seats[position % len(seats)]
        move = (
            (yield from _offer_to(scope, node, seat, window_values, len(seats) == 1))
            if seat in table.playing()
            else None
        )
        if move is None:
            position, passes = position + 1, passes + 1
            continue
        action, scope.locals[node.actor] = move.entry.rule, seat
        names = [*action.arguments, *(binder.item for binder in action.binders)]
        yield from _fire(scope.open_rule(move.entry, seat, names, move.values), move.entry)
        if node.once:
            return (yield from _watch(scope))
        position, passes = position + bool(node.until), 0


def _offer_to(scope, node, seat, window_values, is_alone):
    """Gives the move that the seat makes, or None for a pass."""
    table, window = scope.table, node.windows[0]
    body, offered = table.model.windows[window], options.actions(scope, seat, node.windows, window_values)
    if not node.until and (offered or table.ask_always):
        offered.append(Option("pass", body.passing, [None], advice=(window, None, ())))
    if not offered and not table.ask_always:
        return None
    inner = scope.open(body.header, seat, None, body.parameters, window_values)
    prompt = _prompt(inner, seat, body.prompt, window.name.replace("_", " ").capitalize())
    return (
        yield from _ask(
            table, Question(node, seat, prompt, offered, is_alone and (bool(node.until) or seat == table.current))
        )
    )
