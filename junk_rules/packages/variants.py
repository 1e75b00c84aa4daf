"""A layer that an experiment lays over a game, to change a few keys of some cards.

An expansion cannot do this, since it may not touch another's cards. Being a layer, it goes into the save of a game
that fails, and that replays like any other.
"""

import json
from collections.abc import Mapping

from ..base.diagnostics import Reporter, Source
from ..base.text import fold
from .files import Layer
from .nodes import Scalar, Table

VARIANT_FILE = "<variant>.json"
# By card and key: its new value, or None to leave the key out.
Changes = Mapping[str, Mapping[str, str | None]]


def variant_layer(changes: Changes) -> Layer:
    return Layer({VARIANT_FILE: json.dumps(changes, sort_keys=True)})


def apply_variant(source: Source, specs: dict[str, Table], reporter: Reporter) -> None:
    """`specs` has each card's keys, by its folded name."""
    try:
        for name, changes in json.loads(source.text).items():
            spec = specs[fold(name)] = Table(specs[fold(name)].at).over(specs[fold(name)])
            for key, value in changes.items():
                spec.pop(key, None)
                if value is not None:
                    spec[key] = spec.written[key] = Scalar(source, str(value), 1, 1)
    except (ValueError, KeyError, AttributeError, RecursionError):
        reporter.add(source.point(), "unreadable-file", "This list of changes to cards is damaged.")
