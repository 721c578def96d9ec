# crenel: compile
"""A round: refill, price, turns, and coins on what is unsold."""

from librt.vecs import append, pop, vec
from mypy_extensions import i64

from crenel.core.history import EVERYONE
from crenel.core.position import NOBODY
from crenel.core.refusal import Refusal
from crenel.games.ludwig.model import events
from crenel.games.ludwig.model.state import OVER, PLACE, PRICE, TURN, Table
from crenel.games.ludwig.model.supply import shuffled_cards
from crenel.games.ludwig.model.tiles import NONE, Tile
from crenel.games.ludwig.rules.placing import has_place
from crenel.games.ludwig.rules.refusals import CANNOT_AFFORD, NO_PLACE, NONE_LEFT, NOT_IN_MARKET


def refill(table: Table) -> None:
    """Each empty space gets a room. If they run short, those there are take the cheapest spaces."""
    table.announce(events.ROUND, table.master_builder, table.round)
    reshuffled = vec[i64]()
    market, supply = table.market, table.supply
    for space in range(len(market)):
        if market[space] == NONE and len(supply.deck_rooms) > 0:
            market[space] = supply.take_from_deck()
            table.announce(events.REFILL, NOBODY, market[space], 1)
        while market[space] == NONE and (len(supply.cards) > 0 or _discards_can_fill(table)):
            last_card = len(supply.cards) == 1
            if len(supply.cards) > 0:
                size = supply.draw_card()
            else:
                if len(reshuffled) == 0:
                    reshuffled = shuffled_cards(supply.discards, table.chance)
                    table.announce(events.RESHUFFLE, NOBODY)
                reshuffled, size = pop(reshuffled)
            if supply.left[size] > 0:
                market[space] = supply.take_top(size)
                table.announce(events.REFILL, NOBODY, market[space])
            else:
                table.announce(events.MISS, NOBODY, size)
            if last_card:
                table.announce(events.LAST_ROUND, NOBODY)
    filled: i64 = 0
    for space in range(len(market)):
        if market[space] != NONE:
            _swap_spaces(table, filled, space)
            filled += 1
    table.priced = len(market) if _is_solo(table) else 0


def _discards_can_fill(table: Table) -> bool:
    supply = table.supply
    return any(supply.discards[s] > 0 and supply.left[s] > 0 for s in range(len(supply.discards)))


def _swap_spaces(table: Table, a: i64, b: i64) -> None:
    """Coins on a room travel with it."""
    market, coins = table.market, table.coins
    market[a], market[b] = market[b], market[a]
    coins[a], coins[b] = coins[b], coins[a]


def _is_solo(table: Table) -> bool:
    return table.box.players == 1


def _left_of(table: Table, seat: i64) -> i64:
    return (seat + 1) % table.box.players


def return_bonus_card(table: Table, card: i64) -> None:
    """With the opening market on view, each seat in turn puts one card under the deck."""
    player = table.mover
    player.hand = vec[i64]([held for held in player.hand if held != card])
    table.put_under(card)
    table.confide(1 << table.seat, (card,), events.RETURN, table.seat)
    table.seat = _left_of(table, table.seat)
    if table.seat == 0:
        _go_on_pricing(table)


def price(table: Table, space: i64) -> None:
    """The room that is on `space` goes to the cheapest space not yet settled."""
    to = table.priced
    _swap_spaces(table, to, space)
    table.announce(events.PRICE, table.seat, table.market[to], to, table.coins[to])
    table.priced += 1
    _go_on_pricing(table)


def _go_on_pricing(table: Table) -> None:
    table.seat = table.master_builder
    unpriced = table.rooms_on_offer() - table.priced
    if unpriced > 1:
        table.phase = PRICE
    elif unpriced == 1:
        price(table, table.priced)
    else:
        table.priced = len(table.market)
        table.seat = _left_of(table, table.master_builder)
        table.phase = TURN


def room_refusal(table: Table, space: i64) -> Refusal | None:
    """Why the mover cannot buy the room on a space. Its coins may help to pay."""
    room, player = table.market[space], table.mover
    if room == NONE:
        return NOT_IN_MARKET
    if player.money + table.coins[space] < table.box.prices[space]:
        return CANNOT_AFFORD
    return None if has_place(player.castle, table.box.tiles[room]) else NO_PLACE


def corridor_refusal(table: Table, face: i64, free: bool) -> Refusal | None:
    """Why the mover cannot have a Hallway or Stairs."""
    tile, player = table.box.corridors[face], table.mover
    if table.supply.left[tile.stack] == 0:
        return NONE_LEFT
    if not free and player.money < table.box.corridor_prices[face]:
        return CANNOT_AFFORD
    return None if has_place(player.castle, tile) else NO_PLACE


def payee(table: Table) -> i64:
    """Others pay the Master Builder, who pays the bank."""
    return NOBODY if table.seat == table.master_builder else table.master_builder


def buy_room(table: Table, space: i64) -> None:
    _buy(table, table.box.tiles[table.market[space]], table.box.prices[space], table.coins[space])
    table.market[space] = NONE
    table.coins[space] = 0


def buy_corridor(table: Table, face: i64) -> None:
    tile = table.box.corridors[face]
    table.supply.left[tile.stack] -= 1
    _buy(table, tile, table.box.corridor_prices[face], 0)


def _buy(table: Table, tile: Tile, cost: i64, coins: i64) -> None:
    table.idle_rounds = 0
    table.mover.money += coins - cost
    paid = payee(table)
    if paid != NOBODY:
        table.players[paid].money += cost
    table.confide(EVERYONE, (paid,), events.BUY, table.seat, tile.number, cost, coins)
    table.placing = tile.number
    table.phase = PLACE


def take_money(table: Table) -> None:
    table.mover.money += table.box.bank_money
    table.announce(events.BANK, table.seat)


def end_turn(table: Table) -> None:
    """A Food turn comes next if one is owed; the Master Builder's turn is the round's last."""
    table.phase = TURN
    table.corridor_used = False
    if table.extra_turns > 0:
        table.extra_turns -= 1
        table.announce(events.EXTRA_TURN, table.seat)
    elif table.seat != table.master_builder:
        table.seat = _left_of(table, table.seat)
    else:
        _end_round(table)


def _end_round(table: Table) -> None:
    ending = table.ending()
    if ending != NONE:
        table.announce(events.END, NOBODY, ending)
        table.phase = OVER
        table.seat = NOBODY
        return
    unsold: list[int] = []
    for space in range(len(table.market)):
        room = table.market[space]
        if room == NONE:
            continue
        unsold.append(room)
        if _is_solo(table):
            table.cleared = append(table.cleared[:], room)
            table.market[space] = NONE
        else:
            table.coins[space] += table.box.unsold_money
    if unsold:
        kind = events.CLEAR if _is_solo(table) else events.COINS
        table.confide(EVERYONE, tuple(unsold), kind, NOBODY)
    table.round += 1
    table.idle_rounds += 1
    table.master_builder = _left_of(table, table.master_builder)
    refill(table)
    _go_on_pricing(table)
