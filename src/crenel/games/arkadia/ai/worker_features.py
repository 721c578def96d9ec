# crenel: compile
"""What the policy sees of placing a worker: alone, and as the first that a building needs."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.adapters.features import Rows, flag
from crenel.games.arkadia.ai.sites import BITS, LANE, Site, Sites, first_alike
from crenel.games.arkadia.model.constants import NONE
from crenel.games.arkadia.model.town import FREE, WORKER
from crenel.games.arkadia.rules import deploy

WORKER_ROWS: Final = 48  # where they start, after the features of a tile


@final
class WorkerFeatures:
    def __init__(self, sites: Sites, row: Rows) -> None:
        state = sites.outlook.state
        self.state: Final = state
        self.sites: Final = sites
        self.row: Final = row
        self.workers = state.mover().workers
        self.reach = self.workers + deploy.neutrals_allowed(state, self.workers)
        self.seen = vec[i64](capacity=128)

    def add(self, owner: i64, move: i64) -> None:
        state, sites, numbering = self.state, self.sites, self.state.config.numbering
        own = move < numbering.neutral
        square = move - (numbering.worker if own else numbering.neutral)
        free: i64 = 0
        company: i64 = 0  # own workers with which it shares a free square
        town = state.town
        for side in range(i64(4)):
            near = town.grid.neighbour(square, side)
            if town.holds[near] == FREE:
                free += 1
                if own and not state.config.returning:
                    company += i64(town.is_next_to(near, WORKER - state.seat))
        cover = sites.covers[square]
        key = (cover << 7) + 16 * free + 2 * company + i64(own)
        if (earlier := first_alike(self.seen, key)) != NONE:
            self.row.twin(owner, earlier)
            return
        self.seen = append(append(self.seen, key), owner)
        self._begin(owner, own, free, company)
        self.row.skip(5)
        sites.add_effects(self.row, cover, flag(own), flag(not own))
        at: i64 = 0
        while cover:
            if cover & LANE and self._can_close(sites.sites[at]):
                self._begin(owner, own, free, company)
                self._close(sites.sites[at], own)
            cover >>= BITS
            at += 1

    def _begin(self, owner: i64, own: bool, free: i64, company: i64) -> None:
        row, hope = self.row, self.sites.hope
        row.begin(owner, WORKER_ROWS)
        row.one_of("own_or_neutral", i64(not own), 2)
        row.one_of("free_sides", i64(not own), 2, hope * float(free) / 2.0)
        row.add("company", hope * float(company) / 2.0)

    def _can_close(self, site: Site) -> bool:
        return 1 < site.needs <= self.reach and (
            self.state.config.returning or deploy.is_beside_all_placed(self.state, site.laid.number)
        )

    def _close(self, site: Site, own: bool) -> None:
        """With as many of the mover's own workers as it has."""
        town, row = self.state.town, self.row
        cover: i64 = 0
        outward = 0.0
        for square in site.laid.border:
            if town.holds[square] == FREE:
                cover += self.sites.covers[square]
                for side in range(i64(4)):
                    outward += flag(town.holds[town.grid.neighbour(square, side)] == FREE)
        workers = min(self.workers, site.needs - i64(not own))
        share = float(workers) / float(site.needs)
        row.flag("goes_on_to_close", True)
        row.add("own_workers_used", float(workers) / 2.0)
        row.add("neutrals_used", float(site.needs - workers) / 2.0)
        row.flag("uses_all_workers", workers == self.workers)
        row.add("free_sides_of_all", self.sites.hope * share * outward / 4.0)
        self.sites.add_effects(row, cover, share, 1.0 - share)
