"""The option `lot=anywhere`."""

import pickle

import pytest

import crenel
from crenel.core.internals import engine_of, position_of
from crenel.games.arkadia.geometry.square_names import cell_name
from tests.games.arkadia.positions import BOTH_RULE_SETS, refusal
from tests.playing import decisions, truth


def lot_of(state):
    return tuple(state.view(None)["board"]["lot"]["at"])


def squares_from(left, top):
    return {(left + x, top + y) for x in range(4) for y in range(3)}


@BOTH_RULE_SETS
def test_chance_picks_among_all_the_places_that_cover_no_camp(rules):
    game = crenel.load("arkadia", rules=rules, lot="anywhere")
    board = game.components["board"]
    clear = {
        (left, top)
        for left in range(16 - 3)
        for top in range(12 - 2)
        if all(board[y][x] == "." for x, y in squares_from(left, top))
    }
    assert len(clear) == 12
    assert {lot_of(game.new(seed)) for seed in range(100)} == clear


def test_a_sample_a_pickle_the_events_and_the_observation_have_the_same_lot():
    game = crenel.load("arkadia", lot="anywhere")
    encoding = engine_of(game).observation()
    for state in map(game.new, range(5)):
        at = lot_of(state)
        assert lot_of(state.sample(1, 9)) == lot_of(pickle.loads(pickle.dumps(state))) == at
        assert state.events(None)[0] == {"kind": "lot", "at": list(at)}
        assert truth(state)["lot"] == cell_name(at)
        ys, xs = encoding.named(encoding.encode(position_of(state), 0))["lot"].nonzero()
        assert set(zip(xs, ys, strict=True)) == squares_from(*at)


@BOTH_RULE_SETS
def test_castle_pieces_are_named_previewed_told_and_shown_where_the_lot_lies(rules):
    game = crenel.load("arkadia", rules=rules, lot="anywhere")
    state = next(each for each in map(game.new, range(99)) if abs(lot_of(each)[0] - 6) > 3)
    placed = []
    for move in decisions(state, "easy"):
        if (preview := state.describe(move))["kind"] == "castle":
            placed.append(tuple(preview["at"]))
            assert state.move_text(move).endswith(cell_name(placed[-1]))
            assert state.parse_move(state.move_text(move)) == move
            assert refusal(state, "castle cloth g5") == "not_on_rim"
    assert placed == [tuple(each["at"]) for each in state.events(0) if each["kind"] == "castle"]
    rim = {tuple(each["at"]) for each in state.view(0)["castle"]["squares"]}
    assert set(placed) == rim < squares_from(*lot_of(state))


def test_version_1_has_no_such_option():
    with pytest.raises(crenel.BadSetup, match="needs rules version 2"):
        crenel.load("arkadia", rules_version=1, lot="anywhere")
