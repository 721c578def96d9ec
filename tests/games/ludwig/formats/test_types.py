"""The answers to the questions have their declared types. Conformance checks the other types."""

import json

import pytest
from pydantic import ConfigDict, TypeAdapter

from crenel.games import engine_class
from tests.games.ludwig.scenes import WINGS, ask, laid


@pytest.mark.parametrize(
    ("question", "tiles", "more", "key"),
    [
        ("score", WINGS, {"bonus_cards": ["corridor"], "money": 12000}, "bonus_cards"),
        ("score", [*WINGS, laid("Sauna", 50, 50)], {}, "illegal"),
        ("placements", WINGS, {"tile": "Sauna"}, "placements"),
    ],
)
def test_an_answer_has_its_declared_type(question, tiles, more, key):
    answer, declared = ask(question, tiles, **more), engine_class("ludwig").data_types.answers
    assert answer[key]
    checker = TypeAdapter(list[declared[question]], config=ConfigDict(strict=True, extra="forbid"))
    checker.validate_json(json.dumps([answer]))
