# crenel: compile
"""What tiles and workers are worth to the mover at a glance, in seals of an average price."""

import math
from typing import cast, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.games.arkadia.ai import rating_weights
from crenel.games.arkadia.geometry.grid import Tile
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import FAMILIES, NEUTRAL, NONE, family_of
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import FREE, WORKER, Building
from crenel.games.arkadia.rules import build, deploy, ending, settle
from crenel.games.arkadia.rules.castle import price_for, prices_of


def average_price(config: Config) -> float:
    """A seal's price once pieces cover the whole rim, averaged over the families."""
    return float(price_for(config, len(config.rim))) / FAMILIES


def rivalry(config: Config) -> float:
    return rating_weights.RIVALRY / float(config.players - 1)


def tactics_for(config: Config) -> rating_weights.Tactics:
    if not config.returning:
        return rating_weights.RULEBOOK
    if not config.buildings_wait:
        return rating_weights.RETURNING_V1
    return rating_weights.RETURNING_TWO if config.players == 2 else rating_weights.RETURNING


def game_left(state: GameState) -> float:
    """From 1 at the start to 0 in the last round, judged by the castle."""
    return max(0.0, 1.0 - float(state.castle.placed) / float(ending.pieces_to_end(state.config)))


def seal_values(state: GameState) -> list[float]:
    """What one more seal of each family is worth."""
    trust = 1.0 if state.turns_left != NONE else rating_weights.PRICE_TRUST
    average = average_price(state.config)
    return [1.0 + trust * (price / average - 1.0) for price in prices_of(state.castle)]


@final
class Site:
    """An unfinished building, as it bears on the mover."""

    def __init__(
        self, laid: Building, seal: float, needs: i64, worths: vec[float], finished: float
    ) -> None:
        self.laid = laid
        self.seal = seal  # the value of one seal of its family
        self.needs = needs
        self.worths = worths  # by how many squares this turn leaves it needing
        self.finished = finished  # more than `worths[0]`, if workers only leave it waiting
        self.touching: i64 = 0  # a bit for each cell next to it, of the tile being rated

    def gain(self, filled: i64) -> float:
        return self.worths[self.needs - filled] - self.worths[self.needs]

    def gain_by_build(self, covered: i64) -> float:
        if covered < self.needs:
            return self.gain(covered)
        return self.finished - self.worths[self.needs]


@final
class Estimator:
    """Playouts spend most of their time here, so rating a tile or a worker allocates little."""

    def __init__(self, state: GameState) -> None:
        self.state = state
        self.config = config = state.config
        self.town = state.town
        self.rivalry = rivalry(config)
        # The seals that one more worker next to a building earns: an own one, and a neutral one.
        self.own_pay = float(settle.owner_seals(config, 1))
        without = settle.finisher_seals(config, 0)
        self.neutral_pay = float(settle.finisher_seals(config, 1) - without)
        self.seal_values = vec[float](seal_values(state))
        self.hope = _hope(state)
        self.tactics = tactics = tactics_for(state.config)
        self.waits = not settle.deployment_settles(state)
        # Of a building that workers surround: the chance that it pays, and the mover's share of
        # the finisher's reward.
        self.sure = _chance_of_a_build(state) if self.waits else 1.0
        self.share = -tactics.forfeit * self.rivalry * self.sure if self.waits else 1.0
        self.own_reach = deploy.most_workers(state, state.seat)
        self.rival_reach: i64 = 0
        for seat in range(state.config.players):
            if seat != state.seat:
                self.rival_reach = max(self.rival_reach, deploy.most_workers(state, seat))
        # By the book a worker kept is worth less and less, and nothing after the last turn.
        thrift = 0.0 if state.turns_left != NONE else min(1.0, 0.55 + game_left(state))
        self.own_cost = thrift * tactics.worker
        self.neutral_cost = tactics.neutral if state.config.returning else thrift * tactics.neutral
        self.wait_cost = tactics.delay * self.own_cost if self.waits else 0.0
        self.chances = _chances(self.hope, tactics.decay, state.config.longest_border)
        self.sites: list[Site | None] = [None] * len(state.town.buildings)
        nothing: i64 = 0
        # The first `neighbour_count` are the unfinished buildings next to the tile last rated.
        self.neighbours = vec[i64]([nothing] * state.config.longest_border)
        self.neighbour_count = nothing
        sites = [self._site(laid) for laid in state.town.unfinished]
        self.any_build = tactics.build * self.hope  # the gain wherever the tile goes
        for site in sites:
            self.sites[site.laid.number] = site
            if site.needs == 0:
                self.any_build += site.gain_by_build(0)

    def _site(self, laid: Building) -> Site:
        seal = self.seal_values[family_of(laid.card)]
        needs, seals, workers = self._look_around(laid.tile, laid.corner)
        worths = vec[float]([self._worth(seal, left, seals, workers) for left in range(needs + 1)])
        finished = worths[0]
        if self.waits:
            stake = workers * self.own_pay * seal
            back = workers * (self.own_cost - self.wait_cost)
            worths[0] = self.sure * stake + back + self.share * _prize(seal, seals)
        return Site(laid, seal, needs, worths, finished)

    def _look_around(self, tile: Tile, corner: i64) -> tuple[i64, i64, float]:
        """Around a tile: the free squares, its finisher's seals, and our workers less theirs."""
        config, holds = self.config, self.town.holds
        width, height = config.grid.width, config.grid.height
        left, top = corner % width, corner // width
        needs: i64 = 0
        neutrals: i64 = 0
        workers = 0.0
        self.neighbour_count = 0
        for at in range(i64(len(tile.border_xs))):
            x, y = left + tile.border_xs[at], top + tile.border_ys[at]
            if 0 <= x < width and 0 <= y < height:
                held = holds[y * width + x]
                if held == FREE:
                    needs += 1
                elif held >= 0:
                    self._meet(held, tile.border_touches[at])
                elif held == WORKER - NEUTRAL:
                    neutrals += 1
                elif held <= WORKER:
                    workers += 1.0 if held == WORKER - self.state.seat else -self.rivalry
        return needs, settle.finisher_seals(config, neutrals), workers

    def _meet(self, number: i64, cells: i64) -> None:
        site = self.sites[number]
        if site is not None:
            if not site.touching:
                self.neighbours[self.neighbour_count] = number
                self.neighbour_count += 1
            site.touching |= cells

    def _worth(self, seal: float, needs: i64, seals: i64, workers: float) -> float:
        """A building's value if this turn leaves it needing so many squares."""
        config = self.config
        stake = workers * self.own_pay * seal
        prize = _prize(seal, seals)
        back = workers * self.own_cost if config.returning else 0.0  # the workers sent home
        if needs == 0:
            return stake + prize + back
        value = self.chances[needs] * (stake + back)
        if config.returning:
            prize += float(needs) * self.own_pay * seal
        if needs <= self.rival_reach:
            return value - self.tactics.gift * self.rivalry * prize
        if needs <= self.own_reach:
            return value + self.tactics.claim * self.hope * prize
        return value

    def best_tile(self, card: i64, tile: Tile) -> float:
        best = -1000.0
        for corner in build.corners_for(self.state, tile):
            best = max(best, self.tile(card, tile, corner))
        return best

    def tile(self, card: i64, tile: Tile, corner: i64) -> float:
        """The gain from laying the tile there."""
        needs, seals, workers = self._look_around(tile, corner)
        seal = self.seal_values[family_of(card)]
        gain = self.any_build + self._worth(seal, needs, seals, workers)
        gain -= self.tactics.open_side * float(needs)
        if self.config.neutrals_per_camp:
            camps = build.camps_under(self.state, tile, corner)
            gain += self.neutral_cost * float(build.neutrals_from(self.state, camps))
        for at in range(self.neighbour_count):
            site = cast(Site, self.sites[self.neighbours[at]])
            covered: i64 = 0
            while site.touching:
                site.touching &= site.touching - 1
                covered += 1
            gain += site.gain_by_build(covered)
        return gain

    def worker(self, square: i64, own: bool) -> float:
        """The gain from placing a worker there, and then finishing a building if that is best."""
        alone = best = self._standing(square, own, None)
        for side in range(i64(4)):
            site = self._site_beside(square, side)
            if site is not None and (
                self.config.returning or deploy.is_beside_all_placed(self.state, site.laid.number)
            ):
                best = max(best, self._finishing(site, square, own, alone))
        return best

    def _standing(self, square: i64, own: bool, finishing: Site | None) -> float:
        """One worker's gain, but for the building that it helps to finish, which pays apart."""
        comes_back = self.config.returning and finishing is not None
        gain = -(self.own_cost if own else self.neutral_cost)
        if comes_back:
            gain = -self.wait_cost if own else 0.0
        for side in range(i64(4)):
            site = self._site_beside(square, side)
            if site is None:
                continue
            paid = site is finishing or site.needs == 1
            if paid:
                seals = self.own_pay if own else self.neutral_pay
                gain += seals * site.seal * (self.sure if own else self.share)
            if site is finishing or (comes_back and not paid):
                continue
            gain += site.gain(1)
            if own and not paid:
                gain += self.chances[site.needs - 1] * self.own_pay * site.seal
        return gain

    def _finishing(self, site: Site, first: i64, own: bool, otherwise: float) -> float:
        """The gain from filling all the building's free squares, beginning with `first`."""
        workers = self.state.mover().workers
        neutrals = deploy.neutrals_allowed(self.state, workers)
        if site.needs > workers + neutrals:
            return otherwise
        gain = site.gain(site.needs) + self._standing(first, own, site)
        workers -= 1 if own else 0
        neutrals -= 0 if own else 1
        for square in site.laid.border:
            if square != first and self.town.holds[square] == FREE:
                as_own = self._standing(square, True, site)
                as_neutral = self._standing(square, False, site)
                if workers > 0 and (neutrals == 0 or self.config.returning or as_own >= as_neutral):
                    gain += as_own
                    workers -= 1
                else:
                    gain += as_neutral
                    neutrals -= 1
        return gain

    def _site_beside(self, square: i64, side: i64) -> Site | None:
        """The unfinished building on that side, unless an earlier side has it too."""
        grid, holds = self.config.grid, self.town.holds
        number = holds[grid.neighbour(square, side)]
        if number < 0:
            return None
        for earlier in range(side):
            if holds[grid.neighbour(square, earlier)] == number:
                return None
        return self.sites[number]


def _prize(seal: float, seals: i64) -> float:
    """The finisher's reward."""
    return float(seals) * seal + rating_weights.CASTLE_PIECE


def _chance_of_a_build(state: GameState) -> float:
    """After this turn, and before the end."""
    if state.turns_left == NONE:
        return 1.0
    return 1.0 - math.pow(1.0 - rating_weights.LAST_ROUND_BUILD, float(state.turns_left))


def _chances(hope: float, decay: float, most: i64) -> vec[float]:
    """That a building is finished before the end, by the squares that it needs."""
    chances = vec[float]([hope * rating_weights.FINISH_CHANCE] * (most + 1))
    for needs in range(2, most + 1):
        chances[needs] = chances[needs - 1] * decay
    return chances


def _hope(state: GameState) -> float:
    """How far there is still time for unfinished buildings to pay."""
    if state.turns_left == NONE:
        return min(1.0, 0.5 + 2.0 * game_left(state))
    return rating_weights.LAST_ROUND_HOPE if state.turns_left > 0 else 0.0
