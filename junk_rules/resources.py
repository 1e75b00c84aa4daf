"""Finds grammars/, schemas/ and cards/: inside the package when installed, beside it in a checkout."""

from pathlib import Path

_HERE = Path(__file__).resolve().parent
ROOT = _HERE if (_HERE / "grammars").is_dir() else _HERE.parent


def bundled_games() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(ROOT.glob("cards/*/game.yaml"))}
