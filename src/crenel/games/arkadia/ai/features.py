# crenel: compile
"""A position's features: seals and where their prices are heading, workers and their buildings."""

import math
from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from crenel.core.adapters.search import flag
from crenel.games.arkadia.ai.estimates import average_price, game_left, reach
from crenel.games.arkadia.model.constants import FAMILIES, NEUTRAL, NONE, family_of
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import FREE, Building
from crenel.games.arkadia.rules import settle

# Seals are counted in handfuls, and gold in what a handful brings at an average price.
HANDFUL: Final = 10.0


@final
class Features:
    def __init__(self, state: GameState) -> None:
        config, castle = state.config, state.castle
        self.state = state
        self.average = average_price(config)
        self.waiting: list[Building] = state.town.enclosed() if config.buildings_wait else []
        self.last_round = state.turns_left != NONE
        self.left = 0.0 if self.last_round else game_left(state)
        self.soon = 0.0 if self.last_round else min(1.0, 0.2 + 3.0 * self.left)
        # By family, against the average: the price, and the part of it that this floor can cover.
        self.prices = vec[float]([0.0] * FAMILIES)
        self.exposed = vec[float]([0.0] * FAMILIES)
        step = float(config.gold_per_square) / self.average
        open_spots = 0.0
        for spot in range(len(config.rim)):
            shown, is_open = castle.shows(spot), castle.is_open(spot)
            open_spots += flag(is_open)
            if shown != NONE:
                self.prices[shown] += step
                self.exposed[shown] += step * flag(is_open)
        # And what pieces drawn by lot from the pool would add, by the time that the floor is full.
        pool = 0.0
        for family in range(FAMILIES):
            pool += float(castle.in_pool(family))
        filled = step * min(1.0, open_spots / max(1.0, pool))
        self.coming = vec[float]([filled * float(castle.in_pool(f)) for f in range(FAMILIES)])

    def row(self, seat: i64) -> vec[float]:
        state, players = self.state, self.state.config.players
        screen = state.screens[seat]
        wait = (seat - state.seat + players) % players
        has_turn = not self.last_round or wait <= state.turns_left
        gold = float(screen.gold() + state.castle.worth(screen.seals))
        row = vec[float](
            [
                gold / (HANDFUL * self.average),
                self.left,
                self.soon,
                flag(has_turn),
                flag(wait == 0),
                float(wait) / 2.0,
                float(players - 2) / 2.0,
            ]
        )
        leads = self._leads(seat)
        row = extend(row, self._seals(seat, leads, has_turn))
        row = extend(row, self._means(seat, leads, has_turn))
        row = extend(row, self._buildings(seat, leads, has_turn))
        if state.config.buildings_wait:
            row = extend(row, self._waiting(seat, leads, wait, has_turn))
        return row

    def _leads(self, seat: i64) -> vec[float]:
        """By family, in handfuls: the seat's seals, less its rivals' mean."""
        screens = self.state.screens
        leads = vec[float]([0.0] * FAMILIES)
        for other in range(i64(len(screens))):
            share = (1.0 if other == seat else -1.0 / float(len(screens) - 1)) / HANDFUL
            for family in range(FAMILIES):
                leads[family] += share * float(screens[other].seals[family])
        return leads

    def _seals(self, seat: i64, leads: vec[float], has_turn: bool) -> vec[float]:
        screen, soon = self.state.screens[seat], self.soon
        held, premium, dear, exposed, coming = 0.0, 0.0, 0.0, 0.0, 0.0
        backed, squares, raised, lowered = 0.0, 0.0, 0.0, 0.0
        for family in range(FAMILIES):
            seals, lead = float(screen.seals[family]) / HANDFUL, leads[family]
            held += seals
            premium += seals * (self.prices[family] - 1.0)
            dear += seals * max(0.0, self.prices[family] - 1.0)
            exposed += seals * self.exposed[family]
            coming += seals * self.coming[family]
            backed += seals * lead / (0.5 + abs(lead))
            squares += seals * seals
            raised = max(raised, lead * flag(self.coming[family] > 0.0))
            lowered = max(lowered, -lead * flag(self.exposed[family] > 0.0))
        sells = flag(screen.banners > 0 and has_turn)
        moves = flag(seat == self.state.seat)
        closing = self.left < 0.5  # so the floor being built sets the closing prices
        return vec[float](
            [
                held * soon,
                held * self.left,
                premium * soon,
                premium * self.left,
                premium * soon * sells,
                dear * sells,
                dear * sells * moves,
                dear * sells * soon * flag(screen.banners > 1),
                held * sells,
                held * soon * float(min(screen.banners, 3)) / 3.0,
                exposed * soon,
                coming * soon,
                (coming - exposed) * soon * flag(closing),
                (coming - exposed) * soon * sells,
                backed * soon,
                math.sqrt(squares) * soon,
                math.sqrt(squares) * soon * sells,
                (raised + lowered) * flag(has_turn),
                (raised + lowered) * moves,
            ]
        )

    def _means(self, seat: i64, leads: vec[float], has_turn: bool) -> vec[float]:
        """Banners, workers and cards."""
        config, screen, soon = self.state.config, self.state.screens[seat], self.soon
        to_come = (
            0
            if config.returning
            else min(screen.supply, screen.banners * config.workers_per_banner)
        )
        own = float(screen.workers + to_come) / 4.0
        liked, size = 0.0, 0.0
        for card in screen.cards:
            liked += leads[family_of(card)] / float(len(screen.cards))
            size += float(len(config.tiles(card)[0].steps) - 3) / float(len(screen.cards))
        return vec[float](
            [
                soon * flag(screen.banners > 0),
                self.left * flag(screen.banners > 0),
                self.left * flag(screen.banners > 1),
                self.left * float(min(screen.banners, 6)) / 2.0,
                flag(has_turn) * float(min(screen.workers, 6)) / 3.0,
                flag(has_turn and screen.workers == 0),
                flag(has_turn) * float(min(screen.neutrals, 4)) / 3.0,
                soon * float(screen.neutrals) / 4.0,
                soon * own,
                self.left * own,
                soon * liked,
                soon * size,
                soon * self._elbow_room(seat) / 6.0,
            ]
        )

    def _elbow_room(self, seat: i64) -> float:
        """Free squares beside the seat's workers, where a new building would pay them."""
        town = self.state.town
        room: i64 = 0
        for square in range(town.grid.area):
            if town.holds[square] < FREE and town.owner_at(square) == seat:
                for side in range(i64(4)):
                    if town.holds[town.grid.neighbour(square, side)] == FREE:
                        room += 1
        return float(room)

    def _buildings(self, seat: i64, leads: vec[float], has_turn: bool) -> vec[float]:
        state, town, config = self.state, self.state.town, self.state.config
        own_reach = reach(state, seat) if has_turn else 0
        next_reach = reach(state, state.seat)
        near, middle, far, priced, backed, paid_next = 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
        best, within, tight, sites = 0.0, 0.0, 0.0, 0.0
        for building in town.unfinished:
            if building in self.waiting:
                continue
            needs: i64 = 0
            stake, prize = 0.0, float(config.seals_for_finisher)
            for square in building.border:
                owner = town.owner_at(square)
                needs += 1 if town.holds[square] == FREE else 0
                stake += float(config.seals_per_worker) * flag(owner == seat)
                prize += float(config.seals_per_neutral) * flag(owner == NEUTRAL)
            family = family_of(building.card)
            near += stake * flag(needs <= 2)
            middle += stake * flag(2 < needs <= 4)
            far += stake * flag(needs > 4)
            priced += stake * (self.prices[family] - 1.0)
            backed += stake * leads[family]
            paid_next += stake * flag(needs <= next_reach)
            tight += flag(needs <= 2)
            sites += flag(needs <= 5)
            if needs <= own_reach:
                within += 1.0
                filled = min(needs, state.screens[seat].workers) if not config.returning else needs
                prize += float(filled * config.seals_per_worker)
                best = max(best, prize * (0.5 + 0.5 * self.prices[family]))
        soon, moves = self.soon, flag(seat == state.seat)
        hope = max(soon, 0.3)
        return vec[float](
            [
                hope * near / 3.0,
                hope * middle / 3.0,
                soon * far / 3.0,
                hope * priced / 3.0,
                hope * backed / 3.0,
                paid_next / 3.0,
                best / 3.0,
                moves * best / 3.0,
                flag(within > 0.0),
                moves * flag(within > 0.0),
                flag(within > 1.0),
                moves * min(tight, 3.0) / 2.0,
                soon * min(sites, 8.0) / 4.0,
            ]
        )

    def _waiting(self, seat: i64, leads: vec[float], wait: i64, has_turn: bool) -> vec[float]:
        """What the next build will pay and send home, and who is likely to make it."""
        state, town, config = self.state, self.state.town, self.state.config
        owed, priced, backed, reward, movers = 0.0, 0.0, 0.0, 0.0, 0.0
        for building in self.waiting:
            family = family_of(building.card)
            seals = settle.seals_for_workers(config, town, building)
            owed += float(seals[seat]) / 3.0
            priced += float(seals[seat]) / 3.0 * self.prices[family]
            backed += float(seals[seat]) / 3.0 * leads[family]
            movers += float(seals[state.seat])
            reward += float(settle.seals_for_finisher(config, town, building)) / 3.0
        home = 0.0
        for square in settle.returning_workers(config, town, self.waiting):
            home += flag(town.owner_at(square) == seat) / 3.0
        # The mover builds if it must, or if that pays it.
        builds = flag(state.mover().workers == 0 or movers > 0.0)
        moves, last = flag(wait == 0), flag(self.last_round)
        finishes = builds if wait == 0 else (1.0 - builds) * flag(wait == 1 and has_turn)
        pieces = float(min(len(self.waiting), 3)) / 2.0
        return vec[float](
            [
                owed * self.soon,
                priced * (1.0 - last),
                priced * last * (1.0 if has_turn else builds),
                priced * last,
                backed,
                home * self.soon,
                home * self.soon * builds * (1.0 - moves),
                reward * moves,
                reward * finishes,
                pieces * moves,
                pieces * finishes,
            ]
        )
