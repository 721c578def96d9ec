"""Users' values in error messages."""

from collections.abc import Iterable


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
