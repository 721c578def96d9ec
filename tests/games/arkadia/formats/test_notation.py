import pytest

import crenel
from tests.games.arkadia.positions import placing_a_piece, position, refusal
from tests.playing import legal_texts, play


def numbered(state):
    return dict(zip(state.legal_moves(), legal_texts(state), strict=True))


def test_move_numbers_and_their_order_are_pinned():
    game = crenel.load("arkadia", rules="rulebook")
    assert game.move_count == 5 + 28 + 28 + 8 + 3 * 192 + 40 + 4 * 85
    state = position("AA.. #### #### ####", "rulebook", cards=["spice residence"], neutrals=1)
    assert list(numbered(state).items()) == [
        (6, "card spice residence"),
        (87, "worker c1"),
        (88, "worker d1"),
        (103, "neutral c1"),
        (104, "neutral d1"),
    ]
    assert numbered(play(state, "card spice residence")) == {61: "turn 0"}
    assert numbered(play(state, "turn 0")) == {71: "lay c1"}
    play(state, "lay c1")
    assert state.parse_move("draw") == 4
    assert list(numbered(play(state, "draw")).items())[9:11] == [
        (126, "castle cloth d4"),
        (127, "castle spice a2"),
    ]
    play(state, "castle cloth a2", "castle cloth b2")
    assert numbered(state) == {2: "end", 3: "banner"}
    assert numbered(play(state, "banner")) == {2: "end", 157: "sell 1 cloth", 242: "sell 1 spice"}


def test_letter_case_and_spacing_do_not_matter():
    state = play(position(), "  CARD  Cloth\tResidence ", "Turn 0 FLIPPED")
    assert state.move_text(state.parse_move("LAY C1")) == "lay c1"


def test_every_name_of_an_orientation_is_read_and_the_first_is_written():
    state = play(position(), "card cloth residence")
    assert legal_texts(state) == ["turn 0", "turn 90"]
    assert state.move_text(state.parse_move("turn 270 flipped")) == "turn 90"
    with pytest.raises(crenel.IllegalMove) as error:
        state.play(state.legal_moves()[-1] + 1)
    assert error.value.code == "no_such_turn"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("wroker c1", "did you mean 'worker'"),
        ("card cloht farm", "did you mean 'cloth'"),
        ("card cloth tavren", "did you mean 'tavern'"),
        ("card cloth", "like 'card cloth tavern'"),
        ("pass now", "like 'pass'"),
        ("worker 1c", "'1c' is not a square"),
        ("worker c٣", "is not a square"),
        ("turn 45", "unknown turn '45'"),
        ("turn", "like 'turn 90 flipped'"),
        ("sell 0 cloth", "like 'sell 7 cloth'"),
        ("sell ² cloth", "like 'sell 7 cloth'"),
        ("", "unknown move"),
    ],
)
def test_unreadable_text_is_told_what_is_wrong(text, cause):
    with pytest.raises(crenel.UnreadableMove, match=cause):
        position().parse_move(text)


@pytest.mark.parametrize(
    "text", ["turn 0", "lay c1", "lay z9", "worker z9", "draw", "take cloth farm", "sell 999 cloth"]
)
def test_a_move_of_another_phase_is_refused_as_such(text):
    assert refusal(placing_a_piece(), text) == "wrong_phase"
