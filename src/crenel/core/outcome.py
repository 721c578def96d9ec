"""How a game ended."""

from dataclasses import dataclass

from crenel.util.json_data import JsonObject


@dataclass(frozen=True)
class Outcome:
    """`scores` and `parts` have an item a seat, and a seat's parts add up to its score."""

    reason: str
    scores: list[int]
    parts: list[dict[str, int]]
    winners: list[int]
    cut_off: bool = False


def outcome_json(outcome: Outcome | None) -> JsonObject | None:
    return None if outcome is None else dict(vars(outcome))


def best_seats(ranks: list[int] | list[tuple[int, ...]]) -> list[int]:
    """The seats that share the highest rank."""
    best = max(ranks)
    return [seat for seat, rank in enumerate(ranks) if rank == best]
