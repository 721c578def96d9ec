"""What a turn leaves for the rivals, for the coach to give as reasons."""

from crenel.core.adapters.coach import CoachAdapter
from crenel.core.position import NOBODY
from crenel.games.arkadia.formats.names import Names
from crenel.games.arkadia.formats.types import Consequence
from crenel.games.arkadia.model import phases
from crenel.games.arkadia.rules import deploy, ending
from crenel.games.arkadia.rules.position import ArkadiaPosition


class ArkadiaCoach(CoachAdapter[ArkadiaPosition]):
    def __init__(self, names: Names) -> None:
        self.names = names

    def is_main_choice(self, position: ArkadiaPosition, move: int) -> bool:
        return position.phase in (phases.ACTION, phases.ORIENT, phases.LAY, phases.DEPLOY)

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
