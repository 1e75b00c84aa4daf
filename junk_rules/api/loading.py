"""Runs the pipeline from files to a program: read, check, analyse, compile."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ..analysis.boards import warn_of_a_broken_board
from ..analysis.dead_cards import warn_of_dead_cards
from ..analysis.facts import Facts
from ..analysis.resets import warn_of_reset_variables
from ..analysis.slips import warn_of_slips
from ..analysis.warnings import warn_of_idle_rules, warn_of_secrets
from ..base.collecting import collector_paused
from ..base.diagnostics import Diagnostic, Reporter, Source, TooManyFaultsError
from ..base.errors import UsageError, check_path
from ..base.revisions import NEWEST, Revision
from ..base.stack import more_stack
from ..check.game import Checked, check
from ..check.scope import Context, Site
from ..compile.build import compile_game
from ..compile.nesting import may_be_too_deep
from ..engine.program import Program
from ..explain.inspector import Inspector
from ..model.declarations import Package
from ..model.game import Model
from ..packages.card_files import read_data
from ..packages.files import ALL_SAVED, Layer, Origin, Unsaved, find_game, read_layer
from ..packages.layout import DECKS, GAME_FILE, JSON, YAML, expansion_beside, is_a_games_look, lies_beside
from ..packages.mappings import as_files
from ..packages.nodes import Scalar, Table
from ..packages.positions import read_position
from ..packages.reader import read_package
from .blame import blame_the_expansion, errors_in_the_game
from .purposes import TO_PLAY, TO_VALIDATE, Purpose
from .reading import read_layers, strictly


class Built(NamedTuple):
    layers: list[Layer]
    inspector: Inspector

    @property
    def model(self) -> Model:
        return self.inspector.model

    @property
    def program(self) -> Program:
        return self.inspector.program


_WARNINGS = (
    warn_of_secrets,
    warn_of_idle_rules,
    warn_of_dead_cards,
    warn_of_reset_variables,
    warn_of_slips,
    warn_of_a_broken_board,
)
SLOW_WARNINGS = (warn_of_secrets, warn_of_dead_cards)


class Examined(NamedTuple):
    model: Model  # After an error it has only what could be checked.
    context: Context
    facts: Facts | None  # None after an error


def build(
    layers: list[Layer], reporter: Reporter, purpose: Purpose = TO_PLAY, revision: Revision = NEWEST
) -> Built | None:
    """Gives None if there are errors."""
    with collector_paused:
        examined = examine(layers, reporter, purpose, revision)
        return examined and compile_examined(layers, examined, reporter, purpose)


def check_that_it_compiles(layers: list[Layer], examined: Examined, reporter: Reporter) -> None:
    with _room_to_recurse(examined.model.package, reporter):
        if examined.facts and may_be_too_deep(examined.facts):
            compile_examined(layers, examined, reporter, TO_VALIDATE)


def compile_examined(layers: list[Layer], examined: Examined, reporter: Reporter, purpose: Purpose) -> Built | None:
    if facts := examined.facts:
        with _room_to_recurse(examined.model.package, reporter):
            if compiled := compile_game(facts, reporter, purpose.scripts, purpose.probed):
                return Built(layers, Inspector(facts, compiled, examined.context, len(layers)))
    return None


def examine(layers: list[Layer], reporter: Reporter, purpose: Purpose, revision: Revision = NEWEST) -> Examined | None:
    """All but compiling, which finds no fault but rules that are nested too deeply."""
    examined = None
    with suppress(TooManyFaultsError):
        examined = _examine(layers, reporter, purpose, revision)
    if errors := errors_in_the_game(layers, reporter):
        with suppress(TooManyFaultsError):
            alone = _examine(layers[:1], Reporter(), purpose._replace(position=None), revision)
            if alone and alone.facts:
                blame_the_expansion(errors, layers, reporter)
    return examined


@contextmanager
def _room_to_recurse(package: Package, reporter: Reporter) -> Iterator[None]:
    try:
        with more_stack:
            yield
    except RecursionError:
        message = "The rules are nested too deeply to check."
        reporter.add(package.at, "too-complex", message, "Split the largest rules up.")


def _examine(layers: list[Layer], reporter: Reporter, purpose: Purpose, revision: Revision) -> Examined | None:
    lost_files = reporter.errors
    package = read_package(layers, reporter, purpose.thorough, revision)
    if package is None or lost_files:
        return None
    if purpose.on_paper:
        package.look.turn_to_print()
    if purpose.position and (position := read_position(*purpose.position, package, reporter)):
        package.scenarios.append(position)
    with _room_to_recurse(package, reporter):
        model, context = _check_and_advise(package, reporter)
        facts, is_sound = Facts(model, with_scripts=purpose.scripts is not None), not reporter.errors
        for warn in (_WARNINGS if is_sound else [warn_of_secrets]) if purpose.thorough else ():
            if not (purpose.hurried and warn in SLOW_WARNINGS):
                warn(facts, reporter)
        return Examined(model, context, facts if is_sound else None)
    return None


def _check_and_advise(package: Package, reporter: Reporter) -> Checked:
    sites: list[Site] = []
    try:
        return check(package, reporter, sites)
    finally:
        if sites:
            from ..mending.advising import advise  # Sound files have no use for it, and it is slow to import.

            advise(sites, reporter)


def load_built(game: Origin, expansions: Iterable[Origin], purpose: Purpose = TO_PLAY) -> Built:
    """For tools that need more of a game than its program."""
    with strictly() as reporter:
        layers = read_layers(game, expansions, reporter, purpose.thorough)
        built = None if reporter.errors else build(layers, reporter, purpose)
    assert built
    return built


def validate(path: Origin, *, game: Origin | None = None, expansions: Iterable[Origin] = ()) -> list[Diagnostic]:
    """Every fault in a game, an expansion or one file. An empty list means that all is well.

    A file inside a package is checked with that package. An expansion names its game, or else `game` does.
    """
    reporter = Reporter()
    with suppress(TooManyFaultsError), collector_paused:
        base, layered = locate_with(path, game, expansions, reporter)
        if base is not None:
            _find_faults(read_layers(base, layered, reporter, True), reporter)
    return reporter.diagnostics


def _find_faults(layers: list[Layer], reporter: Reporter) -> None:
    """The model is dropped as this returns, so the collector has little to go through when it starts again."""
    if examined := examine(layers, reporter, TO_VALIDATE):
        check_that_it_compiles(layers, examined, reporter)


def locate_with(
    path: Origin, game: Origin | None, expansions: Iterable[Origin], reporter: Reporter, unsaved: Unsaved = ALL_SAVED
) -> tuple[Origin | None, list[Origin]]:
    """The game that `path` is or belongs to, and then the expansions, with that of `path` last."""
    if isinstance(path, Mapping):
        path = as_files(path)  # It is read twice, and its rows may come from a reader that gives them only once.
    else:
        check_path(path)
        path = expansion_beside(path)
        expansions = [each for each in expansions if not lies_beside(each, path)]  # These are read with it anyway.
    base, own = locate(path, game, reporter, unsaved)
    return base, [*expansions, *own]


def locate(
    path: Origin, game: Origin | None, reporter: Reporter, unsaved: Unsaved = ALL_SAVED
) -> tuple[Origin | None, list[Origin]]:
    """The game that `path` is or belongs to, and `path` as an expansion if it is one."""
    if isinstance(path, Mapping):
        if GAME_FILE in path:
            return path, []
        return game or _stated_game(read_layer(path, reporter), reporter), [path]
    with suppress(UsageError):
        return find_game(path), []
    if not os.path.exists(path) and os.path.realpath(path) not in unsaved:
        find_game(path)
    whole = enclosing(Path(path))
    if (whole / GAME_FILE).is_file():
        return whole, []
    return game or _stated_game(read_layer(whole, reporter, unsaved=unsaved), reporter), [whole]


def enclosing(path: Path) -> Path:
    """The package or expansion that a file under cards/, rules/, scenarios/ or decks/ is part of."""
    for parent in path.resolve().parents:
        root = parent.parent
        if parent.name in ("cards", "rules", "scenarios", DECKS) and any(
            (root / name).is_file() for name in (GAME_FILE, "expansion.yaml")
        ):
            return root if path.is_absolute() else Path(os.path.relpath(root))
    return path.parent if path.name == "expansion.yaml" or is_a_games_look(path) else path


def _stated_game(layer: Layer, reporter: Reporter) -> Path | None:
    sources = layer.sources(1)
    for name, source in sources:
        data = read_data(source, reporter) if name.lower().endswith((*YAML, JSON)) else None
        if isinstance(data, Table) and isinstance(stated := data.get("game"), Scalar):
            try:
                return find_game(stated.text.strip(), Path(source.path).parent)
            except UsageError as error:
                reporter.add(stated.at, "wrong-game", str(error))
                return None
    if not reporter.errors:
        at = (sources[0][1] if sources else Source(layer.folder, "")).point()
        reporter.add(
            at,
            "wrong-game",
            "Nothing says which game this is for.",
            "Put `game: NAME` at the top of a YAML file, or pass --game.",
        )
    return None


def locate_all(paths: Iterable[str]) -> list[str]:
    """One path for each package, so that naming many of its files checks it once."""
    return list({enclosing(Path(path)) if os.path.isfile(path) else path: path for path in paths}.values())
