# crenel: compile
"""How good each move looks at a glance, in seals of an average price."""

from mypy_extensions import i64

from crenel.games.arkadia.ai import rating_weights
from crenel.games.arkadia.ai.estimates import (
    Estimator,
    average_price,
    game_left,
    rivalry,
    seal_values,
)
from crenel.games.arkadia.model import phases
from crenel.games.arkadia.model.constants import FAMILIES, NONE, family_of
from crenel.games.arkadia.model.moves import DRAW_FROM_STACK, END
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules import banners
from crenel.games.arkadia.rules.castle import family_shown, price_for, price_of


def rate_moves(state: GameState, moves: list[int]) -> list[float]:
    """Stopping (`done`, `end`) rates 0. A turn's first moves rate as their best continuation."""
    phase = state.phase
    if phase == phases.DRAW:
        return _rate_draws(state, moves)
    if phase == phases.CASTLE:
        return _rate_pieces(state, moves)
    if phase == phases.BANNER:
        return [0.0 if move == END else _banner(state) for move in moves]
    if phase == phases.SELL:
        return [0.0 if move == END else _sale(state, move) for move in moves]
    estimator = Estimator(state)
    return [_action(estimator, move) for move in moves]


def _action(estimator: Estimator, move: i64) -> float:
    state = estimator.state
    numbering = state.config.numbering
    if move >= numbering.neutral:
        return estimator.worker(move - numbering.neutral, False)
    if move >= numbering.worker:
        return estimator.worker(move - numbering.worker, True)
    if move >= numbering.lay:
        return estimator.tile(state.card, state.tile(), move - numbering.lay)
    if move >= numbering.turn:
        tile = state.config.tiles(state.card)[move - numbering.turn]
        return estimator.best_tile(state.card, tile)
    if move >= numbering.card:
        card = move - numbering.card
        return max([estimator.best_tile(card, tile) for tile in state.config.tiles(card)])
    return 0.0


def _rate_draws(state: GameState, moves: list[int]) -> list[float]:
    values = seal_values(state)
    ratings: list[float] = []
    for move in moves:
        if move == DRAW_FROM_STACK:
            ratings.append(rating_weights.BLIND_DRAW)
        else:
            card = move - state.config.numbering.take
            squares = len(state.config.tiles(card)[0].steps)
            ratings.append(values[family_of(card)] - rating_weights.CARD_SQUARE * float(squares))
    return ratings


def _rate_pieces(state: GameState, moves: list[int]) -> list[float]:
    config = state.config
    step = float(price_for(config, 1)) / average_price(config)
    gains = [step * _lead(state, family) for family in range(FAMILIES)]
    ratings: list[float] = []
    for move in moves:
        covered = family_shown(state.castle, config.numbering.piece_spot(move))
        loss = 0.0 if covered == NONE else gains[covered]
        ratings.append(gains[config.numbering.piece_family(move)] - loss)
    return ratings


def _lead(state: GameState, family: i64) -> float:
    """The mover's seals of the family, less the rivals'. Anyone who counts the moves knows it."""
    lead = 0.0
    for seat in range(state.config.players):
        share = 1.0 if seat == state.seat else -rivalry(state.config)
        lead += share * float(state.screens[seat].seals[family])
    return lead


def _premium(state: GameState, family: i64, later_banners: i64) -> float:
    """What selling a seal now gains over keeping it."""
    price = float(price_of(state.castle, family)) / average_price(state.config)
    hope = rating_weights.BANNER_HOPE * float(min(later_banners, 2))
    return price - 1.0 - (hope if state.turns_left == NONE else 0.0)


def _sale(state: GameState, move: i64) -> float:
    numbering = state.config.numbering
    premium = _premium(state, numbering.sale_family(move), state.mover().banners)
    return premium * float(numbering.sale_count(move))


def _banner(state: GameState) -> float:
    screen = state.mover()
    gain = 0.0
    for family in range(FAMILIES):
        gain += max(0.0, _premium(state, family, screen.banners - 1)) * float(screen.seals[family])
    if state.turns_left == NONE or state.turns_left == state.config.players:
        workers = float(banners.workers_brought(state.config, screen))
        gain += rating_weights.FRESH_WORKER * workers / float(1 + screen.workers)
    time_for_each = min(1.0, 4.0 * game_left(state) / float(screen.banners))
    # A banner that gains nothing is kept, even when there is no time left to use it.
    return gain - max(rating_weights.BANNER_PATIENCE * time_for_each, 0.01)
