# crenel: compile
"""What the policy sees of each move: only the table, the mover's hand and its own memory."""

from typing import Final, final

from mypy_extensions import i64

from crenel.core.adapters.features import CONTEXT, Rows, flag
from crenel.core.position import NOBODY
from crenel.games.ascension.ai.verbs import add_verbs, count_verbs, no_verbs
from crenel.games.ascension.model import cards, steps
from crenel.games.ascension.model.cards import Card
from crenel.games.ascension.model.moves import (
    AIM,
    BUILD,
    CHOOSE,
    DISCARD,
    LOOK,
    PLAY,
    REACT,
    RECOVER,
    Move,
)
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Structure, Village, are_working
from crenel.games.ascension.rules import attacking
from crenel.games.ascension.rules.targets import step_of, units_left

# The policy's heads.
PLAYING: Final = 0
AIMING: Final = 1
DISCARDING: Final = 2
RECOVERING: Final = 3
REACTING: Final = 4
HEADS: Final = 5
# Where the parts of a row start.
CARD: Final = 1
RIVAL: Final = 60
TARGET: Final = 80


@final
class MoveFeatures:
    def __init__(self, state: GameState, row: Rows) -> None:
        self.state: Final = state
        self.row: Final = row
        self.village: Final = state.villages[state.seat]
        self.lacking = self._lacking(state.seat)
        self.roofs: i64 = 0
        self.storeys: i64 = 0
        self.attacks = 0.0
        for card in state.config.cards:
            if held := state.hands.count(state.seat, card.number):
                self.roofs += held if card.effect == cards.ROOF else 0
                self.storeys += held * card.strength if card.row == cards.CASTLE else 0
                self.attacks += float(held // card.spent) * flag(card.is_action)
        # The rival nearest to winning, and of equals the one who plays first.
        self.leader: i64 = NOBODY
        least: i64 = 0
        for offset in range(1, state.config.players):
            rival = state.seat_at(offset)
            distance = 2 * self._lacking(rival) - i64(self._known(rival, cards.ROOF) > 0)
            if self.leader == NOBODY or distance < least:
                self.leader, least = rival, distance

    def add(self, moves: list[int]) -> i64:
        state, step = self.state, self.state.step
        self._context()
        for at in range(i64(len(moves))):
            self.row.begin(at)
            self._move(state.config.moves[moves[at]])
        if step in (PLAY, BUILD):
            return PLAYING
        if step in (AIM, LOOK, CHOOSE):
            return AIMING
        return (
            i64(DISCARDING) if step == DISCARD else i64(REACTING if step == REACT else RECOVERING)
        )

    def _lacking(self, seat: i64) -> i64:
        return max(i64(0), self.state.config.castle_height - self.state.villages[seat].height)

    def _known(self, rival: i64, effect: i64) -> i64:
        """How many such cards the mover knows a rival to hold."""
        known = self.state.memories[self.state.seat].cards
        count: i64 = 0
        if known.size(rival):
            for card in self.state.config.cards:
                count += known.count(rival, card.number) if card.effect == effect else 0
        return count

    def _context(self) -> None:
        state, row, task = self.state, self.row, self.state.task
        row.begin(CONTEXT)
        row.one_of("height_lacking", self.lacking, 5)
        row.one_of("height_not_in_hand", max(i64(0), self.lacking - self.storeys), 4)
        row.one_of("roofs", self.roofs, 3)
        row.add("hand_size", float(min(state.hands.size(state.seat), 10)) / 4.0)
        row.add("actions_in_hand", min(self.attacks, 4.0) / 2.0)
        row.flag("wizard", self.village.wizard is not None)
        row.flag("granaries", self.village.granaries)
        row.add("players", float(state.config.players - 2) / 2.0)
        row.add("pile_size", min(1.5, float(len(state.piles.pile)) / 30.0))
        row.add("plays_to_come", float(min(max(i64(0), state.plays_left - 1), 3)))
        row.flag("free_build", state.step == BUILD)
        row.flag("looks", state.step == LOOK)
        roofs = 0.0
        for number in state.piles.discards:
            roofs += flag(state.config.cards[number].effect == cards.ROOF)
        row.add("roofs_discarded", min(roofs, 2.0))
        self._rival(self.leader)
        if state.step == REACT and task is not None:
            coming = no_verbs()
            count_verbs(coming, task.card, 1.0, task.at)
            row.add("blocks", float(min(attacking.blocks_of(state, state.seat), 4)) / 2.0)
            row.flag("aimed_at_castle", task.row == cards.CASTLE)
            add_verbs(row, "attack", coming)

    def _move(self, move: Move) -> None:
        state, row, task = self.state, self.row, self.state.task
        card, seat = state.card_of(move), state.seat_at(move.offset)
        row.flag("declines", card is None and move.offset == 0)
        if card is not None:
            self._card(card, move, 0 if task is None or move.card is not None else task.at)
        if move.offset:
            row.place = RIVAL
            row.flag("is_leader", seat == self.leader)
            row.flag("plays_next", move.offset == 1)
            self._rival(seat)
        if card is not None and move.row != cards.NO_ROW:
            row.place = TARGET
            village = state.villages[seat]
            self._target(card, move, village, village.row(move.row)[move.index])

    def _card(self, card: Card, move: Move, first_step: i64) -> None:
        state, row, village = self.state, self.row, self.village
        held = state.hands.count(state.seat, card.number) + i64(move.step == RECOVER)
        row.place = CARD
        # A card that acts is known by its verbs alone, whether it is printed or designed.
        row.one_of(
            "effect", i64(cards.ACTION) if card.is_action else card.effect, cards.YARD_CARD + 1
        )
        row.one_of("when", card.when - 1, 3)
        row.flag("has_a_spare", held >= 2 * card.spent)
        row.flag("lacks_its_pair", held % card.spent != 0)
        row.add("copies_spent", float(min(card.spent - 1, 3)))
        if card.row == cards.CASTLE:
            row.add("height", float(min(card.strength, self.lacking)) / 2.0)
            row.flag("tops_out", 0 < self.lacking <= card.strength)
            row.flag("tops_out_under_a_roof", 0 < self.lacking <= card.strength and self.roofs > 0)
            row.flag("overshoots", card.strength > self.lacking)
            row.flag("height_to_spare", self.storeys - card.strength >= self.lacking)
        else:
            row.skip(5)
        if card.row == cards.YARD:
            works = _works(village, card, 0)
            row.flag("works_already", works)
            row.flag("sets_working", not works and _works(village, card, 1))
            row.flag("would_work_with_hand", not works and _works(village, card, held))
        else:
            row.skip(3)
        if card.steps:
            units = no_verbs()
            count_verbs(units, card, 1.0, first_step)
            each_rival = any(step.target == steps.EACH_RIVAL for step in card.steps)
            row.add("further_rivals", float(state.config.players - 2) * flag(each_rival))
            add_verbs(row, "verbs", units)

    def _rival(self, rival: i64) -> None:
        state, row, village = self.state, self.row, self.state.villages[rival]
        size, lacking = state.hands.size(rival), self._lacking(rival)
        unknown = size - state.memories[state.seat].cards.size(rival)
        roofs = self._known(rival, cards.ROOF)
        row.one_of("rival_lacks", lacking, 5)
        row.flag("rival_has_roof", roofs > 0)
        row.flag("rival_wins_next", roofs > 0 and lacking == 0)
        row.add("rival_has_roof_among_few", 2.0 * flag(roofs > 0) / float(max(2, size)))
        row.add("rivals_known_towers", float(min(self._known(rival, cards.TOWER), 4)) / 2.0)
        row.add("rivals_unknown_cards", float(min(unknown, 8)) / 4.0)
        row.one_of("rivals_hand", size, 5)
        row.flag("rivals_wizard", village.wizard is not None)
        row.flag("rivals_granaries", village.granaries)

    def _target(self, card: Card, move: Move, village: Village, target: Structure) -> None:
        state, row, hit = self.state, self.row, target.card
        hits: i64 = 0
        absorbed: i64 = 0
        if card.steps and (card.is_action or move.card is None):
            seat = state.seat_at(move.offset)
            hits = max(i64(0), units_left(state, card) - attacking.blocks_of(state, seat))
            if step_of(state, card).verb == steps.HIT:
                absorbed = attacking.hits_absorbed(village, target)
        falls = hits > absorbed
        # Own structures, which are guarded or hit by their owner's card, have places of their own.
        row.skip(0 if move.offset else (10 if hits else 20))
        row.flag("falls", falls)
        row.flag("is_storey", hit.row == cards.CASTLE)
        row.add(
            "height",
            float(hit.strength) * flag(hit.row == cards.CASTLE and (falls or not hits)) / 2.0,
        )
        row.flag(
            "leaves_castle_short",
            falls
            and hit.row == cards.CASTLE
            and village.height - hit.strength < state.config.castle_height <= village.height,
        )
        stops = hit.row == cards.YARD and _works(village, hit, 0) and not _works(village, hit, -1)
        row.flag("stops_granaries", stops and hit.effect == cards.GRANARY)
        row.flag("stops_a_designed_card", stops and hit.when == steps.EACH_TURN)
        row.flag("is_granary", hit.effect == cards.GRANARY)
        row.flag("strikes_back", hit.when == steps.DESTROYED)
        row.add("hits_absorbed", float(min(absorbed, 3)))
        row.add("hits_to_spare", float(min(max(i64(0), hits - absorbed - 1), 3)))


def _works(village: Village, card: Card, more: i64) -> bool:
    if card.effect == cards.YARD_CARD:
        return village.standing(card) + more >= card.needs
    return are_working(village.yard, card.effect, card, more)
