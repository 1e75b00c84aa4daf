"""What one open page has been sent, so that it is sent only what has changed.

A page that hears nothing of a move also cannot count the questions that others are asked in secret.
"""

from ..base.json_types import JsonObject
from .table import Table

_MOST_ENTRIES = 600  # of the log, in one update


class Viewer:
    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.forget()

    def forget(self) -> None:
        """The next update will be whole."""
        self._view: JsonObject = {}
        self._zones: list[JsonObject] = []
        self._status: JsonObject = {}
        self._entries, self._rewrites = 0, -1

    def update(self, table: Table) -> JsonObject | None:
        """None if nothing has changed. With `fresh`, it replaces all that the page has."""
        is_fresh = self._rewrites != table.rewrites
        if is_fresh:
            self.forget()
        view, status = table.view(self.seat), table.status(self.seat)
        news, zones = table.match.state.log(self.seat, self._entries), view.pop("zones")
        to_compare = [] if zones is self._zones else zones  # See kept_views.py.
        changed_zones = {
            str(index): zone for index, zone in enumerate(to_compare) if is_fresh or zone != self._zones[index]
        }
        changed = {key: value for key, value in view.items() if is_fresh or value != self._view.get(key)}
        gone = [key for key in self._view if key not in view]
        if not (changed or gone or changed_zones or news or status != self._status):
            return None
        self._view, self._zones, self._status = view, zones, status
        self._entries, self._rewrites = self._entries + len(news), table.rewrites
        log = [{"text": entry.text, "event": entry.event, "args": entry.args} for entry in news[-_MOST_ENTRIES:]]
        return {
            "type": "update",
            "fresh": is_fresh,
            "view": changed,
            "gone": gone,
            "zones": changed_zones,
            "log": log,
            "status": status,
        }
