# crenel: compile
"""What one place for the tile in hand scores, completes, spoils and leaves open."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from crenel.core.adapters.features import Rows, flag
from crenel.games.ludwig.ai.appeal import pull_of
from crenel.games.ludwig.ai.crowding import crowds, is_crowded
from crenel.games.ludwig.ai.outlook import POINTS, Outlook
from crenel.games.ludwig.model import goals
from crenel.games.ludwig.model.castle import NEVER, OPEN, Castle
from crenel.games.ludwig.model.room_types import CORRIDOR, DOWNSTAIRS, LIVING, TYPE_COUNT
from crenel.games.ludwig.model.tiles import DOWN
from crenel.games.ludwig.rules.rewards import downstairs_rewards, reward_points
from crenel.games.ludwig.rules.tile_scoring import gains, points_and_effect, total_of

# What becomes of a room, each with a place for every type.
COMPLETED: Final = 0
ONE_SHORT: Final = 1
NEARER: Final = 2
SPOILED: Final = 3
CROWDED: Final = 4
FATES: Final = 5
FAR: Final = 9  # cells, between two doors that one tile will never join


@final
class PlacementFeatures:
    def __init__(self, outlook: Outlook, rows: Rows) -> None:
        state = outlook.state
        self.state: Final = state
        self.rows: Final = rows
        self.before: Final = state.mover.castle
        self.soon = outlook.soon
        # What the mover's goals pay for one more complete tile, and for one more external door.
        self.per_completion, self.per_door = 0.0, 0.0
        for number in state.mover.hand:
            card = state.config.bonus_cards[number]
            each = float(card.points) / float(card.per)
            self.per_completion += each * flag(card.traits == goals.COMPLETE)
            self.per_door += each * flag(card.measure == goals.EXTERNAL_DOORS)
        for at in range(i64(len(state.favors))):
            favor = state.favors[at]
            if favor.measure == goals.EXTERNAL_DOORS:
                self.per_door += outlook.likely_favor_gain(at, state.seat, 1)
            elif favor.traits == goals.COMPLETE:
                self.per_completion += outlook.likely_favor_gain(at, state.seat, 1)
            elif favor.traits == goals.INCOMPLETE:
                self.per_completion -= outlook.likely_favor_gain(at, state.seat, 1)
        self.crowded_before: Final = vec[float]([0.0] * len(self.before.leads_to))
        for door in self.before.open_doors:
            self.crowded_before[door.number] = flag(is_crowded(self.before, door))

    def add(self, after: Castle) -> None:
        self._doors(after)
        self._rooms(after)

    def _doors(self, after: Castle) -> None:
        before, row = self.before, self.rows
        new: i64 = len(before.printed)
        placed, tile = after.tiles[new], after.printed[new]
        upstairs, downstairs, pull, crowded_pull, outward = 0.0, 0.0, 0.0, 0.0, 0.0
        crowded, joined, corridor_doors = 0.0, 0.0, 0.0
        # The x and y of each door that stays open, in a room that can still be completed.
        waiting = vec[i64](capacity=2 * len(before.open_doors))
        for door in before.open_doors:
            host = before.printed[door.owner]
            if after.leads_to[door.number] == OPEN and before.lacking[door.owner] > 0:
                waiting = append(append(waiting, door.x), door.y)
            if after.leads_to[door.number] != OPEN:
                pull -= pull_of(host) * flag(host.type != CORRIDOR)
                outward -= flag(host.type != CORRIDOR)
                corridor_doors += flag(host.type == CORRIDOR)
                joined += flag(after.leads_to[door.number] == new)
            elif self.crowded_before[door.number] == 0.0:
                if crowds(placed, door):
                    crowded += 1.0
                    crowded_pull += pull_of(host) * flag(host.type != CORRIDOR)
                else:
                    downstairs += flag(door.level == DOWN)
                    upstairs += flag(door.level != DOWN)
        own_crowded, own_pull, nearest = 0.0, pull_of(tile), i64(FAR)
        for door in after.open_doors:
            if door.owner == new:
                pull += own_pull
                outward += flag(tile.type != CORRIDOR)
                if is_crowded(after, door):
                    own_crowded += 1.0
                    crowded_pull += own_pull
                else:
                    downstairs += flag(door.level == DOWN)
                    upstairs += flag(door.level != DOWN)
                for at in range(0, len(waiting), 2):
                    across, down = waiting[at] - door.x, waiting[at + 1] - door.y
                    nearest = min(nearest, max(across, -across) + max(down, -down))
        row.add("points", float(total_of(gains(after))) / POINTS)
        row.flag("joins_several", joined > 1.0)
        row.add("corridor_doors_used", min(corridor_doors, 4.0) / 2.0)
        row.add("cramped", self.soon / max(upstairs, 0.5))
        row.add("roomy_doors", self.soon * min(upstairs, 10.0) / 4.0)
        row.add("way_down", self.soon * flag(downstairs > 0.0))
        row.add("connections_opened", self.soon * pull / POINTS)
        row.add("connections_crowded", self.soon * crowded_pull / POINTS)
        row.add("doors_crowded", self.soon * min(crowded, 4.0) / 2.0)
        row.add("own_doors_crowded", self.soon * min(own_crowded, 4.0) / 2.0)
        row.add("door_near_another", self.soon * float(FAR - nearest) / 6.0)
        row.add("goals_for_doors", self.per_door * outward / POINTS)

    def _rooms(self, after: Castle) -> None:
        state, before, row, soon = self.state, self.before, self.rows, self.soon
        new: i64 = len(before.printed)
        fates = vec[float]([0.0] * (FATES * TYPE_COUNT))
        rewards, completions, cellars = 0.0, 0.0, False
        for index in range(new + 1):
            tile, now = after.printed[index], after.lacking[index]
            was = before.lacking[index] if index < new else i64(len(tile.poses[0].doors))
            if now == was:
                continue
            size = 1.0
            if tile.type == LIVING and now != 0:
                size = float(points_and_effect(after, index)) / POINTS
            if now == 0:
                fates[COMPLETED * TYPE_COUNT + tile.type] += 1.0
                rewards += float(reward_points(state.config, after, index, tile.type))
                completions += 1.0
                cellars = cellars or tile.type == DOWNSTAIRS
            elif now == NEVER:
                fates[SPOILED * TYPE_COUNT + tile.type] += soon * size / float(was)
            elif now == 1:
                fates[ONE_SHORT * TYPE_COUNT + tile.type] += soon * size
            else:
                fates[NEARER * TYPE_COUNT + tile.type] += soon * size * 2.0 / float(now)
        for door in after.open_doors:
            lacking = after.lacking[door.owner]
            if 0 < lacking <= 3:
                if door.owner == new:
                    newly = is_crowded(after, door)
                else:
                    newly = self.crowded_before[door.number] == 0.0 and crowds(
                        after.tiles[new], door
                    )
                if newly:
                    place = CROWDED * TYPE_COUNT + after.printed[door.owner].type
                    fates[place] += soon / float(lacking)
        row.add("reward_points", rewards / POINTS)
        row.add("goals_for_completions", self.per_completion * completions / POINTS)
        row.add(
            "downstairs_rewards",
            float(downstairs_rewards(state, before, after)) if cellars else 0.0,
        )
        first = row.place
        for place in range(i64(len(fates))):
            if fates[place] != 0.0:
                row.place = first + place
                row.add("fates_by_type", fates[place])
