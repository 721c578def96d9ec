"""Digests all that games of rules version 1 show.

`released.json` holds games that the release's own bots played, and its digests of them.
"""

import json
from hashlib import sha256

import crenel
from crenel.envs._observing import observation_of

CASES = {
    "returning, 2, easy": (2, {}),
    "returning, 3, random": (3, {}),
    "long, 4, easy": (4, {"ending": "all_pieces"}),
    "rulebook, 3, easy": (3, {"rules": "rulebook"}),
    "returning, 2, searching": (2, {}),
}


def playthrough(case, moves):
    players, options = CASES[case]
    state, digest = crenel.load("arkadia", players, **options, rules_version=1).new(7), sha256()
    for move in map(int, moves.split()):
        view = state.view(state.seat)
        shown = [view, state.legal_moves(), state.move_text(move), state.describe(move)]
        digest.update(json.dumps(shown).encode())
        seen = observation_of(state, state.seat)
        digest.update(seen["observation"].tobytes() + seen["planes"].tobytes())
        state.play(move)
    digest.update(json.dumps([state.events(0), crenel.Record.of(state).to_json()]).encode())
    return digest.hexdigest()
