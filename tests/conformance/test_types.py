"""What a game shows is what it declares: no key more or less, and none of another type."""

import json
from functools import cache

from pydantic import ConfigDict, TypeAdapter

from crenel.games import engine_class
from tests.playing import consequences, obstacles


@cache
def checker(game, name):
    declared = getattr(engine_class(game).data_types, name)
    return TypeAdapter(list[declared], config=ConfigDict(strict=True, extra="forbid"))


def test_views_moves_and_events_have_their_declared_types(case, states, some_states):
    def check(name, items):
        checker(case.game, name).validate_json(json.dumps(items))

    seats = [None, *range(case.players)]
    for seat in seats:
        check("event", states[-1].events(seat))
    for state in some_states:
        check("view", [state.view(seat) for seat in seats])
        if state.seat is not None:
            check("move", [state.describe(move) for move in state.legal_moves()])
            check("obstacle", obstacles(state))
            after = state.copy()
            after.play(state.legal_moves()[-1])
            check("consequence", consequences(state, after))
