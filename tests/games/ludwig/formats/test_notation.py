import re
from pathlib import Path
from typing import get_args

import pytest

import crenel
from crenel.core.refusal import Refusal
from crenel.games.ludwig.formats import events, notation
from crenel.games.ludwig.formats.types import Event
from crenel.games.ludwig.rules import refusals
from tests.games.ludwig.scenes import holding, laid, refusal, scene
from tests.playing import legal_texts

ROOMS = ["Queen's Bedroom", "9 Pin Alley"]


def test_moves_keep_their_numbers_and_order():
    state = scene(market=ROOMS)
    assert state.game.move_count == 3693
    assert list(zip(state.legal_moves(), legal_texts(state), strict=True)) == [
        (27, "buy Queen's Bedroom"),
        (28, "buy 9 Pin Alley"),
        (33, "buy Hallway"),
        (34, "buy Hallway down"),
        (35, "buy Stairs"),
        (36, "bank"),
    ]
    state = holding(scene(castle=[laid("Foyer", 0, 0)]), "Stairs")
    assert state.legal_moves() == [217, 228, 239]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("BUY  queen’s bedroom ", "buy Queen's Bedroom"),
        ("buy ９ pin alley", "buy 9 Pin Alley"),
        ("Buy hallway DOWN", "buy Hallway down"),
        ("Bank", "bank"),
    ],
)
def test_case_and_spacing_are_forgiven(typed, text):
    state = scene(market=ROOMS)
    assert state.move_text(state.parse_move(typed)) == text


@pytest.mark.parametrize("typed", ["place -3,1,0", "place -3, 1, 0", "PLACE -3 1 0"])
def test_a_placement_may_be_spaced(typed):
    state = holding(scene(castle=[laid("Foyer", 0, 0)]), "Stairs")
    assert state.move_text(state.parse_move(typed)) == "place -3,1,0"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("bye Kitchen", "unknown move 'bye'; did you mean 'buy'"),
        ("buy Kichen", "unknown tile 'Kichen'; did you mean 'Kitchen'"),
        ("buy", "write it like 'buy Kitchen'"),
        ("bank 5000", "write it like 'bank'"),
        ("place 1,2", "write it like 'place 3,-1,2'"),
        ("place 1,2,4", "write it like 'place 3,-1,2'"),
        ("price Kitchen", "write it like 'price Throne Room 4000'"),
    ],
)
def test_unreadable_text_says_what_is_wrong(typed, message):
    with pytest.raises(crenel.UnreadableMove, match=re.escape(message)):
        scene().parse_move(typed)


def test_a_move_of_another_decision_is_refused_as_such():
    state = scene(market=ROOMS)
    others = [example for phase, example in notation.VERBS.values() if phase != "turn"]
    assert {refusal(state, text) for text in others} == {"wrong_phase"}
    assert refusal(state, "buy Foyer") == refusal(state, "buy Study") == "not_in_market"


def test_the_reference_lists_every_verb_refusal_and_event():
    page = (Path(__file__).parents[4] / "docs/games/ludwig-data.md").read_text(encoding="utf-8")
    codes = [each.code for each in vars(refusals).values() if isinstance(each, Refusal)]
    kinds = [kind for each in get_args(Event) for kind in get_args(each.__annotations__["kind"])]
    assert len(kinds) == len(events.READERS)
    names = [*codes, *notation.VERBS, *kinds, *scene().view(1)]
    assert [name for name in names if f"`{name}`" not in page] == []
