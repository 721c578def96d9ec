"""Changes to whose a seat is, and to the name that it goes under. None counts as activity."""

from collections.abc import Iterable, Iterator

from crenel.server.tables.table import Entry, Table
from crenel.util.json_data import JsonObject


def claim(table: Table, holder: str, player: str) -> list[Entry]:
    """A seat that is someone's stays theirs, so that a borrowed link takes nothing."""
    if not table.knows(holder) or holder in table.players or table.holder_for(player):
        return []
    return [Entry("claimed", {"holder": holder, "player": player}, table.updated_at)]


def hand_over(table: Table, guest: str, player: str) -> list[Entry]:
    """A competitive game stays the guest's, or one could choose afterwards which games count."""
    holder = table.holder_for(guest)
    if holder is None or table.stakes.competitive or table.holder_for(player):
        return []
    return [Entry("claimed", {"holder": holder, "player": player}, table.updated_at)]


def erase_name(table: Table, player: str, name: str | None) -> list[Entry]:
    holders = [holder for holder, owner in table.players.items() if owner == player]
    return [Entry("name_erased", {"holders": holders, "name": name}, table.updated_at)]


def disown(table: Table, player: str) -> list[Entry]:
    return [Entry("disowned", {"player": player}, table.updated_at)]


def without_names(log: Iterable[Entry], holders: list[str]) -> Iterator[tuple[int, JsonObject]]:
    """The revision of each entry that names one of these holders, and its data without that."""
    table = Table("")
    for entry in log:
        table, data = table.after(entry), entry.data
        if entry.kind == "created":
            seats = [s | {"name": None} if s["holder"] in holders else s for s in data["seats"]]
            data = {**data, "seats": seats}
        elif (
            entry.kind in ("seated", "renamed") and table.seats[data["seat"]].holder in holders
        ) or (entry.kind == "name_erased" and set(holders) & set(data["holders"])):
            data = {**data, "name": None}
        if data != entry.data:
            yield table.revision, data
