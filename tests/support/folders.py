"""Where the checkout keeps what tests read."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FROZEN_FOLDER = ROOT / "tests/frozen"
SNAPSHOTS = ROOT / "tests/snapshots"
