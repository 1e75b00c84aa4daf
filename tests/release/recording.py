"""Writes down all that a job shows through the public API. This runs in a worker, on either side.

A recording is a series of steps. Each step is a pair: words that say where we are, and plain data that was seen there.
"""

import hashlib
import re
import subprocess
import sys
import traceback
from collections.abc import Callable
from itertools import count, islice
from typing import NamedTuple

import junk_rules as jr
from tests.release import as_released

CRASH = "a crash"


class Job(NamedTuple):
    """`record(**arguments)` yields the steps, and `title` names the job in a failure."""

    title: str
    record: Callable
    arguments: dict


class Summary(NamedTuple):
    """The digest of a recording's steps up to its end, or up to a crash, of which `crash` is the traceback."""

    digest: str
    length: int
    crash: str | None


# What the tests ask a worker for


def summary(job, most=None):
    whole, length = hashlib.sha256(), 0
    for where, seen in islice(_steps(job), most):
        if where == CRASH:
            return Summary(whole.hexdigest(), length, seen)
        whole.update(repr((where, seen)).encode())
        length += 1
    return Summary(whole.hexdigest(), length, None)


def digest_of_each_step(job):
    return [hashlib.sha256(repr(step).encode()).digest()[:8] for step in _steps(job)]


def step_at(job, index):
    return next(islice(_steps(job), index, None), ("the end of the recording", None))


class Fault(NamedTuple):
    path: str
    code: str
    message: str
    severity: str
    line: int
    column: int
    hint: str
    has_fix: bool
    end_line: int  # of its fix


def faults(package):
    found = []
    for each in jr.validate(package):
        has_fix = getattr(each, "fix", None) is not None
        is_a_bare_word = re.match(r"`\w+` is text, but", each.message)
        hint = "" if each.code in ("unknown-phrase", "syntax") or is_a_bare_word else as_released.wording(each.hint)
        message = re.sub(r"(?<=cannot stand here): .* should come next", "", each.message)
        place = (each.severity, each.line, each.column, hint, has_fix, each.end_line if has_fix else 0)
        if each.code not in as_released.LATER_WARNINGS:
            found.append(Fault(each.path, each.code, as_released.wording(message), *place))
    return found


def _steps(job):
    try:
        yield from job.record(**job.arguments)
    except jr.JunkRulesError as error:
        yield "an error", _error(error)
    except Exception:
        yield CRASH, traceback.format_exc()


# The kinds of recording


def play(package, players, settings, bot, ask_always, seed, most=None):
    """One game, to its end or for `most` decisions. With `players` as None, the seed picks the number."""
    game = as_released.load(package)
    players = players or game.player_counts[seed % len(game.player_counts)]
    state, chooser = game.start(players, seed, settings, ask_always=ask_always), jr.bot(bot, seed)
    for number in islice(count(1), most):
        if state.is_over:
            break
        yield f"decision {number}", _question(state)
        if _time_to_look(number, seed):
            yield f"the views at decision {number}", _attempt(_views, state)
            yield f"a sample at decision {number}", _attempt(_sample, state, seed + number)
        try:
            option = chooser.choose(state)
            yield f"the choice at decision {number}", option.id
            state.choose(option)
        except jr.RuleError as error:
            yield f"the error at decision {number}", _error(error)
            break
    yield from _ending(state)


def diagnostics(package, expansions=()):
    found = jr.validate(package, expansions=expansions)
    yield "the diagnostics", [_diagnostic(each) for each in found if each.code not in as_released.LATER_WARNINGS]


def action_names(package):
    from junk_rules.pettingzoo import env  # It is slow to import, and most jobs do without it.

    # Names that read the same now have a number after them.
    yield "the action names", [re.sub(r" \(\d+\)$", "", name) for name in env(package).action_names]


def command(words):
    """The command inherits the worker's environment, and so imports the same copy of the library."""
    ran = subprocess.run([sys.executable, "-m", "junk_rules", *words], capture_output=True, text=True)
    yield "the output", {"status": ran.returncode, "out": ran.stdout.split("\n"), "err": ran.stderr.split("\n")}


# The parts of a game


def _time_to_look(number, seed):
    """Views are slow, so they are taken less often as a game goes on. The seed shifts where they fall."""
    interval = 7 if number < 30 else 67 if number < 1000 else 499
    return (number + seed) % interval == 0


def _ending(state):
    yield "the result", state.result and {"scores": state.result.scores, "winners": state.result.winners}
    yield "the last question", _question(state)
    yield "the last views", _attempt(_views, state)
    for seat in _seats(state):
        yield f"the log of seat {seat}", [_log_entry(entry) for entry in state.log(seat)]
    yield "the save", as_released.save(state)


def _seats(state):
    return [None, *range(len(state.players))]


def _views(state):
    return {seat: as_released.view(state, seat) for seat in _seats(state)}


def _sample(state, seed):
    """Another seat's view shows how the cards were dealt again, and playing on shows the sample's new chance."""
    sample, chooser = state.sample(state.player, seed), jr.bot("random", seed)
    seen = {"the next seat's view": as_released.view(sample, (state.player + 1) % len(state.players))}
    for _ in range(5):
        if not sample.is_over:
            sample.choose(chooser.choose(sample))
    return seen | {"a view a little later": as_released.view(sample, state.player)}


def _attempt(function, *arguments):
    try:
        return function(*arguments)
    except jr.JunkRulesError as error:
        return _error(error)


# The library's objects as plain data


def _question(state):
    return {"player": state.player, "prompt": state.prompt, "options": [_option(option) for option in state.options]}


def _option(option):
    targets = [(target.kind, target.value, target.zone, target.owner) for target in option.targets]
    return option.id, option.label, option.kind, targets


def _log_entry(entry):
    return entry.text, entry.event, as_released.log_args(entry)


def _diagnostic(found):
    words = {"message": as_released.wording(found.message), "hint": as_released.wording(found.hint)}
    return _fields(found, "path", "line", "column", "severity", "code") | words


def _error(error):
    seen = {"error": type(error).__name__}
    if isinstance(error, jr.RuleError):
        return seen | _fields(error, "message", "card", "path", "line", "chain")
    if isinstance(error, jr.PackageError):
        seen["diagnostics"] = [_diagnostic(found) for found in error.diagnostics]
    return seen | _fields(error)


def _fields(thing, *names):
    return {name: getattr(thing, name) for name in names} | {"str": str(thing)}
