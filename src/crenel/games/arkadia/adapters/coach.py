"""What a turn leaves for the rivals, for the coach to give as reasons."""

from crenel.core.adapters.coach import CoachAdapter
from crenel.core.position import NOBODY
from crenel.games.arkadia.formats.names import Names
from crenel.games.arkadia.model.constants import ACTION, DEPLOY, LAY, NONE, ORIENT
from crenel.games.arkadia.rules.deploy import neutrals_allowed
from crenel.games.arkadia.rules.position import ArkadiaPosition
from crenel.util.json_data import JsonObject


def consequences(names: Names, before: ArkadiaPosition, after: ArkadiaPosition) -> list[JsonObject]:
    """The unfinished buildings that the turn laid or hemmed in, those that need least first."""
    if after.seat == NOBODY or after.phase == DEPLOY:
        return []
    reaches = {seat: _reach(after, seat) for seat in _still_to_play(before.seat, after)}
    needed = {each.number: before.town.needs(each) for each in before.town.unfinished}
    found = []
    for each in sorted(after.town.unfinished, key=after.town.needs):
        needs = after.town.needs(each)
        if 0 < needs < needed.get(each.number, needs + 1):
            shown = names.building(each.card, each.orientation, each.corner)
            finisher = next((seat for seat, reach in reaches.items() if reach >= needs), None)
            found.append({"kind": "unfinished", **shown, "needs": needs, "finisher": finisher})
    return found


def _still_to_play(mover: int, state: ArkadiaPosition) -> list[int]:
    """The mover's rivals who have a turn to come, in its order."""
    players = state.config.players
    rivals = [(mover + wait) % players for wait in range(1, players)]
    if state.turns_left == NONE:
        return rivals
    return rivals[: state.turns_left + (state.seat != mover)]


def _reach(state: ArkadiaPosition, seat: int) -> int:
    turn = state.copy()
    turn.seat = seat
    workers = turn.mover().workers
    return workers + neutrals_allowed(turn, workers)


class ArkadiaCoach(CoachAdapter[ArkadiaPosition]):
    def __init__(self, names: Names) -> None:
        self.names = names

    def is_main_choice(self, position: ArkadiaPosition, move: int) -> bool:
        return position.phase in (ACTION, ORIENT, LAY, DEPLOY)

    def consequences(self, before: ArkadiaPosition, after: ArkadiaPosition) -> list[JsonObject]:
        return consequences(self.names, before, after)
