"""The types of data that is on its way to or from JSON."""

from typing import Any

JsonObject = dict[str, Any]
