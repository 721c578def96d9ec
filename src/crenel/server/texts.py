"""Makes what people type fit to store and show."""

import unicodedata

from crenel.server.errors import over_limit
from crenel.server.settings import Limits

# These would turn the text around them backwards.
DIRECTION_MARKS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def check_length(size: int, limits: Limits, name: str, what: str) -> None:
    if size > getattr(limits, name):
        raise over_limit(422, name, getattr(limits, name), what)


def tidy_name(name: str | None, limits: Limits) -> str | None:
    return tidy(name or "", limits, "name_length", "the name is too long") or None


def tidy(text: str, limits: Limits, limit: str, what: str) -> str:
    check_length(len(" ".join(text.split())), limits, limit, what)
    return one_line(text)


def tidy_lines(text: str, limits: Limits, limit: str, what: str) -> str:
    check_length(len(text.strip()), limits, limit, what)
    return "\n".join(map(one_line, text.splitlines())).strip()


def one_line(text: str) -> str:
    """Without control characters or halves of a surrogate pair."""
    text = " ".join(text.split())
    kept = "".join(each for each in text if unicodedata.category(each) not in ("Cc", "Cs"))
    return kept.translate(DIRECTION_MARKS).strip()
