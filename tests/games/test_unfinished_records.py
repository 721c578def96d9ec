"""A game may be saved at any decision, so the digest of every position is frozen.

A finished record pins only its last one, where no attack is being aimed, no tile is in hand and no
reward waits. Those parts of a canonical form are shared with views, which may gain keys.
"""

from hashlib import sha256
from pathlib import Path

import pytest

import crenel
from crenel.records.record import digest_of

GAMES = Path(__file__).parent

# A failure here means that unfinished games saved by an earlier release no longer open.
DIGEST_CHAINS = {
    "arkadia/records/all_pieces.json": "7d0663aa5c6bb9df",
    "arkadia/records/blocked-rulebook.json": "ca93f579f13baf39",
    "arkadia/records/blocked.json": "36b60f4ab18679e1",
    "arkadia/records/second_floor-rulebook.json": "ded78c1ec5628254",
    "arkadia/records/second_floor.json": "43aa02bbc9815d77",
    "arkadia/records/all_pieces-returning-2.json": "89f1433b2c4a9234",
    "arkadia/records/blocked-returning-2.json": "1dca212d2b721282",
    "arkadia/records/second_floor-returning-2.json": "a28b73acf813e5f4",
    "ascension/records/roof-author.json": "ab81c1b8dc8cd6d9",
    "ascension/records/roof.json": "ed927fe89e66d68f",
    "ascension/records/stalemate.json": "05dfb49efbabd556",
    "ascension/records/turn_limit-author.json": "dce12c7581da7e59",
    "ascension/records/turn_limit.json": "9da41aaadf7418f8",
    "ludwig/records/deck.json": "7cbe018c1cc973ff",
    "ludwig/records/deck_solo.json": "3eea060c4188bcd9",
    "ludwig/records/deck-downstairs_order.json": "bba9491e7023faa6",
    "ludwig/records/deck-idle_rounds.json": "f5b7481f65aa554b",
    "ludwig/records/stalemate.json": "fe2f0caf71c30f87",
    "ludwig/records/turn_limit.json": "a0453aba9611e38b",
}


@pytest.mark.parametrize("name", DIGEST_CHAINS)
def test_every_position_keeps_its_digest_and_every_move_its_text(name):
    record = crenel.Record.from_json((GAMES / name).read_bytes())
    state = record.game.new(record.seed)
    chain = sha256(digest_of(state).encode())
    for text in record.moves:
        move = state.parse_move(text)
        assert state.move_text(move) == text
        state.play(move)
        chain.update(digest_of(state).encode())
    assert chain.hexdigest()[:16] == DIGEST_CHAINS[name]
