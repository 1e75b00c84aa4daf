"""Finds grammars/, schemas/ and cards/: inside the package when installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
ROOT = _PACKAGE if (_PACKAGE / "grammars").is_dir() else _PACKAGE.parent


def bundled_games() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(ROOT.glob("cards/*/game.yaml"))}
