"""Workbooks: all that a cell shows is read, or it is said why not."""

import io
import os
import zipfile

import pytest

import crenel
from crenel.components.spreadsheets.workbooks import sheets_in
from tests.components.designing import HEAD, WORKBOOKS, column, notes_of, patched, reading, workbook

FORMATS = ("xlsx", "xls", "ods")
DECK = HEAD + "Tower,tower,8,8,8,1\nRoof,roof,3,3,3,2\n"
WIDER = "name,effect,copies_2p,copies_3p,copies_4p,strength,text\nTower,tower,8,8,8,1,Old\n"
SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize("form", FORMATS)
def test_a_designers_workbook_reads_alike_in_every_format(form):
    read = reading((WORKBOOKS / f"deck.{form}").read_bytes())
    keys = ("name", "effect", "copies_2p", "copies_3p", "copies_4p", "text")
    assert list(zip(*(column(read, key) for key in keys), strict=True)) == [
        ("Tower", "tower", 9, 12, 15, "One more\nfloor, up"),
        ("Roof", "roof", 3, 3, 3, ""),
        ("Räuber 塔", "thief", 2, 2, 2, "_x000D_"),
        ("7", "wizard", 1, 1, 1, "50%"),
        ("Barricade", "barricade", 1, 1, 1, "Stops 2 1"),
        ("Troll Raid", "troll_raid", 4, 4, 4, ""),
    ]
    notes = notes_of(read)
    assert "'Cards' A8 (7)" in notes.pop("cells_formatted")
    assert "Card → name" in notes.pop("columns_assumed")
    assert notes == {
        "sheets_joined": ["Cards", "Attacks"],
        "sheets_ignored": ["v1 (Giant)"],
        "sheets_hidden": ["Ideas"],
        "columns_ignored": ["Artist"],
        "rows_ignored": [f"'Cards' {n}" for n in ("4 (Castle)", "10 (Total cards)", "1 (My deck)")],
        "rows_hidden": ["'Cards' 7 (Räuber 塔)"],
        "cells_ignored": ["'Cards' I5 (too many?)"],
        "cells_struck": ["'Cards' F9 (Stops 2 1)", "'Cards' A9 (Barricade)"],
    }


@pytest.mark.parametrize("form", FORMATS)
def test_errors_dates_and_formats_are_seen_in_every_format(form):
    [sheet] = sheets_in((WORKBOOKS / f"cells.{form}").read_bytes(), "cells")
    cells = list(sheet.rows[1].values())
    for cell, cause in zip(cells, ("#DIV/0!", "#N/A", "a date", "a time"), strict=False):
        assert cause in cell.fault
    assert [cell.text for cell in cells[4:]] == ["2.6", "100%", "4", "100", "3"]
    assert [cell.dressing for cell in cells[6:]] == ["digits", "more", None]


@pytest.mark.parametrize(("game", "file"), [("ludwig", "rooms.ods"), ("arkadia", "buildings.xls")])
def test_tiles_in_a_designers_own_words_are_the_games(game, file):
    read = reading((WORKBOOKS / file).read_bytes(), game, rules_version=1)
    assert read.components == crenel.load(game, rules_version=1).components


def test_a_card_on_a_sheet_with_fewer_columns_is_kept():
    castle = WIDER + "Roof,roof,3,3,3,2"
    read = reading(workbook({"Castle": castle, "Attacks": HEAD + "Thief,thief,1,1,1,1"}))
    assert read.names == ["Tower", "Roof", "Thief"]
    assert notes_of(read) == {"sheets_joined": ["Castle", "Attacks"]}


@pytest.mark.parametrize(
    ("title", "other", "said"),
    [
        ("Old", WIDER + "Roof,roof,3,3,3,2", "Old"),
        ("Monday", WIDER + "Giant,giant,1,1,1,1", "Monday (Giant)"),
        ("Cut cards", HEAD + "Giant,giant,1,1,1,1", "Cut cards (Giant)"),
        ("Testers", "Name,Count\nAnn,3", "Testers (Ann)"),
        ("To do", "Draw the Giant", "To do"),
    ],
)
def test_the_sheet_in_front_is_read_and_another_is_named(title, other, said):
    read = reading(workbook({title: other, "Deck": DECK}, active=1))
    assert read.components == reading(DECK).components
    assert notes_of(read) == {"sheets_ignored": [said]}


@pytest.mark.parametrize("front", ["name,copies_2p\nTower,8\nRoof,3", "Name,Count\nAnn,3", "Hello"])
def test_a_summary_in_front_does_not_hide_the_deck(front):
    read = reading(workbook({"Front": front, "Deck": DECK}))
    assert read.components == reading(DECK).components


def test_a_fault_names_its_sheet():
    with pytest.raises(crenel.BadComponents, match=r"'More' row 2 \(Ninja\): effect"):
        reading(workbook({"Deck": DECK, "More": HEAD + "Ninja,theif,1,1,1,1"}))


def test_a_table_that_is_only_on_a_hidden_sheet_is_explained():
    data = workbook({"Cover": "Hello", "Deck": DECK})
    data = patched(
        data, "xl/workbook.xml", b'sheetId="2" state="visible"', b'sheetId="2" state="hidden"'
    )
    with pytest.raises(crenel.BadComponents, match="hidden sheets are not read: 'Deck'"):
        reading(data)


@pytest.mark.parametrize(
    ("saved", "shown"),
    [
        ("One_x000D_\ntwo", "One\ntwo"),
        ("One_x000a_two_x0009_2", "One\ntwo 2"),
        ("_xD83D__xDE00_ _x005F_x000D_", "😀 _x000D_"),
    ],
)
def test_excels_escapes_are_undone(saved, shown):
    data = (WORKBOOKS / "deck.xlsx").read_bytes()
    data = patched(data, "xl/sharedStrings.xml", b"_x005F_x000D_", saved.encode())
    assert column(reading(data), "text")[2] == shown


def test_open_documents_spaces_are_kept():
    marks = b'a<text:tab/>b<text:s text:c="2"/>c<text:line-break/>d</text:p>'
    data = patched((WORKBOOKS / "deck.ods").read_bytes(), "content.xml", b"_x000D_</text:p>", marks)
    assert column(reading(data), "text")[2] == "a b  c\nd"


def test_an_escape_in_a_formulas_result_is_undone():
    cell = b'<row r="4"><c r="A4" t="str"><f>X</f><v>Thief</v></c><c r="B4" t="str"><f>X</f>'
    cell += b"<v>One_x000D_\ntwo</v></c></row></sheetData>"
    data = patched(workbook({"Deck": "name,text"}), SHEET, b"</sheetData>", cell)
    assert column(reading(data), "text") == ["One\ntwo"]


def test_a_far_away_cell_is_named_and_costs_nothing():
    far = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    read = reading(patched(workbook({"Deck": DECK}), SHEET, b"</sheetData>", far))
    assert (read.names, notes_of(read)) == (["Tower", "Roof"], {"rows_ignored": ["1048576 (1)"]})


def test_a_long_sheet_that_holds_no_cards_is_no_obstacle():
    read = reading(workbook({"Deck": DECK, "Games": "1,2,3\n" * 1500}))
    assert notes_of(read) == {"sheets_ignored": ["Games"]}


def with_picture(size):
    file = io.BytesIO(workbook({"Deck": DECK}))
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("xl/media/image1.png", os.urandom(size))
    return file.getvalue()


def test_pictures_count_only_towards_the_files_size():
    assert reading(with_picture(10_000_000)).names == ["Tower", "Roof"]
    with pytest.raises(crenel.BadComponents, match="larger than the limit of 10 MB"):
        reading(with_picture(11_000_000))


def test_repeated_cells_are_refused_by_their_number():
    row = (
        b'<table:table-row table:number-rows-repeated="1000000"><table:table-cell '
        b'table:number-columns-repeated="16000"><text:p>x</text:p></table:table-cell>'
        b"</table:table-row></table:table>"
    )
    data = patched((WORKBOOKS / "rooms.ods").read_bytes(), "content.xml", b"</table:table>", row)
    with pytest.raises(crenel.BadComponents, match="limit of 100,000 cells"):
        reading(data, "ludwig")


def test_a_parser_that_dies_is_a_refusal(tmp_path, monkeypatch):
    (tmp_path / "xlrd.py").write_text("import os; os.abort()", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(crenel.BadComponents, match=r"deck\.csv: needs more than the limit"):
        reading((WORKBOOKS / "deck.xls").read_bytes())


@pytest.mark.parametrize("form", FORMATS)
def test_a_workbook_cut_short_is_called_damaged(form):
    with pytest.raises(crenel.BadComponents, match="damaged"):
        reading((WORKBOOKS / f"deck.{form}").read_bytes()[:3000])
