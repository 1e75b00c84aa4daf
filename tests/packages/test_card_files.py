"""Card files as designers and programs keep them. Nothing in one is skipped, defaulted or garbled in silence."""

import csv
import datetime
import io
import json
import zipfile
from decimal import Decimal

import openpyxl
import pytest
import yaml

import junk_rules as jr
from tests.support.games import GAMES

GAME = {
    "game.yaml": "format: 1\nname: Tiny\nplayers: {min: 2, max: 2}\nzones: {deck: {}}\n"
    "types: {card: {starts_in: deck, fields: {cost: number, play: effect}}}\n",
    "rules/game.rules": "to play the game:\n  for c in deck: run c.play\n  finish with scores sum(deck.cost)\n",
}
POT = {"Pot": (3, 2, "Hot")}


@pytest.fixture
def read(tmp_path):
    """Gives each card's copies, cost and text, or None if they do not load, and the codes of the diagnostics."""

    def read_files(files, fields=""):
        game = GAME | {"game.yaml": GAME["game.yaml"].replace("cost: number", f"cost: number{fields}")}
        for name, content in (game | files).items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        found = [each for each in jr.validate(tmp_path) if each.code != "unread-field"]
        cards = None if any(each.severity == "error" for each in found) else jr.load(tmp_path).cards
        return cards and {c.name: (c.copies, c.fields["cost"], c.text) for c in cards}, [each.code for each in found]

    return read_files


def workbook(sheets, merged=(), replace=()):
    """`replace` edits the XML of the sheets, for what other programs write and openpyxl does not."""
    book, data, edited = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    book.save(data)
    with zipfile.ZipFile(data) as old, zipfile.ZipFile(edited, "w") as new:
        for name in old.namelist():
            content = old.read(name).replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            new.writestr(name, content.replace(*replace) if replace else content)
    return {"cards/a.xlsx": edited.getvalue()}


@pytest.mark.parametrize(
    "headers",
    [
        "Card Name,Qty,Cost,Description",
        "TITLE,# of copies,cost,Card Text",
        "Card,Count,cost,Rules text",
        "name,No. of Copies,cost,text",
        "Title,My cards\ncard_name,Quantity,cost,text",
        "Title\nAuthor,Text\nname,copies,cost,text",
    ],
)
def test_the_usual_headers_are_understood(read, headers):
    assert read({"cards/a.csv": f"{headers}\nPot,3,2,Hot\n"}) == (POT, [])


def test_a_games_own_field_comes_before_a_usual_header(read, tmp_path):
    sheet = "name,title,count,art\nPot,Sir,3,7\n"
    assert read({"cards/a.csv": sheet}, ", title: text, count: number, art: number") == ({"Pot": (1, 0, "")}, [])
    (card,) = jr.load(tmp_path).cards
    assert (card.fields["title"], card.fields["count"], card.fields["art"], card.art) == ("Sir", 3, 7, "")


def test_art_flavor_and_extra_columns_are_kept(read, tmp_path):
    sheet = ",name,Image,Flavour,Artist,Pack,Category\n0,Pot,pot.png,Hot!,Kit,One,Tools\n1,Pan,,,Kit,,\n"
    assert read({"cards/a.csv": sheet})[1] == ["extra-column"] * 4
    pot, pan = jr.load(tmp_path).cards
    assert (pot.art, pot.flavor, dict(pan.extra)) == ("pot.png", "Hot!", {"column 1": "1", "Artist": "Kit"})


@pytest.mark.parametrize("header", ["cots", "Costs", "Cost (gold)", "copeis", "Quantitiy", "txet", "rule"])
def test_a_header_that_looks_like_a_slip_is_an_error(read, header):
    assert read({"cards/a.csv": f"name,{header}\nPot,1\n"}) == (None, ["unknown-field"])


HEADERS, ROW = ["name", "copies", "cost", "text"], ["Pot", 3, 2, "Hot"]
TODAY = datetime.date(2024, 3, 4)
SHEET = "name,copies,cost,text\nPot,3,2,Hot\n"
CARDS = [{"name": "Pot", "copies": 3, "cost": 2, "text": "Hot"}]
WITH_PAN = POT | {"Pan": (3, 2, "")}
READINGS = {
    "two counts": ({"cards/a.csv": "name,Qty,Count\nPot,3,4\n"}, None, ["extra-column", "repeated-key"]),
    "a count that is left out": ({"cards/a.csv": "name,#Qty\nPot,3\n"}, {"Pot": (1, 0, "")}, ["left-out"]),
    "a count under a bare #": (
        {"cards/a.csv": "name,#\nPot,3\nPan,3\n"},
        {"Pot": (1, 0, ""), "Pan": (1, 0, "")},
        ["left-out"],
    ),
    "a count with words in it": (
        {"cards/a.csv": "name,# of copies\nPot,3\nPan,some\n"},
        {"Pot": (1, 0, ""), "Pan": (1, 0, "")},
        ["left-out"],
    ),
    "a count with no plain number in it": (
        {"cards/a.csv": "name,# of copies\nPot,3E+00\nPan,some\n"},
        {"Pot": (1, 0, ""), "Pan": (1, 0, "")},
        ["left-out"],
    ),
    "rows that are numbered": ({"cards/a.csv": "#,name,copies,cost,text\n1,Pot,3,2,Hot\n2,Pan,3,2\n"}, WITH_PAN, []),
    "a remark in a column of remarks": (
        {"cards/a.csv": "#,name\n# redo,Pan\n,Cup\n"},
        {"Cup": (1, 0, "")},
        ["left-out"],
    ),
    "a stray quote": (
        {"cards/a.csv": 'name,text\nPot,"Hot\nRule,12"\n'},
        {"Pot": (1, 0, "Hot\nRule,12")},
        ["misread"],
    ),
    "a name that became a date": ({"cards/a.csv": "name\n04-Mar\n"}, {"04-Mar": (1, 0, "")}, ["misread"]),
    "headers with punctuation": ({"cards/a.csv": "Name:,Copies?,Cost!,text\nPot,3,2,Hot\n"}, POT, []),
    "a sum that is a little off": (workbook({"A": [HEADERS, ["Pot", 3.0000000000000004, 2, "Hot"]]}), POT, []),
    "a comma in braces": ({"cards/a.yaml": "cards: [{name: Pot, cost: 1,000}]"}, {"Pot": (1, 1, "")}, ["misread"]),
    "keys that differ by card": (
        {"cards/a.json": json.dumps([*CARDS, {"title": "Pan", "qty": 3, "cost": 2}])},
        WITH_PAN,
        [],
    ),
    "colours first": ({"cards/a.csv": "#tint,name,copies,cost,text\n#DD9900,Pot,3,2,Hot\n"}, POT, []),
    "a card that is put aside": ({"cards/a.csv": SHEET + "#Ace,1,1,\n# Pans,,,\n"}, POT, []),
    "a hashtag first": ({"cards/a.csv": "text,name\n#hot,Pan\n,Cup\n"}, {"Cup": (1, 0, "")}, ["left-out"]),
    "an error for a name": ({"cards/a.csv": SHEET + "#N/A,1,1,\n"}, POT, ["left-out"]),
    "an error for a text": ({"cards/a.csv": "name,text\nPot,#REF!\n"}, {"Pot": (1, 0, "#REF!")}, ["misread"]),
    "a card above the headers": ({"cards/a.csv": "Cup,1,1,\n" + SHEET}, POT, ["left-out"]),
    "a heading among the cards": (
        {"cards/a.csv": SHEET + "Pans\nPan,3,2\n"},
        WITH_PAN | {"Pans": (1, 0, "")},
        ["misread"],
    ),
    "an inch mark": (
        {"cards/a.csv": 'name,text\nA,6" up\nB,"Go, now" \n'},
        {"A": (1, 0, '6" up'), "B": (1, 0, "Go, now")},
        [],
    ),
    "tabs with no quoting": ({"cards/a.tsv": 'name\ttext\nA\t"Go" now\n'}, {"A": (1, 0, '"Go" now')}, []),
    "Western letters": ({"cards/a.csv": "name\nÉpée\n".encode("cp1252")}, {"Épée": (1, 0, "")}, []),
    "Cyrillic": ({"cards/a.csv": "name\nМеч\n".encode("cp1251")}, {"Ìå÷": (1, 0, "")}, ["misread"]),
    "from an old Mac": ({"cards/a.csv": "name\nCafé\n".encode("mac-roman")}, {"CafŽ": (1, 0, "")}, ["misread"]),
    "encoded twice": ({"cards/a.csv": "name\nCafÃ©\n"}, {"CafÃ©": (1, 0, "")}, ["misread"]),
    "a sheet with other headers": (
        workbook({"A": [HEADERS, ROW], "B": [["Title", "Qty", "Cost"], ["Pan", 3, 2]], "Empty": []}),
        WITH_PAN,
        [],
    ),
    "a sheet of notes": (workbook({"A": [HEADERS, ROW], "Notes": [["To do", TODAY]]}), POT, ["left-out"]),
    "a deck list": (workbook({"A": [HEADERS, ROW], "Deck": [["Card", "Qty"], ["Pot", 2]]}), POT, ["left-out"]),
    "a change log": (workbook({"A": [HEADERS, ROW], "Log": [["Title", "On"], ["One", TODAY]]}), POT, ["left-out"]),
    "a sheet that is left out": (workbook({"#Stats": [HEADERS, ["Pot", "=1/0"]], "A": [HEADERS, ROW]}), POT, []),
    "faults in what is left out": (
        workbook({"A": [["=NOW()"], [*HEADERS, "#", "#"], [*ROW, TODAY, "#REF!"], ["# old", "=1+1"]]}),
        POT,
        [],
    ),
    "an error in a workbook": (workbook({"A": [HEADERS, ROW, ["#N/A", 1]]}), None, ["bad-value"]),
    "merged down": (workbook({"A": [HEADERS, ROW, ["Pan"]]}, ["B2:B3", "C2:C4"]), WITH_PAN, []),
    "merged across": (workbook({"A": [HEADERS, ROW, ["Pan", 3]]}, ["B3:C3"]), POT | {"Pan": (3, 0, "")}, ["misread"]),
    "a formula that gives empty text": (
        workbook({"A": [HEADERS, ROW, ["Pan", 3, 2, '=""']]}, replace=(b'<c r="D3"', b'<c t="str" r="D3"')),
        WITH_PAN,
        [],
    ),
    "a formula's placeholder": (
        workbook({"A": [HEADERS, ["Pot", 3, "=1+1"]]}, replace=(b"<v></v>", b"<v>0</v>")),
        {"Pot": (3, 0, "")},
        ["misread"],
    ),
    "JSON": ({"cards/a.json": json.dumps({"$schema": "x", "cards": CARDS}, indent="\t")}, POT, []),
    "a JSON list": ({"cards/a.json": '[{"Title":"\\ud83d\\ude00","qty":2,"cost":null}]'}, {"😀": (2, 0, "")}, []),
    "damaged JSON": ({"cards/a.json": '{"cards": [{"name": "Pot"},]}'}, None, ["json-syntax"]),
    "other JSON": (
        {"cards/a.csv": SHEET, "cards/b.json": '{"zoom": 2}', "cards/c.schema.json": "{}"},
        POT,
        ["left-out"],
    ),
    "JSON of people": ({"cards/a.csv": SHEET, "cards/b.json": '[{"name": "Kit", "url": "x"}]'}, POT, ["left-out"]),
    "an export": ({"cards/a.csv": SHEET, "cards/a.json": json.dumps(CARDS)}, POT, ["left-out"]),
    "a YAML list with nulls": (
        {"cards/a.yaml": yaml.safe_dump([*CARDS, {"name": "null", "text": None, "cost": None}])},
        POT | {"null": (1, 0, "")},
        [],
    ),
    "a strange key in YAML": ({"cards/a.yaml": "cards: [{name: Pot, effect: stop}]"}, None, ["unknown-field"]),
    "pictures and notes": ({"cards/a.csv": SHEET, "cards/a.png": "", "cards/README.md": "", "x.yaml": "a: 1"}, POT, []),
    **{
        f"a stray {name}": ({"cards/a.csv": SHEET, name: SHEET}, POT, ["left-out"])
        for name in ("cards/b.ods", "cards/b.txt", "cards/b.rules", "rules/b.csv", "b.csv", "b.yaml.txt", "card/b.csv")
    },
}


@pytest.mark.parametrize("form", READINGS)
def test_what_is_read_and_what_is_said(read, form):
    files, cards, codes = READINGS[form]
    assert read(files) == (cards, codes)


@pytest.mark.parametrize("form", ["colours first", "a sheet with other headers", "a deck list", "merged down", "JSON"])
def test_a_save_holds_the_same_cards(read, tmp_path, form):
    read(READINGS[form][0])
    game = jr.load(tmp_path)
    assert jr.loads(game.start().dumps()).result == game.start().result


def test_a_cell_that_cannot_be_read_is_refused_though_its_text_loaded_before(read, tmp_path):
    assert read(workbook({"A": [HEADERS, ["Pot", 3, None]]}))[1] == []
    read(workbook({"A": [HEADERS, ["Pot", 3, "=2"]]}))
    with pytest.raises(jr.PackageError):
        jr.load(tmp_path)


@pytest.mark.parametrize(
    "options", [{}, {"width": 30}, {"default_flow_style": True}, {"default_style": '"'}, {"canonical": True}]
)
def test_yaml_from_a_program_loads_as_its_data_says(options):
    play = f'say "{"on and " * 20}on"'
    rows = [{"name": "A", "cost": 2, "play": play}, {"name": "B", "play": f"if yes:\n  {play}\nstop  # é\n"}]
    cards = jr.load(GAME, [{"a.yaml": yaml.safe_dump({"cards": rows}, **options)}]).cards
    assert [card.fields["play"] for card in cards] == [row["play"].strip() for row in rows]


def test_rows_from_python_load():
    rows = [{"Name": "Pot", "Qty": 3.0, "cost": Decimal(2), "text": "Hot", "play": float("nan")}, {"Name": None}]
    for given in (rows, csv.DictReader(io.StringIO(SHEET))):
        assert [(c.name, c.copies, c.fields["cost"], c.text) for c in jr.load(GAME, [{"cards": given}]).cards] == [
            tuple(ROW)
        ]
    (found,) = jr.validate({"game": "kuhn", "cards": iter([{"name": "A"}, {"name": "B", "rank": "x"}])})
    assert (found.line, found.code) == (2, "bad-value")


def test_no_key_of_a_mapping_is_dropped_in_silence():
    assert [each.code for each in jr.validate({"crads": CARDS}, game=GAME)] == ["unknown-key"]
    assert [each.code for each in jr.validate({"cards.txt": SHEET, "README.md": ""}, game=GAME)] == ["left-out"]
    assert [each.code for each in jr.validate({"meta": {}, "a.csv": "name\n"}, game=GAME)] == ["left-out"]
    with pytest.raises(jr.UsageError, match="rows"):
        jr.load(GAME, [CARDS])


def test_a_sheet_may_have_its_type_for_a_name_and_unticked_boxes_for_other_types():
    files = {"Monsters.csv": "name,level,treasures,big,bonus\nBlob,2,1,FALSE,0\n"}
    blob = jr.load("munchkin", [files]).cards[-1]
    assert (blob.name, blob.type, blob.fields["level"]) == ("Blob", "monster", 2)


@pytest.mark.parametrize("cell", ["2024-01-02", "1/2", "(4)"])
def test_what_is_no_sum_gets_a_warning_where_a_formula_may_stand(cell):
    (found,) = jr.validate({"a.csv": f"name,type,points\nHat,helm,{cell}\nCap,helm,3 - 1\n"}, game="junking")
    assert (found.line, found.code) == (2, "misread")


def test_hints_speak_of_cells_in_a_sheet_and_of_lines_in_yaml():
    files = {"a.csv": "name,type\nA,monster\n", "b.yaml": "cards: [{name: B, type: monster, treasures: 1}]"}
    hints = {each.path: each.hint for each in jr.validate(files, game="munchkin") if "`level`" in each.message}
    assert hints == {
        "a.csv": "Fill in this row's cell in a column headed `level`.",
        "b.yaml": "Add a line `level: ...`.",
    }


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_new_cards_writes_a_sheet_that_is_sound(cli, tmp_path, game):
    first_command = cli(f"new cards {game} --to a.csv").out.split("junk-rules ")[1]
    assert cli(f"{first_command} --strict").out == "No faults found.\n"
    rows = csv.reader(io.StringIO((tmp_path / "a.csv").read_text("utf-8")))
    assert [cell for row in rows for cell in row if cell.startswith(("=", "+", "@"))] == []
