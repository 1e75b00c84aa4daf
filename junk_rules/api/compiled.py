"""Compiles the same files as seldom as can be: once in a process, however many threads ask, and mostly once ever."""

import hashlib
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from ..base.collecting import collector_paused
from ..base.revisions import Revision
from ..base.stack import more_stack
from ..packages.files import Layer
from . import disk_cache
from .builds import Build, Thawed, build_strictly, digest_of
from .freezing import freeze, thaw
from .purposes import TO_PLAY

G = TypeVar("G")

_MOST_KEPT = 32


class _Key(NamedTuple):
    files: str  # a digest of them, with the revision
    doubts: str  # A workbook may have faults that the text read from it does not show.
    folders: tuple[str, ...]  # Messages give these.


class _Turn:
    """Threads that want the same files take turns, so the first compiles them and the rest find them ready."""

    def __init__(self) -> None:
        self.lock = threading.RLock()


class CompiledGames(Generic[G]):
    """`wrap` makes of a build what is kept and given out."""

    def __init__(self, wrap: Callable[[Build], G]) -> None:
        self._wrap = wrap
        self._kept: dict[_Key, tuple[Build, G]] = {}  # the most recently used last
        self._new_locks()
        if hasattr(os, "register_at_fork"):  # A child has none of the threads that may be holding them.
            os.register_at_fork(after_in_child=self._new_locks)

    def _new_locks(self) -> None:
        self._lock, self._turns = threading.Lock(), WeakValueDictionary[str, _Turn]()

    def get(self, layers: list[Layer], revision: Revision, in_any_folder: bool = False) -> G:
        """With `in_any_folder`, the game from the same files in a folder will do, unless there are several such."""
        doubts = repr([layer.doubts for layer in layers])
        key = _Key(digest_of(layers, revision), doubts, tuple(layer.folder for layer in layers))
        with self._lock:
            turn = self._turns.setdefault(key.files, _Turn())
        with turn.lock:
            with self._lock:
                alike = {each: kept for each, kept in self._kept.items() if each.files == key.files}
            in_folders = [each for each in alike if any(each.folders)]
            key = in_folders[0] if in_any_folder and len(in_folders) == 1 else key
            if (found := alike.get(key)) is None:
                elsewhere = next((build for each, (build, _) in alike.items() if each.doubts == doubts), None)
                build = _build(key, layers, revision, elsewhere)
                found = build, self._wrap(build)
            self._keep(key, found)
        return found[1]

    def _keep(self, key: _Key, found: tuple[Build, G]) -> None:
        with self._lock:
            self._kept.pop(key, None)
            self._kept[key] = found
            if len(self._kept) > _MOST_KEPT:
                del self._kept[next(iter(self._kept))]


def _build(key: _Key, layers: list[Layer], revision: Revision, elsewhere: Build | None) -> Build:
    """`elsewhere` is of the same files in other folders."""
    name = key.files + hashlib.sha256(ascii(key.doubts).encode()).hexdigest()
    with collector_paused:
        frozen = _frozen(elsewhere) if elsewhere else disk_cache.fetch(name)
        with suppress(Exception):  # No cache may keep a sound game from loading.
            if frozen:
                return Build(Thawed(layers, thaw(frozen, layers)))
        build = Build(build_strictly(layers, revision, TO_PLAY))
        if disk_cache.is_in_use() and (frozen := _frozen(build)):
            disk_cache.store(name, frozen)
        return build


def _frozen(build: Build) -> bytes | None:
    with suppress(RecursionError), more_stack:  # A long chain of definitions may be too much for pickle.
        return freeze(build.program, build.layers)
    return None
