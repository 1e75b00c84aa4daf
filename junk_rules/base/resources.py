"""Finds grammars/, schemas/ and cards/: inside the package when installed, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
ROOT = PACKAGE if (PACKAGE / "grammars").is_dir() else PACKAGE.parent


def bundled_games() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(ROOT.glob("cards/*/game.yaml"))}
