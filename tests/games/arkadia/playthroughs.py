"""Prints a digest of all that seeded games of rules version 1 show, and of what bots play in them.

`released.json` holds the same digests of the release's own games.
"""

import json
import sys
from hashlib import sha256

import crenel
from crenel.envs._observing import observation_of

CASES = {
    "returning, 2, easy": (2, {}, "easy"),
    "returning, 3, random": (3, {}, "random"),
    "long, 4, easy": (4, {"ending": "all_pieces"}, "easy"),
    "rulebook, 3, easy": (3, {"rules": "rulebook"}, "easy"),
    "returning, 2, searching": (2, {}, "hard:sims=3"),
}


def playthrough(case, **version):
    players, options, name = CASES[case]
    game = crenel.load("arkadia", players, **options, **version)
    state, bot = game.new(7), crenel.make_bot(name, game, 7)
    digest = sha256()
    while state.seat is not None:
        move, view = bot.choose(crenel.Turn(state)), state.view(state.seat)
        shown = [view, state.legal_moves(), state.move_text(move), state.describe(move)]
        digest.update(json.dumps(shown).encode())
        seen = observation_of(state, state.seat)
        digest.update(seen["observation"].tobytes() + seen["planes"].tobytes())
        state.play(move)
    digest.update(json.dumps([state.events(0), crenel.Record.of(state).to_json()]).encode())
    return digest.hexdigest()


if __name__ == "__main__":
    print(
        json.dumps({case: playthrough(case, **json.loads(sys.argv[1])) for case in CASES}, indent=2)
    )
