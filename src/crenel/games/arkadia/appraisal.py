# crenel: compile
"""What tiles and workers are worth to the mover at a glance, in seals of an average price."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.games.arkadia import building, deploying, weights
from crenel.games.arkadia.box import Box, Tile
from crenel.games.arkadia.table import Table
from crenel.games.arkadia.terms import FAMILIES, NEUTRAL, NONE, family_of
from crenel.games.arkadia.town import FREE, Building, border_at


def average_price(box: Box) -> float:
    """A seal's price once pieces cover the whole rim, averaged over the families."""
    return float(len(box.rim) * box.gold_per_square) / FAMILIES


def rivalry(box: Box) -> float:
    return weights.RIVALRY / float(box.players - 1)


def game_left(table: Table) -> float:
    """From 1 at the start to 0 in the last round, judged by the castle."""
    box = table.box
    pieces = 2 * len(box.rim) if box.second_floor_ends else box.piece_count
    return max(0.0, 1.0 - float(table.castle.placed) / float(pieces))


def seal_values(table: Table) -> list[float]:
    """What one more seal of each family is worth."""
    trust = 1.0 if table.turns_left != NONE else weights.PRICE_TRUST
    average = average_price(table.box)
    return [1.0 + trust * (price / average - 1.0) for price in table.castle.prices()]


@final
class Site:
    """A building, laid or only imagined, as it bears on the mover."""

    def __init__(self, seal: float, needs: i64, stake: float, reward: float, back: float) -> None:
        self.seal = seal  # the value of one seal of its family
        self.needs = needs
        self.stake = stake  # what the players' workers will earn from it, ours less theirs
        self.reward = reward  # what its finisher gets besides
        self.back = back  # the value of the workers that finishing it sends back


@final
class Appraisal:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.box = table.box
        self.town = table.town
        self.rivalry = rivalry(table.box)
        self.seal_values = seal_values(table)
        self.hope = _hope(table)
        self.own_reach = reach(table, table.seat)
        self.rival_reach: i64 = 0
        for seat in range(table.box.players):
            if seat != table.seat:
                self.rival_reach = max(self.rival_reach, reach(table, seat))
        # By the book a worker kept is worth less and less, and nothing after the last turn.
        thrift = 0.0 if table.turns_left != NONE else min(1.0, 0.55 + game_left(table))
        returning = table.box.returning
        self.own_cost = thrift * (weights.WAITING_WORKER if returning else weights.SPENT_WORKER)
        self.neutral_cost = weights.WAITING_NEUTRAL if returning else thrift * weights.SPENT_NEUTRAL
        self.open_side_cost = weights.OPEN_SIDE_RETURNING if returning else weights.OPEN_SIDE
        self.sites: list[Site | None] = [None] * len(table.town.buildings)

    def site(self, laid: Building) -> Site:
        site = self.sites[laid.number]
        if site is None:
            site = self.sites[laid.number] = self._survey(laid.card, laid.border)
        return site

    def _survey(self, card: i64, border: vec[i64]) -> Site:
        box, seal = self.box, self.seal_values[family_of(card)]
        needs: i64 = 0
        finisher_seals = box.seals_for_finisher
        workers = 0.0
        for square in border:
            owner = self.town.owner_at(square)
            if self.town.holds[square] == FREE:
                needs += 1
            elif owner == NEUTRAL:
                finisher_seals += box.seals_per_neutral
            elif owner != NONE:
                workers += 1.0 if owner == self.table.seat else -self.rivalry
        stake = workers * float(box.seals_per_worker) * seal
        reward = float(finisher_seals) * seal + weights.CASTLE_PIECE
        return Site(seal, needs, stake, reward, workers * self.own_cost if box.returning else 0.0)

    def chance(self, needs: i64) -> float:
        """That a building which needs so many squares is finished before the end."""
        chance = self.hope * weights.FINISH_CHANCE
        for _ in range(1, needs):
            chance *= weights.FINISH_DECAY
        return chance

    def worth(self, site: Site, needs: i64) -> float:
        """The site's value if this turn leaves it needing so many squares."""
        if needs == 0:
            return site.stake + site.reward + site.back
        value = self.chance(needs) * (site.stake + site.back)
        prize = site.reward
        if self.box.returning:
            prize += float(needs * self.box.seals_per_worker) * site.seal
        if needs <= self.rival_reach:
            return value - weights.GIFT * self.rivalry * prize
        if needs <= self.own_reach:
            return value + weights.CLAIM * self.hope * prize
        return value

    def best_tile(self, card: i64, tile: Tile) -> float:
        best = -1000.0
        for corner in building.corners_for(self.table, tile):
            best = max(best, self.tile(card, tile, corner))
        return best

    def tile(self, card: i64, tile: Tile, corner: i64) -> float:
        """The gain from laying the tile there."""
        border = border_at(self.box.grid, tile, corner)
        site = self._survey(card, border)
        gain = weights.BUILD * self.hope + self.worth(site, site.needs)
        gain -= self.open_side_cost * float(site.needs)
        camps = building.camps_under(self.table, tile, corner)
        gain += self.neutral_cost * float(building.neutrals_from(self.table, camps))
        for neighbour in self._unfinished_on(border):
            covered: i64 = 0
            for step in tile.steps:
                if self.town.is_next_to(corner + step, neighbour):
                    covered += 1
            site = self.site(self.town.buildings[neighbour])
            gain += self.worth(site, site.needs - covered) - self.worth(site, site.needs)
        return gain

    def worker(self, square: i64, own: bool) -> float:
        """The gain from placing a worker there, and then finishing a building if that is best."""
        alone = best = self._standing(square, own, NONE)
        for number in self._unfinished_around(square):
            if self.box.returning or deploying.is_beside_all_placed(self.table, number):
                best = max(best, self._finishing(self.town.buildings[number], square, own, alone))
        return best

    def _standing(self, square: i64, own: bool, finishing: i64) -> float:
        """One worker's gain, but for the building that it helps to finish, which pays apart."""
        comes_back = self.box.returning and finishing != NONE
        gain = 0.0 if comes_back else -(self.own_cost if own else self.neutral_cost)
        for number in self._unfinished_around(square):
            site = self.site(self.town.buildings[number])
            paid = number == finishing or site.needs == 1
            if paid:
                seals = self.box.seals_per_worker if own else self.box.seals_per_neutral
                gain += float(seals) * site.seal
            if number == finishing or (comes_back and not paid):
                continue
            gain += self.worth(site, site.needs - 1) - self.worth(site, site.needs)
            if own and not paid:
                gain += self.chance(site.needs - 1) * float(self.box.seals_per_worker) * site.seal
        return gain

    def _finishing(self, laid: Building, first: i64, own: bool, otherwise: float) -> float:
        """The gain from filling all the building's free squares, beginning with `first`."""
        site, workers = self.site(laid), self.table.mover().workers
        neutrals = deploying.neutrals_allowed(self.table, workers)
        if site.needs > workers + neutrals:
            return otherwise
        gain = self.worth(site, 0) - self.worth(site, site.needs)
        gain += self._standing(first, own, laid.number)
        workers -= 1 if own else 0
        neutrals -= 0 if own else 1
        for square in laid.border:
            if square != first and self.town.holds[square] == FREE:
                as_own = self._standing(square, True, laid.number)
                as_neutral = self._standing(square, False, laid.number)
                if workers > 0 and (neutrals == 0 or self.box.returning or as_own >= as_neutral):
                    gain += as_own
                    workers -= 1
                else:
                    gain += as_neutral
                    neutrals -= 1
        return gain

    def _unfinished_around(self, square: i64) -> vec[i64]:
        return self._unfinished_on(self.box.grid.neighbours[4 * square : 4 * square + 4])

    def _unfinished_on(self, squares: vec[i64]) -> vec[i64]:
        """The numbers of the unfinished buildings on these squares, each once."""
        numbers = vec[i64]()
        for square in squares:
            number = self.town.holds[square]
            if number >= 0 and number not in numbers and self.town.is_unfinished(square):
                numbers = append(numbers, number)
        return numbers


def _hope(table: Table) -> float:
    """How far there is still time for unfinished buildings to pay."""
    if table.turns_left == NONE:
        return min(1.0, 0.5 + 2.0 * game_left(table))
    return weights.LAST_ROUND_HOPE if table.turns_left > 0 else 0.0


def reach(table: Table, seat: i64) -> i64:
    """How many squares the seat could fill in a turn. Anyone who counts the moves knows it."""
    screen = table.screens[seat]
    if table.box.returning:
        return screen.workers + screen.workers // table.box.own_per_neutral
    return screen.workers + screen.neutrals
