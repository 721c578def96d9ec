# crenel: compile
"""A position's features: seals and where their prices are heading, workers and their buildings."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.search import FeatureRow, flag
from crenel.games.arkadia.ai.estimates import average_price, game_left
from crenel.games.arkadia.model.constants import FAMILIES, NONE, family_of
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import FREE
from crenel.games.arkadia.rules import banners, deploy, ending, scoring, settle
from crenel.games.arkadia.rules.castle import family_shown, price_for

# Seals are counted in handfuls, and gold in what a handful brings at an average price.
HANDFUL: Final = 10.0


@final
class Features:
    def __init__(self, state: GameState) -> None:
        config, castle = state.config, state.castle
        self.state = state
        self.average = average_price(config)
        self.waiting = settle.surrounded(state.town) if config.buildings_wait else []
        self.last_round = state.turns_left != NONE
        self.left = 0.0 if self.last_round else game_left(state)
        self.soon = 0.0 if self.last_round else min(1.0, 0.2 + 3.0 * self.left)
        # By family, against the average: the price, and the part of it that this floor can cover.
        self.prices = vec[float]([0.0] * FAMILIES)
        self.exposed = vec[float]([0.0] * FAMILIES)
        step = float(price_for(config, 1)) / self.average
        open_spots = 0.0
        for spot in range(len(config.rim)):
            shown, is_open = family_shown(castle, spot), castle.is_open(spot)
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

    def of_seat(self, row: FeatureRow, seat: i64) -> vec[float]:
        state, players = self.state, self.state.config.players
        wait = (seat - state.seat + players) % players
        has_turn = ending.has_turn_to_come(state, seat)
        gold = float(scoring.score_now(state, seat))
        row.add("score", gold / (HANDFUL * self.average))
        row.add("game_left", self.left)
        row.add("soon", self.soon)
        row.add("has_turn", flag(has_turn))
        row.add("to_move", flag(wait == 0))
        row.add("turns_to_wait", float(wait) / 2.0)
        row.add("extra_players", float(players - 2) / 2.0)
        leads = self._leads(seat)
        self._add_seals(row, seat, leads, has_turn)
        self._add_means(row, seat, leads, has_turn)
        self._add_buildings(row, seat, leads, has_turn)
        if state.config.buildings_wait:
            self._add_waiting(row, seat, leads, wait, has_turn)
        return row.values

    def _leads(self, seat: i64) -> vec[float]:
        """By family, in handfuls: the seat's seals, less its rivals' mean."""
        screens = self.state.screens
        leads = vec[float]([0.0] * FAMILIES)
        for other in range(i64(len(screens))):
            share = (1.0 if other == seat else -1.0 / float(len(screens) - 1)) / HANDFUL
            for family in range(FAMILIES):
                leads[family] += share * float(screens[other].seals[family])
        return leads

    def _add_seals(self, row: FeatureRow, seat: i64, leads: vec[float], has_turn: bool) -> None:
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
        row.add("seals_soon", held * soon)
        row.add("seals_early", held * self.left)
        row.add("premium_soon", premium * soon)
        row.add("premium_early", premium * self.left)
        row.add("premium_with_banner", premium * soon * sells)
        row.add("dear_with_banner", dear * sells)
        row.add("dear_with_banner_to_move", dear * sells * moves)
        row.add("dear_with_two_banners", dear * sells * soon * flag(screen.banners > 1))
        row.add("seals_with_banner", held * sells)
        row.add("seals_by_banners", held * soon * float(min(screen.banners, 3)) / 3.0)
        row.add("exposed_price", exposed * soon)
        row.add("coming_price", coming * soon)
        row.add("closing_price_drift", (coming - exposed) * soon * flag(closing))
        row.add("price_drift_with_banner", (coming - exposed) * soon * sells)
        row.add("seals_in_lead", backed * soon)
        row.add("largest_holding", math.sqrt(squares) * soon)
        row.add("largest_holding_with_banner", math.sqrt(squares) * soon * sells)
        row.add("piece_gain", (raised + lowered) * flag(has_turn))
        row.add("piece_gain_to_move", (raised + lowered) * moves)

    def _add_means(self, row: FeatureRow, seat: i64, leads: vec[float], has_turn: bool) -> None:
        """Banners, workers and cards."""
        config, screen, soon = self.state.config, self.state.screens[seat], self.soon
        to_come = banners.workers_brought(config, screen, screen.banners)
        own = float(screen.workers + to_come) / 4.0
        liked, size = 0.0, 0.0
        for card in screen.cards:
            liked += leads[family_of(card)] / float(len(screen.cards))
            size += float(len(config.tiles(card)[0].steps) - 3) / float(len(screen.cards))
        row.add("banner_soon", soon * flag(screen.banners > 0))
        row.add("banner_early", self.left * flag(screen.banners > 0))
        row.add("two_banners_early", self.left * flag(screen.banners > 1))
        row.add("banners_early", self.left * float(min(screen.banners, 6)) / 2.0)
        row.add("workers", flag(has_turn) * float(min(screen.workers, 6)) / 3.0)
        row.add("no_workers", flag(has_turn and screen.workers == 0))
        row.add("neutrals", flag(has_turn) * float(min(screen.neutrals, 4)) / 3.0)
        row.add("neutrals_soon", soon * float(screen.neutrals) / 4.0)
        row.add("workers_to_come_soon", soon * own)
        row.add("workers_to_come_early", self.left * own)
        row.add("cards_in_lead", soon * liked)
        row.add("card_size", soon * size)
        row.add("elbow_room", soon * self._elbow_room(seat) / 6.0)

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

    def _add_buildings(self, row: FeatureRow, seat: i64, leads: vec[float], has_turn: bool) -> None:
        state, town, config = self.state, self.state.town, self.state.config
        own_reach = deploy.most_workers(state, seat) if has_turn else 0
        next_reach = deploy.most_workers(state, state.seat)
        near, middle, far, priced, backed, paid_next = 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
        best, within, tight, sites = 0.0, 0.0, 0.0, 0.0
        for building in town.unfinished:
            if building in self.waiting:
                continue
            needs = town.needs(building)
            stake = float(settle.seals_for_workers(config, town, building, seat))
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
                prize = settle.seals_for_finisher(config, town, building)
                prize += settle.owner_seals(config, filled)
                best = max(best, float(prize) * (0.5 + 0.5 * self.prices[family]))
        soon, moves = self.soon, flag(seat == state.seat)
        hope = max(soon, 0.3)
        row.add("stake_near", hope * near / 3.0)
        row.add("stake_middling", hope * middle / 3.0)
        row.add("stake_far", soon * far / 3.0)
        row.add("stake_premium", hope * priced / 3.0)
        row.add("stake_in_lead", hope * backed / 3.0)
        row.add("stake_in_movers_reach", paid_next / 3.0)
        row.add("best_prize", best / 3.0)
        row.add("best_prize_to_move", moves * best / 3.0)
        row.add("can_finish", flag(within > 0.0))
        row.add("can_finish_to_move", moves * flag(within > 0.0))
        row.add("can_finish_two", flag(within > 1.0))
        row.add("tight_buildings_to_move", moves * min(tight, 3.0) / 2.0)
        row.add("nearly_finished", soon * min(sites, 8.0) / 4.0)

    def _add_waiting(
        self, row: FeatureRow, seat: i64, leads: vec[float], wait: i64, has_turn: bool
    ) -> None:
        """What the next build will pay and send home, and who is likely to make it."""
        state, town, config = self.state, self.state.town, self.state.config
        owed, priced, backed, reward, movers = 0.0, 0.0, 0.0, 0.0, 0.0
        for building in self.waiting:
            family = family_of(building.card)
            seals = float(settle.seals_for_workers(config, town, building, seat)) / 3.0
            owed += seals
            priced += seals * self.prices[family]
            backed += seals * leads[family]
            movers += float(settle.seals_for_workers(config, town, building, state.seat))
            reward += float(settle.seals_for_finisher(config, town, building)) / 3.0
        home = 0.0
        for square in settle.returning_workers(config, town, self.waiting):
            home += flag(town.owner_at(square) == seat) / 3.0
        # The mover builds if it must, or if that pays it.
        builds = flag(state.mover().workers == 0 or movers > 0.0)
        moves, last = flag(wait == 0), flag(self.last_round)
        finishes = builds if wait == 0 else (1.0 - builds) * flag(wait == 1 and has_turn)
        pieces = float(min(len(self.waiting), 3)) / 2.0
        row.add("owed_soon", owed * self.soon)
        row.add("owed_price", priced * (1.0 - last))
        row.add("owed_price_if_built", priced * last * (1.0 if has_turn else builds))
        row.add("owed_price_last_round", priced * last)
        row.add("owed_in_lead", backed)
        row.add("workers_home", home * self.soon)
        row.add("workers_home_by_rival", home * self.soon * builds * (1.0 - moves))
        row.add("reward_to_move", reward * moves)
        row.add("reward_as_finisher", reward * finishes)
        row.add("pieces_to_move", pieces * moves)
        row.add("pieces_as_finisher", pieces * finishes)
