"""The file of a trained bot. It is JSON, and holds only names and numbers, so it is safe to take from anyone."""

import json
import os
from pathlib import Path
from typing import Any

import numpy as np

from ...api.writing import write
from ...base.errors import UsageError, check_path
from ...base.json_types import JsonObject
from .printed import Floats
from .weights import Weights

KIND, FORMAT = "junk-rules bot", 1
_LARGEST = 1e18  # No training comes near it, and sums of such numbers do not overflow.


def write_weights(path: str | os.PathLike[str], weights: Weights) -> None:
    """Each trait has a line. Aspects that never varied have no weights, and are left out."""
    columns = np.flatnonzero(np.abs(weights.table).max(axis=0, initial=0) >= 5e-5)
    aspects = {weights.aspects[each]: _listed([weights.usual[each], weights.spread[each]]) for each in columns}
    top = {
        "kind": KIND,
        "format": FORMAT,
        "game": weights.game,
        "games": weights.games,
        "usual_margin": round(weights.usual_margin, 4),
        "signs": dict(zip(weights.signs, [float(f"{each:.5g}") for each in weights.sign_weights], strict=True)),
        "aspects": aspects,
        "columns": list(aspects),  # A tool that tidies JSON may sort keys, so their order must not matter.
    }
    table = weights.table[:, columns]
    traits = [f"  {_compact(name)}: {_compact(_listed(table[row]))}" for name, row in sorted(weights.traits.items())]
    lines = [f" {_compact(key)}: {_compact(value)}," for key, value in top.items()]
    write(path, "\n".join(["{", *lines, ' "traits": {', ",\n".join(traits), " }", "}", ""]))


def _listed(numbers: Any) -> list[float]:
    return [each or 0 for each in np.round(np.asarray(numbers, np.float64), 4).tolist()]


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def read_weights(path: str | os.PathLike[str]) -> Weights:
    check_path(path)
    try:
        data = json.loads(Path(path).read_bytes())
    except OSError as error:
        raise UsageError(f"The trained bot {path} cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not a trained bot, or is damaged: it is not JSON ({error}).") from None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise UsageError(f"{path} is not a trained bot. `junk-rules train` writes one.")
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise UsageError(f"{path} is in format {data.get('format')!r}, and this junk-rules reads {FORMAT}. Upgrade it.")
    try:
        return _weights(data)
    except ValueError as error:
        raise UsageError(f"The trained bot {path} is damaged: {error}. Train it again.") from None


def _weights(data: JsonObject) -> Weights:
    if data.get("format") != FORMAT:
        raise ValueError(f"`format` is not the number {FORMAT}")
    kinds = {"game": str, "games": int, "usual_margin": (int, float), "signs": dict, "aspects": dict, "traits": dict}
    for key, kind in kinds.items():
        if not isinstance(data.get(key), kind):  # type: ignore[arg-type]
            raise ValueError(f"`{key}` is missing, or is of the wrong kind")
    aspects, traits, signs = _aspects_by_column(data), data["traits"], data["signs"]
    usual, spread = _numbers("aspects", list(aspects.values()), (len(aspects), 2)).T
    if (spread < 1e-3).any() or not 1e-3 < data["usual_margin"] < _LARGEST:
        raise ValueError("a spread or `usual_margin` is not above 0, or is too large")
    return Weights(
        game=data["game"],
        aspects=list(aspects),
        usual=usual,
        spread=spread,
        traits={name: row for row, name in enumerate(traits)},
        table=_numbers("traits", list(traits.values()), (len(traits), len(aspects))),
        signs=list(signs),
        sign_weights=_numbers("signs", list(signs.values()), (len(signs),)),
        usual_margin=data["usual_margin"],
        games=data["games"],
    )


def _aspects_by_column(data: JsonObject) -> JsonObject:
    """In the order of each trait's numbers. A file without `columns` has them in that order already."""
    aspects = data["aspects"]
    columns = data.get("columns", list(aspects))
    if not isinstance(columns, list) or sorted(columns, key=str) != sorted(aspects):
        raise ValueError("`columns` does not name each of the `aspects` once")
    return {name: aspects[name] for name in columns}


def _numbers(key: str, listed: list[Any], shape: tuple[int, ...]) -> Floats:
    try:
        numbers = np.array(listed, np.float64).reshape(shape)
    except (ValueError, TypeError, OverflowError):
        raise ValueError(f"`{key}` does not have the numbers that it should") from None
    if not (np.abs(numbers) < _LARGEST).all():
        raise ValueError(f"`{key}` has a number that is missing or too large")
    return numbers.astype(np.float32)
