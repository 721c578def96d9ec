# crenel: compile
"""A round: fill the market, set the prices, take turns, and sweeten what is left."""

from typing import Final

from librt.vecs import append, pop, vec
from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.games.ludwig.model import events
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.phases import DECK, OVER, PRICE, STALEMATE, TURN, TURN_LIMIT
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.supply import shuffled_cards
from crenel.games.ludwig.model.tiles import NONE

# Whoever saves from nothing for the dearest room then has so many rounds in which to buy it.
SPARE_ROUNDS: Final = 2


def fill_market(state: GameState) -> None:
    """Each empty space gets a room. If they run short, those there are take the cheapest spaces."""
    events.record_round(state)
    reshuffled = vec[i64]()
    market, supply = state.market, state.supply
    for space in range(len(market)):
        if market[space] == NONE and len(supply.deck_rooms) > 0:
            market[space] = supply.take_from_deck()
            events.record_refill(state, market[space], from_deck=True)
        while market[space] == NONE and (len(supply.cards) > 0 or _discards_can_fill(state)):
            last_card = len(supply.cards) == 1
            if len(supply.cards) > 0:
                size = supply.draw_card()
            else:
                if len(reshuffled) == 0:
                    reshuffled = shuffled_cards(supply.discards, state.chance)
                    events.record_reshuffle(state)
                reshuffled, size = pop(reshuffled)
            if supply.left[size] > 0:
                market[space] = supply.take_top(size)
                events.record_refill(state, market[space], from_deck=False)
            else:
                events.record_miss(state, size)
            if last_card:
                events.record_last_round(state)
    filled: i64 = 0
    for space in range(len(market)):
        if market[space] != NONE:
            _swap_spaces(state, filled, space)
            filled += 1
    state.priced = len(market) if is_solo(state.config) else 0


def _discards_can_fill(state: GameState) -> bool:
    supply = state.supply
    return any(supply.discards[s] > 0 and supply.left[s] > 0 for s in range(len(supply.discards)))


def _swap_spaces(state: GameState, a: i64, b: i64) -> None:
    """Coins on a room travel with it."""
    market, coins = state.market, state.coins
    market[a], market[b] = market[b], market[a]
    coins[a], coins[b] = coins[b], coins[a]


def set_price(state: GameState, space: i64) -> None:
    """The room that is on `space` goes to the cheapest space not yet settled."""
    _swap_spaces(state, state.priced, space)
    events.record_price(state, state.priced)
    state.priced += 1
    go_on_pricing(state)


def go_on_pricing(state: GameState) -> None:
    state.seat = state.master_builder
    unpriced = state.rooms_on_offer() - state.priced
    if unpriced > 1:
        state.phase = PRICE
    elif unpriced == 1:
        set_price(state, state.priced)
    else:
        state.priced = len(state.market)
        state.seat = next_seat(state, state.master_builder)
        state.phase = TURN


def next_seat(state: GameState, seat: i64) -> i64:
    return (seat + 1) % state.config.players


def end_turn(state: GameState) -> None:
    """A Food turn comes next if one is owed; the Master Builder's turn is the round's last."""
    state.phase = TURN
    state.corridor_used = False
    if state.extra_turns > 0:
        state.extra_turns -= 1
        events.record_extra_turn(state)
    elif state.seat != state.master_builder:
        state.seat = next_seat(state, state.seat)
    else:
        _end_round(state)


def _end_round(state: GameState) -> None:
    ending = ending_now(state)
    if ending != NONE:
        events.record_end(state, ending)
        state.phase = OVER
        state.seat = NOBODY
        return
    unsold: list[int] = [room for room in state.market if room != NONE]
    if unsold and is_solo(state.config):
        _clear_market(state, unsold)
    elif unsold:
        _sweeten(state, unsold)
    state.round += 1
    state.idle_rounds += 1
    state.master_builder = next_seat(state, state.master_builder)
    fill_market(state)
    go_on_pricing(state)


def _sweeten(state: GameState, unsold: list[int]) -> None:
    for space in range(len(state.market)):
        if state.market[space] != NONE:
            state.coins[space] += state.config.unsold_money
    events.record_coins(state, unsold)


def _clear_market(state: GameState, unsold: list[int]) -> None:
    """Playing alone, the rooms that are left leave the game."""
    for space in range(len(state.market)):
        if state.market[space] != NONE:
            state.cleared = append(state.cleared[:], state.market[space])
            state.market[space] = NONE
    events.record_clear(state, unsold)


def is_solo(config: Config) -> bool:
    return config.players == 1


def last_card_is_turned(state: GameState) -> bool:
    return len(state.supply.cards) == 0


def is_last_round(state: GameState) -> bool:
    return last_card_is_turned(state) or state.round >= state.config.round_limit


def stalemate_rounds(config: Config) -> i64:
    """So many rounds in a row without a purchase end the game; 0 if there is no such ending."""
    # A solo game needs none, since its market is cleared and its deck runs out regardless.
    if config.version < 2 or is_solo(config):
        return 0
    dearest = config.prices[len(config.prices) - 1]
    return (dearest + config.bank_money - 1) // config.bank_money + SPARE_ROUNDS


def idle_rounds_left(state: GameState) -> i64:
    """The rounds, this one included, until a stalemate unless somebody buys; or NONE."""
    limit = stalemate_rounds(state.config)
    return NONE if limit == 0 or state.phase == OVER else limit - state.idle_rounds + 1


def ending_now(state: GameState) -> i64:
    """Why the game would end if this round ended now; or NONE."""
    if last_card_is_turned(state):
        return DECK
    if 0 < stalemate_rounds(state.config) <= state.idle_rounds:
        return STALEMATE
    return TURN_LIMIT if is_last_round(state) else NONE
