"""The daily castle's days, which are UTC's, and what each keeps secret until it ends."""

import time
from datetime import UTC, datetime

from crenel.server.tables.table import Table

DAY_SECONDS = 24 * 3600
DAY = r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$"


def day_at(seconds: float) -> str:
    """Such as 2027-01-31, so that days sort as text."""
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()


def today() -> str:
    return day_at(time.time())


def seconds_left() -> float:
    return round(DAY_SECONDS - time.time() % DAY_SECONDS, 3)


def is_over(day: str) -> bool:
    return day < today()


def secret_until(table: Table) -> float | None:
    """When its day will end, if it is a daily castle whose deal others may yet play."""
    day = table.stakes.daily
    if day is None or is_over(day):
        return None
    return datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp() + DAY_SECONDS


def ended_late(table: Table) -> bool:
    """Whether it is a daily castle that was finished when its seed was out."""
    day = table.stakes.daily
    return day is not None and day < day_at(table.ended_at)
