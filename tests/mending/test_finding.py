"""`show --find` leads from printed text to a game's own words."""

import pytest

from junk_rules.api.loading import load_built
from junk_rules.authoring.listing import found_sections
from tests.support import toy

# The printed text, and what must be among the first two phrases or values.
SOUGHT = {
    "junking": {
        "Flip your Character over": "fall asleep",
        "Return this to your hand": "take (c: card)",
        "Steal from an opponent's Hoard": "raid (p: player)",
        "Exchange two cards": "swap (a: card) with (b: card)",
        "drwa a card": "draw (n: number) cards",
    },
    "munchkin": {
        "Lose your Headgear": "wearing(place: text)",
        "Go down a level": "lose (n: number) levels",
        "Gain two levels": "go up (n: number) levels",
        "+1 to your roll to escape": "run_bonus(p: player, m: monster)",
    },
    "clank": {
        "-2 negative Clank!": "remove (n: number) clank",
        "Pay 3 gold": "lose (n: number) gold",
        "If you are in a Crystal Cave": "location.cave",
        "The dragon attacks": "start a dragon attack",
    },
}


@pytest.mark.parametrize("game", SOUGHT)
def test_printed_text_leads_to_the_games_words(game):
    model = load_built(game, []).model
    for text, wanted in SOUGHT[game].items():
        assert wanted in [name for section in found_sections(model, text)[:2] for name, _ in section.rows[:2]], text


def test_a_card_with_such_text_is_shown_with_its_rules(cli):
    out = cli('show munchkin --find "lose your headgear"').out
    assert "Like Bigfoot (monster)" in out
    assert "bad_stuff  lose wearing(headgear)" in out


def test_it_works_for_any_game_and_shows_nothing_private(cli, write):
    rules = "# Refills your purse.\nto cash in: gain 1 gold\n# Empties your purse.\nprivate to go broke: stop"
    write(toy.files("go broke", rules, "- {name: Pick, type: item, text: Strike ore., play: cash in}"), "toy")
    assert cli("show toy --find purse").out.split() == ["Phrases", "cash", "in", "Refills", "your", "purse."]
    assert "play  cash in" in cli('show toy --find "strike some ore"').out


@pytest.mark.parametrize("text", ["", "xyzzy", "龍 ???", "the " * 5000])
def test_words_that_lead_nowhere_are_no_error(cli, text):
    assert cli(f'show kuhn --find "{text}"')[:2] == (0, cli("show kuhn --find qqq").out)
