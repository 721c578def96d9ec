"""What workers do. Nothing here is handed a table's true state."""

import contextlib
import time
from dataclasses import dataclass

from pydantic_core import to_json

from crenel.bots.levels.registry import load_bot_class, make_bot
from crenel.bots.turn import Turn, known_state
from crenel.core.errors import BadSetup, IllegalMove
from crenel.core.game import Game
from crenel.core.internals import engine_of
from crenel.games import GAMES, engine_class, load_exactly
from crenel.server.errors import refusal_of
from crenel.server.tables.seat_view import game_keys
from crenel.util.json_data import JsonObject
from crenel.util.quoting import unknown


def think(
    name: str, source: str | None, turn: Turn, seed: int, seconds: float
) -> tuple[list[str], float]:
    """A bot's moves, up to the first that reveals something or passes the turn, and their time.

    Until then a sample goes on just as the true state would, which saves a round trip a move.
    """
    start = time.monotonic()
    known = known_state(turn).copy()
    game, seat = known.game, turn.seat
    bot = make_bot(name, game, seed) if source is None else load_bot_class(source)(game, seed)
    texts = []
    while True:
        turn._deadline = start + seconds
        move = bot.choose(turn)
        texts.append(known.move_text(move))
        if known.reveals(move):
            break
        known.play(move)
        if known.seat != seat:
            break
        turn = Turn(known)
    return texts, time.monotonic() - start


def prepare_to_search(sources: list[str]) -> None:
    """Does the imports, which could pass for a hang."""
    for game in GAMES:
        engine_class(game)
    for source in sources:
        with contextlib.suppress(BadSetup):  # that bot's own turn will report it
            load_bot_class(source)


@dataclass(frozen=True)
class GameSpec:
    game: str
    players: int
    options: JsonObject
    components: JsonObject | None
    rules_version: int | None = None

    def load(self) -> Game:
        return load_exactly(
            self.game, self.players, self.options, self.components, self.rules_version
        )


def position(asked: GameSpec, seed: int, moves: list[str], seat: int | None) -> bytes:
    game = asked.load()
    state = game.new(seed)
    movers = []
    for index, text in enumerate(moves):
        movers.append(state.seat)
        try:
            state.play(state.parse_move(text))
        except IllegalMove as error:
            raise refusal_of(error, index=index) from None
    events = state.events(seat)
    setup = {"game": game.id, "options": game.options, "components": game.components}
    past = {"events": events, "event_count": len(events), "movers": movers}
    return to_json({**setup, **game_keys(state, seat), **past})


def answer(game: str, components: JsonObject | None, name: str, question: JsonObject) -> bytes:
    questions = engine_of(usual_game(game, components)).questions()
    if name not in questions:
        raise BadSetup(unknown("question", name, questions))
    return to_json(questions[name](question))


def usual_game(game: str, components: JsonObject | None = None) -> Game:
    """The game for two, or as near to that as it allows."""
    players = min(engine_class(game).player_counts, key=lambda count: abs(count - 2))
    return load_exactly(game, players, {}, components)
