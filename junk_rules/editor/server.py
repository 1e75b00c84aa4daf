"""Keeps the open files checked, and tells the editor of their faults."""

import asyncio
import gc
import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from ..authoring.rechecking import Outcome
from ..base.diagnostics import Diagnostic, Span
from ..base.text import suggested_in
from ..packages.editing import edit_of
from ..packages.encodings import glance, tidy
from ..packages.layout import workbook_and_sheet
from .cursor import find_cursor
from .places import Place
from .projects import Projects
from .ranges import Document

# Keys that were pressed during one check are all read before the next starts.
_PAUSE = 0.005
_QUIET = 0.3  # After this long with no key, the typing has stopped.
_BETWEEN_LOOKS = 1.5
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


class Server(LanguageServer):
    def __init__(self, game: str | None) -> None:
        super().__init__("junk-rules", version("junk-rules"), types.TextDocumentSyncKind.Full)
        self.projects = Projects(game)
        self._uris: dict[str, str] = {}  # of the open files, as the editor spells them
        self._changed: dict[str, int | None] = {}  # the files that are owed diagnostics, with their versions
        self._shown: dict[str, list[types.Diagnostic]] = {}
        self._timer: asyncio.TimerHandle | None = None

    # Files

    def note_change(self, uri: str, text: str | None, file_version: int | None = None, quick: bool = True) -> None:
        if (path := path_of(uri)) is None:
            return
        self._uris[path], self._changed[path] = uri, file_version
        self.projects.note_change(path, text)
        self._in_a_while(_PAUSE, partial(self._check, quick))

    def watch_the_disk(self) -> None:
        """A sheet is saved by another program, and not every editor tells of that."""
        asyncio.get_running_loop().call_later(_BETWEEN_LOOKS, self.watch_the_disk)
        if self.projects.look_at_the_disk():
            self._check()

    def _in_a_while(self, seconds: float, work: Callable[[], None]) -> None:
        """It takes the place of whatever was waiting."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, work)

    def _document(self, path: str, outcome: Outcome | None = None) -> Document:
        text = self.projects.texts[path] if path in self.projects.texts else glance(Path(path)).text
        units = self.workspace.position_encoding or types.PositionEncodingKind.Utf16
        return Document(text, getattr(units, "value", units), outcome.delimiter_of(path, text) if outcome else None)

    def _uri(self, path: str) -> str:
        return self._uris.get(path) or Path(path).as_uri()

    # Diagnostics and their fixes

    def _check(self, quick: bool = True) -> None:
        gc.disable()  # The last check's garbage can wait until this one's faults have been sent.
        try:
            self.projects.check(quick)
            self._publish()
        finally:
            gc.enable()
        self._in_a_while(_QUIET, self._finish)

    def _finish(self) -> None:
        self.projects.look_for_slow_warnings()
        self._publish()

    def _publish(self) -> None:
        faults, changed, self._changed = self.projects.faults(), self._changed, {}
        for path in dict.fromkeys([*changed, *faults, *self._shown]):
            shown = [diagnostic for _, diagnostic, _ in self._faults_in(path, faults.get(path, {}))]
            if path in changed or shown != self._shown.get(path, []):
                message = types.PublishDiagnosticsParams(self._uri(path), shown, changed.get(path))
                self.text_document_publish_diagnostics(message)
            self._shown[path] = shown

    def _faults_in(
        self, path: str, faults: dict[Diagnostic, Outcome]
    ) -> Iterator[tuple[Diagnostic, types.Diagnostic, Document]]:
        is_text = faults and not path.lower().endswith(".xlsx")
        document = self._document(path, next(iter(faults.values()))) if is_text else Document("", "utf-16")
        for fault in faults:
            message = f"{fault.message}\n{fault.hint}".strip()
            if names := workbook_and_sheet(fault.path):
                message = f"Sheet {names[1]}, row {fault.line}, column {fault.column}: {message}"
            place = document.text_edit(edit_of(fault)).range
            severity = _SEVERITIES[fault.severity]
            yield fault, types.Diagnostic(place, message, severity, fault.code, source="junk-rules"), document

    def code_actions(self, uri: str, wanted: types.Range) -> Iterator[types.CodeAction]:
        """A guess at a misspelt name is offered too, since here the author sees it before it is made."""
        self._check()
        path = path_of(uri) or ""
        for fault, shown, document in self._faults_in(path, self.projects.faults().get(path, {})):
            if shown.range.end.line < wanted.start.line or shown.range.start.line > wanted.end.line:
                continue
            edit, title = edit_of(fault), fault.hint
            start, end, _ = document.saved.replacement(edit)
            if fault.fix is None:
                guess = suggested_in(fault.hint)
                name = re.fullmatch(r'("?)[\w !-]+\1', document.text[start:end])
                if not (guess and name and re.fullmatch(r"[\w !-]+", guess)) or fault.code == "syntax":
                    continue
                edit, title = edit._replace(text=f"{name[1]}{guess}{name[1]}"), f"Change to `{guess}`"
            change = types.WorkspaceEdit({uri: [document.text_edit(edit)]})
            kind = types.CodeActionKind.QuickFix
            yield types.CodeAction(title or "Mend this", kind, [shown], is_preferred=fault.fix is not None, edit=change)

    # What is at the cursor

    def place(self, uri: str, position: types.Position, up_to_date: bool = True) -> Place | None:
        path = path_of(uri) or ""
        project = self.projects.of(path)
        if project and (up_to_date or not project.examined):
            self._check()
        if not (project and project.examined):
            return None
        document = self._document(path)
        offset = document.offset(position)
        cursor = find_cursor(path, tidy(document.text[:offset]), project.examined.model.package)
        return Place(path, document, offset, cursor, project, project.examined)

    def location(self, at: Span, outcome: Outcome, documents: dict[str, Document]) -> types.Location:
        """`documents` keeps the files that have been read for one answer."""
        names = workbook_and_sheet(at.path)
        path = os.path.realpath(names[0] if names else at.path)
        if path not in documents:
            documents[path] = Document("", "utf-16") if names else self._document(path, outcome)
        return types.Location(self._uri(path), documents[path].range_of(at))


def path_of(uri: str) -> str | None:
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return os.path.realpath(path) if path else None
