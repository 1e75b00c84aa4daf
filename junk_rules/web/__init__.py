"""The server of the browser table, and in static/ its pages. It needs the extra `web`."""
