"""Gives a bot object new chance, so that its copies do not all make the same choices."""

import copy
import inspect
import secrets
import sys
from collections.abc import Callable, Iterator
from random import Random, SystemRandom
from typing import Any, cast

from . import Bot
from .built_in import BuiltIn, is_built_in

_SEED_BITS = 32  # Some generators, such as NumPy's older one, take no larger a seed.


def fresh_copy(original: Bot, seed: int) -> Bot:
    """A deep copy whose generators are seeded afresh, and whose `reset(seed)` is called if it has one."""
    if is_built_in(original):
        return cast(BuiltIn, original).with_chance(Random(seed))  # It plays just as its name would.
    copied: dict[int, object] = {}  # `deepcopy` lists here every object that it makes, however deeply it is held.
    bot = copy.deepcopy(original, copied)
    if bot is not original and hasattr(bot, "__dict__"):  # A bot's own `__deepcopy__` may choose to give itself.
        _copy_remaining_generators(bot, copied)
    seeds = Random(seed)
    for part in copied.values():
        if reseed := _reseeder(part):
            reseed(seeds.getrandbits(_SEED_BITS))
    _reset(bot, seeds.getrandbits(_SEED_BITS))
    return bot


def reseed_shared_generators(bot: Bot) -> None:
    """Seeds the generators that a bot's copies share, such as global ones, from the system.

    This is for a process that was given copies of them, and would otherwise draw the same numbers as every other.
    """
    if numpy := sys.modules.get("numpy.random"):
        numpy.seed()
    for value in _within_reach(bot):
        # After `from random import choice`, the generator is known only as the owner of that method.
        owner = value.__self__ if inspect.ismethod(value) or inspect.isbuiltin(value) else value
        if reseed := _reseeder(owner):
            reseed(secrets.randbits(_SEED_BITS))


def _within_reach(bot: Bot) -> Iterator[object]:
    """The bot's attributes, and the global variables of its methods."""
    for value in _attributes(bot).values():
        yield value
        if inspect.isfunction(value):
            yield from list(value.__globals__.values())


def _attributes(bot: Bot) -> dict[str, object]:
    """The bot's own attributes, and those that it gets from its classes."""
    owners = (*reversed(type(bot).__mro__), bot)
    return {name: value for owner in owners for name, value in getattr(owner, "__dict__", {}).items()}


def _copy_remaining_generators(bot: Bot, copied: dict[int, object]) -> None:
    """Gives the copy its own of each generator that `deepcopy` passed over, such as one that is a class attribute."""
    for name, value in _attributes(bot).items():
        if _reseeder(value) and not any(value is part for part in copied.values()):
            vars(bot)[name] = copy.deepcopy(value, copied)


def _reset(bot: Bot, seed: int) -> None:
    """Calls the bot's `reset` if it takes a `seed` and needs nothing else. Any other `reset` has another job."""
    reset = getattr(bot, "reset", None)
    if not callable(reset):
        return
    try:
        signature = inspect.signature(reset)
        parameter = signature.parameters["seed"]
        call = signature.bind(seed) if parameter.kind is parameter.POSITIONAL_ONLY else signature.bind(seed=seed)
    except (KeyError, TypeError, ValueError):
        return
    reset(*call.args, **call.kwargs)


def _reseeder(part: object) -> Callable[[int], object] | None:
    """What seeds this object afresh, if it is a generator of Python's or of NumPy's."""
    kind = type(part)  # `isinstance` could run code of the object's own, if it is a lazy stand-in for another.
    if issubclass(kind, Random) and not issubclass(kind, SystemRandom):
        return cast(Random, part).seed
    numpy = sys.modules.get("numpy.random")  # If nothing has imported it, no bot can hold one of its generators.
    if numpy and issubclass(kind, numpy.RandomState):
        return lambda seed: numpy.RandomState.seed(part, seed)
    if numpy and issubclass(kind, numpy.Generator):
        bits = cast(Any, part).bit_generator
        return lambda seed: setattr(bits, "state", type(bits)(seed).state)
    return None
