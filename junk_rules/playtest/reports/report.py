"""The report that a user is given."""

import copy

from ...base.json_types import JsonObject
from ...testing.invariants import Failure
from . import page, sheet, text


class Report:
    """What `simulate`, `tune` or `compare` found. `str(report)` is its text, and `to_dict` has every figure."""

    def __init__(self, data: JsonObject, failures: list[Failure]) -> None:
        self._data, self._failures = data, tuple(failures)

    @property
    def failures(self) -> tuple[Failure, ...]:
        """The first few games that failed or did not end. Each has `seed`, `players`, `message` and `save`."""
        return self._failures

    def to_dict(self) -> JsonObject:
        return copy.deepcopy(self._data)

    def to_csv(self) -> str:
        return sheet.as_csv(self._data)

    def to_html(self) -> str:
        return page.as_html(self._data)

    def __str__(self) -> str:
        return text.as_text(self._data)
