# crenel: compile
"""Setting up."""

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import NOBODY
from crenel.games.ludwig.model import events
from crenel.games.ludwig.model.castle import empty_castle
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.state import GameState, Player, in_order
from crenel.games.ludwig.model.supply import Supply, no_sightings, shuffled_cards
from crenel.games.ludwig.model.tiles import NONE
from crenel.games.ludwig.rules import rounds


def dealt_supply(config: Config, chance: Chance) -> Supply:
    stacks = vec[vec[i64]]()
    left = config.stack_depths[:]
    for size in range(len(config.sizes)):
        rooms = vec[i64]([tile.number for tile in config.tiles if tile.stack == size])
        chance.shuffle(rooms)
        left[size] = min(left[size], len(rooms))
        stacks = append(stacks, rooms[: left[size]])
    cards = shuffled_cards(config.cards_a_size, chance)[: config.room_cards]
    discards = vec[i64]([0] * len(config.sizes))
    return Supply(stacks, left, cards, discards, vec[i64](), vec[i64](), no_sightings(config))


def set_up(state: GameState) -> None:
    """All the rest, for a state that has only its supply."""
    config = state.config
    state.favors = _dealt_favors(config, state.chance)
    state.bonus_deck = _shuffled(len(config.bonus_cards), state.chance)
    state.put_under_by = vec[i64]([NOBODY] * len(config.bonus_cards))
    foyer = empty_castle().with_tile(config.foyer, config.foyer.poses[0], 0, 0)
    for seat in range(config.players):
        hand = in_order(state.draw_bonus_cards(config.bonus_cards_dealt))
        state.players.append(Player(config.start_money, 0, 0, foyer, hand))
        events.record_deal(state, seat, hand)
    state.market = vec[i64]([NONE] * len(config.prices))
    state.coins = vec[i64]([0] * len(config.prices))
    rounds.fill_market(state)


def start_points(config: Config, seat: i64) -> i64:
    return seat * config.seat_points


def return_bonus_card(state: GameState, card: i64) -> None:
    """With the opening market on view, each seat in turn puts one card under the deck."""
    player = state.mover
    player.hand = vec[i64]([held for held in player.hand if held != card])
    state.put_under(card)
    events.record_return(state, card)
    state.seat = rounds.next_seat(state, state.seat)
    if state.seat == 0:
        rounds.go_on_pricing(state)


def _dealt_favors(config: Config, chance: Chance) -> list[Goal]:
    """One that may not be in a game with an earlier one is drawn again."""
    dealt: list[int] = []
    for favor in _shuffled(len(config.favors), chance):
        if len(dealt) < config.favors_dealt and config.favor_bars[favor].isdisjoint(dealt):
            dealt.append(favor)
    return [config.favors[favor] for favor in dealt]


def _shuffled(count: i64, chance: Chance) -> vec[i64]:
    cards = vec[i64](list(range(count)))
    chance.shuffle(cards)
    return cards
