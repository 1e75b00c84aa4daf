"""What `print` puts on a card, and what it reports of those that would not come out as they are written."""

import os
import re
import shutil
from pathlib import Path

import pytest
import typst

import junk_rules as jr
from tests.printing import paper
from tests.printing.paper import pages, png

SENTENCE = "Whenever an opponent plays a card, you may draw a card and then discard a card. "
PINK = "#ff80a0"


@pytest.fixture(autouse=True)
def with_no_installed_fonts(monkeypatch):
    """Which characters are missing must not depend on the computer."""
    fonts = typst.Fonts
    monkeypatch.setattr(typst, "Fonts", lambda **options: fonts(**options | {"include_system_fonts": False}))


@pytest.fixture
def printed(cli, write, tmp_path):
    """Gives the warnings, and a page for each card."""

    def run(cards, flags="", **more):
        write(paper.game(cards, **more), "grove")
        ran = cli(f"print grove --to a.pdf --paper card {flags}")
        assert ran.status == 0, ran
        return re.findall(r"warning: (.*)", ran.out), pages(tmp_path / "a.pdf")

    return run


def put_picture(tmp_path, name, colour=PINK):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(png(colour))


def test_markup_stays_text(printed):
    markup = ['#panic("x")', "*b* _i_ `r` $x$", '#read("/job.json")', "= A", "- B // c", '@d <e> \\ ] } ~ -- "f"']
    cards = [{"name": f"N {each}", "text": f"{each}\nT", "flavor": f"F {each}", "back": "#b"} for each in markup]
    look = {"types": {"ash": {"label": "#label", "values": {"note": {"at": "top_left"}}}}}
    cards = [card | {"note": "#v(9cm)"} for card in cards]
    warnings, sheets = printed(cards, "--backs", look=look, fields={"note": "text"}, name="#g")
    assert warnings == []
    assert [page.text for page in sheets[::2]] == [f"N {each} #v(9cm) {each} T F {each} #label" for each in markup]
    assert {page.text for page in sheets[1::2]} == {"#b #g"}


def test_a_card_has_its_art_and_flavour_unless_ink_is_saved(printed, tmp_path):
    put_picture(tmp_path, "grove/art/ash.jpg")  # A PNG under another name, as programs often save one.
    cards = [{"name": "Ash", "art": "art\\ash.jpg", "text": "Grow.", "flavor": "Tall."}]
    warnings, [page] = printed(cards)
    assert warnings == [] and "Grow. Tall." in page.text
    width, height = page.box_of(PINK).size
    assert width == pytest.approx(height, abs=0.2) and height > 30
    assert printed(cards, "--save-ink")[1][0].box_of(PINK) is None


def test_a_card_with_no_text_shows_its_rules(printed):
    code = {"points": "count(hand)", "play": "shuffle deck\nshuffle hand", "rules": "modify this.cost by 1"}
    _, [bare, worded] = printed(
        [{"name": "A"} | code, {"name": "B", "text": "Mix."} | code], fields={"points": "formula"}
    )
    assert "Play: shuffle deck shuffle hand Points: count(hand) modify this.cost by 1" in bare.text
    assert "Mix." in worded.text and "shuffle" not in worded.text


@pytest.mark.parametrize(
    ("card", "values", "shown"),
    [
        ({"cost": 3}, {}, "3 Cost"),
        ({"cost": 0}, {}, ""),
        ({"cost": 3, "active_in": ["deck"], "rules": "modify this.cost by 4"}, {}, "3 Cost"),
        ({"cost": 3, "points": "this.cost * 2"}, {}, "3 Cost 6 Points"),
        ({"points": "1 + count(deck)"}, {}, "? Points"),
        ({"cost": 3}, {"cost": {"value": "this.cost + count(deck)"}}, ""),
        ({"cost": 3}, {"cost": {"if": "this not in hand", "label": "Price"}}, "3 Price"),
        ({"cost": 3}, {"cost": {"if": "this in hand"}}, ""),
        ({"cost": 3}, {"cost": {"shown": False}}, ""),
        ({"cost": 3}, {"cost": {"printed": False}}, ""),
        ({"cost": 3}, {"cost": {"shown": False, "printed": True}}, "3 Cost"),
        ({"rare": True, "hidden": True, "suit": "cups"}, {}, "Rare cups Suit"),
        ({"rare": True}, {"rare": {"shown": False}}, ""),
    ],
)
def test_values(printed, card, values, shown):
    fields = {"points": "formula", "rare": "flag", "hidden": {"kind": "flag", "shown": False}}
    fields["suit"] = {"one_of": ["none", "cups"]}
    look = {"types": {"ash": {"values": values}}} if values else None
    _, [page] = printed([{"name": "Oak", "text": "Grow."} | card], fields=fields, look=look)
    assert sorted(page.text.split()) == sorted(f"Oak {shown} Grow. Ash".split())


def test_printed_changes_nothing_at_the_table_and_is_checked():
    def with_values(values, panel=None):
        return paper.game([{"name": "Oak"}], panel or {"types": {"ash": {"values": values}}})

    shown = jr.load(with_values({"cost": {"shown": False, "printed": True}})).describe()["look"]["types"]["ash"]
    assert shown["values"] == []
    assert "unknown-field" in [
        each.code for each in jr.validate(with_values({"cots": {"shown": False, "printed": True}}))
    ]
    of_a_player = {"player": {"values": {"one": {"value": 1, "printed": True}}}}
    assert "misplaced" in [each.code for each in jr.validate(with_values({}, of_a_player))]


# Fitting


def test_text_shrinks_to_fit_and_what_cannot_is_reported(printed):
    cards = [{"name": f"Card {count}", "text": SENTENCE * count + "The end."} for count in (1, 8, 16, 40)]
    warnings, sheets = printed(cards)
    assert warnings == ["The text of Card 40 does not fit, even at 6 points, and is cut off. [does-not-fit]"]
    sizes = [page.points_of("Whenever") for page in sheets]
    assert sizes[0] > sizes[1] > sizes[2] > sizes[3] == 6
    assert all(page.place_of("end.")[1] < 82 for page in sheets[:3])
    assert ["cut off" in page.text for page in sheets] == [False, False, False, True]


@pytest.mark.parametrize(
    ("card", "what"),
    [
        ({"name": "Wide " * 39 + "Oak"}, "name"),
        ({"flavor": SENTENCE * 40}, "text"),
        ({"text": "Line\n" * 40}, "text"),
        ({"text": "W" * 2000}, "text"),
        ({"text": "", "play": "shuffle deck\n" * 40}, "text"),
        ({"note": SENTENCE * 40}, "text"),
    ],
)
def test_each_part_that_is_too_long_is_reported(printed, card, what):
    [warning], _ = printed([{"name": "Elm", "text": "Fine."}, {"name": "Oak"} | card], fields={"note": "text"})
    assert re.fullmatch(rf"The {what} of .*Oak does not fit.*", warning)


@pytest.mark.parametrize("length", [18, 30, 120])
def test_a_long_word_stays_on_the_card(printed, length):
    warnings, [page] = printed([{"name": "Oak", "text": "W" * length}])
    letters = [index for index, letter in enumerate(page.words.get_text_range()) if letter == "W"]
    edges = [edge * paper.POINT for index in letters for edge in page.words.get_charbox(index)[::2]]
    assert warnings == [] and len(letters) == length and 3 < min(edges) < max(edges) < 60


def test_a_warning_has_its_place_and_fails_a_strict_run(cli, write):
    write({"mine.csv": f"Name,Type,Text\nHat,helm,Fine.\nCap,helm,{'word ' * 900}\n"})
    ran = cli("print mine.csv --game junking --to a.pdf --strict")
    assert ran.status == 1 and ran.out.startswith("mine.csv:3:3: warning: The text of Cap does not fit")
    assert ran.out.endswith("on 1 page. 1 warning.\n")


# Characters and fonts


def test_each_character_that_no_font_has_is_reported_by_card(printed):
    cards = [
        {"name": "龍"},
        {"name": "Fine", "text": "Ёж, αβ, שלום, سلام, e\u0301 → ★"},
        {"name": "Egg", "text": "🐉 卵"},
    ]
    cards += [{"name": "Twin", "flavor": "卵"}, {"name": "Bell", "text": "a\x07b"}, {"name": "Oak", "back": "한"}]
    warnings, _ = printed(cards, "--backs")
    assert [each.removeprefix("No font has ").removesuffix(". [missing-character]") for each in warnings] == [
        "龍 (U+9F8D), in 龍",
        "🐉 (U+1F409) or 卵 (U+5375), in Egg",
        "卵 (U+5375), in Twin",
        "U+0007, in Bell",
        "한 (U+D55C), in the back 한",
    ]


def test_a_character_in_a_picture_is_laid_at_its_card(printed, write):
    write(
        {"a.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><text y="15">龍</text></svg>'}, "grove"
    )
    warnings, _ = printed([{"name": "Oak", "art": "a.svg"}, {"name": "Elm"}])
    assert warnings == ["No font has 龍 (U+9F8D), in Oak. [missing-character]"]


def test_many_cards_are_each_reported(printed):
    warnings, _ = printed([{"name": f"Card {number}", "text": chr(0x4E00 + number)} for number in range(120)])
    assert len(warnings) == 120


@pytest.mark.parametrize("flags", ["", "--font own.ttf", "--font own"])
def test_an_added_font_is_used_and_fills_gaps(printed, tmp_path, flags):
    cards = [{"name": "Oak", "text": "Grow 龍"}]
    assert "U+9F8D" in printed(cards)[0][0]
    path = tmp_path / {"": "grove/fonts/a.ttf", "--font own.ttf": "own.ttf", "--font own": "own/b/A.TTF"}[flags]
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parent / "wedge.ttf", path)  # It has a triangle for G, and one for U+9F8D.
    warnings, [page] = printed(cards, flags)
    assert warnings == [] and "Wedge" in page.font_of("龍") and "Libertinus" in page.font_of("row")
    assert ("Wedge" in page.font_of("G")) == bool(flags)  # A package's own font only fills gaps.


# Art


@pytest.mark.parametrize(
    ("art", "words"),
    [
        ("art/Ash.png", "is missing"),
        ("art", "is missing"),
        ("a\0b.png", "is missing"),
        ("https://example.org/a.png", "is missing"),
        ("game.yaml", "is not a kind of picture"),
        ("art/broken.png", "cannot be read"),
        ("art/cut.png", "cannot be read"),
        ("art/linking.svg", "cannot be read"),
    ],
)
def test_art_that_cannot_be_had_is_reported_for_each_card(printed, write, tmp_path, art, words):
    put_picture(tmp_path, "secret.png")
    linking = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image width="9" height="9" href="{}"/></svg>'
    write({"art/broken.png": "words", "art/linking.svg": linking.format("../../secret.png")}, "grove")
    (tmp_path / "grove/art/cut.png").write_bytes(png(PINK)[:45])
    warnings, sheets = printed([{"name": name, "art": art} for name in ("Oak", "Elm")])
    assert [(each[:14], words in each) for each in warnings] == [("The art of Oak", True), ("The art of Elm", True)]
    assert sheets[0].box_of(PINK) is None


@pytest.mark.parametrize("command", ["print grove --to out.pdf", "print grove --to out", "export grove --to out"])
@pytest.mark.parametrize(
    "name", ["../secret.png", "art/../../secret.png", "..\\secret.png", "WHOLE", "C:\\a.png", "link.png"]
)
def test_art_outside_the_package_is_refused(cli, write, tmp_path, command, name):
    put_picture(tmp_path, "secret.png")
    name = name.replace("WHOLE", str(tmp_path / "secret.png"))
    write(paper.game([{"name": "Oak", "art": name}]), "grove")
    if name == "link.png":
        os.symlink(tmp_path / "secret.png", tmp_path / "grove/link.png")
    ran = cli(command)
    assert ran.status == 1 and "error: The art of Oak" in ran.err and "[outside-art]" in ran.err
    assert not list(tmp_path.glob("out*"))


def test_an_icon_may_be_a_picture_and_is_held_to_the_same(printed, cli, write, tmp_path):
    put_picture(tmp_path, "grove/leaf.png")
    look = {"types": {"ash": {"icon": "leaf.png", "values": {"cost": {"icon": "gone.png"}}}}}
    warnings, [page] = printed([{"name": "Oak", "cost": 1, "text": "Grow."}], look=look)
    assert warnings == ["An icon, `gone.png`, is missing. [missing-art]"] and page.box_of(PINK)
    write(paper.game([{"name": "Oak"}], {"types": {"ash": {"icon": "../leaf.png"}}}), "grove")
    assert "[outside-art]" in cli("print grove --to b.pdf").err


# Templates


def test_the_new_template_prints_what_the_usual_one_does(printed, cli):
    assert cli("new template mine").status == 0 and cli("new template mine").status == 2
    cards = [{"name": "Oak", "cost": 2, "text": "Grow."}, {"name": "Elm", "text": SENTENCE * 40}]
    (warnings, usual), (own_warnings, own) = printed(cards), printed(cards, "--template mine.typ")
    assert warnings == own_warnings and (usual[0].pixels == own[0].pixels).all()


def test_a_template_has_its_own_files_and_the_cards_fields(printed, write, tmp_path):
    put_picture(tmp_path, "style/frames/ash.png")
    front = (
        '#let front(card) = [#greeting #card.fields.cost #image("frames/" + card.type + ".png", width: 2cm) #card.text]'
    )
    write({"style/mine.typ": f'#import "words.typ": greeting\n{front}', "style/words.typ": "#let greeting = [Hello]"})
    cards = [{"name": "Oak", "cost": 7}, {"name": "Elm", "text": SENTENCE * 40}]
    warnings, [front, back, *_] = printed(cards, "--template style/mine.typ --backs")
    assert (front.text, back.text) == ("Hello 7", "Grove") and front.box_of(PINK).size == pytest.approx(
        (20, 20), abs=0.2
    )
    assert warnings == ["The front of Elm does not fit and is cut off. [does-not-fit]"]


@pytest.mark.parametrize(
    ("template", "complaint"),
    [
        ("\n#let front(card) = card.nmae", "mine.typ:2:"),
        ("// format: 2\n#let front(card) = []", "mine.typ: This file is in format 2"),
        ("#let frnot(card) = []", "A template needs"),
        ('#let front(card) = image("nope.png")', "file not found"),
        ('#let front(card) = read("../secret.txt")', "file not found"),
        ('#let front(card) = read("../../secret.txt")', "project root"),
    ],
)
def test_a_fault_in_a_template_is_named(cli, write, tmp_path, template, complaint):
    write({"style/mine.typ": template, "secret.txt": "x"})
    ran = cli("print kuhn --to a.pdf --template style/mine.typ")
    assert ran.status == 1 and complaint in ran.err and "junk-rules-" not in ran.err
    assert not (tmp_path / "a.pdf").exists()


# Earlier versions


OLD = {"Same": {}, "Cost": {"cost": 1}, "More": {"copies": 2}, "Fewer": {"copies": 3}, "Gone": {}, "Back": {}}
OLD |= {"Art": {"art": "a.png"}, "Rules": {"text": "Mix.", "play": "shuffle deck"}, "Notes": {}}
CHANGES = {
    "Cost": {"cost": 2},
    "More": {"copies": 3},
    "Fewer": {"copies": 1},
    "Back": {"back": "B"},
    "New": {"copies": 2},
}
CHANGES |= {"Rules": {"text": "Mix.", "play": "shuffle hand"}, "Notes": {"notes": "Hm."}}


@pytest.mark.parametrize("earlier", ["old", "old.save.json"])
def test_only_what_differs_from_an_earlier_version(cli, write, tmp_path, earlier):
    new = {name: card for name, card in (OLD | CHANGES).items() if name != "Gone"}
    for folder, cards, colour in (("old", OLD, PINK), ("new", new, "#102030")):
        write(paper.game([{"name": name} | card for name, card in cards.items()]), folder)
        put_picture(tmp_path, f"{folder}/a.png", colour)
    jr.load(tmp_path / "old").start().save(tmp_path / "old.save.json")
    ran = cli(f"print new --since {earlier} --to a.pdf --paper card")
    art = ["Art"] * (earlier == "old")  # A save has no pictures.
    assert sorted(page.text.split()[0] for page in pages(tmp_path / "a.pdf")) == [
        *art,
        "Back",
        "Cost",
        "More",
        "New",
        "New",
    ]
    taken_out = "Cost, Fewer x2, Gone, Back and Art" if art else "Cost, Fewer x2, Gone and Back"
    assert ran.out.splitlines()[1:] == [
        f"Take these out of the earlier cards: {taken_out}.",
        "These work differently and read the same, so check their text: Rules.",
    ]


def test_with_no_difference_nothing_is_written(cli, write, tmp_path):
    write({f"{name}.csv": "Name,Type\nHat,helm\n" for name in ("old", "new")})
    for words in (
        "clank --since clank",
        "junking --with new.csv --since old.csv",
        "new.csv --game junking --since old.csv",
    ):
        ran = cli(f"print {words} --to a.pdf")
        assert ran.status == 0 and ran.out.endswith("so nothing was written.\n")
    assert not (tmp_path / "a.pdf").exists()


def test_a_board_is_printed_again_if_a_link_has_changed(cli, write, tmp_path):
    write({"mine.yaml": "game: clank\npatch: [{name: B1-B2, locked: yes}]\n"})
    assert cli("print mine.yaml --since clank --paper card --to a.pdf").out == "Wrote a.pdf: 1 board, on 1 page.\n"
    assert "Back side" in pages(tmp_path / "a.pdf")[0].text


def test_only_what_is_printed_again_is_to_be_taken_out(cli, write):
    for folder, cost in (("old", 1), ("new", 2)):
        write(paper.game([{"name": name, "cost": cost} for name in ("Oak", "Fir")]), folder)
    assert cli("print new --since old --only Oak --to a.pdf").out.endswith("out of the earlier cards: Oak.\n")
    assert cli("print new --since kuhn --to a.pdf").err == "kuhn is Kuhn, and no version of Grove.\n"


def test_a_card_that_is_left_out_or_never_in_play_is_warned_of(cli, write):
    write({"mine.csv": 'Name,Type,Artist,Joins\nStairs,tunnel,Kit,"Room F2, Room F3"\n#N/A,gem,Kit,\nOpal,gem,Kit,\n'})
    ran = cli("print mine.csv --game clank --only Opal --to a.pdf")
    assert re.findall(r"warning: .*\[(.*)\]", ran.out) == ["never-leaves-box", "left-out"]
