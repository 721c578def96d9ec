# crenel: compile
"""How good each move looks at a glance, in seals of an average price."""

from mypy_extensions import i64

from crenel.games.arkadia import selling, weights
from crenel.games.arkadia.appraisal import Appraisal, average_price, game_left, rivalry, seal_values
from crenel.games.arkadia.numbering import DRAW_FROM_STACK, END
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.terms import BANNER, CASTLE, DRAW, FAMILIES, NONE, SELL, family_of


def rate_moves(table: Table, moves: list[int]) -> list[float]:
    """Stopping (`done`, `end`) rates 0. A turn's first moves rate as their best continuation."""
    phase = table.phase
    if phase == DRAW:
        return _rate_draws(table, moves)
    if phase == CASTLE:
        return _rate_pieces(table, moves)
    if phase == BANNER:
        return [0.0 if move == END else _banner(table) for move in moves]
    if phase == SELL:
        return [0.0 if move == END else _sale(table, move) for move in moves]
    appraisal = Appraisal(table)
    return [_action(appraisal, move) for move in moves]


def _action(appraisal: Appraisal, move: i64) -> float:
    table = appraisal.table
    numbering = table.box.numbering
    if move >= numbering.neutral:
        return appraisal.worker(move - numbering.neutral, False)
    if move >= numbering.worker:
        return appraisal.worker(move - numbering.worker, True)
    if move >= numbering.lay:
        return appraisal.tile(table.card, table.tile(), move - numbering.lay)
    if move >= numbering.turn:
        return appraisal.best_tile(table.card, table.box.tiles(table.card)[move - numbering.turn])
    if move >= numbering.card:
        card = move - numbering.card
        return max([appraisal.best_tile(card, tile) for tile in table.box.tiles(card)])
    return 0.0


def _rate_draws(table: Table, moves: list[int]) -> list[float]:
    values = seal_values(table)
    ratings: list[float] = []
    for move in moves:
        if move == DRAW_FROM_STACK:
            ratings.append(weights.BLIND_DRAW)
        else:
            card = move - table.box.numbering.take
            squares = len(table.box.tiles(card)[0].steps)
            ratings.append(values[family_of(card)] - weights.CARD_SQUARE * float(squares))
    return ratings


def _rate_pieces(table: Table, moves: list[int]) -> list[float]:
    box = table.box
    step = float(box.gold_per_square) / average_price(box)
    gains = [step * _lead(table, family) for family in range(FAMILIES)]
    ratings: list[float] = []
    for move in moves:
        covered = table.castle.shows(box.numbering.piece_spot(move))
        loss = 0.0 if covered == NONE else gains[covered]
        ratings.append(gains[box.numbering.piece_family(move)] - loss)
    return ratings


def _lead(table: Table, family: i64) -> float:
    """The mover's seals of the family, less the rivals'. Anyone who counts the moves knows it."""
    lead = 0.0
    for seat in range(table.box.players):
        share = 1.0 if seat == table.seat else -rivalry(table.box)
        lead += share * float(table.screens[seat].seals[family])
    return lead


def _premium(table: Table, family: i64, later_banners: i64) -> float:
    """What selling a seal now gains over keeping it."""
    price = float(table.castle.price(family)) / average_price(table.box)
    hope = weights.BANNER_HOPE * float(min(later_banners, 2))
    return price - 1.0 - (hope if table.turns_left == NONE else 0.0)


def _sale(table: Table, move: i64) -> float:
    numbering = table.box.numbering
    premium = _premium(table, numbering.sale_family(move), table.mover().banners)
    return premium * float(numbering.sale_count(move))


def _banner(table: Table) -> float:
    screen = table.mover()
    gain = 0.0
    for family in range(FAMILIES):
        gain += max(0.0, _premium(table, family, screen.banners - 1)) * float(screen.seals[family])
    if table.turns_left == NONE or table.turns_left == table.box.players:
        workers = float(selling.workers_brought(table))
        gain += weights.FRESH_WORKER * workers / float(1 + screen.workers)
    patience = weights.BANNER_PATIENCE * min(1.0, 4.0 * game_left(table) / float(screen.banners))
    # A banner that gains nothing is kept, even when there is no time left to use it.
    return gain - max(patience, 0.01)
