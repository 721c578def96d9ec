# crenel: compile
"""The unfinished buildings as they bear on the mover, and what filling squares does to them.

A playout weighs hundreds of places for a tile, so the counts for all buildings are packed into one
number a square, and a place is weighed by adding a few of them.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.features import Rows, capped, flag
from crenel.games.arkadia.ai.outlook import Outlook
from crenel.games.arkadia.model.constants import NEUTRAL, NONE, family_of
from crenel.games.arkadia.model.town import FREE, WORKER, Building
from crenel.games.arkadia.rules import deploy, ending, settle

# A cover has a lane of bits for each site, which counts the squares filled next to it.
MOST_SITES: Final = 11
BITS: Final = 5
LANE: Final = 31
FULL: Final = 16  # with the bias added, the bit that a site's last free square sets
SEALS: Final = 3.0  # to one unit of a feature
TIGHT: Final = 5  # with too many buildings, those that need more squares are left out first


@final
class Site:
    def __init__(self, laid: Building, needs: i64, own: float, theirs: float, prize: float) -> None:
        self.laid: Final = laid
        self.family = family_of(laid.card)
        self.needs = needs
        # In seals: what it owes the mover's workers, the rivals' on average, and its finisher.
        self.own = own
        self.theirs = theirs
        self.prize = prize


@final
class Sites:
    def __init__(self, outlook: Outlook, spite: float) -> None:
        state = outlook.state
        config, town = state.config, state.town
        self.outlook: Final = outlook
        self.leads: Final = outlook.leads(state.seat)
        self.hope = 0.3 * flag(state.turns_left > 0) if outlook.last_round else outlook.soon
        self.own_pay = float(settle.owner_seals(config, 1))
        self.rival_pay = spite * self.own_pay / float(config.players - 1)
        self.bare_prize = float(settle.finisher_seals(config, 0))
        self.neutral_pay = float(settle.finisher_seals(config, 1)) - self.bare_prize
        self.own_reach = deploy.most_workers(state, state.seat)
        self.rival_reach: i64 = 0
        for seat in range(config.players):
            if seat != state.seat and ending.has_turn_to_come(state, seat):
                self.rival_reach = max(self.rival_reach, deploy.most_workers(state, seat))
        nothing: i64 = 0
        self.covers: Final = vec[i64]([nothing] * town.grid.area)
        self.bias: i64 = 0
        self.fulls: i64 = 0
        self.sites: Final[list[Site]] = []
        self.waiting: Final[list[Site]] = []
        roomy: list[Site] = []
        for laid in town.unfinished:
            site = self._site(laid)
            if site.needs == 0:
                self.waiting.append(site)
            elif site.needs <= TIGHT:
                self._give_lane(site)
            elif site.needs < FULL:
                roomy.append(site)
        for at in range(len(roomy) - 1, -1, -1):
            self._give_lane(roomy[at])

    def _site(self, laid: Building) -> Site:
        state = self.outlook.state
        needs: i64 = 0
        own, theirs, prize = 0.0, 0.0, self.bare_prize
        for square in laid.border:
            held = state.town.holds[square]
            if held == FREE:
                needs += 1
            elif held == WORKER - NEUTRAL:
                prize += self.neutral_pay
            elif held == WORKER - state.seat:
                own += self.own_pay
            elif held <= WORKER:
                theirs += self.rival_pay
        return Site(laid, needs, own, theirs, prize)

    def _give_lane(self, site: Site) -> None:
        if len(self.sites) < MOST_SITES:
            shift: i64 = BITS * len(self.sites)
            self.sites.append(site)
            self.bias += (FULL - site.needs) << shift
            self.fulls += i64(FULL) << shift
            for square in site.laid.border:
                self.covers[square] += i64(1) << shift

    def closes_any(self, cover: i64) -> bool:
        return (cover + self.bias) & self.fulls != 0

    def closing_gain(self, cover: i64) -> float:
        """The seals that the sites which it closes pay the mover, less those to its rivals."""
        gain = 0.0
        for site in self.sites:
            if cover & LANE == site.needs:
                gain += site.own + site.prize - site.theirs
            cover >>= BITS
        return gain

    def add_effects(self, row: Rows, cover: i64, own: float, neutral: float) -> None:
        """Of the squares filled, those shares get the mover's own workers and neutral ones."""
        outlook, sites = self.outlook, self.sites
        closed, paid, given, prizes, dear, late, backed = 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
        staked, staked_near, staked_dear, hastened, offered, offered_stake = (
            0.0, 0.0, 0.0, 0.0, 0.0, 0.0,
        )  # fmt: skip
        claimed, tight = 0.0, 0.0
        at: i64 = 0
        while cover:
            filled = cover & LANE
            if filled:
                site = sites[at]
                more, left = own * float(filled) * self.own_pay, site.needs - filled
                stake = site.own + more - site.theirs
                if left == 0:
                    prize = site.prize + neutral * float(filled) * self.neutral_pay
                    closed += 1.0
                    paid, given, prizes = (
                        paid + site.own + more,
                        given + site.theirs,
                        prizes + prize,
                    )
                    dear += (stake + prize) * outlook.premium(site.family)
                    late += (stake + prize) * outlook.closing_premium(site.family)
                    backed += (stake + prize) * self.leads[site.family]
                else:
                    staked += more
                    staked_near += more / float(left)
                    staked_dear += more * outlook.closing_premium(site.family)
                    hastened += (site.own - site.theirs) * (
                        1.0 / float(left) - 1.0 / float(site.needs)
                    )
                    if left <= self.rival_reach:
                        offered += flag(site.needs > self.rival_reach)
                        offered_stake += stake * flag(site.needs > self.rival_reach)
                    else:
                        claimed += flag(left <= self.own_reach < site.needs)
                    tight += flag(left <= 2 < site.needs)
            cover >>= BITS
            at += 1
        if closed > 0.0:
            row.add("closes", closed)
            row.add("own_seals", paid / SEALS)
            row.add("rivals_seals", given / SEALS)
            row.add("finishers_seals", prizes / SEALS)
            row.add("seals_premium", dear / SEALS)
            row.add("seals_closing_premium", late / SEALS)
            row.add("seals_in_lead", capped(backed / SEALS, 3.0))
            row.flag("ends_the_game", 0 < outlook.pieces_to_end <= int(closed))
        else:
            row.skip(8)
        hope = self.hope
        row.add("stake_added", hope * staked / 2.0)
        row.add("stake_added_near", hope * staked_near)
        row.add("stake_added_premium", hope * staked_dear / 2.0)
        row.add("stake_hastened", hope * hastened * 2.0)
        row.add("brought_within_rivals_reach", offered)
        row.add("stake_within_rivals_reach", offered_stake / SEALS)
        row.add("brought_within_own_reach", hope * claimed)
        row.add("brought_within_a_tile", tight)

    def add_context(self, row: Rows) -> None:
        own, theirs, prize, dear = 0.0, 0.0, 0.0, 0.0
        for site in self.waiting:
            own, theirs, prize = own + site.own, theirs + site.theirs, prize + site.prize
            dear += (site.own + site.prize - site.theirs) * self.outlook.premium(site.family)
        row.add("waiting", float(min(len(self.waiting), 4)) / 2.0)
        row.add("waiting_own_seals", own / SEALS)
        row.add("waiting_rivals_seals", theirs / SEALS)
        row.add("waiting_finishers_seals", prize / SEALS)
        row.add("waiting_premium", dear / SEALS)
        exposed, exposed_stake, in_reach = 0.0, 0.0, 0.0
        for site in self.sites:
            exposed += flag(site.needs <= self.rival_reach)
            exposed_stake += (site.own - site.theirs) * flag(site.needs <= self.rival_reach)
            in_reach += flag(site.needs <= self.own_reach)
        row.add("within_rivals_reach", min(exposed, 4.0) / 2.0)
        row.add("stake_within_rivals_reach", exposed_stake / SEALS)
        row.add("within_own_reach", min(in_reach, 4.0) / 2.0)
        row.add("own_reach", float(min(self.own_reach, 8)) / 4.0)
        row.add("rivals_reach", float(min(self.rival_reach, 8)) / 4.0)


def first_alike(seen: vec[i64], key: i64) -> i64:
    """The owner that follows the key, in a run of such pairs; or NONE."""
    for at in range(0, len(seen), 2):
        if seen[at] == key:
            return seen[at + 1]
    return NONE
