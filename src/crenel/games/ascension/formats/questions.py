"""What a page may ask about the card language, so that it keeps no copy of it."""

from typing import Annotated, Any

from pydantic import Field, ValidationError
from typing_extensions import TypedDict

from crenel.components.schema import Part, validated
from crenel.core.adapters.printing import Family
from crenel.core.errors import BadComponents, CrenelError
from crenel.games.ascension.components import language, schema
from crenel.games.ascension.components.cards import card_of
from crenel.games.ascension.components.expansions import is_ours
from crenel.games.ascension.components.schema import CardRow
from crenel.games.ascension.formats.types import Words
from crenel.games.ascension.formats.wording import (
    drawing_of,
    family_of,
    in_both,
    picture_of,
    say,
    wording,
)
from crenel.games.ascension.model import steps
from crenel.games.ascension.model.cards import CASTLE, NO_ROW, ROWS, Row
from crenel.games.ascension.model.steps import Verb, When, Whom
from crenel.util.json_data import JsonObject


class VerbEntry(TypedDict):
    word: Verb
    label: Words
    help: Words
    targets: list[Whom]


class TargetEntry(TypedDict):
    word: Whom
    label: Words
    help: Words
    whens: list[When]


class WhenEntry(TypedDict):
    word: When
    label: Words
    help: Words


class CardLimits(TypedDict):
    steps: int
    count: int
    needs: int
    copies: int
    plays: int
    triggers: int


class Vocabulary(TypedDict):
    verbs: list[VerbEntry]
    targets: list[TargetEntry]
    whens: list[WhenEntry]
    limits: CardLimits


class WrittenStep(TypedDict):
    verb: Verb
    count: int
    target: Whom


class Face(TypedDict):
    name: Words
    text: Words
    does: Words
    note: Words
    steps: list[WrittenStep]
    family: Family
    drawing: str
    picture: str
    row: Row | None
    height: int
    ours: bool


class CardFault(TypedDict):
    key: str | None
    step: int | None
    word: str | None
    nearest: str | None
    mended: str | None
    message: str


class CheckedCard(TypedDict):
    card: CardRow | None
    face: Face | None
    fault: CardFault | None


class Faces(TypedDict):
    faces: dict[str, Face]


ANSWERS = {"vocabulary": Vocabulary, "card": CheckedCard, "faces": Faces}


class CardQuestion(Part):
    card: Annotated[dict[str, Any], Field(max_length=50)]


class FacesQuestion(Part):
    cards: Annotated[list[CardRow], Field(max_length=schema.KIND_LIMIT)]


def vocabulary(_question: JsonObject) -> Vocabulary:
    def words(kind: str, word: str, part: str) -> Words:
        return in_both(lambda each: say(each, f"{kind}.{word.replace(' ', '_')}.{part}"))

    return {
        "verbs": [
            {
                "word": verb,
                "label": words("verb", verb, "label"),
                "help": words("verb", verb, "help"),
                "targets": [*targets],
            }
            for verb, targets in language.TARGETS_OF.items()
        ],
        "targets": [
            {
                "word": target,
                "label": words("target", target, "label"),
                "help": words("target", target, "help"),
                "whens": [*(language.WITH_ATTACKER if target == "attacker" else steps.WHENS)],
            }
            for target in steps.TARGETS
        ],
        "whens": [
            {
                "word": when,
                "label": words("when", when, "label"),
                "help": words("when", when, "help"),
            }
            for when in steps.WHENS
        ],
        "limits": {
            "steps": steps.STEP_LIMIT,
            "count": steps.COUNT_LIMIT,
            "needs": schema.NEEDS_LIMIT,
            "copies": schema.COPIES_LIMIT,
            "plays": steps.PLAY_LIMIT,
            "triggers": steps.TRIGGER_LIMIT,
        },
    }


def check_card(question: JsonObject) -> JsonObject:
    """A `CheckedCard`. A wrong card is an answer and no error, since one is typed half done."""
    given = validated(CardQuestion, question, CrenelError, "question").card
    try:
        row = validated(CardRow, {"copies": 1, **given}, BadComponents, "")
    except BadComponents as error:
        return {"card": None, "face": None, "fault": _fault(given, str(error).removeprefix(": "))}
    shown = face(row) if row.does else None
    return {"card": row.model_dump(mode="json"), "face": shown, "fault": None}


def faces(question: JsonObject) -> Faces:
    rows = validated(FacesQuestion, question, CrenelError, "question").cards
    return {"faces": {row.id: face(row) for row in rows if row.does}}


def _fault(given: JsonObject, message: str) -> CardFault:
    fault: CardFault = {
        "key": None,
        "step": None,
        "word": None,
        "nearest": None,
        "mended": None,
        "message": message,
    }
    try:
        CardRow.model_validate({"copies": 1, **given})
    except ValidationError as failure:
        first = failure.errors()[0]
        fault["key"] = str(first["loc"][0]) if first["loc"] else None
        if isinstance(wrong := first.get("ctx", {}).get("error"), language.WrongWord):
            fault["step"], fault["word"], fault["nearest"] = wrong.step, wrong.word, wrong.nearest
            fault["mended"] = language.mended(str(given.get("does")), wrong)
    return fault


def face(row: CardRow) -> Face:
    card = card_of(row)
    return {
        "name": in_both(lambda each: wording(row, each).name),
        "text": in_both(lambda each: wording(row, each).text),
        "does": in_both(lambda each: wording(row, each).does),
        "note": in_both(lambda each: wording(row, each).note),
        "steps": [
            {"verb": steps.VERBS[s.verb], "count": s.count, "target": steps.TARGETS[s.target]}
            for s in language.read_steps(row.does)
        ],
        "family": family_of(card),
        "drawing": drawing_of(row),
        "picture": picture_of(card),
        "row": None if card.row == NO_ROW else ROWS[card.row],
        "height": card.strength if card.row == CASTLE else 0,
        "ours": is_ours(row),
    }
