# crenel: compile
"""A card whose steps are being carried out. All of it is public."""

from typing import Final, final

from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.games.ascension.model import steps
from crenel.games.ascension.model.cards import NO_ROW, Card


@final
class Task:
    """`seat` owns the card. `below` is the task that this one interrupted."""

    def __init__(self, card: Card, seat: i64, attacker: i64, below: "Task | None") -> None:
        self.card: Final = card
        self.seat = seat
        self.attacker = attacker
        self.below = below
        # The step, its units to come, and the seat that they fall on once that is settled.
        self.at: i64 = 0
        self.step = card.steps[0]
        self.left: i64 = 0
        self.victim: i64 = NOBODY
        # Once chosen, "a rival" and "leader" mean the same seat for the rest of the card.
        self.rival: i64 = NOBODY
        self.leader: i64 = NOBODY
        self.asked: i64 = 0  # a bit for each seat that has had its chance to react
        # The victim's structure that is aimed at, until the blow lands.
        self.row: i64 = NO_ROW
        self.index: i64 = 0

    def begin(self, at: i64, players: i64) -> None:
        step = self.card.steps[at]
        self.at, self.step, self.left = at, step, step.count
        if step.target == steps.A_RIVAL:
            self.victim = self.rival
        elif step.target == steps.ANY_RIVALS:
            self.victim = NOBODY
        elif step.target == steps.ME:
            self.victim = self.seat
        elif step.target == steps.EACH_RIVAL:
            self.victim = (self.seat + 1) % players
        elif step.target == steps.LEADER:
            self.victim = self.leader
        else:
            self.victim = self.attacker

    def go_on(self, players: i64) -> bool:
        """To the next rival, or the next step. False if the card is finished."""
        if self.step.target == steps.EACH_RIVAL and (self.victim + 1) % players != self.seat:
            self.victim, self.left = (self.victim + 1) % players, self.step.count
        elif self.at + 1 < len(self.card.steps):
            self.begin(self.at + 1, players)
        else:
            return False
        return True

    def choose(self, victim: i64, row: i64, index: i64) -> None:
        self.victim, self.row, self.index = victim, row, index
        if self.step.target == steps.A_RIVAL:
            self.rival = victim
        elif self.step.target == steps.LEADER:
            self.leader = victim

    def batch(self) -> i64:
        """The units that fall on the victim without another choice of rival."""
        return 1 if self.step.target == steps.ANY_RIVALS else self.left

    def use(self, units: i64) -> None:
        self.left -= units
        self.row, self.index = NO_ROW, 0
        if self.step.target == steps.ANY_RIVALS:
            self.victim = NOBODY

    def copy(self) -> "Task":
        below = self.below
        twin = Task(self.card, self.seat, self.attacker, None if below is None else below.copy())
        twin.at, twin.step, twin.left, twin.victim = self.at, self.step, self.left, self.victim
        twin.rival, twin.leader, twin.asked = self.rival, self.leader, self.asked
        twin.row, twin.index = self.row, self.index
        return twin
