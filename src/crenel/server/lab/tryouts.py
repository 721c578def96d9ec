"""Finds a true game in which a designer can play a card at once.

No deck is stacked: bots play from one seed after another until seat 0 has the chance. So the
table that goes on from there has an ordinary record, which replays anywhere.
"""

import itertools
import time
from collections.abc import Iterator

from crenel.bots.levels.registry import make_bot
from crenel.bots.turn import Turn
from crenel.core.adapters.playtest import TACTIC, Element
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.core.internals import engine_of, position_of
from crenel.core.state import State
from crenel.records.record import Record
from crenel.server import answers
from crenel.server.workers.jobs import GameSpec
from crenel.util.quoting import quote

BOT = "easy"
# Counted in moves, so that a seed gives the same answer on any machine that is quick enough.
SEARCH_MOVES = 60_000
OPENING_MOVES = 300


def tryout(spec: GameSpec, element_id: str, seed: int, seconds: float) -> answers.Tryout:
    """The first chance that shows what the element does, or failing that the first of any kind."""
    deadline = time.monotonic() + seconds
    game = spec.load()
    adapter = engine_of(game).playtest()
    element = _named(adapter.elements, element_id, game.players)
    found = None
    for state in itertools.islice(_openings(game, seed), SEARCH_MOVES):
        if time.monotonic() > deadline:
            break
        position = position_of(state)
        moves = state.legal_moves() if state.seat == 0 else []
        chances = [move for move in moves if element in adapter.uses(position, move)]
        if any(adapter.shows_off(position, move) for move in chances):
            found = Record.of(state)
            break
        if chances and found is None:
            found = Record.of(state)
    if found is None:
        raise BadSetup(f"no deal gave a chance to play {quote(element.name)}", "tryout_no_chance")
    return {"record": found.to_json(), "from": len(found.moves)}


def _named(elements: list[Element], element_id: str, players: int) -> Element:
    for element in elements:
        if element.id == element_id and element.kind != TACTIC:
            return element
    raise BadSetup(f"a game for {players} has no {quote(element_id)} to try", "tryout_absent")


def _openings(game: Game, first_seed: int) -> Iterator[State]:
    """Every decision early in one game after another. The state changes as they go on."""
    for seed in itertools.count(first_seed):
        state, bot = game.new(seed), make_bot(BOT, game, seed)
        for _ in range(OPENING_MOVES):
            yield state
            state.play(bot.choose(Turn(state)))
            if state.seat is None:
                break
