"""The few words that the server itself says to players: in links' cards, and in notifications."""

import re
from collections.abc import Iterable
from typing import Literal

from crenel.server.tables.table import Table
from crenel.util.assets import messages

Language = Literal["en", "ja"]
# The messages used from these have only plain `{values}`: formatting ICU needs the `lab` extra.
CATALOGUES = ("server", "lobby", "online", "common")


def language_for(accepted: str) -> Language:
    """As the page chooses: by the first language in `Accept-Language`."""
    return "ja" if re.match(r"\s*ja\b", accepted, re.IGNORECASE) else "en"


class Words:
    def __init__(self, language: Language) -> None:
        self._catalogues = [messages(language, name) for name in CATALOGUES]

    def __call__(self, key: str, **values: object) -> str:
        return next(each[key] for each in self._catalogues if key in each).format(**values)

    def names(self, table: Table, seats: Iterable[int]) -> str:
        return self("names.separator").join(self._name(table, number) for number in seats)

    def _name(self, table: Table, number: int) -> str:
        seat = table.seats[number]
        if seat.kind == "bot":
            is_ours = any(f"bot.{seat.bot}" in each for each in self._catalogues)
            return self(f"bot.{seat.bot}") if is_ours else str(seat.bot)
        return seat.name or self("seat.player", number=number + 1)
