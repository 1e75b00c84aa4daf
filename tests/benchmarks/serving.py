"""The server under load: many tables of four people, each with a move every second.

The server has one core to itself where the system allows that, and its guests have another.
"""

import asyncio
import json
import os
import statistics
import tempfile
import time
from random import Random

import psutil
from websockets.asyncio.client import connect

import junk_rules as jr
from junk_rules.tables.passing import automatic_answer
from tests.benchmarks.timing import head, row
from tests.support.serving import serving, with_changes

TABLES, SECONDS, NAMES = 100, 10, ["Ann", "Bob", "Cat", "Dan"]
ROUNDS, WARMING_UP = 5, 20  # seconds, in which the games get past their set-up


class Party:
    """Four people who are stopped at every question, so that each move is one of theirs."""

    def __init__(self, seed):
        self.rng, self.sockets, self.readers = Random(seed), [], []
        self.questions = [None] * len(NAMES)
        self.mover, self.sent_at = None, 0.0
        self.moves, self.delays = 0, []

    async def sit_down(self, server):
        for seat, key in enumerate(server.open_table("munchkin", NAMES)[:-1]):
            socket = await connect(f"ws://127.0.0.1:{server.port}/socket", proxy=None, max_size=None)
            await socket.send(json.dumps({"key": key}))
            await socket.send(json.dumps({"type": "stopping", "value": "always"}))
            self.sockets.append(socket)
            self.readers.append(asyncio.create_task(self._read(seat, socket)))

    async def _read(self, seat, socket):
        async for text in socket:
            arrived, message = time.monotonic(), json.loads(text)
            if "question" in message.get("view", ()):
                self.questions[seat] = message["view"]["question"]
            if message["type"] == "update" and self.mover is not None:
                if seat == self.mover:
                    self.moves += 1
                else:
                    self.delays.append(arrived - self.sent_at)

    async def play(self, seconds):
        start = time.monotonic() + self.rng.random()
        for second in range(seconds):
            await asyncio.sleep(start + second - time.monotonic())
            seat = next((seat for seat, question in enumerate(self.questions) if question), None)
            if seat is not None:  # Otherwise the server has fallen behind, and the move is not made.
                question, self.questions[seat] = self.questions[seat], None
                self.mover, self.sent_at = seat, time.monotonic()
                message = {
                    "type": "choose",
                    "option": self.rng.choice(question["options"])["id"],
                    "token": question["token"],
                }
                await self.sockets[seat].send(json.dumps(message))


class Library:
    """As many random games with no server. They too take turns, a move at a time."""

    def __init__(self):
        self.rng = Random(1)
        self.states = [jr.load("munchkin").start(NAMES, seed, ask_always=True) for seed in range(TABLES)]

    def seconds_for_a_move(self, moves):
        start = time.process_time()
        for _ in range(moves):
            for state in self.states:
                state.choose(self.rng.choice(state.options))
                for seat in range(len(NAMES)):
                    state.view(seat)
        return (time.process_time() - start) / (moves * TABLES)


async def under_load(server):
    process, library, parties = psutil.Process(server.process.pid), Library(), [Party(seed) for seed in range(TABLES)]
    for party in parties:
        await party.sit_down(server)

    async def play(seconds):
        """Gives the server's CPU seconds, and the moves that it acknowledged."""
        before = sum(process.cpu_times()[:2]), sum(party.moves for party in parties)
        await asyncio.gather(*(party.play(seconds) for party in parties))
        await asyncio.sleep(0.5)
        return sum(process.cpu_times()[:2]) - before[0], sum(party.moves for party in parties) - before[1]

    await asyncio.sleep(5)
    await play(WARMING_UP)
    library.seconds_for_a_move(WARMING_UP)
    for party in parties:
        party.delays.clear()
    rounds = [(*await play(SECONDS), library.seconds_for_a_move(SECONDS)) for _ in range(ROUNDS)]
    delays = [delay for party in parties for delay in party.delays]
    head(f"{TABLES} tables of four", "Found", "Bound")
    row("Moves acknowledged", f"{sum(moves for _, moves, _ in rounds):,}", f"{TABLES * SECONDS * ROUNDS:,}")
    row("Share of its core", f"{sum(spent for spent, _, _ in rounds) / (SECONDS * ROUNDS):.0%}", "100%")
    row("A move in the server", f"{statistics.median(spent / moves for spent, moves, _ in rounds) * 1e3:.2f} ms", "")
    row("A move and four views in the library", f"{statistics.median(alone for *_, alone in rounds) * 1e3:.2f} ms", "")
    row("Their ratio", f"**{statistics.median(spent / moves / alone for spent, moves, alone in rounds):.2f}x**", "3x")
    row("From a move to another seat's update: median", f"{statistics.median(delays) * 1e3:.1f} ms", "")
    row("The same: 95th percentile", f"{statistics.quantiles(delays, n=20)[-1] * 1e3:.1f} ms", "")
    row("The server's memory", f"{process.memory_info().rss / 1e6:.0f} MB", "")
    for party in parties:
        for reader in party.readers:
            reader.cancel()


def stops(games=100):
    """The first of four seats makes the greedy bot's choices, as the others do."""
    head(
        "Stops of a Munchkin seat, for each turn of its own", "In all", "In the turns of others", "Where it only passed"
    )
    for stopping in (None, "usually", "seldom", "rarely"):
        found, turns = [], 0
        for seed in range(games):
            state, bot = jr.load("munchkin").start(4, seed, ask_always=bool(stopping)), jr.bot("greedy", seed)
            while not state.is_over:
                answer = state.player == 0 and stopping and automatic_answer(state, 0, stopping)
                option = answer or bot.choose(state)
                if state.player == 0 and not answer:
                    found.append((1, state._machine.current != 0, option.kind == "pass"))
                state.choose(option)
            turns += sum(entry.event == "turn" and entry.args["player"] == 0 for entry in state.log(None))
        row(
            stopping or "At every question with a choice",
            *(f"{sum(each) / turns:.1f}" for each in zip(*found, strict=True)),
        )


def main():
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
    with tempfile.TemporaryDirectory() as data:
        pinning = f"import os; os.sched_setaffinity(0, [{cores[-1]}])" * (len(cores) > 1) if cores else ""
        with serving(data, "munchkin", program=with_changes(pinning, tables_in_a_burst=TABLES)) as server:
            asyncio.run(under_load(server))
    print()
    stops()
