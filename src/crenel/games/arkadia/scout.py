# crenel: compile
"""What the search is told of Arkadia's moves and turns. `outlook.py` measures positions."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.search import SearchAdapter
from crenel.core.outcome import best_seats
from crenel.core.position import Position
from crenel.games.arkadia.appraisal import average_price, game_left, tactics_for
from crenel.games.arkadia.box import Box
from crenel.games.arkadia.evaluation import rate_moves
from crenel.games.arkadia.happenings import BANNER_USED
from crenel.games.arkadia.numbering import DRAW_FROM_STACK, END
from crenel.games.arkadia.outlook import HANDFUL, Outlook
from crenel.games.arkadia.selling import workers_brought
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.terms import ACTION, BANNER, DEPLOY, FAMILIES, NONE, OVER, SELL

# Each phase has a kind for its usual move, one for stopping or drawing blind, and two for workers.
KINDS_A_PHASE: Final = 4


@final
class ArkadiaSearch(SearchAdapter):
    def __init__(self, box: Box) -> None:
        super().__init__(box.players, tactics_for(box).name, KINDS_A_PHASE * OVER)
        self.points_per_unit = HANDFUL * average_price(box)
        self.horizon = 2
        self.discount = 0.7
        if box.returning and box.players > 2:
            # What matters is what is left to finish once the turn has come round again.
            self.horizon = box.players + 1
            self.discount = 0.85
        # So much hangs on what a rival can finish next that a survey alone barely beats `easy`.
        self.medium_simulations = 24 if box.returning else 16

    def candidates(self, position: Position) -> list[int]:
        """No banner is raised for nothing; and a price right for one seal is right for all."""
        table = cast(Table, position)
        if table.phase == BANNER and not _banner_is_of_use(table):
            return [END]
        if table.phase != SELL:
            return table.legal_moves()
        last = table.history
        wasted = last is not None and last.kind == BANNER_USED and last.a == 0
        moves = [] if wasted else [END]
        for family in range(FAMILIES):
            if held := table.mover().seals[family]:
                moves.append(table.box.numbering.sale(family, held))
        return moves

    def ratings(self, position: Position, moves: list[int]) -> list[float]:
        return [2.0 * rating for rating in rate_moves(cast(Table, position), moves)]

    def move_kind(self, position: Position, move: i64) -> i64:
        table = cast(Table, position)
        numbering, first = table.box.numbering, KINDS_A_PHASE * table.phase
        if (table.phase == ACTION or table.phase == DEPLOY) and move >= numbering.worker:
            return first + (3 if move >= numbering.neutral else 2)
        return first + 1 if move <= END or move == DRAW_FROM_STACK else first

    def clock(self, position: Position) -> i64:
        return cast(Table, position).turn

    def has_just_ticked(self, position: Position) -> bool:
        return cast(Table, position).phase == ACTION

    def share_left(self, position: Position) -> float:
        table = cast(Table, position)
        return 0.0 if table.turns_left != NONE else game_left(table)

    def winners(self, position: Position) -> list[int]:
        gold: list[int] = [screen.gold() for screen in cast(Table, position).screens]
        return best_seats(gold)

    def features(self, position: Position) -> list[vec[float]]:
        outlook = Outlook(cast(Table, position))
        return [outlook.row(seat) for seat in range(self.players)]


def _banner_is_of_use(table: Table) -> bool:
    """After a pass, it also keeps the game from ending."""
    screen = table.mover()
    return table.castle.worth(screen.seals) > 0 or workers_brought(table) > 0 or table.passes > 0
