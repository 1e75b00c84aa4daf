"""Reads `py:module.Class` in `--bots`. `bot` does not, since a server may give it a name from a stranger."""

import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

from ..base.errors import UsageError
from ..bots import Bot

PREFIX = "py:"


def bots_named(words: str) -> list[str | Bot]:
    """Seats with the same name get the same object, and so share a row in a report."""
    names = [name.strip() for name in words.split(",")]
    made = {name: own_bot(name) for name in dict.fromkeys(names) if name.startswith(PREFIX)}
    return [made.get(name, name) for name in names]


def own_bot(name: str) -> Bot:
    """The module is looked for where Python looks, and then in the current folder."""
    module_name, _, class_name = name.removeprefix(PREFIX).rpartition(".")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)) or class_name == "py":
        raise UsageError(
            f"`{name}` should name a module and a class: py:my_bots.Bold for the class Bold in my_bots.py."
        )
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        raise UsageError(f"The bot `{name}` cannot be imported: {type(error).__name__}: {error}") from None
    found = getattr(module, class_name, None)
    if not (isinstance(found, type) and callable(getattr(found, "choose", None))):
        raise UsageError(f"{module.__file__ or module_name} has no class `{class_name}` with a method `choose`.")
    try:
        made: Bot = found()
    except (Exception, SystemExit) as error:
        raise UsageError(
            f"The bot `{name}` cannot be made with no arguments: {type(error).__name__}: {error}"
        ) from None
    _send_with_its_code(module)
    return made


def _send_with_its_code(module: ModuleType) -> None:
    """A cluster's workers do not have the files in this folder."""
    import cloudpickle

    if module.__file__ and Path(module.__file__).parent == Path.cwd():
        cloudpickle.register_pickle_by_value(module)
