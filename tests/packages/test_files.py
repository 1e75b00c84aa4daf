"""Files as people really save and type them give the same cards as a clean one, or an error that names the cause."""

import datetime
import io

import openpyxl
import pytest

import junk_rules as jr
from tests.support import toy

YAML = 'cards:\n  - name: Épée\n    type: item\n    cost: 1000\n    colour: red\n    play: say "It\'s sharp"\n'
CSV = 'name,type,cost,colour,play\nÉpée,item,1000,red,"say ""It\'s sharp"""\n'
ROWS = [["name", "type", "cost", "colour", "play"], ["Épée", "item", 1000, "red", 'say "It\'s sharp"']]


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def write(tmp_path, suffix, content):
    path = tmp_path / f"cards.{suffix}"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


SAME = {
    "clean YAML": ("yaml", YAML),
    "BOM": ("yaml", YAML.encode("utf-8-sig")),
    "UTF-16": ("yaml", YAML.encode("utf-16")),
    "UTF-16 with no mark": ("yaml", YAML.encode("utf-16-be")),
    "Windows-1252 with curly quotes": ("yaml", YAML.replace('"It', "“It").replace('p"', "p”").encode("cp1252")),
    "CRLF": ("yaml", YAML.replace("\n", "\r\n")),
    "non-breaking spaces": ("yaml", YAML.replace("  ", "\u00a0\u00a0").replace(": ", ":\u00a0")),
    "letter case": (
        "YML",
        YAML.replace("cost", "Cost").replace("item", "Item").replace("red", "RED").replace("say", "Say"),
    ),
    "curly quotes round a name": ("yaml", YAML.replace("Épée", "“Épée”")),
    "decomposed accents": ("yaml", YAML.replace("É", "E\u0301")),
    "merged keys": ("yaml", YAML.replace("type: item", "<<: {type: item, cost: 1}")),
    **{
        f"number {text}": ("yaml", YAML.replace("1000", text))
        for text in ("1,000", "+1000", "1000.0", "1 000", "01000")
    },
    "clean CSV": ("csv", CSV),
    "semicolons": ("csv", CSV.replace(",", ";").replace("1000", "1000,00")),
    "tabs": ("tsv", CSV.replace(",", "\t").encode("utf-16")),
    "title and empty rows": ("csv", "sep=,\nMy cards,,\n,,,,\n" + CSV.replace("\n", "\n\n,,,,\n")),
    "stray spaces": (
        "csv",
        CSV.replace("name,type", " Name , TYPE").replace(",item,", " , item ,").replace('"\n', '" \n'),
    ),
    "remarks": ("csv", CSV.replace("play\n", "play,# art\n# Weapons\n").replace('"\n', '",done\n')),
    "workbook": ("xlsx", workbook(ROWS)),
    "workbook with a title and a sheet of notes": ("xlsx", workbook([["Notes"]], [["My cards"], [], *ROWS])),
}


@pytest.mark.parametrize("form", SAME)
def test_the_same_card_is_read(tmp_path, form):
    game = jr.load(toy.files("for c in deck: run c.play"), [write(tmp_path, *SAME[form])])
    card = game.cards[-1]
    assert (len(game.cards), card.name, card.type, card.fields["cost"], card.fields["colour"]) == (
        4,
        "Épée",
        "item",
        1000,
        "red",
    )
    assert toy.said(game.start()) == ["It's sharp"]


@pytest.mark.parametrize(
    "name", ["No", "007", "1e3", "2024-01-05", "null", "~", "0x10", "12:30", "龍", "Дракон", "ड्रैगन"]
)
def test_a_name_that_looks_like_something_else_stays_a_name(name):
    assert toy.run(f'say "{{top(deck)}}" if top(deck) is "{name}"', cards=f"- name: {name}\n  type: item") == [name]


REFUSED = {
    "mixed encodings": ("csv", CSV.encode() + "Café,item\n".encode("cp1252"), 3, 1, "encoding"),
    "binary": ("yaml", b"\x89PNG\r\n\x1a\n\x00\x00", 3, 1, "not text"),
    "unclosed quote": ("csv", 'name,type\n"Pick,item\nSpade,item\n', 2, 1, "quote"),
    "repeated header": ("csv", "name,type,Type\nPick,item,gem\n", 1, 3, "already heads column 2"),
    "totals": ("csv", "name,type,cost\nPick,item,2\nTotal,,2\n", 3, 1, "row of totals"),
    "not a workbook": ("xlsx", CSV, 1, 1, "not a workbook"),
    "date": ("xlsx", workbook([ROWS[0], [datetime.date(2024, 3, 4), "item"]]), 2, 1, "into a date"),
    "formula": ("xlsx", workbook([ROWS[0], ["Pick", "item", "=1+1"]]), 2, 3, "no saved result"),
    "bad cell": ("xlsx", workbook([["Title"], ROWS[0], ["Pick", "item", 2.5]]), 3, 3, "whole number"),
    "two documents": ("yaml", "cards: []\n---\ncards: []\n", 3, 1, "second document"),
    "tag": ("yaml", "cards: !!python/object/apply:os.getcwd []\n", 1, 8, "tag"),
}


@pytest.mark.parametrize("form", REFUSED)
def test_a_file_that_cannot_be_trusted_is_refused_with_its_cause(tmp_path, form):
    suffix, content, line, column, cause = REFUSED[form]
    (found,) = [
        each for each in jr.validate(write(tmp_path, suffix, content), game=toy.files()) if each.severity == "error"
    ]
    assert (found.line, found.column) == (line, column)
    assert cause in found.message
