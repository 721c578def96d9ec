# crenel: compile
"""The set-up, and each decision: what is offered, what is refused and which rule carries it out."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import NOBODY
from crenel.core.refusal import Refusal
from crenel.games.ludwig.model import events
from crenel.games.ludwig.model.castle import bare_ground
from crenel.games.ludwig.model.config import Box
from crenel.games.ludwig.model.goals import Goal
from crenel.games.ludwig.model.state import (
    CHOOSE,
    FREE_TILE,
    KEEP,
    LOOK,
    PICK,
    PLACE,
    PRICE,
    RETURN,
    REWARD,
    TURN,
    Player,
    Table,
    in_order,
)
from crenel.games.ludwig.model.supply import dealt_supply
from crenel.games.ludwig.model.tiles import NONE
from crenel.games.ludwig.rules import refusals, rewards, rounds
from crenel.games.ludwig.rules.placing import Placement, fault, legal_numbers, numbered
from crenel.games.ludwig.rules.reward_order import rewarded_tiles
from crenel.games.ludwig.rules.sampling import redeal_bonus_cards, redeal_room_cards, redeal_rooms


@final
class LudwigPosition(Table):
    def moves_asked(self) -> tuple[i64, i64]:
        """The first move number of this decision, and the one after its last."""
        box, phase = self.box, self.phase
        if phase == PLACE:
            return box.place_moves, box.move_count
        if phase == TURN:
            return box.space_moves, box.type_moves
        if phase == PRICE:
            return box.space_moves, box.corridor_moves
        if phase == FREE_TILE:
            return box.corridor_moves, box.type_moves
        if phase == CHOOSE:
            return box.type_moves, box.size_moves
        if phase == LOOK:
            return box.size_moves, box.room_moves
        if phase == PICK:
            return box.room_moves, box.index_moves
        if phase == REWARD:
            return box.index_moves, box.place_moves
        return 0, box.space_moves

    def legal_moves(self) -> list[int]:
        box = self.box
        if self.phase == PLACE:
            tile = box.tiles[self.placing]
            return legal_numbers(self.mover.castle, tile, box.stride, box.place_moves)
        if self.phase == REWARD:
            return [box.index_moves + index for index in rewarded_tiles(self)]
        if self.phase == PICK:
            rooms = in_order(self.supply.stack(self.looking))
            return [box.pass_move] + [box.room_moves + room for room in rooms]
        first, end = self.moves_asked()
        return [move for move in range(first, end) if self._refusal_within(move) is None]

    def refusal(self, move: i64) -> Refusal | None:
        first, end = self.moves_asked()
        if move >= first and move < end:
            return self._refusal_within(move)
        return None if self.phase == PICK and move == self.box.pass_move else refusals.WRONG_PHASE

    def _refusal_within(self, move: i64) -> Refusal | None:
        box, phase = self.box, self.phase
        if phase == PLACE:
            placement = self.placement(move)
            if placement is None:
                return refusals.NO_SUCH_PLACEMENT
            return fault(self.mover.castle, placement)
        if phase == PRICE:
            if self.market[move - box.space_moves] == NONE:
                return refusals.NOT_IN_MARKET
            return refusals.ALREADY_PRICED if move - box.space_moves < self.priced else None
        if phase == CHOOSE or move == box.pass_move:
            return None
        if phase == TURN and move < box.corridor_moves:
            return rounds.room_refusal(self, move - box.space_moves)
        if phase in (TURN, FREE_TILE):
            return rounds.corridor_refusal(self, move - box.corridor_moves, phase == FREE_TILE)
        if phase == LOOK:
            return None if self.supply.left[move - box.size_moves] > 0 else refusals.EMPTY_STACK
        if phase == PICK:
            held = move - box.room_moves in self.supply.stack(self.looking)
            return None if held else refusals.NOT_IN_STACK
        if phase == REWARD:
            waits = move - box.index_moves in rewarded_tiles(self)
            return None if waits else refusals.NO_REWARD
        cards = self.drawn if phase == KEEP else self.mover.hand
        return None if move in cards else refusals.NOT_YOUR_CARD

    def placement(self, move: i64) -> Placement | None:
        box = self.box
        tile = box.tiles[self.placing]
        return numbered(self.mover.castle, tile, box.stride, move - box.place_moves)

    def apply(self, move: i64) -> None:
        box, phase = self.box, self.phase
        if phase == PLACE:
            placement = self.placement(move)
            assert placement is not None
            rewards.place(self, placement)
        elif phase == PRICE:
            rounds.price(self, move - box.space_moves)
        elif phase == RETURN:
            rounds.return_bonus_card(self, move)
        elif phase != TURN:
            self._apply_to_reward(move)
        elif move < box.corridor_moves:
            rounds.buy_room(self, move - box.space_moves)
        elif move < box.pass_move:
            rounds.buy_corridor(self, move - box.corridor_moves)
        else:
            rounds.take_money(self)
            rounds.end_turn(self)

    def _apply_to_reward(self, move: i64) -> None:
        box, phase = self.box, self.phase
        if phase == REWARD:
            rewards.take_reward(self, move - box.index_moves)
        elif phase == CHOOSE:
            rewards.choose(self, move - box.type_moves)
        elif phase == KEEP:
            rewards.keep(self, move)
        elif phase == LOOK:
            rewards.look(self, move - box.size_moves)
        elif phase == PICK and move == box.pass_move:
            rewards.stop_picking(self)
        elif phase == PICK:
            rewards.pick(self, move - box.room_moves)
        elif move == box.pass_move:
            rewards.decline_free_tile(self)
        else:
            rewards.take_free_tile(self, move - box.corridor_moves)

    def copy(self) -> "LudwigPosition":
        twin = LudwigPosition(
            self.chance.copy(),
            self.box,
            [player.copy() for player in self.players],
            self.supply.copy(),
            self.favors,
            self.market[:],
            self.coins[:],
        )
        twin.seat = self.seat
        twin.history = self.history
        twin.priced = self.priced
        twin.phase = self.phase
        twin.round = self.round
        twin.idle_rounds = self.idle_rounds
        twin.master_builder = self.master_builder
        twin.bonus_deck = self.bonus_deck
        twin.put_under_by = self.put_under_by
        twin.drawn = self.drawn
        twin.cleared = self.cleared
        twin.waiting = self.waiting
        twin.placing = self.placing
        twin.rewarding = self.rewarding
        twin.looking = self.looking
        twin.picked = self.picked
        twin.extra_turns = self.extra_turns
        twin.corridor_used = self.corridor_used
        return twin

    def redeal(self, seat: i64) -> None:
        redeal_room_cards(self)
        redeal_rooms(self, seat)
        redeal_bonus_cards(self, seat)


def set_up(box: Box, chance: Chance) -> LudwigPosition:
    foyer = bare_ground().with_tile(box.foyer, box.foyer.poses[0], 0, 0)
    spaces = len(box.prices)
    table = LudwigPosition(
        chance,
        box,
        [Player(box.start_money, 0, 0, foyer, vec[i64]()) for _ in range(box.players)],
        dealt_supply(box, chance),
        _dealt_favors(box, chance),
        vec[i64]([NONE] * spaces),
        vec[i64]([0] * spaces),
    )
    table.bonus_deck = _shuffled(len(box.bonus_cards), chance)
    table.put_under_by = vec[i64]([NOBODY] * len(box.bonus_cards))
    for seat in range(box.players):
        hand = table.players[seat].hand = in_order(table.draw_bonus_cards(box.bonus_cards_dealt))
        table.confide(1 << seat, tuple(hand), events.DEAL, seat, len(hand))
    rounds.refill(table)
    return table


def _dealt_favors(box: Box, chance: Chance) -> list[Goal]:
    """One that may not be in a game with an earlier one is drawn again."""
    dealt: list[int] = []
    for favor in _shuffled(len(box.favors), chance):
        if len(dealt) < box.favors_dealt and box.favor_bars[favor].isdisjoint(dealt):
            dealt.append(favor)
    return [box.favors[favor] for favor in dealt]


def _shuffled(count: i64, chance: Chance) -> vec[i64]:
    cards = vec[i64](list(range(count)))
    chance.shuffle(cards)
    return cards
