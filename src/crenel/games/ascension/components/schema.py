"""The components file: one table of cards."""

import operator
import re
import unicodedata
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from crenel.components.schema import ID_LIMIT, Components, Name, Part, id_from
from crenel.games.ascension.components import language
from crenel.games.ascension.model.cards import EFFECTS, USUAL
from crenel.games.ascension.model.steps import VERBS, WHENS
from crenel.util.quoting import quote, unknown

KIND_LIMIT = 40
HEIGHT_LIMIT = 12
STRENGTH_LIMIT = 9
NEEDS_LIMIT = 9
TEXT_LIMIT = 300
PLAYED_ALONE = ("tower", "blessing", "wizard", "barricade")
# The zero-width joiners are part of emoji and of some scripts' spelling.
PRINTABLE = r"^(?:[^\p{C}]|[\n\u200c\u200d])*$"

COPIES_LIMIT = 99
COUNTS = ("copies_2p", "copies_3p", "copies_4p")
EACH_TURN = ("granary", "watchtower")

Copies = Annotated[int, Field(ge=0, le=COPIES_LIMIT)]
# A key that a row does not use is not written, so that stored set-ups and records stay as they are.
IF_USED = Field(exclude_if=operator.not_)


class CardRow(Part):
    """A printed card has `effect` and `strength`. A designed one has `does` and `when`."""

    shorthands: ClassVar = {"copies": COUNTS}
    alternatives: ClassVar = (("effect", "strength", "needs"), ("does", "when", "needs"))

    name: Name
    id: str
    effect: Annotated[str, Field(json_schema_extra={"enum": [*EFFECTS]}), IF_USED] = ""
    does: Annotated[str, Field(max_length=language.DOES_LIMIT), IF_USED] = ""
    when: Annotated[str, Field(json_schema_extra={"enum": [*WHENS]}), IF_USED] = ""
    copies_2p: Copies
    copies_3p: Copies
    copies_4p: Copies
    strength: Annotated[int, Field(ge=1, le=STRENGTH_LIMIT), IF_USED] = 0
    needs: Annotated[int, Field(ge=1, le=HEIGHT_LIMIT)]
    text: Annotated[str, Field(max_length=TEXT_LIMIT, pattern=PRINTABLE)] = ""
    # A stored picture's id, or a file's name. The rules never read it.
    art: Annotated[str, Field(max_length=TEXT_LIMIT, pattern=PRINTABLE), IF_USED] = ""

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, row: Any) -> Any:
        if not isinstance(row, dict):
            return row
        for key in row:
            if key not in cls.model_fields and key != "copies":
                raise ValueError(unknown("key", key, [*cls.model_fields, "copies"]))
        row = {
            key: _as_typed(value)
            for key, value in row.items()
            if key not in ("effect", "does", "when") or not _is_blank(value)
        }
        name = row.get("name")
        usual = {"id": id_from(name if isinstance(name, str) else "")}
        if "copies" in row:
            row = dict.fromkeys(COUNTS, _checked_copies(row.pop("copies"))) | row
        return usual | (_designed(row) if "does" in row else _printed(row))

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
        if effect in EFFECTS:
            return effect
        if re.split(r"[\s_;]", effect.lower())[0] in VERBS:
            raise ValueError(f"unknown effect {quote(effect)}; steps go under 'does', not 'effect'")
        raise ValueError(unknown("effect", effect, EFFECTS))

    @field_validator("does")
    @classmethod
    def _known_steps(cls, does: str) -> str:
        does = language.tidied(does)
        language.read_steps(does)
        if len(does) > language.DOES_LIMIT:
            raise ValueError(f"should have at most {language.DOES_LIMIT} characters")
        return does

    @field_validator("when")
    @classmethod
    def _fits_the_steps(cls, text: str, row: ValidationInfo) -> str:
        when = language.read_when(text)
        if does := row.data.get("does"):
            language.standing_step(language.read_steps(does), when)
        return when

    @model_validator(mode="after")
    def _needs_fit_the_effect(self) -> Self:
        if self.effect in PLAYED_ALONE and self.needs != 1:
            raise ValueError(f"a {self.effect} is played alone, so needs must be 1")
        if self.does and self.needs != 1:
            laid = language.standing_step(language.read_steps(self.does), self.when)
            if laid is not None or self.when == "destroyed":
                raise ValueError("this card is laid in the village alone, so needs must be 1")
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


def _printed(row: dict[str, Any]) -> dict[str, Any]:
    if "effect" not in row:
        raise ValueError("'effect' is missing; give that, or steps under 'does'")
    effect = row["effect"] if isinstance(row["effect"], str) else ""
    # A spreadsheet may fill the column for every row, and the effect settles it.
    when = row.pop("when", None)
    fitting = ("played", "each turn") if effect in EACH_TURN else ("played",)
    if when is not None and (not isinstance(when, str) or language.read_when(when) not in fitting):
        raise ValueError(f"an effect has its own time, so when = {quote(when)} needs 'does'")
    strength, needs = USUAL.get(effect, (1, 1))
    return {"strength": strength, "needs": needs, **row}


def _designed(row: dict[str, Any]) -> dict[str, Any]:
    if "effect" in row:
        raise ValueError("a card has 'effect' or 'does', not both")
    if "strength" in row:
        raise ValueError("'strength' is for an effect; with 'does', a step has its own count")
    return {"when": "played", "needs": 1, **row}


def _checked_copies(copies: object) -> object:
    if type(copies) is not int or not 0 <= copies <= COPIES_LIMIT:
        raise ValueError(
            f"copies should be a whole number from 0 to {COPIES_LIMIT}, not {quote(copies)}"
        )
    return copies


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip("; \t\r\n"))


def _as_typed(value: object) -> object:
    """One spelling for text that looks the same, whichever system saved it."""
    if not isinstance(value, str) or len(value) > 4 * TEXT_LIMIT:
        return value
    return unicodedata.normalize("NFC", value).replace("\r\n", "\n").replace("\t", " ")
