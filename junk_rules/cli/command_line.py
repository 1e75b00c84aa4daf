"""Reads a command line, in which flags may stand anywhere.

argparse wants the command first, and loses track of a list of words that a flag interrupts. So the words are sorted
before it sees them: the command, then its flags, then the rest.
"""

import argparse
import re
from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from ..base.errors import UsageError
from ..base.text import identifier, nearest
from .arguments import parser
from .streams import complain

# As argparse has it, `-` alone, a negative number and text with a space in it are not flags.
_FLAG = re.compile(r"-(?![\d.]*\Z)[^ =]*(=.*)?", re.DOTALL)


class _Flag(NamedTuple):
    name: str
    value: str
    words: list[str]  # as they were typed: `--seed 1` is two, and `--seed=1` is one


def read_command_line(words: Sequence[str]) -> argparse.Namespace:
    """Exits, as argparse does, after printing help or explaining a wrong call."""
    if wrong := [word for word in words if "\0" in word]:
        raise UsageError(f"`{wrong[0]}` holds a NUL character, which no name or path can.")
    root = parser()
    if words and words[0] in _flags_of(root):
        return root.parse_args(words)
    commands = _commands_of(root)
    every_flag = {name: action for command in commands.values() for name, action in _flags_of(command).items()}
    flags, others = _sort(words, {name for name, action in every_flag.items() if action.nargs != 0})
    if not others or others[0] not in commands:
        if words[:1] != others[:1]:  # What stands for the command may be the value of an unknown flag before it.
            _refuse_unknown(flags, every_flag, root)
        return root.parse_args(others[:1])
    name, *others = others
    _refuse_unknown(flags, _flags_of(commands[name]), commands[name])
    # After `--`, argparse takes no word for a flag.
    separator = ["--"] if any(word.startswith("-") for word in others) else []
    # A flag that lacks its value can only be the last word, and must not take one of the others for it.
    unfinished = [flag for flag in flags if every_flag[flag.name].nargs != 0 and flag.words == [flag.name]]
    typed = [word for flag in flags for word in flag.words]
    args, left_over = root.parse_known_args([name, *typed] if unfinished else [name, *typed, *separator, *others])
    if left_over:
        hint = "A name with spaces needs quotes around it, and some flags take no value."
        root.error(f"unrecognized arguments: {' '.join(left_over)}\n{hint}")
    _warn_of_repeats(flags, _flags_of(commands[name]))
    if "settings" in args:
        args.settings = list({identifier(key): (key, value) for key, value in args.settings}.values())
    return args


def _flags_of(command: argparse.ArgumentParser) -> dict[str, argparse.Action]:
    return {name: action for action in command._actions for name in action.option_strings}


def _commands_of(root: argparse.ArgumentParser) -> dict[str, argparse.ArgumentParser]:
    return next(action.choices for action in root._actions if isinstance(action, argparse._SubParsersAction))


def _sort(words: Sequence[str], with_value: set[str]) -> tuple[list[_Flag], list[str]]:
    """Parts the flags from the other words, and keeps the order of each."""
    flags: list[_Flag] = []
    others: list[str] = []
    remaining = iter(words)
    for word in remaining:
        name, _, value = word.partition("=")
        if word == "--":
            others += remaining
        elif not _FLAG.fullmatch(word):
            others.append(word)
        elif word in with_value:
            following = list(islice(remaining, 1))
            value = "".join(following)
            # argparse would take a value such as `-2..5` for another flag.
            flags.append(_Flag(name, value, [f"{word}={value}"] if re.match(r"-\d", value) else [word, *following]))
        else:
            flags.append(_Flag(name, value, [word]))
    return flags, others


def _refuse_unknown(flags: list[_Flag], known: Collection[str], command: argparse.ArgumentParser) -> None:
    for flag in flags:
        if flag.name not in known:
            close = nearest(flag.name, known)
            command.error(f"unrecognized arguments: {flag.name}" + f". Did you mean {close}?" * bool(close))


def _warn_of_repeats(flags: list[_Flag], actions: dict[str, argparse.Action]) -> None:
    """A flag that holds one value keeps the last. That is no error, since a script may use it to override a default."""
    values: dict[str, list[str]] = {}
    for name, value, _typed in flags:
        if name == "--set":
            key, _, chosen = value.partition("=")
            values.setdefault(f"--set {identifier(key)}", []).append(chosen)
        elif not isinstance(actions[name], argparse._AppendAction):
            values.setdefault(name, []).append(value)
    for name, (*earlier, last) in values.items():
        if dropped := [f"`{value}`" for value in dict.fromkeys(earlier) if value != last]:
            complain(f"Warning: {name} is given more than once. Using `{last}`, and not {' or '.join(dropped)}.")
