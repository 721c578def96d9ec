"""What came of reading a designer's file."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from crenel.util.json_data import JsonObject

ITEM_LIMIT = 40
ITEM_LENGTH = 100
# The page words these by their codes, in its own languages.
WORDING = {
    "encoding": "not Unicode, so read as {encoding}; name another encoding if these look wrong",
    "sheets_joined": "read as one table from the sheets",
    "sheets_ignored": "sheets that were not read",
    "sheets_hidden": "hidden sheets, which were not read",
    "columns_assumed": "headings were taken to mean",
    "columns_ignored": "columns that were not read",
    "rows_ignored": "rows that were not read",
    "rows_hidden": "hidden rows, which were read like the rest",
    "cells_ignored": "cells that were not read",
    "cells_formatted": "the value was read, not what its format shows",
    "cells_struck": "struck through, but read like the rest",
    "left_out": "not in the file, so left out of the game",
    "pictures_missing": "pictures that were not found, whose cards get the usual art",
    "pictures_small": "pictures that will look blurred on paper; 700 by 760 px is enough",
    "characters_missing": "characters that the fonts lack, each printed as a box",
}


@dataclass(frozen=True)
class Note:
    """Something in a file that was passed over or interpreted, which its designer should know."""

    code: str
    items: list[str]
    message: str


@dataclass(frozen=True)
class Reading:
    components: JsonObject
    encoding: str | None  # None for a workbook
    names: list[str]
    notes: list[Note]
    # Only an archive holds these.
    name: str = ""
    options: dict[str, int | str] = field(default_factory=dict)


class Notes:
    def __init__(self) -> None:
        self._items: dict[str, dict[str, None]] = {code: {} for code in WORDING}

    def add(self, code: str, items: Iterable[str]) -> None:
        for item in items:
            self._items[code][_one_line(item)] = None

    def listed(self, encoding: str | None = None) -> list[Note]:
        notes = []
        for code, found in self._items.items():
            items = list(found)
            if len(items) > ITEM_LIMIT:
                items[ITEM_LIMIT:] = [f"… (+{len(items) - ITEM_LIMIT:,})"]
            if items:
                wording = WORDING[code].format(encoding=encoding)
                notes.append(Note(code, items, f"{wording}: {', '.join(items)}"))
        return notes


def _one_line(text: str) -> str:
    """Safe for a terminal, whatever the cell held."""
    line = "".join(each if each.isprintable() else " " for each in text[:ITEM_LENGTH])
    return line + "…" * (len(text) > ITEM_LENGTH)
