"""Knows which game or expansion each open file is part of, and keeps the latest check of each."""

import os
from pathlib import Path

from ..api.loading import Examined, enclosing
from ..authoring.rechecking import Outcome, Rechecker
from ..authoring.relevance import Relevance
from ..base.diagnostics import Diagnostic, Reporter, Source
from ..base.errors import JunkRulesError
from ..packages.files import Unsaved
from ..packages.layout import RULES, expansion_beside, workbook_and_sheet
from .uses import Uses


class Project:
    def __init__(self, root: str, game: str | None) -> None:
        self.rechecker = Rechecker(root, game)
        self.outcome = Outcome(Reporter())
        self.is_stale = True
        # That of the last check that got so far. While a file cannot be read, its names are still known from this.
        self.examined: Examined | None = None
        self._uses: Uses | None = None

    def check(self, unsaved: Unsaved, quick: bool) -> None:
        self.is_stale = False
        try:
            self.outcome = self.rechecker.check(unsaved, quick)
        except (JunkRulesError, OSError) as error:  # as when the game's folder has been moved
            self.outcome = Outcome(Reporter())
            self.outcome.reporter.add(Source(self.rechecker.path, "").point(), "unreadable-file", str(error))
        if self.outcome.examined:
            self.examined, self._uses = self.outcome.examined, None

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
                self._roots[path] = os.fspath(enclosing(Path(expansion_beside(path))))
        known = self._projects
        self._projects = {root: known.get(root) or Project(root, self.game) for root in self._roots.values()}
        for project in self._projects.values():
            project.is_stale |= project is self.of(path) or project.rechecker.has_read(path)

    def note_change_on_disk(self, path: str) -> None:
        for root, project in self._projects.items() if path not in self.texts else ():
            project.is_stale |= Path(path).is_relative_to(root) or project.rechecker.has_read(path)

    def check(self, quick: bool) -> None:
        for project in self._projects.values():
            if project.is_stale:
                project.check(self.texts, quick)

    def faults(self) -> dict[str, dict[Diagnostic, Outcome]]:
        """By file. Those of a workbook's sheets stand together."""
        found: dict[str, dict[Diagnostic, Outcome]] = {}
        for outcome in (project.outcome for project in self._projects.values()):
            for fault in outcome.reporter.diagnostics:
                path = (workbook_and_sheet(fault.path) or [fault.path])[0]
                found.setdefault(os.path.realpath(path), {}).setdefault(fault, outcome)
        return found
