# crenel: compile
"""Writes what only the compact observation has: the castles in brief, and the moves on offer."""

from typing import Final, final

from mypy_extensions import i64

from crenel.core.adapters.encoder import Row, zeros
from crenel.games.ludwig.adapters.encoder import LudwigEncoder, card_worth
from crenel.games.ludwig.model import phases
from crenel.games.ludwig.model.castle import Castle
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.rules.buying import offer
from crenel.games.ludwig.rules.placing import placement_of
from crenel.games.ludwig.rules.rewards import blocked, completed, reward_money, reward_points
from crenel.games.ludwig.rules.tile_scoring import gains, total_of

# As many as leave a four-player observation, with its mask, under 16 kB.
OFFERS: Final = 168
UNFINISHED: Final = 24


@final
class CompactEncoder(LudwigEncoder):
    def write_castles(self, state: GameState, seat: i64, moves: list[int], out: Row) -> None:
        for offset in range(self.players):
            self._write_counts(state.players[self.seat_at(seat, offset)].castle, offset, out)
        self._write_unfinished(state.players[seat].castle, out)
        out.put(self.starts["offers"], len(moves))
        for row in range(min(i64(len(moves)), i64(OFFERS))):
            out.put(self.starts["offer_move"] + row, moves[row])
            if state.phase == phases.PLACE:
                self._write_placement(state, moves[row], row, out)
            elif moves[row] != state.config.numbering.passing:
                self._write_choice(state, moves[row], row, out)
            elif state.phase == phases.TURN:
                out.put(self.starts["offer_money"] + row, state.config.bank_money)

    def _write_counts(self, castle: Castle, offset: i64, out: Row) -> None:
        complete, nearly, doors = zeros(self.type_count), zeros(self.type_count), zeros(2)
        for index in range(i64(len(castle.tiles))):
            complete[castle.tiles[index].tile.type] += castle.is_complete(index)
            nearly[castle.tiles[index].tile.type] += castle.lacking[index] == 1
        for door in castle.open_doors:
            doors[door.level] += 1
        out.put_all(self.starts["complete_counts"] + offset * self.type_count, complete)
        out.put_all(self.starts["nearly_complete"] + offset * self.type_count, nearly)
        out.put_all(self.starts["open_doors"] + offset * len(doors), doors)

    def _write_unfinished(self, castle: Castle, out: Row) -> None:
        at = self.starts
        row: i64 = 0
        for index in range(i64(len(castle.tiles)) - 1, -1, -1):
            if castle.lacking[index] > 0 and row < UNFINISHED:
                placed = castle.tiles[index]
                out.put(at["unfinished_type"] + row, 1 + placed.tile.type)
                out.put(at["unfinished_at"] + 2 * row, placed.x)
                out.put(at["unfinished_at"] + 2 * row + 1, placed.y)
                out.put(at["unfinished_lacks"] + row, castle.lacking[index])
                row += 1

    def _write_placement(self, state: GameState, move: i64, row: i64, out: Row) -> None:
        at, before, placement = self.starts, state.mover.castle, placement_of(state, move)
        after = placement.added_to(before)
        points, done = total_of(gains(after)), completed(before, after)
        for index in done:
            points += reward_points(state.config, after, index, after.tiles[index].tile.type)
        joins: i64 = 0
        for door in range(i64(len(before.leads_to)), i64(len(after.leads_to))):
            joins += after.leads_to[door] >= 0
        out.put(at["offer_points"] + row, points)
        out.put(at["offer_at"] + 2 * row, placement.x)
        out.put(at["offer_at"] + 2 * row + 1, placement.y)
        out.put(at["offer_turns"] + row, placement.pose.turns)
        out.put(at["offer_joins"] + row, joins)
        out.put(at["offer_blocks"] + row, len(blocked(before, after)))
        out.put(at["offer_doors"] + row, len(after.open_doors))
        if len(done) > 0:
            out.put(at["offer_completes"] + row, len(done))
            out.put(at["offer_type"] + row, 1 + after.tiles[done[0]].tile.type)

    def _write_choice(self, state: GameState, move: i64, row: i64, out: Row) -> None:
        at, config, phase, castle = self.starts, state.config, state.phase, state.mover.castle
        if phase in (phases.TURN, phases.FREE_TILE, phases.PRICE):
            tile, price, coins = offer(state, move)
            out.put(at["offer_type"] + row, 1 + tile.type)
            out.put(at["offer_money"] + row, 0 if phase == phases.PRICE else coins - price)
        elif phase in (phases.RETURN, phases.KEEP):
            out.put(at["offer_points"] + row, card_worth(config, state.mover, move))
        elif phase == phases.PICK:
            out.put(at["offer_type"] + row, 1 + config.tiles[move - config.numbering.rooms].type)
        elif phase == phases.REWARD:
            placed = castle.tiles[move - config.numbering.indexes]
            out.put(at["offer_type"] + row, 1 + placed.tile.type)
            out.put(at["offer_at"] + 2 * row, placed.x)
            out.put(at["offer_at"] + 2 * row + 1, placed.y)
        elif phase == phases.CHOOSE:
            kind = move - config.numbering.types
            out.put(at["offer_type"] + row, 1 + kind)
            out.put(at["offer_points"] + row, reward_points(config, castle, state.rewarding, kind))
            out.put(at["offer_money"] + row, reward_money(config, kind))
