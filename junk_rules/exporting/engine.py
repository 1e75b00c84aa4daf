"""Packs the part of this library that plays a game, with the libraries that it needs, for Pyodide."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import PackageNotFoundError, distribution
from importlib.util import find_spec
from pathlib import Path

from ..base.resources import PACKAGE, ROOT
from . import pyodide

_FOLDERS = (
    *("base", "model", "engine", "seats", "syntax", "packages", "check"),
    *("mending", "analysis", "compile", "explain", "api", "bots", "tables"),
)
# By the name that is imported: the name that is installed. Each works with no compiled part. jsonschema does not, and
# is needed only to explain a fault, so a game is checked before it is exported.
_LIBRARIES = {"lark": "lark", "yaml": "PyYAML", "fastjsonschema": "fastjsonschema", "platformdirs": "platformdirs"}
_READABLE_BY_ALL = 0o100644 << 16


def engine_zip() -> bytes:
    return zipped({name: path.read_bytes() for name, path in _files()})


def zipped(files: Mapping[str, bytes], comment: bytes = b"") -> bytes:
    """It has no dates, so the same files give the same bytes, and a browser need not fetch them again."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = comment
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = _READABLE_BY_ALL
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _files() -> Iterator[tuple[str, Path]]:
    own = [PACKAGE / "__init__.py", *(path for folder in _FOLDERS for path in (PACKAGE / folder).rglob("*.py"))]
    yield from ((path.relative_to(PACKAGE.parent).as_posix(), path) for path in own)
    for path in (ROOT / "grammars/rules.lark", *ROOT.glob("schemas/*.json")):
        yield f"{PACKAGE.name}/{path.relative_to(ROOT).as_posix()}", path
    for name in _LIBRARIES:
        found = find_spec(name)
        assert found and found.origin
        folder = Path(found.origin).parent
        paths = (path for path in folder.rglob("*") if path.suffix in (".py", ".lark"))
        yield from ((path.relative_to(folder.parent).as_posix(), path) for path in paths)


def licences() -> str:
    """Whoever hosts the page hands all of these on, and their licences ask for this."""
    runtime = (
        f"Pyodide {pyodide.VERSION}\n\nMozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
        "Its source is at https://github.com/pyodide/pyodide\n"
        "It holds Python, under the Python Software Foundation License: https://docs.python.org/3/license.html"
    )
    parts = [runtime, *(f"{name}\n\n{_licence_of(name)}" for name in ("junk-rules", *_LIBRARIES.values()))]
    return f"\n\n{'=' * 80}\n\n".join(parts) + "\n"


def _licence_of(name: str) -> str:
    try:
        files = distribution(name).files or ()
    except PackageNotFoundError:
        files = ()
    texts = (each.read_text("utf-8").strip() for each in files if each.name.upper().startswith("LICEN"))
    return "\n\n".join(texts) or "Its licence comes with its source."
