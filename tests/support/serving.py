"""Runs `junk-rules serve` in a process of its own, and speaks to it as a page would."""

import json
import re
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from websockets.sync.client import connect

from junk_rules.bots import NAMES

PATIENCE = 60  # seconds, after which a test gives up on something that should have come at once
_NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def seats_for(sitters):
    """A sitter is a person's name, or that of a bot."""
    return [
        {"name": f"Bot {seat}", "bot": each} if each in NAMES else {"name": each}
        for seat, each in enumerate(sitters, 1)
    ]


def write_game(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def with_changes(code="", **limits):
    """A `program` for a server with other limits, in whose process some code has run first."""
    lines = [
        "import functools, sys, junk_rules.web.limits as module",
        "import junk_rules.web.app, junk_rules.web.serving",
        f"module.Limits = functools.partial(module.Limits, **{limits!r})",
        code,
        "from junk_rules.cli import main",
        "sys.exit(main(['serve', *sys.argv[1:]]))",
    ]
    return sys.executable, "-c", "\n".join(lines)


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes


class Server:
    """`program` stands for `junk-rules serve`, where a test needs a server with something changed."""

    def __init__(self, data, *arguments, port=0, program=(sys.executable, "-m", "junk_rules", "serve"), **options):
        Path(data).mkdir(parents=True, exist_ok=True)
        self.errors = Path(data, "errors.txt")
        command = [*program, *map(str, arguments), "--port", str(port), "--data", str(data)]
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True, **options)
        self.printed = ""
        while "Ctrl-C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, self.errors.read_text()
            self.printed += line
        self.url = re.search(r"is at (\S+)", self.printed)[1]
        self.port = port or int(re.search(r":(\d+)/", self.url)[1])
        self.local = f"http://127.0.0.1:{self.port}/"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def get(self, path, data=None, **headers):
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        try:
            response = _NO_PROXY.open(urllib.request.Request(self.local + path, data, named), timeout=PATIENCE)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return Answer(
                response.status, {name.lower(): value for name, value in response.headers.items()}, response.read()
            )

    def post(self, wanted, **headers):
        return self.get("tables", json.dumps(wanted).encode(), content_type="application/json", **headers)

    def open_table(self, game, sitters, **more):
        """It gives the keys by seat, and then that for spectators."""
        answer = self.post({"game": game, "seats": seats_for(sitters), "pace": "instant", **more})
        assert answer.status == 201, answer.body
        opened = json.loads(answer.body)
        return [*(seat["key"] for seat in opened["seats"]), opened["spectators"]]

    def link(self, key):
        return f"{self.local}table#{key}"

    def socket(self, **options):
        return connect(
            f"ws://127.0.0.1:{self.port}/socket", proxy=None, max_size=None, open_timeout=PATIENCE, **options
        )


@contextmanager
def serving(data, *arguments, **options):
    server = Server(data, *arguments, **options)
    try:
        yield server
    finally:
        server.kill()


class Mirror:
    """Puts updates together, as a page does."""

    def __init__(self):
        self.view, self.log, self.status = {}, [], {}

    def take_in(self, update):
        zones = [] if update["fresh"] else self.view["zones"]
        by_index = dict(enumerate(zones)) | {int(index): zone for index, zone in update["zones"].items()}
        kept = {} if update["fresh"] else {key: value for key, value in self.view.items() if key not in update["gone"]}
        self.view = kept | update["view"] | {"zones": list(by_index.values())}
        self.log = ([] if update["fresh"] else self.log) + update["log"]
        self.status = update["status"]

    @property
    def is_asked(self):
        return bool(self.view["question"]) and not self.status["is_answered"]


class Guest(Mirror):
    def __init__(self, socket, key):
        super().__init__()
        self.socket, self.messages = socket, []
        self.send(key=key)
        self.wait_for("update")

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.messages.append(message)
        if message["type"] == "update":
            self.take_in(message)
        return message

    def wait_for(self, sort):
        while (message := self.receive())["type"] != sort:
            assert message["type"] != "refused", message
        return message

    def wait_until(self, condition):
        while not condition(self):
            assert (message := self.receive())["type"] != "refused", message

    def choose(self, option):
        """It returns once the server has acknowledged the choice."""
        token = self.view["question"]["token"]
        self.send(type="choose", option=option["id"], token=token)
        self.wait_until(lambda guest: (guest.view["question"] or {}).get("token") != token)


@contextmanager
def seated(server, key):
    with server.socket() as socket:
        yield Guest(socket, key)
