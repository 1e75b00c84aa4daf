"""The lobby and the rooms of `--workbench`. A server without that flag never imports this."""

import asyncio
import re
import secrets
from collections.abc import Mapping
from functools import partial
from itertools import count
from pathlib import Path

from ..api.loading import load_built
from ..api.purposes import Purpose
from ..base.errors import JunkRulesError
from ..base.json_types import JsonObject
from ..base.resources import ROOT
from ..model.declarations import ScenarioDef
from ..packages.positions import as_data, position_of
from ..tables.bench import Bench
from ..tables.bench_match import BenchMatch
from ..tables.messages import Refused, read, read_if_given, read_one_of
from ..tables.opening import requested_opening, stored_opening
from ..tables.scenario_text import scenario_text
from ..tables.table import Table
from ..testing.scenarios import run_scenario, with_a_new_scenario
from .limits import Limits
from .lobby import Lobby
from .offerings import Offering
from .pages import Page, as_text
from .rooms import Room, Rooms, Work
from .store import Store, Stored
from .watching import Watch

_SECONDS_BETWEEN_LOOKS = 0.5
_SEEDS = 1_000_000  # A short seed reads better in a scenario, and here nothing is secret.


class BenchLobby(Lobby):
    def listing(self) -> JsonObject:
        listed = super().listing()
        for entry, offering in zip(listed["games"], self.offerings.values(), strict=True):
            entry["scenarios"] = [{"name": each.name, "players": each.players} for each in _scenarios_of(offering)]
        return listed | {"workbench": True}

    def new_table(self, offering: Offering, wanted: JsonObject) -> Table:
        """It may also have a `seed`, or the name of a `scenario` to start from."""
        seed = read_if_given(wanted, "seed", int)
        opening, bots = requested_opening(offering.game, wanted, secrets.randbelow(_SEEDS) if seed is None else seed)
        if name := read_if_given(wanted, "scenario", str):
            scenarios = {each.name: each for each in _scenarios_of(offering)}
            scenario = scenarios[read_one_of(wanted, "scenario", scenarios)]
            if len(scenario.players) != len(bots):
                raise Refused(f"`{name}` is for {len(scenario.players)} players.")
            start = opening.start._replace(seed=scenario.seed, settings=scenario.settings, decks=scenario.decks)
            start = start._replace(position=as_data(position_of(scenario)) or None)
            opening = opening._replace(players=scenario.players, start=start)
        try:
            return Bench(BenchMatch(opening), bots)
        except JunkRulesError as error:
            raise Refused(str(error)) from None


def _scenarios_of(offering: Offering) -> list[ScenarioDef]:
    """The author's own: with an expansion, not the game's. There are none while the files have errors."""
    if offering.scenarios is None:
        try:
            found = load_built(offering.base, offering.expansions, Purpose(thorough=True, hurried=True)).model.scenarios
        except JunkRulesError:
            return []
        offering.scenarios = [each for each in found if (each.at.layer > 0) == bool(offering.expansions)]
    return offering.scenarios


class BenchRooms(Rooms):
    def __init__(self, store: Store, limits: Limits, offerings: Mapping[str, Offering]) -> None:
        super().__init__(store, limits)
        self._watches = {name: Watch(offering) for name, offering in offerings.items()}
        self._told: dict[Page, object] = {}  # the diagnostics that each page has

    def table_from(self, stored: Stored) -> Table:
        opening = stored_opening(stored.game, stored.record["opening"])
        return Bench(BenchMatch(opening, stored.steps), tuple(stored.record["bots"]))

    def work_for(self, room: Room, page: Page, message: JsonObject) -> Work:
        match message.get("type"):
            case "sit":
                return partial(_sit, page, message)
            case "scenario":
                return partial(self._save_as_a_scenario, room, message)
        return super().work_for(room, page, message)

    def _save_as_a_scenario(self, room: Room, message: JsonObject, table: Table) -> JsonObject:
        assert isinstance(table, Bench)
        name = " ".join(read(message, "name", str).split())
        if not 0 < len(name) <= 200:
            raise Refused("A scenario needs a name, of at most 200 characters.")
        if room.offering not in self._watches:
            raise Refused("This table's game is not among those that the workbench was started with.")
        offering = self._watches[room.offering].offering
        text, failure = _text_that_passes(offering, table.match, name)
        path = None if failure else _write_into_the_package(offering, name, text)
        return {"type": "scenario", "text": text, "path": path and str(path), "failure": failure}

    async def keep_house(self) -> None:
        self.start(super().keep_house())
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            in_use = [room for room in self.by_id.values() if room.pages and room.offering in self._watches]
            for name in {room.offering for room in in_use}:
                await asyncio.to_thread(self._watches[name].look)
            self._told = {page: self._told.get(page) for room in in_use for page in room.pages}
            for room in in_use:
                await self._bring_up_to_date(room, self._watches[room.offering])

    async def _bring_up_to_date(self, room: Room, watch: Watch) -> None:
        news: JsonObject = {"type": "files", "diagnostics": watch.diagnostics}
        game = watch.offering.game

        def reload(table: Table) -> None:
            assert isinstance(table, Bench)
            try:
                news["steps_lost"] = table.reload(game)
            except JunkRulesError as error:
                news["diagnostics"] = [
                    *watch.diagnostics,
                    {"severity": "error", "text": f"This game cannot start again:\n{error}"},
                ]

        untold = [page for page in room.pages if self._told.get(page) is not watch.diagnostics]
        if untold and any(
            page.knows_game and page.knows_game._build.digest != game._build.digest for page in room.pages
        ):
            await room.run(reload)
        for page in untold:
            self._told[page] = watch.diagnostics
            page.send(as_text(news))


def _sit(page: Page, message: JsonObject, table: Table) -> None:
    page.viewer.seat = None if message.get("seat") is None else read_one_of(message, "seat", range(len(table.bots)))
    page.viewer.forget()


def _text_that_passes(offering: Offering, match: BenchMatch, name: str) -> tuple[str, str]:
    """The shorter form if that passes. With the text comes the report of its failure, if neither does."""
    for names_forced_choices in (False, True):
        text = "format: 1\n" + scenario_text(match, name, names_forced_choices)
        try:
            failure = run_scenario(*with_a_new_scenario(offering.base, offering.expansions, text)).failure
        except JunkRulesError as error:
            failure = str(error)
        if not failure:
            break
    return text, failure


def _write_into_the_package(offering: Offering, name: str, text: str) -> Path | None:
    """None for a bundled game, and for an expansion that is one file. It never replaces a file."""
    origin = offering.expansions[-1] if offering.expansions else offering.base
    if (
        isinstance(origin, Mapping)
        or not Path(origin).is_dir()
        or Path(origin).resolve().is_relative_to(ROOT / "cards")
    ):
        return None
    stem = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:60] or "scenario"
    for number in count(1):
        path = Path(origin, "scenarios", f"{stem}{f'-{number}' * (number > 1)}.yaml")
        try:
            path.parent.mkdir(exist_ok=True)
            if not path.exists():
                with path.open("x", encoding="utf-8") as file:
                    file.write(text)
                break
        except OSError as error:
            raise Refused(f"{path} cannot be written: {error.strerror}.") from None
    offering.scenarios = None
    return path
