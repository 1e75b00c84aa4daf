"""How long the language server takes from an edit to new diagnostics, beside the release's `validate` of that file."""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path

from lsprotocol import types
from pytest_lsp import make_test_lsp_client

import junk_rules as jr
from tests.benchmarks.timing import head, row
from tests.release.install import RELEASE, release_folder, release_games
from tests.release.workers import Worker

ROUNDS = 15
# Each takes the place of the same line in Munchkin's example, with the number of errors that it gives.
LINE = "bad_stuff: lose 400 gold in items"
EDITS = {
    "A sound edit": ("bad_stuff: lose {} gold in items", 0),
    "One with a fix": ("bad_stuff: Lose {} levels and discard your hand.", 1),
    "One with a hint": ("bad_stuff: forfeit {} levels", 1),
}


def validate(path):
    """This runs in the release, in a process that has validated the file before. So it pays for no imports."""
    start = time.perf_counter()
    jr.validate(path)
    return time.perf_counter() - start


async def _edit(client, path, text, version):
    document = types.VersionedTextDocumentIdentifier(version, path.as_uri())
    change = types.TextDocumentContentChangeWholeDocument(text)
    start = time.perf_counter()
    client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
    await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    return time.perf_counter() - start


async def _measure(release, path):
    example, client = (release_games()["munchkin"] / "example.yaml").read_text("utf-8"), make_test_lsp_client()
    await client.start_io(sys.executable, "-m", "junk_rules", "lsp")
    await client.initialize_session(types.InitializeParams(types.ClientCapabilities()))
    item = types.TextDocumentItem(path.as_uri(), "yaml", 0, example)
    client.text_document_did_open(types.DidOpenTextDocumentParams(item))
    await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    for title, (line, errors) in EDITS.items():
        rounds = []
        for number in range(1, ROUNDS + 2):
            path.write_text(text := example.replace(LINE, line.format(number)), "utf-8")
            rounds.append((await _edit(client, path, text, number), release.call(validate, str(path))))
            assert len(client.diagnostics[path.as_uri()]) == errors
        ratios = [ours / theirs for ours, theirs in rounds[1:]]
        times = [f"{statistics.median(side):.2f} s" for side in zip(*rounds[1:], strict=True)]
        row(title, *times, f"**{statistics.median(ratios):.2f}x**", f"{min(ratios):.2f} to {max(ratios):.2f}")
    await client.shutdown_session()
    await client.stop()


def main():
    head("In an expansion for Munchkin", "The server", f"`validate` in {RELEASE}", "Ratio (at most 0.25)", "Range")
    with tempfile.TemporaryDirectory() as folder, Worker(release_folder()) as release:
        asyncio.run(_measure(release, Path(folder).resolve() / "mine.yaml"))
