"""A record taken at any decision replays to the same future."""

import pickle

import crenel
from crenel.core.internals import moves_of
from crenel.records.record import digest_of


def test_a_record_replays_to_the_same_future(states, some_states):
    moves = states[-1]._moves()
    for state in some_states[1::3] + states[-1:]:
        replayed = crenel.Record.from_json(crenel.Record.of(state).to_json()).replay()
        assert pickle.dumps(replayed) == pickle.dumps(state)
        for move in moves[len(moves_of(state)) :]:
            replayed.play(move)
        assert digest_of(replayed) == digest_of(states[-1])
        assert replayed.outcome == states[-1].outcome


def test_the_recorded_moves_pass_through_every_decision(states):
    record = crenel.Record.from_json(crenel.Record.of(states[-1]).to_json())
    replayed = record.game.new(record.seed)
    for state, text in zip(states[:-1], record.moves, strict=True):
        assert digest_of(replayed) == digest_of(state)
        replayed.play(replayed.parse_move(text))
