"""Reads the flags of `junk-rules print` that say which cards it prints, and how many."""

from argparse import Namespace
from collections.abc import Iterable

from ..api.builds import build_strictly
from ..api.loading import load_built, locate
from ..api.purposes import TO_PRINT
from ..api.restoring import game_of, read_file
from ..base.diagnostics import Reporter
from ..base.errors import UsageError
from ..base.text import first_few, fold, join
from ..packages.decks import deck_of_host
from ..packages.files import Origin
from ..printing import choosing
from ..printing.choosing import Choice
from ..printing.differences import Version, differences
from ..printing.edition import Edition
from .common import game_named
from .decks import decks_named

_MOST_NAMES = 40


def choose(args: Namespace, counts_copies: bool) -> tuple[Edition, Choice, list[str]]:
    """The choice is empty only if nothing differs from an earlier version. The notes are for the author."""
    base, expansions = game_named(args)
    edition = Edition(load_built(base, expansions, TO_PRINT))
    players = edition.package.checked_player_count(args.players or edition.package.player_counts[-1])
    choice, notes = _all_of(edition, players, args), list[str]()
    if args.since is not None:
        choice, notes = _changed(_earlier(args, base, players), Version(edition, choice), args)
    else:
        choice = _narrowed(edition, choice, args, is_an_expansion=len(expansions) > len(args.expansions))
    if args.copies:
        choice = choice._replace(copies=dict.fromkeys(choice.copies, args.copies))
    elif counts_copies and any(choosing.sets_of(edition, card, players) > 1 for card in choice.copies):
        notes.append(f"The cards that each player starts with are there for {players} players. See --players.")
    return edition, choice, notes


def _all_of(edition: Edition, players: int, args: Namespace) -> Choice:
    if not args.decks:
        return choosing.whole_game(edition, players)
    named = enumerate(decks_named(args.decks, edition.package))
    return choosing.in_decks(edition, [deck_of_host(deck, edition.package, seat, 0) for seat, deck in named])


def _narrowed(edition: Edition, choice: Choice, args: Namespace, is_an_expansion: bool) -> Choice:
    if is_an_expansion and not args.decks:
        choice = choice.keeping({card for card in edition.cards_in_use if card.is_an_expansions})
    wanted = choosing.named(edition, args.only)
    for word, cards in wanted.items():
        if choice.keeping(cards).is_empty:
            where = "those decks" if args.decks else args.game
            advice = "" if args.decks else " For the cards of its game too, name the game, and add this with --with."
            raise UsageError(f"`{word}` is not among the cards of {where}.{advice}")
    if choice.is_empty:
        raise UsageError(f"{args.game} has no cards to print.")
    return choice.keeping(set().union(*wanted.values())) if wanted else choice


def _earlier(args: Namespace, base: Origin, players: int) -> Version:
    """An expansion that does not name its game is for the same one as the new version."""
    if is_a_save := args.since.lower().endswith(".save.json"):
        game = game_of(read_file(args.since))
        edition = Edition(build_strictly(game._layers, game._program.revision, TO_PRINT))
    else:
        its_game, own = locate(args.since, None, Reporter())
        edition = Edition(load_built(its_game or base, own, TO_PRINT))
    return Version(edition, _all_of(edition, players, args), has_pictures=not is_a_save)


def _changed(old: Version, new: Version, args: Namespace) -> tuple[Choice, list[str]]:
    names = [{fold(card.name) for card in version.edition.cards_in_use} for version in (old, new)]
    if old.edition.package.name != new.edition.package.name and names[0].isdisjoint(names[1]):
        raise UsageError(f"{args.since} is {old.edition.package.name}, and no version of {new.edition.package.name}.")
    if args.only:  # What is not printed must not be taken out either.
        wanted = {fold(card.name) for cards in choosing.named(new.edition, args.only).values() for card in cards}
        old, new = (_keeping(version, wanted) for version in (old, new))
    found, notes = differences(old, new, args.template is not None), []
    if found.to_take_out:
        counts = (name + f" x{count}" * (count > 1) for name, count in found.to_take_out.items())
        notes.append(f"Take these out of the earlier cards: {_listed(counts)}.")
    if found.read_the_same:
        same = (card.name for card in found.read_the_same)
        notes.append(f"These work differently and read the same, so check their text: {_listed(same)}.")
    return found.to_print, notes


def _keeping(version: Version, names: set[str]) -> Version:
    cards = {card for card in version.edition.cards_in_use if fold(card.name) in names}
    return version._replace(choice=version.choice.keeping(cards))


def _listed(names: Iterable[str]) -> str:
    return join(first_few(list(names), _MOST_NAMES))
