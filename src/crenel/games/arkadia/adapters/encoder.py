# crenel: compile
"""Writes the features that both kinds of observation have: all but the board's squares."""

from abc import abstractmethod
from typing import Final, cast, final

from mypy_extensions import i64

from crenel.core.adapters.encoder import Encoder, Row, zeros
from crenel.core.position import NOBODY, Position
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import FAMILIES, NONE
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import card_laid
from crenel.games.arkadia.rules.castle import price_of, seals_worth
from crenel.games.arkadia.rules.deploy import neutrals_allowed


@final
class Starts:
    """Where each feature begins, so that no step looks one up by name."""

    def __init__(self, starts: dict[str, int]) -> None:
        self.to_move: i64 = starts["to_move"]
        self.phase: i64 = starts["phase"]
        self.turn: i64 = starts["turn"]
        self.last_round: i64 = starts["last_round"]
        self.turns_left: i64 = starts["turns_left"]
        self.passes: i64 = starts["passes"]
        self.stack_size: i64 = starts["stack_size"]
        self.neutral_pool: i64 = starts["neutral_pool"]
        self.open_cards: i64 = starts["open_cards"]
        self.built_cards: i64 = starts["built_cards"]
        self.neutrals_allowed: i64 = starts["neutrals_allowed"]
        self.banners: i64 = starts["banners"]
        self.hand_size: i64 = starts["hand_size"]
        self.cards: i64 = starts["cards"]
        self.workers: i64 = starts["workers"]
        self.neutrals: i64 = starts["neutrals"]
        self.supply: i64 = starts["supply"]
        self.seals: i64 = starts["seals"]
        self.seals_worth: i64 = starts["seals_worth"]
        self.gold: i64 = starts["gold"]
        self.prices: i64 = starts["prices"]
        self.rim_shows: i64 = starts["rim_shows"]
        self.rim_height: i64 = starts["rim_height"]
        self.floor: i64 = starts["floor"]
        self.floor_left: i64 = starts["floor_left"]
        self.pieces_left: i64 = starts["pieces_left"]
        self.pieces_due: i64 = starts["pieces_due"]
        self.pools: i64 = starts["pools"]
        self.tile_card: i64 = starts["tile_card"]
        self.tile_shapes: i64 = starts["tile_shapes"]
        self.tile_orientation: i64 = starts["tile_orientation"]


class ArkadiaEncoder(Encoder):
    def __init__(self, starts: dict[str, int], sizes: dict[str, int], config: Config) -> None:
        super().__init__(starts, sizes)
        self.at: Final = Starts(starts)
        self.no_cards: Final = zeros(sizes["building"] * FAMILIES)
        self.span: i64 = sizes["span"]
        self.area = config.grid.area

    @abstractmethod
    def write_squares(self, state: GameState, seat: i64, moves: list[int], out: Row) -> None:
        """The board, in the form of this kind of observation."""

    def write(self, position: Position, seat: i64, moves: list[int], out: Row) -> None:
        state, at = cast(GameState, position), self.at
        moving = seat == state.seat
        if state.seat != NOBODY:
            out.flag(at.to_move + self.offset(seat, state.seat))
        out.flag(at.phase + state.shown_phase(moving))
        out.put(at.turn, state.turn)
        if state.turns_left != NONE:
            out.flag(at.last_round)
            out.put(at.turns_left, state.turns_left)
        out.put(at.passes, state.passes)
        out.put(at.stack_size, len(state.stack))
        out.put(at.neutral_pool, state.neutral_pool)
        self._count(state.open_cards, at.open_cards, out)
        built = self.no_cards[:]
        for laid in state.town.laid:
            card = card_laid(laid)
            built[card] += 1
            out.put(at.built_cards + card, built[card])
        self._write_screens(state, seat, out)
        self._write_castle(state, out)
        if moving and state.may_deploy():
            out.put(at.neutrals_allowed, neutrals_allowed(state))
        if moving and state.holds_tile():
            self._write_tile(state, out)
        self.write_squares(state, seat, moves, out)

    def _write_screens(self, state: GameState, seat: i64, out: Row) -> None:
        at, own = self.at, state.screens[seat]
        for offset in range(self.players):
            screen = state.screens[self.seat_at(seat, offset)]
            out.put(at.banners + offset, screen.banners)
            out.put(at.hand_size + offset, len(screen.cards))
        self._count(own.cards, at.cards, out)
        out.put(at.workers, own.workers)
        out.put(at.neutrals, own.neutrals)
        out.put(at.supply, own.supply)
        out.put_all(at.seals, own.seals)
        out.put(at.seals_worth, seals_worth(state.castle, own.seals))
        out.put(at.gold, own.gold())

    def _write_castle(self, state: GameState, out: Row) -> None:
        at, castle = self.at, state.castle
        for family in range(i64(FAMILIES)):
            out.put(at.prices + family, price_of(castle, family))
        out.flag(at.floor + castle.floor())
        out.put(at.floor_left, castle.floor_left())
        out.put(at.pieces_left, castle.pieces_left())
        out.put(at.pieces_due, state.pieces_due)
        out.put_all(at.pools, castle.pools)
        for spot in range(i64(len(state.config.rim))):
            out.put(at.rim_height + spot, castle.heights[spot])
            if (shown := castle.shows[spot]) != NONE:
                out.flag(at.rim_shows + spot * FAMILIES + shown)

    def _write_tile(self, state: GameState, out: Row) -> None:
        at, span = self.at, self.span
        out.flag(at.tile_card + state.card)
        first: i64 = at.tile_shapes
        for tile in state.config.tiles(state.card):
            for cell in range(i64(len(tile.xs))):
                out.flag(first + tile.ys[cell] * span + tile.xs[cell])
            first += span * span
        if state.orientation != NONE:
            out.flag(at.tile_orientation + state.orientation)

    def _count(self, cards: list[int], first: i64, out: Row) -> None:
        counts = self.no_cards[:]
        for card in cards:
            counts[card] += 1
            out.put(first + card, counts[card])
