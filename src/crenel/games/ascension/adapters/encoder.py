# crenel: compile
"""Writes the features that `observation.py` lists."""

from typing import Final, cast, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from crenel.core.adapters.encoder import Encoder, Row, zeros
from crenel.core.position import NOBODY, Position
from crenel.games.ascension.model.cards import NO_ROW, YARD
from crenel.games.ascension.model.config import Config
from crenel.games.ascension.model.moves import AIM, DISCARD
from crenel.games.ascension.model.piles import Hands
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.steps import TARGETS, VERBS
from crenel.games.ascension.model.tallies import tally
from crenel.games.ascension.model.task import Task
from crenel.games.ascension.model.village import EMPTY_VILLAGE, Structure
from crenel.games.ascension.rules.attacking import blocks_of
from crenel.games.ascension.rules.drawing import cards_to_draw
from crenel.games.ascension.rules.triggers import works_each_turn
from crenel.games.ascension.rules.turn import excess

TASKS_SHOWN: Final = 2


@final
class Starts:
    """Where each feature begins, so that no step looks one up by name."""

    def __init__(self, starts: dict[str, int]) -> None:
        self.to_move: i64 = starts["to_move"]
        self.step: i64 = starts["step"]
        self.turn: i64 = starts["turn"]
        self.turns_left: i64 = starts["turns_left"]
        self.idle_turns: i64 = starts["idle_turns"]
        self.pile: i64 = starts["pile"]
        self.discards: i64 = starts["discards"]
        self.hand: i64 = starts["hand"]
        self.excess: i64 = starts["excess"]
        self.attack: i64 = starts["attack"]
        self.hits_left: i64 = starts["hits_left"]
        self.victim: i64 = starts["victim"]
        self.hand_size: i64 = starts["hand_size"]
        self.height: i64 = starts["height"]
        self.draws: i64 = starts["draws"]
        self.roof: i64 = starts["roof"]
        self.wizard: i64 = starts["wizard"]
        self.granaries: i64 = starts["granaries"]
        self.watchtowers: i64 = starts["watchtowers"]
        self.structures: i64 = starts["structures"]
        self.barricades: i64 = starts["barricades"]
        self.known: i64 = starts["known"]
        self.seen: i64 = starts["seen"]
        self.seen_age: i64 = starts["seen_age"]


@final
class AscensionEncoder(Encoder):
    def __init__(self, starts: dict[str, int], sizes: dict[str, int], config: Config) -> None:
        super().__init__(starts, sizes)
        self.kinds = config.kinds
        self.castle_height = config.castle_height
        self.places: i64 = sizes["place"]
        self.structure_kinds: i64 = sizes["structure"]
        self.structure_of: Final = zeros(config.kinds)
        for number, card in enumerate([card for card in config.cards if card.row != NO_ROW]):
            self.structure_of[card.number] = number
        self.at: Final = Starts(starts)
        self.no_cards: Final = zeros(config.kinds)

    def write(self, position: Position, seat: i64, moves: list[int], out: Row) -> None:
        state, at = cast(GameState, position), self.at
        if state.seat != NOBODY:
            out.flag(at.to_move + self.offset(seat, state.seat))
            out.flag(at.step + state.step)
        out.put(at.turn, state.turn)
        out.put(at.turns_left, state.config.turn_limit - state.turn)
        out.put(at.idle_turns, state.idle_turns)
        out.put(at.pile, len(state.piles.pile))
        self._count(state.piles.discards, at.discards, out)
        self._write_hand(state.hands, seat, at.hand, out)
        task = state.task
        if state.step == DISCARD:
            out.put(at.excess, excess(state))
        elif state.step == AIM and task is not None:
            out.flag(at.attack + task.card.number)
            out.put(at.hits_left, task.left)
            if task.victim != NOBODY:
                out.flag(at.victim + self.offset(seat, task.victim))
        for offset in range(self.players):
            self._write_village(state, self.seat_at(seat, offset), offset, out)
            self._write_memory(state, seat, offset, out)
        if state.config.is_extended:
            self._write_turn(state, seat, out)

    def _write_village(self, state: GameState, owner: i64, offset: i64, out: Row) -> None:
        village, wizard = state.villages[owner], state.villages[owner].wizard
        out.put(self.at.hand_size + offset, state.hands.size(owner))
        out.put(self.at.height + offset, village.height)
        out.put(self.at.draws + offset, cards_to_draw(state, owner))
        if village.roof is not None:
            out.flag(self.at.roof + offset)
        if wizard is not None:
            out.put(self.at.wizard + offset, wizard.hits)
        if village.granaries:
            out.flag(self.at.granaries + offset)
        if village.watchtowers:
            out.flag(self.at.watchtowers + offset)
        if village is EMPTY_VILLAGE:  # which games of every deck share
            return
        if len(village.cached_observation) == 0:
            castle = self._add_row(vec[i32](capacity=24), village.castle, 0)
            village.cached_observation = self._add_row(castle, village.yard, self.castle_height)
        packed, first = village.cached_observation, offset * self.places
        for item in range(0, i64(len(packed)), 3):
            place, kind = first + i64(packed[item]), i64(packed[item + 1])
            out.flag(self.at.structures + place * self.structure_kinds + kind)
            if hits := i64(packed[item + 2]):
                out.put(self.at.barricades + place, hits)

    def _add_row(self, packed: vec[i32], row: list[Structure], place: i64) -> vec[i32]:
        """Each structure's place, kind and Barricade's hits, side by side in memory."""
        for structure in row:
            kind, barricade = self.structure_of[structure.card.number], structure.barricade
            packed = append(append(packed, i32(place)), i32(kind))
            packed = append(packed, i32(0) if barricade is None else i32(barricade.hits))
            place += 1
        return packed

    def _write_memory(self, state: GameState, seat: i64, offset: i64, out: Row) -> None:
        memory, other = state.memories[seat], self.seat_at(seat, offset)
        if memory.cards.size(other):
            self._write_hand(memory.cards, other, self.at.known + offset * self.kinds, out)
        look = memory.looks[other]
        if look is not None:
            self._count(vec[i64](look.cards), self.at.seen + offset * self.kinds, out)
            out.put(self.at.seen_age + offset, 1 + state.turn - look.turn)

    def _write_hand(self, hands: Hands, seat: i64, first: i64, out: Row) -> None:
        for card in range(self.kinds):
            if count := hands.count(seat, card):
                out.put(first + card, count)

    def _count(self, cards: vec[i64], first: i64, out: Row) -> None:
        counts = self.no_cards[:]
        for card in cards:
            counts[card] += 1
        out.put_all(first, counts)

    def _write_turn(self, state: GameState, seat: i64, out: Row) -> None:
        """What only designed cards, or several plays a turn, bring."""
        at = self.starts
        if state.seat != NOBODY:
            out.flag(at["active"] + self.offset(seat, state.active))
            out.put(at["plays_left"], state.plays_left)
        out.put(at["plays_made"], state.plays_made)
        for offset in range(self.players):
            other = self.seat_at(seat, offset)
            for card in state.config.cards:
                if works_each_turn(state.villages[other], card):
                    out.flag(at["working"] + offset * self.kinds + card.number)
            out.put(at["blocks"] + offset, blocks_of(state, other))
            out.put(at["skips"] + offset, tally(state.skips, other))
            out.put(at["owed_plays"] + offset, tally(state.owed_plays, other))
        task = state.task
        depth: i64 = 0
        while task is not None and depth < TASKS_SHOWN:
            self._write_task(state.config, task, seat, depth, out)
            task, depth = task.below, depth + 1

    def _write_task(self, config: Config, task: Task, seat: i64, depth: i64, out: Row) -> None:
        at = self.starts
        out.flag(at["task_card"] + depth * self.kinds + task.card.number)
        out.flag(at["task_seat"] + depth * self.players + self.offset(seat, task.seat))
        out.put(at["task_verb"] + depth * len(VERBS) + task.step.verb, task.left)
        out.flag(at["task_target"] + depth * len(TARGETS) + task.step.target)
        out.put(at["task_steps"] + depth, len(task.card.steps) - task.at - 1)
        if task.victim != NOBODY:
            out.flag(at["task_victim"] + depth * self.players + self.offset(seat, task.victim))
        if task.row != NO_ROW:
            first: i64 = config.castle_height if task.row == YARD else 0
            out.flag(at["task_place"] + depth * self.places + first + task.index)
