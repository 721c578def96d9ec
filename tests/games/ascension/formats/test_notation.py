"""Moves as numbers and as text."""

import pytest

import crenel
from tests.games.ascension.tables import refusal, table
from tests.playing import legal_texts, play


def test_moves_are_in_the_components_order_with_rivals_in_playing_order():
    hands = ["roof", "wrath thief barricade tower", "roof"]
    state = play(table(hands, ["granary", "tower", "tower tower watchtower"]), "pass")
    assert dict(zip(state.legal_moves(), legal_texts(state), strict=True)) == {
        0: "pass",
        1: "play tower",
        7: "play barricade castle 0",
        21: "play thief 2",
        22: "play thief 0",
        25: "play wrath 2 castle 0",
        26: "play wrath 2 castle 1",
        29: "play wrath 2 yard 0",
        43: "play wrath 0 yard 0",
    }
    assert [crenel.load("ascension", n).move_count for n in (2, 3, 4)] == [68, 152, 211]


@pytest.mark.parametrize(
    "text", ["PLAY Wrath 1 Castle 0", "wrath 1 castle 0", " wrath  01 castle 0"]
)
def test_notation_forgives_case_spaces_and_a_missing_verb(text):
    state = table(["wrath", ""], ["", "tower"])
    assert state.move_text(state.parse_move(text)) == "play wrath 1 castle 0"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pas", "did you mean 'pass'"),
        ("play towr", "did you mean 'tower'"),
        ("play", "write 'play CARD'"),
        ("pass 1", "write 'pass'"),
        ("play tower 1", "write 'play tower'"),
        ("play thief", "write 'play thief SEAT'"),
        ("play thief ١", "write 'play thief SEAT'"),
        ("play barricade 0 castle 0", r"write 'play barricade castle\|yard INDEX'"),
        ("play wrath 1 moat 0", r"write 'play wrath SEAT castle\|yard INDEX'"),
        ("aim 1 castle -1", r"write 'aim SEAT castle\|yard INDEX'"),
        ("discard thief 1", "write 'discard thief'"),
    ],
)
def test_unreadable_text_is_told_what_to_write(text, message):
    with pytest.raises(crenel.UnreadableMove, match=message):
        table(["", ""]).parse_move(text)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("play tower", "not_in_hand"),
        ("play giant 9 castle 99", "not_in_hand"),
        ("play wrath 1 castle 1", "no_structure"),
        ("play wrath 1 castle 4", "no_structure"),
        ("play wrath 1 yard 999", "no_structure"),
        ("play wrath 2 castle 0", "not_a_rival"),
        ("aim 1 castle 0", "must_play"),
        ("look 0", "must_play"),
        ("discard wrath", "must_play"),
    ],
)
def test_readable_text_gets_the_precise_refusal(text, code):
    assert refusal(table(["wrath", ""], ["", "tower granary"]), text) == code


def test_a_move_of_another_step_names_the_present_one():
    state = play(
        table(["tower", "roof"], ["watchtower watchtower"], pile="roof", hand_limit=1), "pass"
    )
    assert refusal(state, "play tower") == "must_look"
    play(state, "decline")
    assert refusal(state, "pass") == "must_discard"
    assert refusal(state, "discard giant") == "not_in_hand"
