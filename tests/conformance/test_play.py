"""A game runs to its end, keeps its accounts and refuses what it does not offer."""

import copy
import json
import pickle

import pytest

import crenel
from crenel.core.internals import engine_of, moves_of, position_of
from tests.playing import finished, truth


def test_every_decision_has_moves_and_balanced_accounts(case, states):
    for state in states:
        case.kit.check_accounts(state)
    for state in states[:-1]:
        moves = state.legal_moves()
        assert moves == sorted(set(moves))
        assert 0 <= moves[0] <= moves[-1] < state.game.move_count
        assert state.seat in range(case.players)
        assert state.outcome is None


def test_the_end_has_an_outcome_and_no_moves(case, states):
    end = states[-1]
    outcome = end.outcome
    assert (end.seat, end.legal_moves()) == (None, [])
    assert len(outcome.scores) == case.players
    assert [sum(parts.values()) for parts in outcome.parts] == outcome.scores
    assert {outcome.scores[seat] for seat in outcome.winners} == {max(outcome.scores)}
    assert outcome.cut_off == (outcome.reason == "turn_limit")
    with pytest.raises(crenel.IllegalMove, match="the game is over"):
        end.play(0)


def test_a_move_that_is_not_offered_is_refused_and_changes_nothing(some_states, rng):
    for state in some_states:
        before, legal, count = pickle.dumps(state), state.legal_moves(), state.game.move_count
        near = {move + step for move in rng.sample(legal, min(20, len(legal))) for step in (-1, 1)}
        others = {*range(-1, 80), *rng.sample(range(count), min(80, count)), *near, count, 2**70}
        for move in [*(others - set(legal)), None, "0", 0.0, True]:
            with pytest.raises(crenel.IllegalMove, match=r"\w+ \w+"):
                state.play(move)
        assert pickle.dumps(state) == before
        assert state.legal_moves() == legal


def test_every_offered_move_can_be_played_and_leads_on(case, some_states, rng):
    for state in some_states:
        legal = state.legal_moves()
        for move in rng.sample(legal, min(8, len(legal))):
            after = state.copy()
            after.play(move)
            case.kit.check_accounts(after)
            assert bool(after.legal_moves()) == (after.outcome is None)


def test_notation_round_trips(states, rng):
    for state in states:
        legal = state.legal_moves()
        for move in rng.sample(legal, min(12, len(legal))):
            assert state.parse_move(state.move_text(move)) == move


def test_garbled_notation_is_refused_or_names_a_legal_move(some_states, rng):
    for state in some_states:
        for text in ("", "frobnicate", "\0", "9" * 5000, None):
            with pytest.raises(crenel.IllegalMove):
                state.parse_move(text)
        legal = state.legal_moves()
        for move in rng.sample(legal, min(3, len(legal))):
            text = state.move_text(move)
            for junk in ("", " ", "-1", "0", "7", "9" * 40, "²", "٣", "x", ",", "\ud800"):
                cut = rng.randrange(len(text) + 1)
                try:
                    parsed = state.parse_move(text[:cut] + junk + text[cut + rng.randrange(3) :])
                except crenel.IllegalMove:
                    continue
                assert parsed in legal


def test_all_that_is_shown_is_plain_json(case, some_states, states):
    for state in some_states:
        described = [state.describe(move) for move in state.legal_moves()[:10]]
        obstacles = (
            [] if state.seat is None else engine_of(state.game).obstacles(position_of(state))
        )
        views = [state.view(seat) for seat in (None, *range(case.players))]
        shown = [described, obstacles, views, truth(state)]
        assert json.loads(json.dumps(shown)) == shown
        assert all("kind" in each for each in described)
        assert all({"kind", "refusal"} <= each.keys() for each in obstacles)
    events = states[-1].events(0)
    assert json.loads(json.dumps(events)) == events
    assert all("kind" in event for event in events)


def test_changing_what_is_shown_changes_no_state(some_states):
    def wreck(data):
        if isinstance(data, list | dict):
            for item in list(data.values() if isinstance(data, dict) else data):
                wreck(item)
            data.clear()

    def shown(state):
        moves = state.legal_moves()
        return [moves, state.view(0), state.events(0), [state.describe(m) for m in moves[:5]]]

    for state in some_states[::3]:
        before = json.dumps(shown(state))
        wreck(shown(state))
        assert json.dumps(shown(state)) == before


def test_events_only_grow(case, states):
    for seat in (None, case.players - 1):
        story = states[-1].events(seat)
        for state in states[:: len(states) // 6 + 1]:
            so_far = state.events(seat)
            assert so_far == story[: len(so_far)]


@pytest.mark.parametrize(
    "clone",
    [copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))],
    ids=["copy", "pickle"],
)
def test_a_clone_is_independent_and_has_the_same_future(clone, states, some_states, rng):
    moves = states[-1]._moves()
    for state in some_states:
        before = pickle.dumps(state)
        twin = clone(state)
        assert twin.legal_moves() == state.legal_moves()
        for move in moves[len(moves_of(state)) :]:
            twin.play(move)
        assert pickle.dumps(twin) == pickle.dumps(states[-1])
        assert pickle.dumps(state) == before
    assert finished(clone(rng.choice(states))).outcome is not None
