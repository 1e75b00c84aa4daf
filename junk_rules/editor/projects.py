"""Knows which game or expansion each open file is part of, and keeps the latest check of each."""

import os
from contextlib import suppress
from pathlib import Path

from ..analysis.facts import Facts
from ..api.loading import SLOW_WARNINGS, Examined, enclosing
from ..authoring.rechecking import Outcome, Rechecker
from ..authoring.relevance import Relevance
from ..base.diagnostics import Diagnostic, Reporter, Source
from ..base.errors import JunkRulesError
from ..base.stack import more_stack
from ..packages.files import Unsaved
from ..packages.layout import GAME_FILE, RULES, deck_files_in, expansion_beside, file_of, files_in
from .uses import Uses

_SMALL_GAME = 400  # routines


class Project:
    def __init__(self, root: str, game: str | None) -> None:
        self.rechecker = Rechecker(root, game)
        self.outcome = Outcome(Reporter())
        self.is_stale = True
        # That of the last check that got so far. While a file cannot be read, its names are still known from this.
        self.examined: Examined | None = None
        self.stamps: dict[str, tuple[int, int]] = {}  # as they were at the last check
        self._uses: Uses | None = None
        self._unsearched: Facts | None = None

    def stamps_now(self) -> dict[str, tuple[int, int]]:
        """The size and the time of each file that has been read, or that could be."""
        root, stamps = Path(self.rechecker.path), {}
        with suppress(OSError):
            for path in {
                *self.rechecker.files_read,
                *map(os.path.realpath, [*files_in(root, True), *deck_files_in(root)] if root.is_dir() else ()),
            }:
                with suppress(OSError):
                    stamps[path] = (os.stat(path).st_size, os.stat(path).st_mtime_ns)
        return stamps

    def check(self, unsaved: Unsaved, quick: bool) -> None:
        self.is_stale, is_first, shown = False, self.examined is None, self.outcome.reporter.diagnostics
        try:
            self.outcome = self.rechecker.check(unsaved, quick)
        except (JunkRulesError, OSError) as error:  # as when the game's folder has been moved
            self.outcome = Outcome(Reporter())
            self.outcome.reporter.add(Source(self.rechecker.path, "").point(), "unreadable-file", str(error))
        self.stamps, examined = self.stamps_now(), self.outcome.examined
        if examined:
            self.examined, self._uses = examined, None
        self._unsearched = examined.facts if examined and quick else None
        # Warnings that are on show must not come and go with each key.
        has_warnings = any(fault.severity == "warning" for fault in shown)
        if self._unsearched and (has_warnings or is_first or len(self._unsearched.inventory.nodes) < _SMALL_GAME):
            self.look_for_slow_warnings()

    def look_for_slow_warnings(self) -> None:
        """In a large game this takes as long as all the rest of a check, so it may wait until the typing stops."""
        facts, self._unsearched = self._unsearched, None
        if facts:
            with more_stack:
                for warn in SLOW_WARNINGS:
                    warn(facts, self.outcome.reporter)

    @property
    def uses(self) -> Uses | None:
        if self._uses is None and self.examined:
            self._uses = Uses(self.examined.model)
        return self._uses


class Projects:
    """Files are known by their real paths."""

    def __init__(self, game: str | None) -> None:
        self.game = game
        self.texts: dict[str, str] = {}  # of the files that are open
        self._roots: dict[str, str] = {}  # for those of them that are part of something
        self._projects: dict[str, Project] = {}

    def of(self, path: str) -> Project | None:
        return self._projects.get(self._roots.get(path, ""))

    def note_change(self, path: str, text: str | None) -> None:
        """With no text, the file has been closed."""
        if text is None:
            self.texts.pop(path, None)
            self._roots.pop(path, None)
        else:
            self.texts[path] = text
            # A file that was part of something stays so while its first lines are being typed again.
            if path.lower().endswith(RULES) or path in self._roots or Relevance(self.game, self.texts)(path):
                root = enclosing(Path(expansion_beside(path)))
                self._roots[path] = os.fspath(root.parent if root.name == GAME_FILE else root)
        known = self._projects
        self._projects = {root: known.get(root) or Project(root, self.game) for root in self._roots.values()}
        for project in self._projects.values():
            project.is_stale |= project is self.of(path) or path in project.rechecker.files_read

    def look_at_the_disk(self) -> bool:
        """Whether some file that is not open has changed since its project was checked."""
        for project in self._projects.values():
            changes = project.stamps.items() ^ project.stamps_now().items()
            project.is_stale |= any(path not in self.texts for path, _ in changes)
        return any(project.is_stale for project in self._projects.values())

    def check(self, quick: bool) -> None:
        for project in self._projects.values():
            if project.is_stale:
                project.check(self.texts, quick)

    def look_for_slow_warnings(self) -> None:
        for project in self._projects.values():
            project.look_for_slow_warnings()

    def faults(self) -> dict[str, dict[Diagnostic, Outcome]]:
        """By file. Those of a workbook's sheets stand together."""
        found: dict[str, dict[Diagnostic, Outcome]] = {}
        for outcome in (project.outcome for project in self._projects.values()):
            for fault in outcome.reporter.diagnostics:
                path = file_of(fault.path)
                found.setdefault(os.path.realpath(path), {}).setdefault(fault, outcome)
        return found
