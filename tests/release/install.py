"""Installs the release from this repository's history, once."""

import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from tests.support.folders import ROOT

COMMIT = "131209d34bcb109bc29dc845ed83bde38c01a237"
RELEASE = COMMIT[:7]
CACHE = ROOT / "build" / f"release-{RELEASE}"


@cache
def release_folder(commit=COMMIT):
    """The folder that holds the `junk_rules` of the release, or of another commit."""
    folder = (CACHE if commit == COMMIT else CACHE.with_name(f"commit-{commit[:7]}")) / "installed"
    if not folder.is_dir():
        _check_history(commit)
        _install(commit, folder)
    return folder


def release_games():
    """The folder of each game that came with the release. Both sides play these, since the tree's may change."""
    return {path.parent.name: path.parent for path in sorted(release_folder().glob("junk_rules/cards/*/game.yaml"))}


def _check_history(commit):
    found = subprocess.run(["git", "-C", ROOT, "cat-file", "-e", f"{commit}^{{commit}}"], capture_output=True)
    if found.returncode:
        raise RuntimeError(
            f"Commit {commit[:7]} is not in the git history of {ROOT}, so it cannot be installed. "
            "If this is a shallow clone, run `git fetch --unshallow`."
        )


def _install(commit, folder):
    """Several test processes may get here at once. Each installs into a draft, and the first to finish keeps it."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "draft")
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", draft]
        ran = subprocess.run([*pip, f"git+{ROOT.as_uri()}@{commit}"], capture_output=True, text=True)
        if ran.returncode:
            raise RuntimeError(f"pip could not install commit {commit[:7]}:\n{ran.stdout}{ran.stderr}")
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
