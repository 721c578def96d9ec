# crenel: compile
"""What the policy sees of each move: prices, purchases, places, Bonus cards and rewards."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.features import CONTEXT, Rows, flag
from crenel.core.position import NOBODY
from crenel.games.ludwig.ai.appeal import Appeal, pull_of
from crenel.games.ludwig.ai.outlook import POINTS, Outlook, set_within_reach
from crenel.games.ludwig.ai.placement_features import PlacementFeatures
from crenel.games.ludwig.model import goals, phases
from crenel.games.ludwig.model.room_types import DOWNSTAIRS, LIVING, TYPE_COUNT
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import CORRIDOR_FACES, NONE, PER_ADJACENT, PER_CASTLE, Tile
from crenel.games.ludwig.rules.buying import offer, payee
from crenel.games.ludwig.rules.measures import measure, measure_tile, missing_from_set
from crenel.games.ludwig.rules.placing import placement_of
from crenel.games.ludwig.rules.rewards import complete_downstairs, lapses, reward_points
from crenel.games.ludwig.rules.rounds import is_last_round, next_seat
from crenel.games.ludwig.rules.scoring import card_points, money_points

# The policy's heads.
PLACING: Final = 0
PRICING: Final = 1
BUYING: Final = 2
CARDS: Final = 3
REWARDS: Final = 4
LOOKING: Final = 5
PICKING: Final = 6
HEADS: Final = 7
# Where a row for keeping a card starts, after that for returning one; and choosing, after ordering.
SECOND_SORT: Final = 16


@final
class MoveFeatures:
    def __init__(self, state: GameState, shares: vec[float], rows: Rows) -> None:
        self.state: Final = state
        self.shares: Final = shares
        self.rows: Final = rows
        self.outlook: Final = Outlook(state, 0.0)
        self.bank = float(state.config.bank_money)

    def add(self, moves: list[int]) -> i64:
        phase = self.state.phase
        self._context()
        if phase == phases.PLACE:
            self._placements(moves)
            return PLACING
        if phase == phases.RETURN or phase == phases.KEEP:
            self._cards(moves)
            return CARDS
        if phase == phases.REWARD or phase == phases.CHOOSE:
            self._rewards(moves)
            return REWARDS
        if phase == phases.LOOK:
            self._looks(moves)
            return LOOKING
        me = Appeal(self.outlook, self.state.seat, True)
        if phase == phases.PRICE:
            self._prices(me, moves)
            return PRICING
        self.rows.add("cramped", self.outlook.soon / max(float(me.upstairs), 0.5))
        self.rows.flag("way_down", me.downstairs > 0)
        if phase == phases.PICK:
            self._picks(me, moves)
            return PICKING
        self._offers(me, moves)
        return BUYING

    def _context(self) -> None:
        state, row, players = self.state, self.rows, self.state.config.players
        row.begin(CONTEXT)
        row.add("rounds", self.outlook.rounds / 10.0)
        row.add("time_to_plan", self.outlook.soon)
        row.flag("last_round", is_last_round(state))
        row.one_of("players", players - 1, 4)
        row.flag("master_builder", state.seat == state.master_builder)
        row.flag("master_builder_next", state.seat == next_seat(state, state.master_builder))
        row.add("purse", self._purse(state.mover.money))
        row.add("small_purse", min(float(state.mover.money) / self.bank, 1.6))
        row.flag("extra_turn", state.extra_turns > 0)

    def _purse(self, money: i64) -> float:
        return min(float(money) / self.bank, 8.0) / 3.0

    def _placements(self, moves: list[int]) -> None:
        state, row = self.state, self.rows
        row.one_of("type", state.tile_in_hand().type, TYPE_COUNT)
        row.flag("corridor_used", state.corridor_used)
        features = PlacementFeatures(self.outlook, row)
        for at in range(i64(len(moves))):
            row.begin(at)
            features.add(placement_of(state, moves[at]).added_to(features.before))

    def _tile(self, tile: Tile) -> None:
        """What is printed on it."""
        row, soon = self.rows, self.outlook.soon
        doors: i64 = len(tile.poses[0].doors)
        row.one_of("type", tile.type if doors > 1 else i64(NONE), TYPE_COUNT, soon)
        row.one_of("type_of_one_door", tile.type if doors == 1 else i64(NONE), TYPE_COUNT)
        row.one_of("type_of_two_doors", tile.type if doors == 2 else i64(NONE), TYPE_COUNT, soon)
        row.one_of("doors", doors - 1, 5, soon)
        pull = pull_of(tile)
        row.add("connections", soon * pull * float(min(doors - 1, 3)) / POINTS)
        effect = soon * float(tile.effect_points) / 2.0
        row.add("adjacent_effect", effect * flag(tile.effect == PER_ADJACENT))
        row.add("castle_effect", effect * flag(tile.effect == PER_CASTLE))
        again = float(tile.points) + pull if tile.type == LIVING else 0.0
        row.add("living_points", soon * again / float(doors) / 2.0)

    def _appeal(self, me: Appeal, tile: Tile) -> None:
        row = self.rows
        me.weigh(tile)
        row.add("points_anywhere", float(me.anywhere) / POINTS)
        row.add("points_at_best_door", float(me.at_best_door) / POINTS)
        row.add("points_completing", float(me.completing) / POINTS)
        row.add("points_advancing", self.outlook.soon * float(me.advances) / POINTS)
        row.add("living_connection", float(me.own_connection) * flag(tile.type == LIVING) / POINTS)
        row.add("cards", me.cards / POINTS)
        row.add("sets", me.sets / POINTS)
        row.add("favors", me.favors / POINTS)
        row.add("favors_now", me.favors_now / POINTS)
        row.add("emptying", me.emptying / 2.0)
        for kind in range(i64(TYPE_COUNT)):
            row.flag("completes_by_type", me.completes >> kind & 1 != 0)

    def _rivals(self) -> list[Appeal]:
        """In the order of their turns."""
        state, players = self.state, self.state.config.players
        seats = range(state.seat + 1, state.seat + players)
        return [Appeal(self.outlook, seat % players, False) for seat in seats]

    def _offers(self, me: Appeal, moves: list[int]) -> None:
        state, config, row = self.state, self.state.config, self.rows
        paid = payee(state)
        row.flag("free", state.phase == phases.FREE_TILE)
        row.add("payees_purse", 0.0 if paid == NOBODY else self._purse(state.players[paid].money))
        row.flag("downstairs_begun", complete_downstairs(me.castle) % config.downstairs_every > 0)
        cellars = 0.0
        for room in state.market:
            cellars += flag(room != NONE and config.tiles[room].type == DOWNSTAIRS)
        row.add("downstairs_rooms_on_offer", cellars)
        rival = me
        if config.players > 1:
            rival = Appeal(self.outlook, next_seat(state, state.seat), False)
        for at in range(i64(len(moves))):
            row.begin(at)
            if moves[at] == config.numbering.passing:
                self._payment(me, config.bank_money if state.phase == phases.TURN else 0, 0)
                row.flag("passes", True)
                continue
            tile, price, coins = offer(state, moves[at])
            self._payment(me, coins - price, 0 if paid == NOBODY else price)
            row.skip(1)
            face: i64 = moves[at] - config.numbering.corridors
            row.one_of("corridor", face, CORRIDOR_FACES)
            row.one_of("corridors_left", state.supply.left[tile.stack] - 1 if face >= 0 else -1, 3)
            self._tile(tile)
            self._appeal(me, tile)
            if rival is not me and face < 0:
                rival.weigh(tile)
                row.add("next_rivals_points", (rival.points() + rival.hopes()) / POINTS)

    def _payment(self, me: Appeal, change: i64, to_rival: i64) -> None:
        state, config, row = self.state, self.state.config, self.rows
        after = me.money + change
        points = float(money_points(config, after) - money_points(config, me.money))
        goal_points = 0.0
        for number in me.hand:
            card = config.bonus_cards[number]
            if card.measure == goals.MONEY:
                goal_points += float(card.points * change) / float(card.per)
        for favor in range(i64(len(state.favors))):
            if state.favors[favor].measure == goals.MONEY:
                goal_points += self.outlook.likely_favor_gain(favor, state.seat, change - to_rival)
        purses, soon = float(after) / self.bank, self.outlook.soon
        row.add("money", float(change) / self.bank / 2.0)
        row.add("money_to_rival", float(to_rival) / self.bank / 2.0)
        row.add("money_points", points * (1.0 - soon) / 2.0)
        row.add("money_goals", goal_points / POINTS)
        row.add("purse_left", soon * 3.0 * purses / (2.0 + purses))
        row.add("purse_nearly_empty", soon * max(0.0, 1.0 - purses))

    def _prices(self, me: Appeal, moves: list[int]) -> None:
        """Each move puts a room on the cheapest space that is left."""
        state, config, row, rivals = self.state, self.state.config, self.rows, self._rivals()
        last, first = state.rooms_on_offer() - 1, rivals[0]
        price, dearer = config.prices[state.priced], config.prices[state.priced + 1]
        row.one_of("spaces_left", last - state.priced - 1, 6)
        row.add("price", float(price) / self.bank)
        row.add("first_buyers_purse", self._purse(first.money))
        for cost in (price, dearer, config.prices[last]):
            row.flag("first_buyer_affords", first.money >= cost)
            row.flag("mover_affords", me.money >= cost)
        for at in range(i64(len(moves))):
            tile, _, coins = offer(state, moves[at])
            row.begin(at)
            self._tile(tile)
            row.add("coins", min(float(coins) / self.bank, 3.0))
            row.flag("first_buyer_affords", first.money + coins >= price)
            row.flag("first_buyer_affords_dearer", first.money + coins >= dearer)
            row.flag("first_buyer_affords_dearest", first.money + coins >= config.prices[last])
            row.flag("mover_affords", me.money + coins >= price)
            self._glance(me, tile)
            self._glance(first, tile)
            most, total = 0.0, 0.0
            for rival in range(1, i64(len(rivals))):
                rivals[rival].weigh(tile)
                points = rivals[rival].points() + rivals[rival].hopes()
                most, total = max(most, points), total + points
            row.add("most_to_later_buyers", most / POINTS)
            row.add("mean_to_later_buyers", total / float(max(1, len(rivals) - 1)) / POINTS)

    def _glance(self, seat: Appeal, tile: Tile) -> None:
        seat.weigh(tile)
        self.rows.flag("does_not_fit", not seat.fits)
        self.rows.add("points", seat.points() / POINTS)
        self.rows.add("hopes", seat.hopes() / POINTS)
        self.rows.flag("completes_for_a_reward", seat.completes_for_a_reward())

    def _cards(self, moves: list[int]) -> None:
        state, config, row, player = self.state, self.state.config, self.rows, self.state.mover
        for at in range(i64(len(moves))):
            card = config.bonus_cards[moves[at]]
            count, each = measure(card, player.castle, player.money), 1.0 / float(card.per)
            on_offer, favored, sets = 0.0, 0.0, 0.0
            for room in state.market:
                if room != NONE:
                    on_offer += float(card.points * measure_tile(card, config.tiles[room])) * each
            for favor in state.favors:
                favored += flag(
                    favor.traits & card.traits != 0 or favor.measure == card.measure > 1
                )
            if card.measure >= goals.ALL_SIZES and count == 0:
                missing = missing_from_set(card, player.castle)
                sets = set_within_reach(card, missing, self.outlook.rounds)
            row.begin(at, SECOND_SORT if state.phase == phases.KEEP else 0)
            row.add("points", float(card_points(card, count)) / POINTS)
            row.add("part_earned", float(card.points * (count % card.per)) * each / POINTS)
            row.add("to_come", self.shares[moves[at]] * self.outlook.rounds / POINTS)
            row.add("on_offer", self.outlook.soon * on_offer / POINTS)
            row.add("favored", self.outlook.soon * min(favored, 2.0))
            row.add("set_within_reach", sets / POINTS)
            row.one_of("measure", card.measure, goals.ALL_TYPES + 1, self.outlook.soon)
            row.add("for_completing", self.outlook.soon * flag(card.traits == goals.COMPLETE))

    def _rewards(self, moves: list[int]) -> None:
        state, numbering, row = self.state, self.state.config.numbering, self.rows
        castle, chooses = state.mover.castle, state.phase == phases.CHOOSE
        for at in range(i64(len(moves))):
            index: i64 = state.rewarding if chooses else moves[at] - numbering.indexes
            reward: i64 = moves[at] - numbering.types if chooses else castle.printed[index].type
            idle = lapses(state, reward)
            row.begin(at, SECOND_SORT if chooses else 0)
            row.one_of("reward", i64(NONE) if idle else reward, TYPE_COUNT)
            row.flag("lapses", idle)
            scored = reward if chooses else i64(LIVING)
            row.add("points", float(reward_points(state.config, castle, index, scored)) / POINTS)

    def _looks(self, moves: list[int]) -> None:
        for at in range(i64(len(moves))):
            self.rows.begin(at)
            self._stack(moves[at] - self.state.config.numbering.sizes)

    def _stack(self, size: i64) -> None:
        """Taking tiles from a stack helps whoever has most of that size, once it is empty."""
        state, config, row = self.state, self.state.config, self.rows
        own, theirs, wanted = 0.0, 0.0, 0.0
        for seat in range(config.players):
            for tile in state.players[seat].castle.printed:
                if tile.stack == size:
                    own += flag(seat == state.seat)
                    theirs += flag(seat != state.seat) / float(max(1, config.players - 1))
        for number in state.mover.hand:
            card = config.bonus_cards[number]
            for room in config.rooms:
                if room.stack == size:
                    wanted += float(card.points * measure_tile(card, room)) / float(card.per)
        beyond = state.supply.left[size] - (config.sleeping_tiles - state.picked)
        lead = (own - theirs) * float(config.empty_stack_points) / POINTS
        row.add("size", float(size) / float(len(config.sizes)))
        row.one_of("tiles_left", state.supply.left[size] - 1, 5)
        row.one_of("lead_by_tiles_beyond_reach", max(0, beyond), 4, lead)
        row.add("cards_for_its_rooms", self.outlook.soon * wanted / float(len(config.rooms)) * 4.0)

    def _picks(self, me: Appeal, moves: list[int]) -> None:
        config, row, rivals = self.state.config, self.rows, self._rivals()
        self._stack(self.state.looking)
        row.flag("has_picked", self.state.picked > 0)
        for at in range(i64(len(moves))):
            row.begin(at)
            row.flag("stops", moves[at] == config.numbering.passing)
            if moves[at] != config.numbering.passing and not is_last_round(self.state):
                tile, most = config.tiles[moves[at] - config.numbering.rooms], 0.0
                for rival in rivals:
                    rival.weigh(tile)
                    most = max(most, rival.points() + rival.hopes())
                row.add("most_to_a_rival", most / POINTS)
                self._tile(tile)
                self._glance(me, tile)
