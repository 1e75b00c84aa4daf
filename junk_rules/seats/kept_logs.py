"""One seat's whole log. Hosts mostly ask for its latest entries, so the older ones are packed small."""

import pickle
import zlib
from collections.abc import Sequence

from ..engine.machine import Machine
from ..engine.program import Program
from .logs import LogEntry, Narrator

_ENTRIES_IN_A_PACK = 200


def _pack(entries: Sequence[LogEntry]) -> bytes:
    return zlib.compress(pickle.dumps([(each.text, each.event, each.args) for each in entries]), level=1)


def _unpack(pack: bytes) -> list[LogEntry]:
    return [LogEntry(*fields) for fields in pickle.loads(zlib.decompress(pack))]


class KeptLog:
    def __init__(self, program: Program, names: Sequence[str], seat: int) -> None:
        self._narrator = Narrator(program, names, seat)
        self._packs: list[bytes] = []
        self._latest: list[LogEntry] = []

    def entries(self, machine: Machine, since: int) -> list[LogEntry]:
        """They are the caller's to change. `since` counts from the end if it is negative."""
        self._latest += self._narrator.catch_up(machine)
        start, packed = range(self._narrator.told)[since:].start, len(self._packs) * _ENTRIES_IN_A_PACK
        older = [entry for pack in self._packs[start // _ENTRIES_IN_A_PACK :] for entry in _unpack(pack)]
        latest = [entry._detached() for entry in self._latest[max(0, start - packed) :]]
        self._pack_all_but_the_latest()
        return older[start % _ENTRIES_IN_A_PACK :] + latest

    def _pack_all_but_the_latest(self) -> None:
        starts = range(0, len(self._latest) - 2 * _ENTRIES_IN_A_PACK, _ENTRIES_IN_A_PACK)
        self._packs += [_pack(self._latest[start : start + _ENTRIES_IN_A_PACK]) for start in starts]
        del self._latest[: len(starts) * _ENTRIES_IN_A_PACK]

    def go_back(self, records: int) -> None:
        """After an undo, which has left this many records."""
        self._narrator.go_back(records)
        packs, rest = divmod(self._narrator.told, _ENTRIES_IN_A_PACK)
        if packs < len(self._packs):
            self._latest = _unpack(self._packs[packs])[:rest]
            del self._packs[packs:]
        else:
            del self._latest[self._narrator.told - len(self._packs) * _ENTRIES_IN_A_PACK :]
