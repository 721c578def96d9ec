"""Numbers and lists as a reader would say them."""

from collections.abc import Iterable

from crenel.lab.statistics.results import Estimate

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
VERDICTS = {
    "too_strong": "too strong",
    "useful": "useful",
    "useless": "useless",
    "harmful": "harmful",
    "unused": "almost never chosen",
    "unclear": "unclear",
}


def seat_name(seat: int) -> str:
    return f"{ORDINALS[seat]} seat"


def number(value: float) -> str:
    return f"{round(value, 1) + 0.0:,.1f}".removesuffix(".0").replace("-", "−")


def percent(value: float) -> str:
    # Rounding must not turn "hardly ever" into "never".
    if 0 < value < 0.0005:
        return "under 0.1%"
    return "over 99.9%" if 0.9995 < value < 1 else f"{number(100 * value)}%"


def signed(value: float, places: int = 1) -> str:
    return f"{round(value, places) + 0.0:+,.{places}f}".replace("-", "−")


def numbers(found: Estimate) -> str:
    return f"{number(found['value'])} ({number(found['low'])} to {number(found['high'])})"


def percents(found: Estimate) -> str:
    low, high = number(100 * found["low"]), number(100 * found["high"])
    return f"{percent(found['value'])} ({low} to {high})"


def change(found: Estimate, is_share: bool = True) -> str:
    """A difference of shares is given in points."""
    values = found["value"], found["low"], found["high"]
    value, low, high = (signed(100 * each) if is_share else signed(each, 2) for each in values)
    return f"{value}{' points' if is_share else ''} ({low} to {high})"


def listed(items: Iterable[object], most: int = 8) -> str:
    words = [str(item) for item in items]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def capitalize_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_players(counts: Iterable[int]) -> str:
    return f"with {listed(counts)} players"
