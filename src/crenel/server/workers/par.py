"""Plays a daily castle for its par. The job holds the seed; the bot is handed only a `Turn`."""

from crenel.bots.levels.registry import make_bot
from crenel.bots.turn import Turn
from crenel.server.tables.replay import Setup

BOT_SEED = 0


def play_for_par(setup: str, seed: int, bot_name: str) -> int:
    game = Setup(setup).game
    state, bot = game.new(seed), make_bot(bot_name, game, BOT_SEED)
    while (outcome := state.outcome) is None:
        state.play(bot.choose(Turn(state)))
    return outcome.scores[0]
