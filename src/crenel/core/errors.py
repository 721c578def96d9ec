"""The errors that a user's input can cause. Each message is one line that names the cause."""

from collections.abc import Iterable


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


def quote(value: object) -> str:
    """A user's value, fit for a one-line message however long or odd it is."""
    if isinstance(value, int) and value.bit_length() > 192:
        return "a huge number"  # repr() refuses the longest ones
    if isinstance(value, list | tuple | dict):
        return f"a {type(value).__name__}"
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """Says that `name` is not a `kind`, with the nearest one that is, or else the few there are."""
    import difflib  # only errors need it, and importing the package must stay quick

    names = {each.casefold(): each for each in known}
    message = f"unknown {kind} {quote(name)}"
    typed = name[:80].casefold() if isinstance(name, str) else ""
    if near := difflib.get_close_matches(typed, names, n=1):
        return f"{message}; did you mean {names[near[0]]!r}?"
    if 0 < len(names) <= 12:
        return f"{message}; choose from {', '.join(names.values())}"
    return message
