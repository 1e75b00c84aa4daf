"""Every command and flag."""

import argparse
import re
from collections.abc import Callable, Sequence
from typing import Any

from ..base import limits
from ..printing.sizes import CARD_SIZES, PAPER_SIZES

MOST_PAIRS = 1_000  # of games in a trial, unless --games says otherwise


def _at_least(low: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or int(text) < low:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low}")
        return int(text)

    return read


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: that is a whole number from 0 to 65535")
    return int(text)


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key, value


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d{0,6}\.?\d{1,6}", text) or not float(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0, such as 60")
    return float(text)


def _values(text: str) -> Sequence[int]:
    number = r"\s*-?\d{1,9}\s*"
    if span := re.fullmatch(rf"({number})\.\.({number})", text):
        low, high = sorted(map(int, span.groups()))
        return range(low, high + 1)
    if not re.fullmatch(rf"{number}(,{number})*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a range such as 1..8, or a list such as 2,4,6")
    return [int(each) for each in text.split(",")]


class _Noted(argparse.Action):
    """Also notes that the flag was given, for a default that depends on another flag."""

    def __call__(self, _: argparse.ArgumentParser, args: argparse.Namespace, value: Any, __: object = None) -> None:
        vars(args).update({self.dest: value, f"{self.dest}_was_given": True})


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"junk-rules {version('junk-rules')}")
        parser.exit()


_FLAGS: dict[str, dict[str, Any]] = {
    "game": {"metavar": "GAME", "help": "a bundled game's name, a folder, or an expansion that names its game"},
    "--with": {"dest": "expansions", "action": "append", "default": [], "metavar": "PATH", "help": "add an expansion"},
    "--set": {
        "dest": "settings",
        "action": "append",
        "default": [],
        "type": _setting,
        "metavar": "KEY=VALUE",
        "help": "choose a setting",
    },
    "--deck": {
        "dest": "decks",
        "action": "append",
        "default": [],
        "metavar": "DECK",
        "help": "a deck to play against each of the others: one of the game's lists (default: all), a file, or random",
    },
    "--players": {"type": _at_least(1), "metavar": "N", "help": "how many play"},
    "--seed": {"type": int, "metavar": "S", "help": "fix chance, so that a run can be repeated"},
    "--max-decisions": {
        "type": _at_least(1),
        "default": limits.DECISIONS,
        "metavar": "N",
        "help": "give up on a game after this many (default %(default)s)",
    },
    "--trace": {"action": "store_true", "help": "tell every event, rule and change, secrets included"},
    "--trace-card": {"action": "append", "default": [], "metavar": "CARD", "help": "trace only this card"},
    "--failures": {
        "default": "failures",
        "metavar": "FOLDER",
        "help": "where to save failing games (default %(default)s)",
    },
    "--bots": {
        "default": "greedy",
        "metavar": "B",
        "help": "one for all seats (default %(default)s), or a list such as mcts,trained:FILE,py:module.Class",
    },
    "--reference": {"metavar": "CARD", "help": "the card to put in its place (default: the game's others of its type)"},
    "--jobs": {"type": _at_least(1), "metavar": "N", "help": "processes to use (default: all cores)"},
    "--scheduler": {"metavar": "ADDRESS", "help": "run on this Dask scheduler"},
    "--format": {"choices": ["text", "json", "csv"], "default": "text"},
    "--report": {"metavar": "FILE", "help": "also write an HTML page with charts"},
    "--game": {"dest": "its_game", "metavar": "GAME", "help": "the game that a spreadsheet or other file is for"},
    "--strict": {"action": "store_true", "help": "count warnings as faults"},
}


_GAME = ("game", "--game")
_TRACING = ("--trace", "--trace-card")
_MANY_GAMES = ("--with", "--set", "--players", "--seed", "--max-decisions", "--failures")
_STUDY = (*_MANY_GAMES, "--bots", "--deck", "--jobs", "--scheduler", "--format", "--report")


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="junk-rules", description="Card games as data.", allow_abbrev=False)
    root.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, about: str, *shared: str) -> Callable[..., object]:
        made = commands.add_parser(name, help=about, description=f"{about[0].upper()}{about[1:]}.", allow_abbrev=False)
        for flag in shared:
            made.add_argument(flag, **_FLAGS[flag])
        return made.add_argument

    add = command("play", "play in the terminal", "--game", "--with", "--set", "--players", "--seed", *_TRACING)
    add("game", nargs="?", **_FLAGS["game"])
    add(
        "--bots",
        metavar="B",
        help="a bot for all seats but the first (default greedy), or a list by seat such as human,human,mcts",
    )
    add("--deck", **_FLAGS["--deck"] | {"help": "the next seat's deck: one of the game's lists, a file, or random"})
    add("--save", metavar="FILE", help="keep the game saved in this file")
    add("--resume", metavar="FILE", help="go on from a save")
    add("--give", action="append", default=[], metavar="CARD", help="deal yourself this card")
    add("--from", dest="scenario", metavar="SCENARIO", help="start at the position of the scenario with this name")

    add = command("serve", "play in a browser, with friends or bots", "--game", "--with")
    add("games", nargs="*", **_FLAGS["game"] | {"help": "the games on offer (default: all that are bundled)"})
    add("--host", default="127.0.0.1", help="the address to listen on (default %(default)s: this computer alone)")
    add("--port", type=_port, default=8000, help="the port (default %(default)s); with 0, any that is free")
    add("--url", help="the address by which people reach it through a proxy, such as https://cards.example.org")
    add("--data", metavar="FOLDER", help="where tables are kept (default: in your own folder for data)")
    add("--resume", action="append", default=[], metavar="FILE", help="open a table from a save, and print its links")
    add("--workbench", action="store_true", help="for an author: reload files, see all cards, deal, trace")

    add = command("validate", "check games, expansions and card files", "--game", "--with")
    add("paths", nargs="+", metavar="PATH", help="a bundled game's name, a folder or a file")
    add("--format", choices=["text", "json", "github"], default="text")
    add("--strict", **_FLAGS["--strict"])
    add("--fix", action="store_true", help="rewrite the lines whose meaning is plain, in the files themselves")
    add("--text", action="store_true", help="also list cards whose text has a number that their rules do not")
    add("--skip-unrelated", action="store_true", help="pass over files that are no part of a game or an expansion")

    add = command("test", "run scenarios, then random games under the invariants", *_GAME, *_MANY_GAMES, *_TRACING)
    add("--only", metavar="TEXT", help="run just the scenarios whose name holds this text, and no random games")
    add("--coverage", action="store_true", help="count how often each line of the rules ran")
    add("--lcov", metavar="FILE", help="write those counts to a file, for editors and coverage services")
    add(
        "--games",
        type=_at_least(0),
        default=5,
        metavar="N",
        help="random games at each player count (default %(default)s)",
    )

    add = command("simulate", "have bots play many games, and report on balance", *_GAME, *_STUDY, "--reference")
    about = f"how many (default %(default)s); in a trial, the most pairs (default {MOST_PAIRS})"
    add("--games", type=_at_least(1), default=200, action=_Noted, metavar="N", help=about)
    add("--trial", action="append", metavar="CARD", help="give a verdict on this card; it can be given several times")
    commands.choices["simulate"].set_defaults(games_was_given=False)

    add = command("tune", "find the value of a card's field at which it is fair", *_GAME, *_STUDY, "--reference")
    add("card", metavar="CARD", help="the card's name")
    add("--field", help="the number to vary (default: its cost or price)")
    add("--range", type=_values, help="the values to try, as 1..8 or 2,4,6 (default: those that its type has)")
    add("--games", type=_at_least(1), default=200, metavar="N", help="for each value (default %(default)s)")

    add = command("compare", "play two versions on the same seeds, and report what changed", *_GAME, *_STUDY)
    add("first", metavar="A", help="the old version: an expansion, a KEY=VALUE, another copy of the game, or `base`")
    add("second", metavar="B", nargs="?", help="the new version, likewise")
    add("--games", type=_at_least(1), default=400, metavar="N", help="of each version (default %(default)s)")

    shared = (*_GAME, "--with", "--set", "--players", "--seed", "--deck", "--jobs", "--scheduler")
    add = command("train", "teach a bot a game, by having it play itself", *shared)
    add("--to", metavar="FILE", help="where to keep it (default: GAME.bot.json, or the file of --resume)")
    add("--resume", metavar="FILE", help="go on from a bot that was trained before")
    add("--seconds", type=_seconds, metavar="N", help="of processor time, on all cores together (default 180)")
    add("--games", type=_at_least(1), metavar="N", help="stop after this many games")

    add = command("print", "make a PDF of cards to print and cut out, or a picture of each", *_GAME, "--with")
    add("--to", required=True, metavar="PATH", help="a .pdf file, or a folder for a PNG of each card")
    add("--only", action="append", default=[], metavar="NAME", help="just this card, or the cards of this type")
    add("--since", metavar="OLD", help="just the cards that differ from this earlier game, expansion or save")
    add("--deck", **_FLAGS["--deck"] | {"help": "just the cards of this deck list: one of the game's, or a file"})
    add("--copies", type=_at_least(1), metavar="N", help="of each card (default: as many as the game has)")
    add("--players", **_FLAGS["--players"] | {"help": "how many get starting cards (default: the most)"})
    add("--paper", metavar="SIZE", help=f"{', '.join(PAPER_SIZES)}, your own, or `card` for a page each (default a4)")
    add("--size", default="poker", help=f"{', '.join(CARD_SIZES)}, or such as 63x88 or 2.5x3.5in (default poker)")
    add("--bleed", action="store_true", help="let the colour run 1/8 inch past each edge")
    add("--no-marks", action="store_true", help="leave out the crop marks")
    add("--backs", action="store_true", help="add the backs, for printing on both sides")
    add("--offset", metavar="X,Y", help="add the backs, and move them this many mm to the right and down")
    add("--save-ink", action="store_true", help="draw outlines only, with no art")
    add("--font", dest="fonts", action="append", default=[], help="a font's file or name, or a folder of fonts")
    add("--template", metavar="FILE", help="draw the cards with this typst file; `new template` writes one")
    add("--strict", **_FLAGS["--strict"])

    add = command("export", "make a web page that plays the game, for any web host", *_GAME, "--with")
    add("--to", required=True, metavar="FOLDER", help="the folder for its files, or a .zip")
    add("--pyodide", metavar="FOLDER", help="take Pyodide from this folder or .tgz file, and fetch nothing")
    add("--strict", **_FLAGS["--strict"])

    add = command("new", "start a game, a file of cards for one, or a template for printing")
    add("what", choices=["game", "cards", "template"])
    add("name", metavar="NAME", help="the new game's or template's name, or the game that the cards are for")
    add("--to", metavar="PATH", help="where to write it; cards go in a .yaml or a .csv file")
    add("--like", metavar="GAME", help="start the new game as a copy of this one: a bundled game's name, or a folder")

    add = command("show", "list a game's cards and vocabulary", *_GAME, "--with")
    add("card", nargs="*", metavar="CARD", help="show just this card, with its rules, or this deck list")
    add("--find", metavar="TEXT", help="list the phrases, values and cards that are nearest to these words")
    add("--format", choices=["text", "markdown"], default="text")

    command("schema", "print a JSON Schema for a game's card files", *_GAME, "--with")

    add = command("lsp", "serve an editor, on standard input and output", "--game")
    add("--stdio", action="store_true", help="changes nothing; some editors pass it")

    add = command("parse", "print rules as a JSON tree")
    add("path", metavar="FILE", help="a .rules file, or - for standard input")

    add = command("replay", "print what happened in a save", *_TRACING)
    add("path", metavar="FILE")
    add("--seat", type=_at_least(1), metavar="N", help="as this player saw it, from 1 (default: a spectator)")
    return root
