"""Where `print` puts cards, backs, marks and boards, as measured on rendered pages."""

import re
import struct
from collections import Counter

import pytest

import junk_rules as jr
from tests.printing import paper
from tests.printing.paper import COLOURS, pages, text_of
from tests.support.games import GAMES, load

EIGHTH_INCH = 3.175
A4, LETTER = (210, 297), (215.9, 279.4)


@pytest.fixture
def printed(cli, write, tmp_path):
    """Prints five cards, each with a colour and a back of its own."""
    write(paper.game([{"name": name, "type": name.lower(), "back": f"Of {name}"} for name in COLOURS]), "grove")

    def run(flags=""):
        ran = cli(f"print grove --to a.pdf --strict {flags}")
        assert ran.status == 0, ran
        return pages(tmp_path / "a.pdf")

    return run


@pytest.mark.parametrize(
    ("flags", "card", "sheet"),
    [
        ("", (63, 88), A4),
        ("--paper Letter", (63, 88), LETTER),
        ("--size euro", (59, 92), A4),
        ("--size euro --paper letter", (92, 59), LETTER),  # Six fit upright, and eight on their side.
        ("--size us", (87, 56), A4),
        ("--size 2.5x3.5in", (63.5, 88.9), A4),
        ("--size '60,5 × 90 mm' --paper 25x30cm", (60.5, 90), (250, 300)),
        ("--bleed", (88 + 2 * EIGHTH_INCH, 63 + 2 * EIGHTH_INCH), A4),
    ],
)
def test_cards_measure_their_size(printed, flags, card, sheet):
    [page] = printed(f"--no-marks {flags}")
    assert page.size == pytest.approx(sheet, abs=0.01)
    for colour in COLOURS.values():
        box = page.box_of(colour)
        assert box.size == pytest.approx(card, abs=0.2)
        assert min(box.left, box.top, sheet[0] - box.right, sheet[1] - box.bottom) >= 6


@pytest.mark.parametrize(
    ("flags", "offset"),
    [("--backs", (0, 0)), ("--backs --paper letter --size euro", (0, 0)), ("--offset -1.5,2 --bleed", (-1.5, 2))],
)
def test_each_back_lies_behind_its_front(printed, tmp_path, flags, offset):
    fronts, backs = printed(f"--no-marks {flags}")
    colours = jr.load(tmp_path / "grove").describe()["look"]["backs"]
    for name, colour in COLOURS.items():
        (x, y), back = fronts.box_of(colour).middle, backs.box_of(colours[f"Of {name}"]["colour"])
        assert back.middle == pytest.approx((fronts.size[0] - x + offset[0], y + offset[1]), abs=0.2)
        across, down = backs.place_of(f"Of {name}")
        assert back.left < across < back.right and back.top < down < back.bottom
        # In a mirror, a turn to the right is one to the left.
        assert (fronts.degrees_of(name) + backs.degrees_of(f"Of {name}")) % 360 == 0


def test_backs_follow_their_fronts_over_several_sheets(printed):
    sheets = printed("--backs --copies 5")
    assert len(sheets) == 6
    for fronts, backs in zip(sheets[::2], sheets[1::2], strict=True):
        assert re.findall("|".join(COLOURS), fronts.text).count("Elm") == backs.text.count("Of Elm")
        assert Counter(re.findall("|".join(COLOURS), fronts.text)) == Counter(re.findall(r"Of (\w+)", backs.text))


@pytest.mark.parametrize("flags", ["", "--bleed"])
def test_marks_stand_in_the_margin_and_on_each_corner(printed, flags):
    bleed = EIGHTH_INCH * bool(flags)
    [bare], [marked] = printed(f"--no-marks {flags}"), printed(flags)
    top = bare.box_of(COLOURS["Ash"]).top
    for colour in COLOURS.values():
        box = bare.box_of(colour)
        for x, inward in ((box.left + bleed, 1), (box.right - bleed, -1)):
            spots = [(x, top - 3), (x + inward, box.top + bleed), (x, box.bottom - bleed - 1)]
            assert [(marked.is_dark_near(*spot), bare.is_dark_near(*spot)) for spot in spots] == [(True, False)] * 3


def test_a_page_for_each_card_has_a_trim_box_inside_its_bleed(printed):
    sheets = printed("--paper card --bleed --backs")
    assert ["Of" in page.text for page in sheets] == [False, True] * 5
    trim = [edge * paper.POINT for edge in sheets[0].page.get_trimbox()]
    assert trim == pytest.approx([EIGHTH_INCH, EIGHTH_INCH, 63 + EIGHTH_INCH, 88 + EIGHTH_INCH], abs=0.01)
    assert sheets[0].box_of(COLOURS["Ash"]).size == pytest.approx(sheets[0].size, abs=0.2)


def test_saving_ink_leaves_the_paper_nearly_white(printed):
    ink = [[(255 - page.pixels).mean() for page in printed(f"--backs {flags}")] for flags in ("", "--save-ink")]
    assert all(saving < usual / 4 for usual, saving in zip(*ink, strict=True))


# How many


NAMES_ONLY = "#let front(card) = [«#card.name»]"


def counted_names(cli, write, tmp_path, words):
    write({"names.typ": NAMES_ONLY})
    ran = cli(f"print {words} --to a.pdf --template names.typ --paper card --size 200x20")
    assert ran.status == 0, ran
    return Counter(re.findall("«(.*?)»", text_of(tmp_path / "a.pdf")))


@pytest.mark.parametrize("name", ["junking", "munchkin", "dominion"])
def test_the_count_equals_the_copies(cli, write, tmp_path, name):
    assert counted_names(cli, write, tmp_path, name) == {card.name: card.copies for card in load(name).cards}


@pytest.mark.slow
def test_sheets_hold_every_copy(cli, tmp_path):
    # The game has 168 cards, and nine go on a sheet.
    assert cli("print munchkin --to a.pdf --strict").out == "Wrote a.pdf: 168 cards of 63 x 88 mm, on 19 pages.\n"
    text = text_of(tmp_path / "a.pdf")
    assert (text.count("Wandering Monster"), text.count("Plutonium Dragon")) == (3, 1)


@pytest.mark.parametrize(("flags", "burgles"), [("", 24), ("--players 2", 12), ("--copies 2", 2)])
def test_each_player_gets_their_starting_cards(cli, write, tmp_path, flags, burgles):
    assert counted_names(cli, write, tmp_path, f"clank --only Burgle {flags}") == {"Burgle": burgles}


def test_a_deck_list_and_a_token(cli, write, tmp_path):
    write({"mine.txt": "28 Well\n2 Maypole\n"})
    assert counted_names(cli, write, tmp_path, "duel --deck mine.txt --deck mine.txt") == {"Well": 56, "Maypole": 4}
    assert counted_names(cli, write, tmp_path, "duel --only Seedling") == {"Seedling": 1}


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("mine.yaml", {"Kite": 2, "Colander": 3}),
        ("mine.yaml --only mount", {"Kite": 2}),
        ("junking --with mine.yaml --only 'kite, The Crown'", {"Kite": 2, "The Crown": 1}),
        ("mine.csv --game junking", {"Hat, Tall": 1}),
        ("junking --with mine.csv --only 'Hat, Tall' --only 'Event Prompt'", {"Hat, Tall": 1, "Event Prompt": 12}),
    ],
)
@pytest.mark.slow
def test_an_expansion_or_some_cards(cli, write, tmp_path, words, names):
    expansion = "game: junking\ncards: [{name: Kite, type: mount, copies: 2}]\npatch: [{name: Colander, copies: 3}]\n"
    write({"mine.yaml": expansion + "remove: [Lampshade]\n", "mine.csv": 'Name,Type\n"Hat, Tall",helm\n'})
    assert counted_names(cli, write, tmp_path, words) == names


@pytest.mark.parametrize("name", sorted(set(GAMES) - {"munchkin", "clank"}))
@pytest.mark.slow
def test_each_bundled_game_prints_with_no_warning(cli, name):
    assert cli(f"print {name} --to a.pdf --copies 1 --backs --strict").status == 0


# Pictures


def test_a_folder_gets_a_png_of_each_card_at_300_dpi(cli, write, tmp_path):
    names = ["Ash", "A/../b", "a b", "Con", "???"]
    write(paper.game([{"name": name, "copies": 3} for name in names]), "grove")
    for _ in range(2):
        assert cli("print grove --to out --backs").out.endswith("5 cards of 63 x 88 mm with backs, as 6 pictures.\n")
    files = sorted(path.name for path in (tmp_path / "out").iterdir())
    assert files == ["a-b-2.png", "a-b.png", "ash.png", "back-grove.png", "card.png", "con-2.png"]
    data = (tmp_path / "out/ash.png").read_bytes()
    assert struct.unpack(">II", data[16:24]) == (round(63 / 25.4 * 300), round(88 / 25.4 * 300))
    assert data.count(b"pHYs") == 1 and struct.unpack(">IIB", data.split(b"pHYs")[1][:9]) == (11811, 11811, 1)


def test_a_picture_of_the_authors_is_never_replaced(cli, write, tmp_path):
    write(paper.game([{"name": "Ash"}, {"name": "Elm"}]) | {"art/elm.png": "mine"}, "grove")
    ran = cli("print grove --to grove/art")
    assert ran.status == 2 and "elm.png is not a card that was printed before" in ran.err
    assert [(path.name, path.read_text()) for path in (tmp_path / "grove/art").iterdir()] == [("elm.png", "mine")]


# Boards


def test_each_side_of_a_map_is_a_board_with_its_places_where_they_belong(cli, tmp_path):
    assert cli("print clank --only room --paper card --to a.pdf --strict").out.endswith("2 boards, on 2 pages.\n")
    back, front = pages(tmp_path / "a.pdf")
    rooms = {card.name: card for card in load("clank").cards if card.type == "room"}
    assert [name for name in rooms if name not in (front if " F" in name else back).text] == []
    assert "Artifact 30" in front.text and "Minor Secrets" in front.text and "One way" in front.text
    first, right, below = (front.place_of(name) for name in ("Room F2", "Room F11", "Room F17"))
    scale = (right[0] - first[0]) / (rooms["Room F11"].x - rooms["Room F2"].x)
    assert (below[1] - first[1]) / scale == pytest.approx(rooms["Room F17"].y - rooms["Room F2"].y, abs=1.5)


def test_a_large_board_comes_in_sheets_with_nothing_behind_them(cli, tmp_path):
    assert cli("print clank --only 'Room F2,Apothecary' --backs --to a.pdf").status == 0
    sheets = pages(tmp_path / "a.pdf")
    assert [page.text for page in sheets[3::2]] == [""] * 4
    captions = [re.search(r"Front side\. Row (\d) of 2, column (\d) of 2", page.text).groups() for page in sheets[2::2]]
    assert captions == [("1", "1"), ("1", "2"), ("2", "1"), ("2", "2")]
    # The same room stands on the second sheet just one piece's width further left.
    left, right = sheets[2], sheets[4]
    piece = left.box_of("#f7f1e1").size[0] - 2 * EIGHTH_INCH
    assert left.place_of("Cave F14")[0] - right.place_of("Cave F14")[0] == pytest.approx(piece, abs=0.2)


def test_a_new_room_joins_each_board_that_leads_to_it(cli, write, tmp_path):
    tunnels = "".join(
        f"- {{name: To {at}, type: tunnel, joins: [Room {at}, Attic], starts_in: {side}_side}}\n"
        for at, side in (("F2", "front"), ("B2", "back"))
    )
    write({"attic.yaml": f"game: clank\ncards:\n- {{name: Attic, type: room}}\n{tunnels}"})
    assert cli("print attic.yaml --paper card --to a.pdf").out.endswith("2 boards, on 2 pages.\n")
    found = [[name in page.text for name in ("Attic", "Room F2", "Room B2")] for page in pages(tmp_path / "a.pdf")]
    assert found == [[True, False, True], [True, True, False]]


def with_a_room(keys):
    link = "{name: Way up, type: tunnel, joins: [Room F2, Attic], starts_in: front_side}"
    return {"attic.yaml": f"game: clank\ncards:\n- {{name: Attic, type: room, {keys}}}\n- {link}\n"}


def test_a_place_with_text_also_gets_a_card(cli, write, tmp_path):
    write(with_a_room("x: 13, y: -12, text: Heal 2."))
    assert cli("print attic.yaml --paper card --to a.pdf --strict").status == 0
    card, board = pages(tmp_path / "a.pdf")
    assert "Heal 2." in card.text and "See its card" in board.text


@pytest.mark.parametrize(("keys", "words"), [("x: 15, y: 0", "is so near to Room F2"), ("x: 350, y: 800", "lies far")])
def test_a_place_that_spoils_the_scale_is_named(cli, write, keys, words):
    write(with_a_room(keys))
    [warning] = re.findall("warning: (.*)", cli("print attic.yaml --paper card --to a.pdf").out)
    assert warning.startswith(f"Attic {words}")


# Wrong calls


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("kuhn --to a.png", "`a.png` is neither"),
        ("kuhn --to a.pdf --size pocker", "--size cannot be `pocker`. Give poker,"),
        ("kuhn --to a.pdf --size 2.5x3.5", "is 2.5 x 3.5 mm. Each side must be from 20 to 1,000 mm. For inches"),
        ("kuhn --to a.pdf --size 300x300", "does not fit on paper of 210 x 297 mm"),
        ("kuhn --to a.pdf --offset 1", "--offset cannot be `1`"),
        ("kuhn --to a.pdf --offset 0,50", "each from -10 to 10"),
        ("kuhn --to a.pdf --offset 1,1 --paper card", "--offset is for sheets"),
        ("kuhn --to out --copies 2", "--copies is for a PDF"),
        ("kuhn --to a.pdf --copies 4000", "That is 12,000 cards"),
        ("kuhn --to a.pdf --players 5", "is for 2 players, not 5"),
        ("kuhn --to a.pdf --only Quen", "no card or type called `Quen`. Did you mean `Queen`?"),
        ("kuhn --to a.pdf --only Straw Hat", "A name with spaces needs quotes"),
        ("kuhn --to a.pdf --deck x", "has no deck lists"),
        ("kuhn --to a.pdf --template x.typ", "There is no file called x.typ"),
        ("kuhn --to a.pdf --font 'Libertinus Sarif'", "Did you mean `Libertinus Serif`?"),
        ("kuhn --to a.pdf --font mine.yaml", "mine.yaml is not a font"),
        ("mine.yaml --to a.pdf", "mine.yaml has no cards to print"),
        ("mine.yaml --to a.pdf --only Queen", "`Queen` is not among the cards of mine.yaml"),
    ],
)
def test_a_wrong_call_writes_nothing(cli, write, tmp_path, words, complaint):
    write({"mine.yaml": "game: kuhn\n"})
    ran = cli(f"print {words}")
    assert ran.status == 2 and complaint in ran.err
    assert [path.name for path in tmp_path.iterdir()] == ["mine.yaml"]
