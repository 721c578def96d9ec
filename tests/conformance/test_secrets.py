"""Nothing that a seat is given depends on what it does not know."""

import pickle

import pytest

import crenel
from crenel.core.chance import seeded
from crenel.core.internals import engine_of, position_of
from tests.playing import finished, truth


def offered(state):
    """All that the mover is told about its choices."""
    moves = state.legal_moves()
    spread = moves[:: len(moves) // 12 + 1]
    described = [(state.move_text(m), state.describe(m), state.reveals(m)) for m in spread]
    return moves, described, engine_of(state.game).obstacles(position_of(state))


def seats_of(state, rng):
    return {rng.randrange(state.game.players), state.seat} - {None}


def disguised(case, state, seat, rng):
    twin = case.kit.disguise(state, seat, rng)
    position_of(twin).chance = seeded(rng.getrandbits(128))
    return twin


def test_a_sample_looks_the_same_to_its_seat_and_is_valid(case, some_states, rng):
    for state in some_states:
        for seat in seats_of(state, rng):
            sample = state.sample(seat, rng.getrandbits(128))
            case.kit.check_accounts(sample)
            assert sample.seat == state.seat
            assert sample.view(seat) == state.view(seat)
            assert sample.view(None) == state.view(None)
            assert sample.events(seat) == state.events(seat)
            if seat == state.seat:
                assert offered(sample) == offered(state)


def test_a_sample_plays_on_to_a_valid_end(case, states, rng):
    for state in rng.sample(states, 2):
        sample = state.sample(rng.randrange(case.players), 1)
        case.kit.check_accounts(finished(sample, case.bot))
        assert sample.outcome is not None


def test_a_sample_holds_only_its_seats_past(case, states):
    state = states[len(states) // 2]
    sample = state.sample(0, 1)
    for other in range(1, case.players):
        assert sample.events(other) == state.events(None)
    assert sample._moves() == []
    with pytest.raises(crenel.BadRecord, match="sample"):
        crenel.Record.of(sample)


def test_samples_vary_with_their_seed_and_leave_the_state_alone(states):
    state = states[0]
    before = pickle.dumps(state)
    assert len({str(truth(state.sample(0, seed))) for seed in range(12)}) > 1
    assert pickle.dumps(state) == before


def test_states_that_differ_only_in_unknowns_look_alike(case, some_states, rng):
    differed = 0
    for state in some_states:
        for seat in seats_of(state, rng):
            for twin in (disguised(case, state, seat, rng), state.sample(seat, 99)):
                case.kit.check_accounts(twin)
                differed += truth(twin) != truth(state)
                assert twin.view(seat) == state.view(seat)
                assert twin.events(seat) == state.events(seat)
                assert pickle.dumps(twin.sample(seat, 5)) == pickle.dumps(state.sample(seat, 5))
                if seat == state.seat:
                    assert offered(twin) == offered(state)
    assert differed


def test_a_move_that_reveals_nothing_shows_its_mover_no_secret(case, states, rng):
    """Such a move may be previewed and taken back, so its result must follow from the view."""
    for state in rng.sample(states[:-1], min(40, len(states) - 1)):
        seat, move = state.seat, rng.choice(state.legal_moves())
        if state.reveals(move):
            continue
        after, twin = state.copy(), disguised(case, state, seat, rng)
        after.play(move)
        twin.play(move)
        assert position_of(after).chance.words() == position_of(state).chance.words()
        assert (after.seat, after.outcome) == (twin.seat, twin.outcome)
        assert after.view(seat) == twin.view(seat)
        assert after.events(seat) == twin.events(seat)
        if after.seat == seat:
            assert offered(after) == offered(twin)
