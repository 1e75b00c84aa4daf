"""Keeps the release's answers on disk. The release never changes, so a second run has only the tree to play."""

import gzip
import hashlib
import json
import os
import pickle
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

from tests.release import as_released
from tests.release.install import CACHE

# The wording of some diagnostics comes from these libraries.
_LIBRARIES = ["lark", "pyyaml", "jsonschema", "fastjsonschema", "rich"]


def remembered(release, function, job):
    """What `function(job)` gives in the release. An edit to the function's file makes the release answer afresh."""
    question = json.dumps([_circumstances(function), job], default=lambda named: named.__name__)
    name = hashlib.sha256(question.encode()).hexdigest()
    path = CACHE / "answers" / name[:2] / name
    if not path.exists():
        _write(path, gzip.compress(pickle.dumps(release.call(function, job))))
    return pickle.loads(gzip.decompress(path.read_bytes()))


@cache
def _circumstances(function):
    """All but the job that an answer depends on."""
    source = b"".join(Path(module.__file__).read_bytes() for module in (sys.modules[function.__module__], as_released))
    return [function.__name__, hashlib.sha256(source).hexdigest(), sys.version, *map(version, _LIBRARIES)]


def _write(path, data):
    """Other test processes must never see half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)
