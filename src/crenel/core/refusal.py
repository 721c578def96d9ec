# crenel: compile
"""A rule's reason for refusing a move."""

from typing import Final, final

from crenel.core.errors import IllegalMove


@final
class Refusal:
    """Each is a module constant. Clients translate `code`; programs read `reason`."""

    def __init__(self, code: str, reason: str) -> None:
        self.code = code
        self.reason = reason

    def error(self, move: str) -> IllegalMove:
        return IllegalMove(f"{move} is illegal: {self.reason}", self.code)


GAME_OVER: Final = Refusal("game_over", "the game is over")
