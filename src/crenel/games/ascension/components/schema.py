"""The components file: one table of cards."""

import re
import unicodedata
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from crenel.components.schema import ID_LIMIT, Components, Name, Part, id_from
from crenel.games.ascension.model.cards import EFFECTS, USUAL
from crenel.util.quoting import quote, unknown

KIND_LIMIT = 40
HEIGHT_LIMIT = 12
STRENGTH_LIMIT = 9
NEEDS_LIMIT = 9
TEXT_LIMIT = 300
PLAYED_ALONE = ("tower", "blessing", "wizard", "barricade")
# The zero-width joiners are part of emoji and of some scripts' spelling.
PRINTABLE = r"^(?:[^\p{C}]|[\n\u200c\u200d])*$"

Copies = Annotated[int, Field(ge=0, le=99)]


class CardRow(Part):
    name: Name
    id: str
    effect: Annotated[str, Field(json_schema_extra={"enum": [*EFFECTS]})]
    copies_2p: Copies
    copies_3p: Copies
    copies_4p: Copies
    strength: Annotated[int, Field(ge=1, le=STRENGTH_LIMIT)]
    needs: Annotated[int, Field(ge=1, le=HEIGHT_LIMIT)]
    text: Annotated[str, Field(max_length=TEXT_LIMIT, pattern=PRINTABLE)] = ""

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, row: Any) -> Any:
        if not isinstance(row, dict):
            return row
        for key in row:
            if key not in cls.model_fields:
                raise ValueError(unknown("key", key, cls.model_fields))
        row = {key: _as_typed(value) for key, value in row.items()}
        name, effect = row.get("name"), row.get("effect")
        strength, needs = USUAL.get(effect if isinstance(effect, str) else "", (1, 1))
        card_id = id_from(name if isinstance(name, str) else "")
        return {"id": card_id, "strength": strength, "needs": needs, **row}

    @field_validator("id")
    @classmethod
    def _one_word(cls, card_id: str) -> str:
        if len(card_id) > ID_LIMIT or not re.fullmatch(r"[a-z][a-z0-9_]*", card_id):
            raise ValueError(
                f"should be up to {ID_LIMIT} of a-z, 0-9 and _, starting with a letter, "
                f"not {quote(card_id)}"
            )
        return card_id

    @field_validator("effect")
    @classmethod
    def _known_effect(cls, effect: str) -> str:
        if effect not in EFFECTS:
            raise ValueError(unknown("effect", effect, EFFECTS))
        return effect

    @model_validator(mode="after")
    def _needs_fit_the_effect(self) -> Self:
        if self.effect in PLAYED_ALONE and self.needs != 1:
            raise ValueError(f"a {self.effect} is played alone, so needs must be 1")
        if self.effect != "roof" and self.needs > NEEDS_LIMIT:
            raise ValueError(f"needs must be at most {NEEDS_LIMIT}, not {self.needs}")
        return self

    def copies(self, players: int) -> int:
        return {2: self.copies_2p, 3: self.copies_3p, 4: self.copies_4p}[players]


class AscensionComponents(Components):
    table_key = "cards"

    cards: Annotated[list[CardRow], Field(min_length=1, max_length=KIND_LIMIT)]

    @model_validator(mode="after")
    def _cards_differ(self) -> Self:
        for number, row in enumerate(self.cards):
            for earlier in self.cards[:number]:
                if row.name.casefold() == earlier.name.casefold():
                    raise ValueError(f"two cards are named {quote(row.name)}")
                if row.id == earlier.id:
                    raise ValueError(
                        f"{quote(earlier.name)} and {quote(row.name)} both have the id "
                        f"{quote(row.id)}; give one of them another"
                    )
        return self


def _as_typed(value: object) -> object:
    """One spelling for text that looks the same, whichever system saved it."""
    if not isinstance(value, str) or len(value) > 4 * TEXT_LIMIT:
        return value
    return unicodedata.normalize("NFC", value).replace("\r\n", "\n").replace("\t", " ")
