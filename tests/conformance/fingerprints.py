"""Prints a fingerprint of one seeded game for every case, to compare between interpreters."""

import json
import pickle
from hashlib import sha256

import crenel
from tests.conformance.cases import CASES
from tests.playing import decisions


def fingerprint(case):
    state = case.load().new(2**127 + 11)
    shown = []
    for number, move in enumerate(decisions(state, case.bot)):
        if number % 25 == 0:
            sample = pickle.dumps(state.sample(state.seat, 3)).hex()
            shown += [state.legal_moves(), state.describe(move), state.view(state.seat), sample]
    shown += [state.events(0), crenel.Record.of(state).to_json(), vars(state.outcome)]
    return sha256(json.dumps(shown).encode()).hexdigest()


if __name__ == "__main__":
    prints = {str(case): fingerprint(case) for case in CASES}
    print(json.dumps({"compiled": crenel._compiled.in_use(), "prints": prints}))
