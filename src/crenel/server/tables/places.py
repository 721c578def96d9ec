"""How a finished table ranks its seats, once forfeits are counted."""

from crenel.server.answers import Outcome
from crenel.server.tables.table import Table


def places_of(table: Table) -> list[int] | None:
    """1 is first, and a tie shares the better place. None until there is a result."""
    if table.status != "over":
        return None
    ranks = [_rank(table, seat) for seat in range(len(table.seats))]
    return [1 + sum(other > rank for other in ranks) for rank in ranks]


def _rank(table: Table, seat: int) -> tuple[int, ...]:
    if seat in table.forfeits:
        return 0, table.forfeits.index(seat)
    outcome = table.outcome
    # A game's own tie-break shows only in its winners.
    return (1, seat in outcome["winners"], outcome["scores"][seat]) if outcome else (1,)


def outcome_of(table: Table) -> Outcome | None:
    places = places_of(table)
    if places is None or not table.forfeits:
        return table.outcome
    unscored: Outcome = {
        "reason": "resigned",
        "scores": [0 for _ in places],
        "parts": [{} for _ in places],
        "winners": [],
        "cut_off": False,
    }
    winners = [n for n, place in enumerate(places) if place == 1 and n not in table.forfeits]
    return {**(table.outcome or unscored), "winners": winners}
