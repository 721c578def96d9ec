"""What the tests of designers' files share."""

import io
import zipfile
from pathlib import Path

import openpyxl

from crenel.games import read_components

WORKBOOKS = Path(__file__).parent / "workbooks"
HEAD = "name,effect,copies_2p,copies_3p,copies_4p,strength\n"


def reading(content, game="ascension", name="deck.csv", **more):
    data = content.encode() if isinstance(content, str) else content
    return read_components(game, data, name, **more)


def notes_of(read):
    return {note.code: note.items for note in read.notes}


def column(read, key):
    return [card[key] for card in read.components["cards"]]


def workbook(sheets, active=0):
    """`sheets` gives each title's rows, as lines with commas."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.splitlines():
            sheet.append(
                [int(cell) if cell.isdigit() else cell or None for cell in line.split(",")]
            )
    book.active = active
    book.save(file)
    return file.getvalue()


def patched(data, part, old, new):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as given, zipfile.ZipFile(out, "w", 8) as made:
        assert old in given.read(part)
        for name in given.namelist():
            made.writestr(
                name, given.read(name).replace(old, new) if name == part else given.read(name)
            )
    return out.getvalue()
