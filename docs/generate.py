"""MkDocs hooks that write the built-ins and each game's page, with the code behind `junk-rules show`."""

import re

from mkdocs.structure.files import File

from junk_rules import Game
from junk_rules.api.builds import Build
from junk_rules.api.loading import load_built
from junk_rules.authoring import listing
from junk_rules.base.resources import bundled_games

MAIN_GAMES = ["junking", "munchkin", "clank"]


def on_config(config):
    examples = [name for name in bundled_games() if name not in MAIN_GAMES]
    for title, names in (("Games", MAIN_GAMES), ("Examples", examples)):
        section = next(entry for entry in config.nav if isinstance(entry, dict) and title in entry)
        section[title] = [f"games/{name}.md" for name in names]


def on_files(files, config):
    for name, folder in bundled_games().items():
        built = load_built(name, [])
        sections = listing.card_sections(Game(Build(built))) + listing.vocabulary_sections(built.model)
        # A package's README links to its own files, which are not on the site.
        readme = re.sub(r"\[([^]]*)\]\((?!https?:)[^)]*\)", r"\1", (folder / "README.md").read_text("utf-8"))
        content = f"{readme}\n{listing.as_markdown(sections)}"
        files.append(File.generated(config, f"games/{name}.md", content=content))


def on_page_markdown(markdown, **_):
    return markdown.replace("<!-- built-ins -->", listing.as_markdown(listing.builtin_sections()))
