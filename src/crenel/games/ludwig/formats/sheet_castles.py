"""One seat of a score sheet, which answers alike whether its castle is laid out or counted."""

from crenel.games.ludwig.components.configure import goal_of
from crenel.games.ludwig.components.schema import Favor, LudwigComponents
from crenel.games.ludwig.formats.castle_file import Laid, built_castle
from crenel.games.ludwig.formats.castles import place_json
from crenel.games.ludwig.formats.sheet import AREA, MONEY, Countable, Seat
from crenel.games.ludwig.formats.types import CountUse, SheetCount, SheetLayout
from crenel.games.ludwig.model.castle import Castle
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.room_types import DOWNSTAIRS
from crenel.games.ludwig.rules.measures import measure
from crenel.games.ludwig.rules.rewards import tile_score
from crenel.games.ludwig.rules.setup import start_points


class SheetCastle:
    """It notes each count that the scoring needs, so that a player is asked for only those."""

    def __init__(self, config: Config, components: LudwigComponents, seat: Seat, at: int) -> None:
        self.seat = seat
        self.money = seat.money or 0
        self.layout: SheetLayout | None = None
        self._components = components
        self._castle: Castle | None = None
        self._needs: dict[Countable, list[CountUse]] = {}
        if seat.tiles is not None:
            # Also when they do not count, so that going back to them cannot fail.
            castle, refusal = built_castle(config, Laid(tiles=seat.tiles), f"sheet: seats {at + 1}")
            if seat.is_laid_out:
                self._castle = castle
                self.layout = _layout(config, castle, refusal.code if refusal else None, seat, at)

    @property
    def track(self) -> int:
        if self.seat.track is not None:
            return self.seat.track
        return self.layout["track"] if self.layout else 0

    @property
    def square_feet(self) -> int | None:
        return self._known(AREA)

    def count(self, what: Countable, use: CountUse) -> int:
        """One that has not been entered is 0 for now."""
        if what != MONEY and use not in self._needs.setdefault(what, []):
            self._needs[what].append(use)
        return self._known(what) or 0

    def counts(self) -> list[SheetCount]:
        return [
            {
                "key": what.key,
                "measure": what.measure,
                "of": what.of,
                "count": self._known(what),
                "needed_by": uses,
            }
            for what, uses in self._needs.items()
        ]

    def missing(self) -> list[str]:
        """The seat's keys, and those of its counts, that must still be entered or mended."""
        seat = self.seat
        if seat.is_laid_out:
            missing = [] if self.layout and not self.layout["illegal"] else ["tiles"]
        else:
            missing = [] if seat.track is not None else ["track"]
            missing += [what.key for what in self._needs if self._known(what) is None]
        return missing + [key for key in ("money", "bonus_cards") if getattr(seat, key) is None]

    def _known(self, what: Countable) -> int | None:
        if what == MONEY:
            return self.money
        if self._castle is None:
            return None if self.seat.is_laid_out else self.seat.counts.get(what.key)
        goal = Favor.model_construct(id=what.key, measure=what.measure, of=what.of)
        return measure(goal_of(self._components, goal), self._castle, self.money)


def _layout(
    config: Config, castle: Castle, illegal: str | None, seat: Seat, at: int
) -> SheetLayout:
    """Tiles show all of a track's score but its start, and the Downstairs rewards chosen."""
    indexes = range(len(castle.tiles))
    start = start_points(config, at) if seat.start is None else seat.start
    points = sum(tile_score(config, castle, index) for index in indexes)
    cellars = [index for index in indexes if castle.tiles[index].tile.type == DOWNSTAIRS]
    rewards = sum(castle.is_complete(index) for index in cellars) // config.downstairs_every
    return {
        "tiles": [place_json(placed) for placed in castle.tiles],
        "illegal": illegal,
        "start": start,
        "points": points,
        "downstairs_rewards": rewards,
        "track": start + points + ((seat.downstairs_points or 0) if rewards else 0),
    }
