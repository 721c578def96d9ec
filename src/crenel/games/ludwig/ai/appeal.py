# crenel: compile
"""What a tile would bring a seat, judged from the castle's open doors without trying to fit it."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.games.ludwig.ai.outlook import Outlook, power, set_within_reach
from crenel.games.ludwig.model import goals
from crenel.games.ludwig.model.room_types import ACTIVITY, LIVING
from crenel.games.ludwig.model.tiles import (
    DOWN,
    NONE,
    NORTH,
    PER_CASTLE,
    PER_CONNECTION,
    UP,
    Tile,
)
from crenel.games.ludwig.rules.measures import measure_tile, missing_from_set
from crenel.games.ludwig.rules.rewards import reward_points

NO_DOOR: Final = -1000
NO_CARDS: Final = vec[i64]()


@final
class Appeal:
    """`weigh` fills in the measures of one tile, all in points unless they are bits or counts."""

    def __init__(self, outlook: Outlook, seat: i64, sees_hand: bool) -> None:
        state = outlook.state
        player = state.players[seat]
        self.outlook: Final = outlook
        self.seat = seat
        self.castle: Final = player.castle
        self.money = player.money
        self.hand: Final = player.hand if sees_hand else NO_CARDS
        # In threes: a tile with an open door, that door's level, and what completing it scores.
        hosts = vec[i64](capacity=36)
        self.upstairs: i64 = 0
        self.downstairs: i64 = 0
        last: i64 = NONE
        for door in player.castle.open_doors:
            self.upstairs += 1 - door.level
            self.downstairs += door.level
            if 2 * door.owner + door.level != last:
                last = 2 * door.owner + door.level
                points: i64 = 0
                if player.castle.lacking[door.owner] == 1:
                    reward = player.castle.printed[door.owner].type
                    points = reward_points(state.config, player.castle, door.owner, reward)
                hosts = append(append(append(hosts, door.owner), door.level), points)
        self.hosts: Final = hosts
        self.fits = False
        self.anywhere: i64 = 0  # its own points, and effects that reach across the castle
        self.at_best_door: i64 = 0
        self.own_connection: i64 = 0  # its own effect's part, at most
        self.completing: i64 = 0  # at the best door that completes a room
        self.completes: i64 = 0  # a bit for each type
        self.advances: i64 = 0  # points at the best door that leaves a room one short, plus 1
        self.cards = 0.0
        self.sets = 0.0
        self.favors = 0.0
        self.favors_now = 0.0
        self.emptying = 0.0

    def weigh(self, tile: Tile) -> None:
        self._try_doors(tile)
        anywhere = tile.points + _castle_effect(tile, tile)
        for other in self.castle.printed:
            anywhere += _castle_effect(tile, other) + _castle_effect(other, tile)
        self.anywhere = anywhere
        state, outlook = self.outlook.state, self.outlook
        self.cards = self.sets = self.favors = self.favors_now = 0.0
        for number in self.hand:
            card = state.config.bonus_cards[number]
            if card.measure >= goals.ALL_SIZES:
                missing = missing_from_set(card, self.castle)
                if missing & tile.traits:
                    self.sets += set_within_reach(card, missing & ~tile.traits, outlook.rounds)
            else:
                self.cards += float(card.points * measure_tile(card, tile)) / float(card.per)
        for at in range(i64(len(state.favors))):
            if more := measure_tile(state.favors[at], tile):
                self.favors += outlook.likely_favor_gain(at, self.seat, more)
                now = outlook.favor_points(at, self.seat, 0)
                self.favors_now += outlook.favor_points(at, self.seat, more) - now
        emptied = power(0.1 + 0.6 * outlook.soon, state.supply.left[tile.stack])
        self.emptying = emptied * float(state.config.empty_stack_points)

    def points(self) -> float:
        """All that it scores for sure, at its best door."""
        return float(self.anywhere + self.at_best_door) + self.cards if self.fits else 0.0

    def hopes(self) -> float:
        """What it is likely to add at the end."""
        return self.sets + self.favors + self.emptying if self.fits else 0.0

    def completes_for_a_reward(self) -> bool:
        """One that is not points."""
        return self.completes & ~(1 << LIVING | 1 << ACTIVITY) != 0

    def _try_doors(self, tile: Tile) -> None:
        castle, hosts = self.castle, self.hosts
        up, down = len(tile.anchors_for(NORTH, UP)) > 0, len(tile.anchors_for(NORTH, DOWN)) > 0
        best: i64 = NO_DOOR
        self.own_connection = self.completing = self.completes = self.advances = 0
        for at in range(0, len(hosts), 3):
            if up if hosts[at + 1] == UP else down:
                host, lacking = castle.printed[hosts[at]], castle.lacking[hosts[at]]
                own, theirs = _near_effect(tile, host), _near_effect(host, tile)
                points = own + theirs
                if lacking == 1:
                    points += hosts[at + 2] + (theirs if host.type == LIVING else 0)
                    self.completing = max(self.completing, points)
                    self.completes |= 1 << host.type
                elif lacking == 2:
                    self.advances = max(self.advances, points + 1)
                self.own_connection = max(self.own_connection, own)
                best = max(best, points)
        self.fits = best != NO_DOOR
        self.at_best_door = best if self.fits else 0


def pull_of(tile: Tile) -> float:
    """What each open door of a tile may yet score, by how many types it wants."""
    if tile.effect != PER_CONNECTION:
        return 0.0
    kinds, count = tile.effect_types, 0.0
    while kinds:
        kinds &= kinds - 1
        count += 1.0
    return float(tile.effect_points) * 2.0 * count / (1.0 + count)


def _near_effect(tile: Tile, other: Tile) -> i64:
    return tile.effect_points if tile.effect != PER_CASTLE and tile.effect_shows(other.type) else 0


def _castle_effect(tile: Tile, other: Tile) -> i64:
    return tile.effect_points if tile.effect == PER_CASTLE and tile.effect_shows(other.type) else 0
