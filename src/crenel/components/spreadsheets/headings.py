"""Tells which of a game's columns a designer's headings mean."""

import difflib
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from crenel.components.art import ART
from crenel.components.schema import Part
from crenel.components.spreadsheets.columns import Column
from crenel.components.spreadsheets.sheets import Cell
from crenel.util.quoting import unknown

HEADING_LIMIT = 100
COUNT = ("qty", "quantity", "count", "copies", "amount", "numberofcopies", "cardcount", "枚数")
SYNONYMS = {
    "name": "card cardname title cardtitle room roomname building buildingname tile 名前 カード名",
    "text": "description wording cardtext rulestext rules テキスト 説明",
    "effect": "ability 効果",
    "does": "動作",
    "when": "タイミング",
    ART: "picture image artwork illustration 画像 イラスト",
    "size": "squarefeet sqft area",
    "type": "roomtype",
    "points": "vp victorypoints",
    "outline": "shape",
    **{f"copies_{n}p": f"{n}p {n}player {n}players {n}人" for n in (2, 3, 4)},
    **{f"cards_{name}": name for name in ("cloth", "spice", "carpenters", "silversmiths")},
}


@dataclass
class Header:
    """Its keys are the sheet's columns, counted from 0."""

    labels: dict[int, str]
    columns: dict[int, list[Column]] = field(default_factory=dict)  # several for one count for all
    assumed: set[int] = field(default_factory=set)
    fault: str | None = None
    remarks: bool = False  # whether headings such as `Does` are over the designer's own notes

    @property
    def given(self) -> dict[Column, int]:
        return {column: place for place, columns in self.columns.items() for column in columns}

    @property
    def rank(self) -> tuple[int, int]:
        return len(self.columns), -len(self.assumed)


class Headings:
    def __init__(self, row_model: type[Part], columns: list[Column]) -> None:
        self.row_model, self.columns = row_model, columns
        self._exact = {heading_key(column.name): [column] for column in columns}
        self._loose = {f"{key}s": found for key, found in self._exact.items()}
        for column in columns:
            self._loose |= {word: [column] for word in SYNONYMS.get(column.name, "").split()}
        counts = [column for column in columns if column.name.startswith(("copies_", "cards_"))]
        for word in COUNT:
            self._loose[word] = counts
            for column in counts:
                for key in SYNONYMS[column.name].split():
                    self._loose[word + key] = self._loose[key + word] = [column]

    def header(self, row: Mapping[int, Cell], remarks: bool = False) -> Header:
        """What the row would be as a header. A heading that is exact goes before any other."""
        labels = {n: cell.text for n, cell in row.items() if not _spills(cell, n)}
        header = Header(labels, remarks=remarks)
        keys = {n: heading_key(labels[n]) for n in sorted(labels)[:HEADING_LIMIT]}
        for place, key in keys.items():
            if key in self._exact and not (key == ART and self._exact[key][0] in header.given):
                self._claim(header, place, self._exact[key])
        exact = header.given
        loose = {n: self._loosely(labels[n]) for n in keys if keys[n] not in self._exact}
        # One count for all is last, and takes only the counts that have no column.
        for place, columns in sorted(loose.items(), key=lambda item: len(item[1])):
            is_art = [column.name for column in columns] == [ART]  # of which a second is spare
            taken = header.given if len(columns) > 1 or is_art else exact
            free = [column for column in columns if column not in taken]
            if free and (free == columns or not is_total(columns)):
                self._claim(header, place, free)
                header.assumed |= {place} & header.columns.keys()
        return header

    def two_rows(self, upper: Mapping[int, Cell], lower: Mapping[int, Cell]) -> Header:
        """As with `Copies` over `2P`, `3P` and `4P`, beside a `Name` in either row."""
        cells, group = {}, ""
        for place in sorted({*upper, *lower})[:HEADING_LIMIT]:
            group = upper[place].text if place in upper else group
            own = lower[place].text if place in lower else group
            both = f"{group} {own}"
            cells[place] = Cell(both if heading_key(both) in self._exact else own)
        return self.header(cells)

    def misspelling(self, header: Header) -> str | None:
        """A heading that is nearly a missing column's is a mistake, not one to pass over."""
        if header.remarks:  # no column is missing
            return None
        given = header.given
        missing = {key: each.name for key, (each,) in self._exact.items() if each not in given}
        missing.pop(ART, None)  # so short that `Part` and `Cart` would pass for it
        for place, label in list(header.labels.items())[:HEADING_LIMIT]:
            near = difflib.get_close_matches(heading_key(label), missing, 1, cutoff=0.8)
            if near and place not in header.columns:
                return unknown("column", label, [missing[near[0]]])
        return None

    def _loosely(self, label: str) -> list[Column]:
        bare = heading_key(re.sub(r"\(.*", "", label[:80]))  # as in `Strength (1-9)`
        found = self._loose.get(heading_key(label)) or self._exact.get(bare)
        return found or []

    def _claim(self, header: Header, place: int, columns: list[Column]) -> None:
        if header.remarks and columns[0].kind == "phrase":
            return
        if (first := header.given.get(columns[0])) is not None:
            both = f"{header.labels[first][:40]!r} and {header.labels[place][:40]!r}"
            header.fault = f"the column {columns[0].name!r} is there twice, as {both}"
        header.columns[place] = columns


def is_total(columns: list[Column]) -> bool:
    """Whether one count for these is their sum, as for families, and not each one's."""
    return len(columns) > 1 and len(columns[0].path) > 1


@lru_cache(4096)
def heading_key(text: str) -> str:
    """So that `Copies (2P)` is `copies_2p`."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text[:200]).casefold())


def _spills(cell: Cell, place: int) -> bool:
    return cell.merged_from is not None and cell.merged_from[1] != place
