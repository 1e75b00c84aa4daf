"""Carries the plans to another process, with the classes of any bots that it could not import.

Pickle sends only the name of a class. Cloudpickle sends the code of one from a script, a notebook or a function, with
the global variables that it uses. It fails if one of those is such a thing as an open file, where a name would do.
"""

import pickle
from collections.abc import Callable
from contextlib import suppress

from ...bots.chance import reseed_shared_generators
from ..plans import Plan
from ..playing import play_batch
from ..tally import Tally


class Parcel:
    """It is packed only if it is pickled, so threads can use bots that cannot be.

    It is unpacked only when it is opened, so a bot that will not load is an error to report, and breaks no pool.
    With `prefer_names`, a process that has a bot's class uses its own, and so its own global variables.
    """

    def __init__(self, plans: list[Plan], prefer_names: bool = False, packed: list[bytes] | None = None) -> None:
        self._plans, self._prefer_names, self._packed = plans, prefer_names, packed

    def __reduce__(self) -> tuple[Callable[..., "Parcel"], tuple[object, ...]]:
        if self._packed is None:
            self._packed = self._pack()
        return Parcel, ([], self._prefer_names, self._packed)

    def _pack(self) -> list[bytes]:
        """The pickles to try, in order."""
        import cloudpickle

        try:
            packed = [cloudpickle.dumps(self._plans)]
        except Exception:
            return [pickle.dumps(self._plans)]
        if self._prefer_names:
            with suppress(Exception):
                packed.insert(0, pickle.dumps(self._plans))
        return packed

    def open(self) -> list[Plan]:
        if self._plans or not self._packed:
            return self._plans
        for attempt in self._packed[:-1]:
            with suppress(Exception):
                return settled_in(pickle.loads(attempt))
        return settled_in(pickle.loads(self._packed[-1]))


def settled_in(plans: list[Plan]) -> list[Plan]:
    """Readies plans that have just come from another process, by pickle or by a fork."""
    for entrant in plans[0].bots:
        if not entrant.is_built_in:
            reseed_shared_generators(entrant.bot)
    return plans


def play_from_parcel(parcel: Parcel, plan: int, numbers: range) -> Tally:
    """The task that an executor is given."""
    return play_batch(parcel.open()[plan], numbers)
