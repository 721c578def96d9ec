# crenel: compile
"""Final scoring, which views also show as it would stand were the game to end now."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.outcome import Outcome, best_seats
from crenel.games.ludwig.model.goals import Goal, favor_points
from crenel.games.ludwig.model.state import ENDINGS, TURN_LIMIT, Player, Table
from crenel.games.ludwig.model.tiles import NONE


def favor_counts(table: Table, favor: Goal) -> vec[i64]:
    return vec[i64]([favor.count(player.castle, player.money) for player in table.players])


def favor_standings(table: Table) -> list[tuple[list[int], list[int]]]:
    """For each Favor, every seat's count and every seat's points."""
    standings: list[tuple[list[int], list[int]]] = []
    for favor in table.favors:
        counts = favor_counts(table, favor)
        points = [favor_points(count, counts, table.box.favor_places) for count in counts]
        standings.append((list(counts), points))
    return standings


def bonus_points(table: Table, player: Player) -> i64:
    points: i64 = 0
    for number in player.hand:
        card = table.box.bonus_cards[number]
        points += card.worth(card.count(player.castle, player.money))
    return points


def empty_stack_points(table: Table, player: Player) -> i64:
    points: i64 = 0
    for placed in player.castle.tiles:
        if placed.tile.stack != NONE and table.supply.left[placed.tile.stack] == 0:
            points += table.box.empty_stack_points
    return points


def square_feet(player: Player) -> i64:
    return sum([placed.tile.square_feet for placed in player.castle.tiles])


def public_parts(
    table: Table, seat: i64, standings: list[tuple[list[int], list[int]]]
) -> dict[str, int]:
    """Every part of a seat's score, with its Bonus cards left at 0."""
    player = table.players[seat]
    return {
        "start": seat * table.box.seat_points,
        "rooms": player.room_points,
        "rewards": player.reward_points,
        "favors": sum([points[seat] for _, points in standings]),
        "bonus_cards": 0,
        "money": player.money // table.box.money_a_point,
        "empty_stacks": empty_stack_points(table, player),
    }


def all_parts(
    table: Table, seat: i64, standings: list[tuple[list[int], list[int]]]
) -> dict[str, int]:
    parts = public_parts(table, seat, standings)
    parts["bonus_cards"] = bonus_points(table, table.players[seat])
    return parts


def outcome(table: Table) -> Outcome:
    standings = favor_standings(table)
    parts: list[dict[str, int]] = []
    ranks: list[tuple[int, ...]] = []
    for seat, player in enumerate(table.players):
        parts.append(all_parts(table, seat, standings))
        if table.box.version >= 2 and not table.favors:
            del parts[seat]["favors"]
        # Ties go to the larger castle, then to more money.
        ranks.append((sum(parts[seat].values()), square_feet(player), player.money))
    ending = table.ending()
    scores = [rank[0] for rank in ranks]
    return Outcome(ENDINGS[ending], scores, parts, best_seats(ranks), cut_off=ending == TURN_LIMIT)
