"""`junk-rules serve`, as a process: its doors, its limits, and what survives its death."""

import json
import os
import socket
import sqlite3
import stat
from contextlib import ExitStack, closing
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import junk_rules as jr
from junk_rules.web.guard import Site
from junk_rules.web.limits import Limits
from tests.support import toy
from tests.support.games import midgame
from tests.support.serving import PATIENCE, Server, seated, seats_for, serving, with_changes, write_game

KUHN = {"game": "kuhn", "seats": seats_for(["Ann", "Bob"])}
PICTURES = """
- {name: Kite, type: item, art: art/kite.svg}
- {name: Up, type: item, art: ../outside.png}
- {name: Linked, type: item, art: art/linked.png}
- {name: Rules, type: item, art: game.yaml}
- {name: Rooted, type: item, art: "OUTSIDE"}
"""
FAILING = 'have players:\n  choose n from [1, 0] asking "Which?": say "{1 / n}"'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    files = toy.files(FAILING, cards=PICTURES.replace("OUTSIDE", (folder / "outside.png").as_posix()))
    game = write_game(folder / "toy", files | {"art/kite.svg": "<svg/>", "art/unnamed.png": "x", "../outside.png": "x"})
    if hasattr(os, "symlink") and os.name != "nt":
        (game / "art/linked.png").symlink_to(folder / "outside.png")
    with serving(folder / "data", "kuhn", "hearts", game, program=with_changes(tables_in_a_burst=1000)) as running:
        yield running


def closing_code(connection):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            connection.recv(PATIENCE)
    return closed.value.rcvd.code


# Doors


def test_it_listens_on_loopback_and_lists_its_games(server):
    assert server.url.startswith("http://127.0.0.1:")
    assert [game["name"] for game in json.loads(server.get("games").body)["games"]] == ["kuhn", "hearts", "toy"]


@pytest.mark.parametrize(
    ("path", "sort"), [("", "html"), ("table", "html"), ("static/js/table.js", "javascript"), ("no", "plain")]
)
def test_every_answer_has_its_type_and_a_strict_policy(server, path, sort):
    headers = server.get(path).headers
    assert headers["content-type"].startswith(f"text/{sort}")
    assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self'; style-src 'self'")
    assert "unsafe" not in headers["content-security-policy"] and headers["x-content-type-options"] == "nosniff"


def test_another_name_or_origin_is_turned_away(server):
    assert server.get("games", host="cards.invalid").status == 403
    assert server.post(KUHN, origin="http://cards.invalid").status == 403
    assert server.post(KUHN, origin="null").status == 403
    assert server.post(KUHN, origin=server.local.rstrip("/")).status == 201
    assert server.get("tables", json.dumps(KUHN).encode(), content_type="text/plain").status == 415
    with pytest.raises(InvalidStatus, match="403"):
        server.socket(origin="http://127.0.0.1:1")


@pytest.mark.parametrize(
    ("site", "host", "is_let_in"),
    [
        (Site("127.0.0.1"), "localhost:8000", True),
        (Site("127.0.0.1"), "[::1]:8000", True),
        (Site("127.0.0.1"), "localhost.cards.invalid", False),
        (Site("127.0.0.1"), "192.0.2.7:8000", False),
        (Site("127.0.0.1"), "", False),
        (Site("127.0.0.1"), "[", False),
        (Site("0.0.0.0"), "192.0.2.7:8000", True),
        (Site("0.0.0.0"), "cards.invalid:8000", False),
        (Site("127.0.0.1", "https://Cards.invalid/games/"), "cards.invalid", True),
    ],
)
def test_the_names_that_a_server_goes_by(site, host, is_let_in):
    assert site.goes_by(host) == is_let_in


def test_behind_a_proxy_the_public_address_is_its_own_origin():
    site = Site("127.0.0.1", "https://cards.invalid:443/games/")
    assert site.is_its_own("https://cards.invalid", "127.0.0.1:8000")
    assert not site.is_its_own("http://cards.invalid", "127.0.0.1:8000")


def test_art_is_served_only_if_a_card_names_it_and_it_lies_inside_the_package(server):
    kite = server.get("art/toy/art%2Fkite.svg")
    assert (kite.body, kite.headers["content-type"]) == (b"<svg/>", "image/svg+xml")
    assert "sandbox" in kite.headers["content-security-policy"]
    outside = (server.errors.parent.parent / "outside.png").as_posix().replace("/", "%2F")
    for name in ("..%2Foutside.png", "art/linked.png", "game.yaml", "art/unnamed.png", outside, "%00"):
        assert server.get(f"art/toy/{name}").status == 404, name
    assert server.get("static/../app.py").status == server.get("static/js/types.d.ts").status == 404


def test_nothing_of_the_workbench_is_there_without_its_flag(server):
    assert server.get("workbench_page/workbench.js").status == 404
    assert b"scenarios" not in server.get("games").body
    hands = set()
    for _ in range(2):
        with seated(server, server.open_table("hearts", ["Ann", *["random"] * 3], seed=1, scenario="x")[0]) as ann:
            hands.add(json.dumps(ann.view["zones"]))
            ann.send(type="sit", seat=1)
            assert ann.wait_for("refused")["text"] == "This table knows no such message."
    assert len(hands) == 2


def test_a_link_is_the_only_proof_of_a_seat(server):
    keys = server.open_table("kuhn", ["Ann", "Bob"])
    assert len(set(keys)) == 3 and all(len(key) >= 22 for key in keys)
    for wrong in (keys[0][:-1], "", None, 1, "\ud800"):
        with server.socket() as connection:
            connection.send(json.dumps({"key": wrong, "seat": 0}))
            assert closing_code(connection) == 4001
    with seated(server, keys[1]) as bob, seated(server, keys[2]) as spectator:
        assert (bob.view["seat"], spectator.view["seat"]) == (1, None)
    stored = b"".join(path.read_bytes() for path in server.errors.parent.glob("tables.sqlite*"))
    assert keys[0].encode() not in stored and b"Kuhn" in stored


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such marks")
def test_only_its_owner_can_read_the_database(server):
    assert {stat.S_IMODE(path.stat().st_mode) for path in server.errors.parent.glob("tables.sqlite*")} == {0o600}


# Limits


@pytest.mark.parametrize(
    ("message", "code"),
    [("[", 4004), ("[]", 4004), (b"{}", 4004), ("[" * 4000, 4004), (" " * 4097, 1009)],
    ids=lambda each: str(each)[:4],
)
def test_a_message_that_is_too_long_or_no_object_closes_its_page(server, message, code):
    with seated(server, server.open_table("kuhn", ["Ann", "Bob"])[0]) as ann:
        ann.socket.send(message)
        assert closing_code(ann.socket) == code


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"{", 400), (b"[]", 400), (b"\xff", 400), (b"{}", 400), (b" " * 65_537, 413)],
    ids=lambda each: str(each)[:6],
)
def test_a_wrong_request_for_a_table_gets_a_reason(server, body, status):
    answer = server.get("tables", body, content_type="application/json")
    assert (answer.status, list(json.loads(answer.body))) == (status, ["error"])


def test_rates_and_numbers_of_things_are_limited(tmp_path):
    limits = {"messages_a_second": 1e-6, "messages_in_a_burst": 2, "tables": 2, "tables_in_a_burst": 3}
    program = with_changes(**limits, tables_a_minute=1e-6, pages_for_a_seat=1)
    with serving(tmp_path, "kuhn", program=program) as server:
        keys = server.open_table("kuhn", ["Ann", "Bob"])
        assert [server.post(KUHN).status for _ in range(3)] == [201, 503, 429]
        with seated(server, keys[0]) as ann, server.socket() as second_page:
            for _ in range(3):
                ann.send(type="reasons")
            assert [ann.receive()["type"] for _ in range(3)] == ["reasons", "reasons", "refused"]
            second_page.send(json.dumps({"key": keys[0]}))
            assert closing_code(second_page) == 4002


def test_the_limits_are_in_the_docs():
    text = (jr.base.resources.ROOT / "docs/hosting.md").read_text("utf-8")
    assert [name for name, value in Limits()._asdict().items() if f"{value:,}" not in text] == []


# One table's trouble is its own


def test_a_failing_rule_is_reported_to_the_host_with_a_save(server):
    with seated(server, server.open_table("toy", ["Ann", "Bob"])[0]) as ann:
        ann.send(type="choose", option="number:0", token=ann.view["question"]["token"])
        assert "divided" not in ann.wait_for("refused")["text"]
        ann.choose({"id": "number:1"})
    assert "A number was divided by zero" in server.errors.read_text()
    (save,) = server.errors.parent.glob("failure-*.save.json")
    assert jr.restore(save).prompt == "Which?"


def test_a_bot_that_never_answers_stops_only_its_own_table(tmp_path):
    stall = "from junk_rules.bots.mcts import Mcts\ndef stall(*_):\n    while True: pass\nMcts.choose = stall"
    with serving(tmp_path, "kuhn", program=with_changes(stall)) as server, ExitStack() as stalled:
        for _ in range(3):
            key = server.open_table("kuhn", ["mcts", "mcts"])[-1]
            stalled.enter_context(server.socket(close_timeout=0)).send(json.dumps({"key": key}))
        with seated(server, server.open_table("kuhn", ["Ann", "random"])[0]) as ann:
            while not ann.view["result"]:
                ann.choose(ann.view["question"]["options"][0])
        assert sum(ann.view["result"]["scores"]) == 0


# What lasts


def test_every_move_that_was_acknowledged_is_there_after_the_server_is_killed(tmp_path):
    rng, server = Random(1), Server(tmp_path, "hearts")
    key, seen = server.open_table("hearts", ["Ann", *["random"] * 3])[0], None
    try:
        for moves in (4, 1, 3, 0):
            with seated(server, key) as ann:
                assert seen in (None, (ann.view, ann.log, ann.status))
                for _ in range(moves):
                    ann.choose(rng.choice(ann.view["question"]["options"]))
                if moves == 1:
                    ann.send(type="propose", wish="undo")
                    ann.wait_for("update")
                    ann.send(type="stopping", value="always")
                    ann.wait_for("update")
                seen = ann.view, ann.log, ann.status
                server.kill()
            server = Server(tmp_path, "kuhn")  # The table has its own copy of its game.
    finally:
        server.kill()
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        assert database.execute("SELECT sum(was_clicked) FROM steps").fetchone() == (7,)
        assert database.execute("SELECT count(*) FROM packages").fetchone() == (1,)


def test_a_save_is_opened_from_the_command_line(tmp_path):
    state = midgame("hearts", decisions=20)
    state.save(tmp_path / "old.json")
    with serving(tmp_path, "kuhn", "--resume", tmp_path / "old.json") as server:
        key = server.printed.split(f"{state.players[state.player]}: ")[1].split()[0].partition("#")[2]
        with seated(server, key) as guest:
            assert guest.view["zones"] == state.view(state.player)["zones"]


# The command


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--workbench --host 0.0.0.0", "cannot have another --host"),
        ("--workbench --url https://cards.invalid", "cannot have another --host"),
        ("--url cards.invalid", "--url takes a whole address"),
        ("--port 70000", "not a port"),
        ("hearts --with more.yaml", "--with needs one GAME"),
        ("nonesuch", "no bundled game or folder called `nonesuch`"),
    ],
)
def test_a_wrong_call(cli, flags, words):
    ran = cli(f"serve kuhn --data data {flags}")
    assert (ran.status, words in ran.err) == (2, True), ran.err


def test_a_port_or_a_database_that_cannot_be_used(cli, server, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "cannot listen on 127.0.0.1" in cli(f"serve kuhn --data data --port {taken.getsockname()[1]}").err
    assert "Another server is using" in cli(f"serve kuhn --port 0 --data '{server.errors.parent}'").err
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    assert "newer than this release" in cli("serve kuhn --port 0 --data .").err
    (tmp_path / "tables.sqlite").write_text("This is no database. " * 20)
    assert "cannot be opened" in cli("serve kuhn --port 0 --data .").err
    assert (tmp_path / "tables.sqlite").read_text().startswith("This is no database.")
