"""What a turn leaves for the rivals, for the coach to give as reasons."""

from collections.abc import Hashable

from crenel.core.adapters.coach import CoachAdapter
from crenel.core.position import NOBODY
from crenel.games.arkadia.formats.names import Names
from crenel.games.arkadia.formats.types import Consequence
from crenel.games.arkadia.model import phases
from crenel.games.arkadia.model.constants import FAMILIES
from crenel.games.arkadia.rules import castle, deploy, ending
from crenel.games.arkadia.rules.position import ArkadiaPosition


class ArkadiaCoach(CoachAdapter[ArkadiaPosition]):
    doubt = 0.4

    def __init__(self, names: Names) -> None:
        self.names = names

    def round(self, position: ArkadiaPosition) -> int:
        return (position.turn - 1) // position.config.players + 1

    def aims(
        self, before: ArkadiaPosition, moves: list[int], after: ArkadiaPosition
    ) -> set[Hashable]:
        """Those of the action; and after it, the new prices, the card taken or the seals sold."""
        if before.phase in (phases.ACTION, phases.ORIENT, phases.LAY, phases.DEPLOY):
            return _action_aims(before, after)
        if before.phase == phases.CASTLE:
            return {tuple(castle.prices_of(after.castle))}
        if before.phase == phases.DRAW:
            return {moves[0]}
        then, now = before.mover(), after.screens[before.seat]
        sold = [family for family in range(FAMILIES) if now.seals[family] < then.seals[family]]
        return {(now.banners, *sold)}

    def consequences(self, before: ArkadiaPosition, after: ArkadiaPosition) -> list[Consequence]:
        """Unfinished buildings that the turn laid or hemmed in, those that need least first."""
        if after.seat == NOBODY or after.phase == phases.DEPLOY:
            return []
        players = after.config.players
        rivals = [(before.seat + wait) % players for wait in range(1, players)]
        rivals = [seat for seat in rivals if ending.has_turn_to_come(after, seat)]
        needed = {each.number: before.town.needs(each) for each in before.town.unfinished}
        found: list[Consequence] = []
        for each in sorted(after.town.unfinished, key=after.town.needs):
            needs = after.town.needs(each)
            if 0 < needs < needed.get(each.number, needs + 1):
                able = (seat for seat in rivals if deploy.most_workers(after, seat) >= needs)
                tile, finisher = self.names.building(each), next(able, None)
                found.append({"kind": "unfinished", **tile, "needs": needs, "finisher": finisher})
        return found


def _action_aims(before: ArkadiaPosition, after: ArkadiaPosition) -> set[Hashable]:
    """The buildings surrounded; or else the card and its place, or the building worked on."""
    left = {each.number: after.town.needs(each) for each in after.town.unfinished}
    filled = {
        each.number: before.town.needs(each) - left.get(each.number, 0)
        for each in before.town.unfinished
    }
    nearer = [number for number, squares in filled.items() if squares > 0]
    laid = after.town.buildings[len(before.town.buildings) :]
    if surrounded := [number for number in nearer if not left.get(number)]:
        return {("surround", number, "tile" if laid else "workers") for number in surrounded}
    if not laid:
        return {("work on", max(nearer, key=filled.__getitem__, default=None))}
    (building,) = laid
    if before.phase == phases.ACTION:
        return {("lay", building.card), ("at", building.corner)}
    return {("cover", building.corner + step) for step in building.tile.steps}
