"""Opponents. A bot is handed a `Turn`, which holds only what its seat knows."""

from crenel.bots.naming import make_bot
from crenel.bots.turn import Bot, Turn

__all__ = ["Bot", "Turn", "make_bot"]
