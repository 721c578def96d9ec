# crenel: compile
"""The end: final scoring, which views also show as it would stand were the game to end now."""

from mypy_extensions import i64

from crenel.core.outcome import Outcome, best_seats
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.phases import ENDINGS, TURN_LIMIT
from crenel.games.ludwig.model.state import GameState, Player
from crenel.games.ludwig.model.tiles import NONE
from crenel.games.ludwig.rules.favors import Standings, favor_standings
from crenel.games.ludwig.rules.measures import measure
from crenel.games.ludwig.rules.rounds import ending_now
from crenel.games.ludwig.rules.setup import start_points


def track_score(state: GameState, seat: i64) -> i64:
    """The points that a seat has before the end."""
    player = state.players[seat]
    return start_points(state.config, seat) + player.room_points + player.reward_points


def card_points(card: Goal, count: i64) -> i64:
    """What a Bonus card pays for its measure."""
    return card.points * (count // card.per)


def bonus_points(config: Config, player: Player) -> i64:
    points: i64 = 0
    for number in player.hand:
        card = config.bonus_cards[number]
        points += card_points(card, measure(card, player.castle, player.money))
    return points


def money_points(config: Config, money: i64) -> i64:
    return money // config.money_a_point


def stack_points(config: Config, tiles: i64) -> i64:
    """What a castle gets for having so many tiles from stacks that are empty."""
    return tiles * config.empty_stack_points


def empty_stack_points(state: GameState, player: Player) -> i64:
    tiles: i64 = 0
    for tile in player.castle.printed:
        if tile.stack != NONE and state.supply.left[tile.stack] == 0:
            tiles += 1
    return stack_points(state.config, tiles)


def score_parts(state: GameState, seat: i64, standings: Standings, hand: bool) -> dict[str, int]:
    """Without `hand`, the secret Bonus cards count for 0."""
    config, player = state.config, state.players[seat]
    return {
        "start": start_points(config, seat),
        "rooms": player.room_points,
        "rewards": player.reward_points,
        "favors": sum([points[seat] for _, points in standings]),
        "bonus_cards": bonus_points(config, player) if hand else 0,
        "money": money_points(config, player.money),
        "empty_stacks": empty_stack_points(state, player),
    }


def rank_of(score: int, square_feet: int, money: int) -> tuple[int, ...]:
    """The higher wins: ties go to the larger castle, then to more money."""
    return (score, square_feet, money)


def outcome(state: GameState) -> Outcome:
    standings = favor_standings(state)
    parts: list[dict[str, int]] = []
    ranks: list[tuple[int, ...]] = []
    for seat, player in enumerate(state.players):
        parts.append(score_parts(state, seat, standings, hand=True))
        if state.config.version >= 2 and not state.favors:
            del parts[seat]["favors"]
        ranks.append(rank_of(sum(parts[seat].values()), player.castle.square_feet(), player.money))
    ending = ending_now(state)
    scores = [rank[0] for rank in ranks]
    return Outcome(ENDINGS[ending], scores, parts, best_seats(ranks), cut_off=ending == TURN_LIMIT)
