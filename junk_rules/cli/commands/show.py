"""`junk-rules show`."""

from argparse import Namespace

from ...api.builds import Build
from ...api.game import Game
from ...api.loading import load_built
from ...authoring import listing
from ...base.errors import UsageError
from ..common import game_named, say


def run(args: Namespace) -> int:
    built = load_built(*game_named(args))
    game = Game(Build(built))
    if args.find is not None:
        if args.card:
            raise UsageError(f'Put all the words to find in quotes: --find "{" ".join([args.find, *args.card])}"')
        sections = listing.found_sections(built.model, args.find)
        if not sections:
            say("Nothing is near those words. Try others, or leave out `--find` to list all that there is.")
            return 0
    elif args.card:
        sections = [_deck_or_card(game, " ".join(args.card))]
    else:
        sections = listing.card_sections(game) + listing.vocabulary_sections(built.model)
        sections += [
            section._replace(title=f"Built-in {section.title.lower()}")
            for section in listing.builtin_sections()
            if args.format == "text"
        ]
    say(listing.as_markdown(sections) if args.format == "markdown" else listing.as_text(sections))
    return 0


def _deck_or_card(game: Game, name: str) -> listing.Section:
    try:
        return listing.deck_section(game, name) or listing.card_section(game, name)
    except UsageError as error:
        raise UsageError(f"{error} To look for a phrase or a value, use --find.") from None
