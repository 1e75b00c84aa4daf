"""Puts a game's files and those of its expansions together as one `Package`."""

import re
from contextlib import suppress
from dataclasses import replace

from ..base.diagnostics import Reporter, Source, TooManyFaultsError
from ..base.resources import bundled_games
from ..base.revisions import Revision
from ..base.text import fold
from ..model.declarations import Package
from .card_files import open_card_file, read_cards
from .cards import Cards
from .decks import read_deck_files
from .declarations import Declarations
from .files import Layer
from .layout import GAME_FILE, is_deck_file, is_scenario_file
from .looks import read_looks
from .nodes import Table
from .scenarios import read_scenarios
from .shapes import conform
from .values import code, number, words
from .variants import VARIANT_FILE
from .yaml_files import read_yaml


def read_package(layers: list[Layer], reporter: Reporter, scenarios: bool, revision: Revision) -> Package | None:
    """Gives None if game.yaml is too damaged to go on from."""
    sources = [(name, source) for index, layer in enumerate(layers) for name, source in layer.sources(index)]
    main = next((source for name, source in sources if name == GAME_FILE and not source.layer), None)
    if main is None and not reporter.errors:
        reporter.add(Source(GAME_FILE, "").point(), "unreadable-file", f"A game needs a {GAME_FILE}.")
    game = main and conform(read_yaml(main, reporter), "game", reporter)
    package = _package(game, reporter, revision) if game else None
    card_files, scenario_files, rules = [], [], []
    for name, source in sources:
        if source is main or is_deck_file(name) or name == VARIANT_FILE:
            continue
        if name.lower().endswith(".rules"):
            rules.append(source.whole)
        elif is_scenario_file(name):
            scenario_files += [conform(read_yaml(source, reporter), "scenario", reporter)] if scenarios else []
        elif card_file := open_card_file(source, reporter):
            card_files.append(card_file)
    if not (game and package):
        return None
    files = [file.top for file in card_files]
    rules += [found for file in files if "rules" in file and (found := code(file["rules"], "rules", reporter))]
    package.rules.extend(rules)
    if len(layers) > 1:
        _find_yielded_names(package, [game, *files])
    declarations = Declarations(package, reporter)
    declarations.read([game, *files])
    files = read_cards(card_files, package, reporter)
    Cards(declarations).read(files, [source for name, source in sources if name == VARIANT_FILE])
    read_looks(files, declarations)
    read_deck_files([source for name, source in sources if is_deck_file(name)], len(layers) > 1, package, reporter)
    for file in files:
        _check_game(file, package, reporter)
        _check_defaults(file, reporter)
    for file in filter(None, [*files, *scenario_files] if scenarios else []):
        read_scenarios(file, package, reporter)
    return package


def _find_yielded_names(package: Package, files: list[Table]) -> None:
    """Reads the declarations on the side until no more of the game's names have to give way (see yielding.py)."""
    while True:
        before = sum(map(len, package.yielded.values()))
        scratch = replace(package, zones={}, variables={}, fields={}, types={})  # It shares `yielded`.
        with suppress(TooManyFaultsError):
            Declarations(scratch, Reporter()).read(files)
        if sum(map(len, package.yielded.values())) == before:
            return


def _package(game: Table, reporter: Reporter, revision: Revision) -> Package | None:
    players = game.table("players")
    fewest, most = number(players, "min"), number(players, "max")
    if fewest is None or most is None or "name" not in game:
        return None
    if fewest > most:
        reporter.add(players["max"].at, "bad-value", "`max` must be at least `min`.")
        return None
    teams = number(game, "teams") or 0
    if teams > fewest:
        message = f"There cannot be {teams} teams with as few players as {fewest}."
        reporter.add(game["teams"].at, "bad-value", message, "Raise `min` under `players`.")
        return None
    counts, wake_on = range(fewest, most + 1), words(game, "wake_on")
    return Package(
        name=game.text("name"),
        at=game["name"].at,
        about=game.text("about"),
        revision=revision,
        player_counts=counts,
        teams=teams,
        goal="score" if game.text("goal") == "score" else "win",
        wake_on=[*wake_on],
    )


def _check_game(file: Table, package: Package, reporter: Reporter) -> None:
    """A bundled name must be that of the game. A folder cannot be checked, since a save does not keep the folders."""
    stated = file.text("game")

    def letters(name: str) -> str:
        return re.sub(r"\W|_", "", fold(name))

    if stated.lower() in bundled_games() and letters(stated) != letters(package.name):
        reporter.add(file["game"].at, "wrong-game", f"This file is for {stated}, and not for {package.name}.")


def _check_defaults(file: Table, reporter: Reporter) -> None:
    is_of_scenarios = "scenarios" in file and "patch" not in file
    if "defaults" in file and "cards" not in file and not is_of_scenarios and not file.damaged:
        message = "`defaults` has no effect, since this file has no `cards`."
        hint = "It gives keys only to the cards of its own file, and not to a `patch`."
        reporter.add(file.written["defaults"].at, "no-effect", message, hint)
