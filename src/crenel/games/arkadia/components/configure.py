"""Turns checked components and options into the `Config` that the rules read."""

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.errors import BadComponents, BadSetup
from crenel.core.options import Options
from crenel.games.arkadia.components.schema import FAMILY_MARKS, RIM_MARKS, ArkadiaComponents
from crenel.games.arkadia.geometry.grid import Grid, Tile
from crenel.games.arkadia.geometry.outlines import Cell, border_of, cells_marked, orientations_of
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import FAMILIES, NONE, card_of
from crenel.games.arkadia.model.moves import Numbering


def configure(
    components: ArkadiaComponents, players: int, options: Options, version: int
) -> Config:
    """Raises BadSetup or BadComponents if the three do not go together."""
    _check_together(players, options, components)
    width = len(components.board[0])

    def squares(cells: list[Cell]) -> list[int]:
        return [y * width + x for x, y in cells]

    returning = options["rules"] == "returning"
    camps = [] if returning else squares(cells_marked(components.board, "^"))
    grid = Grid(width, len(components.board), camps)
    shapes = [
        [Tile(list(each.cells), border_of(each.cells), width) for each in orientations]
        for orientations in (orientations_of(each.cells()) for each in components.buildings)
    ]
    rim = squares(components.lot.cells(RIM_MARKS))
    numbering = Numbering(FAMILIES * len(shapes), grid.area, len(rim), _most_seals(components))
    config = Config(players, grid, shapes, numbering)
    config.lot = vec[i64](squares(components.lot.cells()))
    config.rim = vec[i64](rim)
    if options.get("lot") == "anywhere":
        config.lot_shifts = vec[i64](
            square - config.lot[0] for square in squares(_lot_places(components))
        )
    config.buildings_wait = returning and version >= 2
    config.second_floor_ends = options["ending"] == "second_floor"
    _count_pieces(config, components)
    if returning:
        _use_returning_rules(config, components)
    else:
        _use_rulebook(config, components)
    return config


def _check_together(players: int, options: Options, components: ArkadiaComponents) -> None:
    if options["rules"] == "rulebook" and options["ending"] == "all_pieces":
        raise BadSetup(
            "ending=all_pieces goes only with rules=returning, not with rules=rulebook",
            "ending_needs_returning",
        )
    dealt = players * components.cards.hand + components.cards.open
    if components.card_count() < dealt:
        raise BadComponents(
            f"{players} players need {dealt} cards for their hands and the open cards, "
            f"but there are only {components.card_count()}"
        )


def _lot_places(components: ArkadiaComponents) -> list[Cell]:
    """Every top left square from which the lot covers no camp, in reading order."""
    board, lot = components.board, components.lot.rows
    width, height = len(lot[0]), len(lot)
    return [
        (x, y)
        for y in range(len(board) - height + 1)
        for x in range(len(board[0]) - width + 1)
        if not any("^" in row[x : x + width] for row in board[y : y + height])
    ]


def _most_seals(components: ArkadiaComponents) -> int:
    """No player can hold more of one family, so no sale can be larger."""
    seals = components.seals
    per_square = max(seals.per_worker, seals.per_neutral)
    by_family = [0] * FAMILIES
    for building in components.buildings:
        pay = per_square * len(border_of(building.cells())) + seals.finisher
        for family, count in enumerate(building.cards.counts()):
            by_family[family] += count * pay
    return max(1, *by_family)


def _count_pieces(config: Config, components: ArkadiaComponents) -> None:
    config.deck = vec[i64](
        card_of(shape, family)
        for shape, building in enumerate(components.buildings)
        for family, count in enumerate(building.cards.counts())
        for _ in range(count)
    )
    config.hand_size = components.cards.hand
    config.open_size = components.cards.open
    config.pools = vec[i64](count for pool in components.pools for count in pool.counts())
    config.piece_count = sum(config.pools)
    config.banners = components.banners
    config.workers_a_colour = components.workers.colour
    config.workers_at_start = components.workers.start
    config.neutral_workers = components.workers.neutral
    config.seals_per_worker = components.seals.per_worker
    config.gold_per_square = components.seals.gold_per_square


def _use_returning_rules(config: Config, components: ArkadiaComponents) -> None:
    config.returning = True
    config.own_per_neutral = components.workers.own_per_neutral
    config.seals_per_neutral = components.seals.per_neutral
    config.printed = vec[i64]([NONE] * len(config.rim))


def _use_rulebook(config: Config, components: ArkadiaComponents) -> None:
    config.workers_per_banner = components.workers.per_banner
    config.neutrals_per_camp = components.workers.per_camp
    config.seals_for_finisher = components.seals.finisher
    marks = [mark for mark in "".join(components.lot.rows) if mark in RIM_MARKS]
    config.printed = vec[i64](NONE if mark == "." else FAMILY_MARKS.index(mark) for mark in marks)
