"""The errors that a user's input can cause. Each message is one line that names the cause."""


class CrenelError(ValueError):
    """Base of every error caused by input rather than by a fault in Crenel."""


class IllegalMove(CrenelError):
    """The rules refuse this move now. `code` is a stable name for the rule that refused it."""

    def __init__(self, message: str, code: str = "illegal") -> None:
        super().__init__(message)
        self.code = code


class UnreadableMove(IllegalMove):
    """The text is not in the game's notation."""

    def __init__(self, message: str, code: str = "unreadable") -> None:
        super().__init__(message, code)


class BadSetup(CrenelError):
    """An unknown game, option or bot, or a player count, seat or seed out of range.

    `code` is a stable name for a clash between choices that are each allowed alone.
    """

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code


class BadComponents(CrenelError):
    """The components cannot be read, or cannot make a game."""


class BadRecord(CrenelError):
    """A record is damaged, too large or from a newer release, or a state cannot be recorded."""


class ComponentsWarning(UserWarning):
    """A components file was read, but something in it was guessed or passed over."""
