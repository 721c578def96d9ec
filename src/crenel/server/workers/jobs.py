"""What workers do. Nothing here is handed a table's true state."""

import contextlib
import time
from typing import NamedTuple

from pydantic_core import to_json

from crenel.bots.levels.registry import load_bot_class, make_bot
from crenel.bots.turn import Turn, known_state
from crenel.core.errors import BadSetup, IllegalMove
from crenel.core.game import Game
from crenel.core.internals import engine_of, position_of
from crenel.core.print_order import Language
from crenel.games import GAMES, engine_class, load_exactly
from crenel.games.rules_pages import rules_html
from crenel.server import answers
from crenel.server.errors import illegal
from crenel.server.tables.seat_view import seat_view
from crenel.util.json_data import JsonData, JsonObject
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


class GameSpec(NamedTuple):
    game: str
    players: int
    options: JsonObject
    components: JsonObject | None
    rules_version: int | None = None

    def load(self) -> Game:
        return load_exactly(*self)


def position(asked: GameSpec, seed: int, moves: list[str], seat: int | None) -> bytes:
    """As JSON, since a long game's events would hold up the event loop."""
    game = asked.load()
    state = game.new(seed)
    coach, movers, rounds = engine_of(game).coach(), [], []
    for index, text in enumerate(moves):
        movers.append(state.seat or 0)
        rounds.append(coach.round(position_of(state)))
        try:
            state.play(state.parse_move(text))
        except IllegalMove as error:
            raise illegal(error, index) from None
    events: list[answers.GameEvent] = [*state.events(seat)]
    setup = answers.GameSetup(game=game.id, options=game.options, components=game.components)
    shown = seat_view(state, seat, events, len(events))
    return to_json(answers.Position({**setup, **shown, "movers": movers, "rounds": rounds}))


def answer(game: str, components: JsonObject | None, name: str, question: JsonObject) -> JsonData:
    questions = engine_of(usual_game(game, components)).questions()
    if name not in questions:
        raise BadSetup(unknown("question", name, questions))
    return questions[name](question)


def rules_page(spec: GameSpec, language: Language, general: bool) -> str:
    return rules_html(spec.load(), language, general=general)


def usual_game(game: str, components: JsonObject | None = None) -> Game:
    """The game for two, or as near to that as it allows."""
    players = min(engine_class(game).player_counts, key=lambda count: abs(count - 2))
    return load_exactly(game, players, {}, components)
