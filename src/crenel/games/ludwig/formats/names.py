"""The model's numbers as the names and nulls of plain data."""

from collections.abc import Iterable

from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.tiles import NONE


def or_null(number: int) -> int | None:
    """A seat or an index, where NOBODY and NONE are JSON's null."""
    return None if number == NONE else number


def room_name(config: Config, room: int) -> str | None:
    return None if room == NONE else config.tiles[room].name


def room_names(config: Config, rooms: Iterable[int]) -> list[str]:
    return [config.tiles[room].name for room in rooms]


def card_ids(config: Config, cards: Iterable[int]) -> list[str]:
    return [config.bonus_cards[card].id for card in cards]
