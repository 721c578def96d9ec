# crenel: compile
"""A seat's features: seals and where their prices are heading, workers and their buildings."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.features import Rows, capped, flag
from crenel.games.arkadia.ai.outlook import HANDFUL, Outlook
from crenel.games.arkadia.geometry import rows
from crenel.games.arkadia.model.constants import FAMILIES, family_of
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.model.town import FREE, WORKER
from crenel.games.arkadia.rules import banners, build, deploy, ending, settle

NEEDS: Final = 8  # buildings are told apart by the squares that they need, below this


@final
class SeatFeatures:
    def __init__(self, state: GameState) -> None:
        outlook = Outlook(state)
        self.state: Final = state
        self.outlook: Final = outlook
        self.waiting = settle.surrounded(state.town) if state.config.buildings_wait else []
        self.last_round, self.left, self.soon = outlook.last_round, outlook.left, outlook.soon
        self.prices, self.exposed, self.coming = outlook.prices, outlook.exposed, outlook.coming

    def add(self, row: Rows, seat: i64, lead: float) -> None:
        """`lead` is its score over its rivals' mean, which says who wants the game to end."""
        state, players = self.state, self.state.config.players
        wait = (seat - state.seat + players) % players
        has_turn = ending.has_turn_to_come(state, seat)
        row.begin(seat)
        row.add("game_left", self.left)
        row.add("soon", self.soon)
        row.one_of(
            "pieces_to_end", min(self.outlook.pieces_to_end, 4) if self.left < 0.2 else -1, 5
        )
        row.add("lead", capped(lead, 2.0) * self.soon / 2.0)
        row.flag("has_turn", has_turn)
        row.one_of("turns_to_wait", wait, 4)
        row.add("extra_players", float(players - 2) / 2.0)
        row.flag("nothing_to_draw", not build.can_draw(state))
        row.flag("deployment_settles", settle.deployment_settles(state))
        leads = self.outlook.leads(seat)
        self._add_seals(row, seat, leads, has_turn)
        self._add_families(row, seat, leads)
        self._add_means(row, seat, leads, has_turn)
        self._add_buildings(row, seat, leads, has_turn)
        if self.waiting:
            self._add_waiting(row, seat, leads, wait, has_turn)

    def _add_families(self, row: Rows, seat: i64, leads: vec[float]) -> None:
        """That of which it holds most, and those in which it leads by most and by least."""
        seals, soon = self.state.screens[seat].seals, self.soon
        most: i64 = 0
        best: i64 = 0
        worst: i64 = 0
        for family in range(1, i64(FAMILIES)):
            most = family if seals[family] > seals[most] else most
            best = family if leads[family] > leads[best] else best
            worst = family if leads[family] < leads[worst] else worst
        for family in (most, best, worst):
            held = min(float(seals[family]) / HANDFUL, 3.0)
            stake = capped(leads[family], 2.0) * soon
            row.add("family_lead", stake)
            row.add("family_premium", held * soon * self.outlook.premium(family))
            row.add("family_exposed", stake * self.exposed[family])
            row.add("family_pieces", stake * float(min(self.state.castle.in_pool(family), 3)) / 2.0)

    def _add_seals(self, row: Rows, seat: i64, leads: vec[float], has_turn: bool) -> None:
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

    def _add_means(self, row: Rows, seat: i64, leads: vec[float], has_turn: bool) -> None:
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
        row.one_of("workers_in_hand", screen.workers if has_turn else -1, 5)
        row.add("cards", float(min(len(screen.cards), 4)) / 4.0)
        self._add_elbow_room(row, seat)

    def _add_elbow_room(self, row: Rows, seat: i64) -> None:
        """Free squares beside the seat's workers, where a new building would pay them."""
        town = self.state.town
        beside = town.holds[:]  # a free square counts down from FREE, for each such worker
        room, double, standing, idle = 0.0, 0.0, 0.0, 0.0
        own = WORKER - seat
        for square in range(town.grid.area):
            if town.holds[square] == own:
                earning = False
                for side in range(i64(4)):
                    near = town.grid.neighbour(square, side)
                    if town.holds[near] == FREE:
                        room += 1.0
                        double += flag(beside[near] != FREE)
                        beside[near] -= 1
                    elif town.holds[near] >= 0:
                        earning = earning or rows.contains(town.grid, town.unfinished_rows, near)
                standing += 1.0
                idle += flag(not earning)
        moves = flag(seat == self.state.seat)
        row.add("elbow_room", self.soon * room / 6.0)
        row.add("elbow_room_early", self.left * room / 6.0)
        row.add("elbow_room_to_move", moves * min(room, 6.0) / 4.0)
        row.add("squares_between_workers", self.soon * double / 2.0)
        row.add("workers_standing", self.soon * standing / 4.0)
        row.add("workers_idle", self.soon * idle / 4.0)

    def _add_buildings(self, row: Rows, seat: i64, leads: vec[float], has_turn: bool) -> None:
        state, town, config = self.state, self.state.town, self.state.config
        own_reach = deploy.most_workers(state, seat) if has_turn else 0
        next_reach = deploy.most_workers(state, state.seat)
        priced, backed, paid_next = 0.0, 0.0, 0.0
        best, within, tight, sites, just_beyond = 0.0, 0.0, 0.0, 0.0, 0.0
        stakes = vec[float]([0.0] * NEEDS)
        counts = vec[float]([0.0] * NEEDS)
        easiest: i64 = NEEDS
        for building in town.unfinished:
            if building in self.waiting:
                continue
            needs = town.needs(building)
            stake = float(settle.seals_for_workers(config, town, building, seat))
            family = family_of(building.card)
            priced += stake * (self.prices[family] - 1.0)
            backed += stake * leads[family]
            paid_next += stake * flag(needs <= next_reach)
            stakes[min(needs, NEEDS - 1)] += stake
            counts[min(needs, NEEDS - 1)] += 1.0
            easiest = min(easiest, needs)
            just_beyond += flag(needs == own_reach + 1)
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
        for needs in range(1, i64(NEEDS)):
            row.add("stake_by_needs", hope * stakes[needs] / 3.0)
            row.add("buildings_by_needs_to_move", moves * min(counts[needs], 3.0) / 2.0)
        row.add("fewest_needed_to_move", moves * float(easiest) / 4.0)
        row.add("buildings_just_beyond_reach", min(just_beyond, 3.0) / 2.0)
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
        self, row: Rows, seat: i64, leads: vec[float], wait: i64, has_turn: bool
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
