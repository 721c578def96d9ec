"""The columns of a game's table of cards or tiles, and how their cells are read and written."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from crenel.components.art import ART
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote

# The designer's own words. Every other column of text holds names that the rules know.
PROSE = ("name", "text", ART)
# Several words that the rules read, which are passed on as they were typed.
PHRASES = ("does", "when")
# A spreadsheet would run these as formulas, or turn them into numbers and dates.
NOT_TAKEN_AS_TEXT = re.compile(
    r"[\s']*(?:[=+\-@＝＋－＠]|[\d.][\d\s.,:/%eE+-]*\Z|(?i:true|false)\Z)"
)
LIST_SEPARATORS = re.compile(r"[\s,;/|、]+")
DASHES = ("-", "–", "—", "−")
UNITS = re.compile(
    r"^[x×] ?|(?<=\d) ?(?:[x×枚点]|cop(?:y|ies)|cards?|pcs|vps?|pts?|points?|sq\.? ?ft\.?|ft2)$",
    re.IGNORECASE,
)
# Pasted text brings other line ends, tabs, and marks that show nothing.
PLAIN_TEXT = str.maketrans("\r\v\t", "\n\n ", "\xad\u200e\u200f")


def text_cell(text: str) -> str:
    return f"'{text}" if NOT_TAKEN_AS_TEXT.match(text) else text


@dataclass(frozen=True)
class Column:
    path: tuple[str, ...]
    kind: Literal["number", "text", "phrase", "word", "words"]
    choices: tuple[str, ...] = ()
    low: int | None = None
    high: int | None = None  # of a number, or of a text's length
    capitals: bool = False
    optional: bool = False  # some rows have no such key

    @property
    def name(self) -> str:
        return "_".join(self.path)

    def of(self, row: JsonObject) -> Any:
        """None if the row does not use it."""
        if self.optional and self.path[0] not in row:
            return None
        value: Any = row
        for key in self.path:
            value = value[key]
        return value

    def put(self, row: JsonObject, value: object) -> None:
        for key in self.path[:-1]:
            row = row.setdefault(key, {})
        row[self.path[-1]] = value

    def cell(self, row: JsonObject) -> str:
        if (value := self.of(row)) is None:
            return ""
        if self.kind == "text":
            return text_cell(value)
        return " ".join(value) if self.kind == "words" else str(value)

    def read(self, cell: str) -> object:
        """The value of a cell that is not blank, or None if it says nothing. Raises ValueError."""
        if self.name == ART and cell.lower() in (*DASHES, "none", "n/a"):
            return None
        if self.kind == "text":
            guarded = cell.startswith("'") and NOT_TAKEN_AS_TEXT.match(cell)
            text = unicodedata.normalize("NFC", cell[1:] if guarded else cell)
            text = text.replace("\r\n", "\n").translate(PLAIN_TEXT)
            return " ".join(text.split()) if self.name == "name" else text
        cell = unicodedata.normalize("NFKC", cell).removeprefix("'")
        if cell in DASHES or (self.kind == "words" and cell.lower() in ("none", "n/a")):
            return 0 if self.kind == "number" and (self.low or 0) <= 0 else None
        if self.kind == "phrase":
            return cell
        if self.kind == "number":
            return _whole_number(cell)
        if self.kind == "word":
            word = re.sub(r"[\s-]+", "_", cell.lower())
            short = re.sub(r"_rooms?$", "", word)  # the rulebook's "Living Room" is `living`
            return short if short in self.choices else word
        cell = re.sub(r" ?: ?", ":", cell.upper() if self.capitals else cell.lower())
        return [word for word in LIST_SEPARATORS.split(cell) if word]


def columns_of(model: type[BaseModel], rows: list[JsonObject]) -> list[Column]:
    """A row's fields as columns, the name first. `rows` are the game's own, to learn from."""
    return sorted(_columns(model, rows, ()), key=lambda column: column.name != "name")


def _columns(
    model: type[BaseModel], rows: list[JsonObject], above: tuple[str, ...]
) -> Iterator[Column]:
    for key, field in model.model_fields.items():
        path, kind, optional = (*above, key), field.annotation, field.exclude_if is not None
        values = [row[key] for row in rows if key in row]
        bounds = {
            bound: getattr(rule, bound)
            for rule in field.metadata
            for bound in ("ge", "le", "max_length")
            if hasattr(rule, bound)
        }
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            yield from _columns(kind, values, path)
        elif kind is int:
            yield Column(
                path, "number", low=bounds.get("ge"), high=bounds.get("le"), optional=optional
            )
        elif key in PHRASES:
            yield Column(path, "phrase", optional=optional)
        elif key in PROSE:
            yield Column(path, "text", high=bounds.get("max_length"), optional=optional)
        elif get_origin(kind) is list:
            capitals = "".join(word for words in values for word in words).isupper()
            yield Column(path, "words", _literals(get_args(kind)[0]), capitals=capitals)
        else:
            used = () if key == "id" else tuple(dict.fromkeys(values))
            yield Column(path, "word", _literals(kind) or used, optional=optional)


def _literals(kind: object) -> tuple[str, ...]:
    return get_args(kind) if get_origin(kind) is Literal else ()


def _whole_number(cell: str) -> int:
    text = UNITS.sub("", re.sub(r"[−–]", "-", cell).strip())
    text = re.sub(r"^\((.*)\)$", r"-\1", text)  # as accountants write it
    text = re.sub(r"(?<=\d)[ '’](?=\d{3}\b)", "", text)
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", text):
        joined, short = re.sub(r"[.,]", "", text), text[:-4]
        raise ValueError(f"{quote(cell)} may mean {joined} or about {short}; write digits only")
    if re.fullmatch(r"[+-]?\d{1,18}(?:[.,]\d{0,18})?(?:[eE][+-]?\d{1,2})?", text):
        number = Decimal(text.replace(",", "."))
        if number == int(number):
            return int(number)
    raise ValueError(f"should be a whole number, not {quote(cell)}")
