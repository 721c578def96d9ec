"""A game's cards or tiles, as spreadsheets really save them."""

import csv
import datetime
import io
import subprocess
import sys
import tomllib
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import crenel
from crenel.games import components_table, load_components, read_components

pytestmark = pytest.mark.filterwarnings("ignore::crenel.ComponentsWarning")

HEAD = "name,effect,copies_2p,copies_3p,copies_4p,strength\n"


def rows_of(game, components=None):
    text = components_table(game).to_csv(components or load_components(game))
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


def saved(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes to self"])
    for number, rows in enumerate(sheets, start=1):
        sheet = book.create_sheet(f"Draft {number}")
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def each(change):
    return lambda rows: [[change(cell) for cell in row] for row in rows]


def numbers(change):
    return each(lambda cell: change(cell) if cell.lstrip("-").isdigit() else cell)


def read(data, game="ascension", name="deck.csv"):
    return read_components(game, data.encode() if isinstance(data, str) else data, name).components


MESSES = {
    "clean": saved,
    "byte-order mark": lambda rows: saved(rows, "utf-8-sig"),
    "semicolons": lambda rows: b"sep=;\r\n" + saved(numbers("{},00".format)(rows), delimiter=";"),
    "unicode text": lambda rows: saved(rows, "utf-16", delimiter="\t"),
    "old Mac": lambda rows: saved(rows, lineterminator="\r", quoting=csv.QUOTE_ALL),
    "capitals": lambda rows: saved(each(str.upper)(rows)),
    "small letters": lambda rows: saved(each(str.lower)(rows)),
    "spaces": lambda rows: saved(each(" {}\xa0 ".format)(rows)),
    "headings": lambda rows: saved([[c.replace("_", " ").title() for c in rows[0]], *rows[1:]]),
    "empty rows": lambda rows: saved([x for row in rows for x in ([], row, [""] * 12)]),
    "title": lambda rows: saved([["My deck, 2nd try; name pending"], [], *rows]),
    "4.0": lambda rows: saved(numbers("{}.0".format)(rows)),
    "full width": lambda rows: saved(
        numbers(lambda cell: "".join(chr(ord(c) + 0xFEE0) for c in cell))(rows)
    ),
    "reordered": lambda rows: saved([["", *row[::-1], "Notes"] for row in rows]),
    "totals": lambda rows: saved([*rows, ["Total"], ["# last changed on Monday"]]),
    "xlsx": lambda rows: workbook([["Deck"], [], *numbers(float)(rows)]),
}


@pytest.mark.parametrize("game", crenel.GAMES)
@pytest.mark.parametrize("mess", MESSES)
def test_a_messy_table_reads_as_a_clean_one(game, mess, tmp_path):
    file = tmp_path / ("table.xlsx" if mess == "xlsx" else "table.csv")
    file.write_bytes(MESSES[mess](rows_of(game)))
    assert crenel.load(game, components=file) is crenel.load(game)


def test_columns_left_out_come_from_the_card_of_that_name():
    cards = read("name,copies_2p,copies_3p,copies_4p\ndragon’s wrath,3,4,5\nRoof,1,1,1")["cards"]
    own = next(card for card in load_components("ascension")["cards"] if card["id"] == "wrath")
    assert cards[0] == own | {"copies_2p": 3, "copies_3p": 4, "copies_4p": 5}
    assert [card["id"] for card in cards] == ["wrath", "roof"]


@pytest.mark.parametrize("game", crenel.GAMES)
def test_a_new_row_needs_no_code_and_no_id(game):
    rows = rows_of(game)
    rows.append(["" if name == "id" else cell for name, cell in zip(*rows[:2], strict=True)])
    rows[-1][0] = "Stone Keep"
    played = crenel.load(game, components=read(saved(rows), game))
    assert played.components[components_table(game).key][-1]["name"] == "Stone Keep"
    assert played.new(1).legal_moves()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,copies_2p\nTower,1\n\nTowr,2", r"row 4 \(Towr\): .*did you mean 'Tower'"),
        (HEAD + "Ninja,theif,1,1,1,1", r"row 2 \(Ninja\): effect: .*did you mean 'thief'"),
        ("name,effect,strenght\nTower,tower,2", "row 1: unknown column .*mean 'strength'"),
        ("name,needs,Needs\nTower,1,1", "row 1: the column 'needs' is there twice"),
        (HEAD + "Tower,tower,4.5,1,1,1", r"row 2 \(Tower\), copies_2p: .*whole number, not '4.5'"),
        (HEAD + "Tower,tower,1.000,1,1,1", "row 2 .*'1.000' may mean 1000 or about 1"),
        (HEAD + "Tower,tower,100,1,1,1", "row 2 .*copies_2p: .*99, not 100"),
        (HEAD + "Tower,tower,,1,1,1", "row 2 .*copies_2p is empty"),
        (HEAD + ",tower,1,1,1,1", "row 2: the name is empty"),
        (HEAD + "Tower,tower,1,1,1,1,5", "row 2 .*'5' is under no heading"),
        (HEAD + "Tower,tower,1,1,1,1\nTOWER,tower,2,2,2,2", "row 3: the name 'Tower' is in row 2"),
        (HEAD + 'Tower,tower,1,1,1,1\n"Roof,roof,1,1,1,1', "row 3: a quotation mark"),
        (HEAD, "no cards under row 1"),
        ("", "no row names the columns"),
        (HEAD + "Tower,tower,1,1,1,1\n" * 2000, "limit of 1,000 rows"),
        ("x" * 300_000, "limit of 256 kB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"PK\x03\x04 cut short", "not an xlsx, xls or ods workbook"),
        (workbook(*[[["name", "needs"], ["Roof", 5]]] * 2), "'Draft 1' and 'Draft 2' both"),
        (workbook([["name", "needs"], ["Roof", "=2+3"]]), "row 2 .*formula with no saved result"),
        (workbook([["name", "needs"], ["Roof", datetime.date(2020, 1, 2)]]), "row 2 .*a date"),
        (workbook([["name", "text"], ["Roof", "#REF!"]]), "row 2 .*shows the error '#REF!'"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "bytes",
)
def test_what_is_wrong_gets_file_row_and_cause(content, cause):
    with pytest.raises(crenel.BadComponents, match=rf"^deck\.csv: .*{cause}"):
        read(content)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("fod,1:1:E", "row 4 .*type: .*did you mean 'food'"),
        ("food,5:5:E", r"row 4 \(Larder\): .*5:5"),
    ],
)
def test_a_rooms_fault_is_given_its_row(change, cause):
    rooms = [f"{name},{kind},{doors}" for name, _, kind, *_, doors in rows_of("ludwig")]
    rooms[2] = f"Larder,{change}"
    with pytest.raises(crenel.BadComponents, match=cause):
        read("Rooms\n" + "\n".join(rooms), "ludwig")


def test_a_workbook_that_unpacks_hugely_is_refused():
    file = io.BytesIO(workbook(rows_of("ascension")))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings2.xml", b" " * 9_000_000)
    with pytest.raises(crenel.BadComponents, match="unpacks to more than the limit of 8 MB"):
        read(file.getvalue())


def test_a_stray_format_in_a_sheets_far_corner_changes_nothing():
    book, file = openpyxl.load_workbook(io.BytesIO(workbook(rows_of("ascension")))), io.BytesIO()
    book["Draft 1"]["XFD100000"].number_format = "0.00"
    book.save(file)
    assert read(file.getvalue()) == crenel.load("ascension").components


def test_a_misspelt_optional_key_gets_the_nearest_one():
    components = crenel.load("ludwig").components
    components["rooms"][0]["efect"] = "none"
    with pytest.raises(crenel.BadComponents, match=r"rooms 1 \(Buttery\).*did you mean 'effect'"):
        crenel.load("ludwig", components=components)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text("=+-@'\",;\n 1/.aé塔＝", min_size=1, max_size=8).map(str.strip).filter(bool))
def test_a_designers_text_stays_text_and_comes_back(text):
    components = crenel.load("ascension").components
    components["cards"][0] |= {"name": " ".join(text.split()), "text": text}
    table = components_table("ascension").to_csv(components)
    assert read(table) == components
    assert table.startswith("\ufeff")
    for cell in rows_of("ascension", components)[1][:: len(components["cards"][0]) - 1]:
        assert cell[0] not in "=+-@＝"
        assert not cell.replace("/", "").isdigit()


def test_the_command_writes_and_converts(tmp_path):
    def command(*arguments):
        line = [sys.executable, "-m", "crenel", "components", "arkadia", *arguments]
        return subprocess.run(line, capture_output=True, check=True, cwd=tmp_path, encoding="utf-8")

    table = command("--format", "csv").stdout.replace("Farm,farm,###", "農場,farm,####")
    (tmp_path / "tiles.csv").write_text(table[1:], encoding="cp932")
    text = command("--components", "tiles.csv").stdout
    assert "# Each player's banners" in text
    assert tomllib.loads(text)["buildings"][1]["name"] == "農場"
    (tmp_path / "all.toml").write_text(text.replace("banners = 4", "banners = 3"), encoding="utf-8")
    back = command("--components", "all.toml", "--format", "csv")
    assert back.stdout == table
    assert "leaves out the changes to banners" in back.stderr
