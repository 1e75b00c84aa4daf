"""What the tests of exported pages share."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from junk_rules.exporting import pyodide

STAND_IN_PYODIDE = {name: name.encode() for name in pyodide.FILES}
STAND_IN_PYODIDE["pyodide-lock.json"] = json.dumps({"info": {"python": "3.14.0"}}).encode()


class PlainFiles(SimpleHTTPRequestHandler):
    """Like the plainest of hosts, it has heard of neither WebAssembly nor .mjs."""

    def guess_type(self, path):
        known = {"html": "text/html", "js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
        return known.get(str(path).rpartition(".")[2], "application/octet-stream")

    def log_message(self, *_):
        pass


@contextmanager
def file_server(folder):
    """Gives its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainFiles, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
