"""Ludwig's bots against a rival who only takes money, and so never freshens the market."""

import argparse
from collections import Counter
from typing import cast

import crenel
from crenel.core.internals import position_of
from crenel.core.state import State
from crenel.games.ludwig.model.room_types import DOWNSTAIRS
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.rules.placing import has_place


def is_shut_in(state: State) -> bool:
    """Whether no upstairs room of the whole box has a place in the mover's castle."""
    position = cast(GameState, position_of(state))
    castle, rooms = position.mover.castle, position.config.rooms
    return not any(has_place(castle, room) for room in rooms if room.type != DOWNSTAIRS)


def play(game: crenel.Game, level: str, seed: int) -> Counter[str]:
    state, seat, shut_in = game.new(seed), seed % 2, False
    bot, rival = (crenel.make_bot(name, game, seed) for name in (level, "random"))
    while state.seat is not None:
        turn = crenel.Turn(state)
        if turn.view["phase"] == "turn" and turn.seat != seat:
            state.play(state.parse_move("bank"))
            continue
        if turn.view["phase"] == "turn" and not turn.view["last_round"]:
            shut_in = shut_in or is_shut_in(state)
        state.play((bot if turn.seat == seat else rival).choose(turn))
    outcome = state.outcome
    assert outcome is not None
    found = {"lost": seat not in outcome.winners, "shut in": shut_in, outcome.reason: True}
    return Counter(words for words, holds in found.items() if holds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", nargs="+", default=["easy", "medium", "hard:sims=100"])
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--rules-version", type=int)
    chosen = parser.parse_args()
    game = crenel.load("ludwig", rules_version=chosen.rules_version)
    for level in chosen.bots:
        found = sum((play(game, level, seed) for seed in range(chosen.games)), Counter[str]())
        counts = (
            f"{each} {found[each]}" for each in ("lost", "shut in", "stalemate", "turn_limit")
        )
        print(f"{level}, of {chosen.games} games: {', '.join(counts)}", flush=True)


if __name__ == "__main__":
    main()
