# crenel: compile
"""What the search is told of a position: how near each seat is to a Roof, and what can stop it."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.search import SearchAdapter, flag
from crenel.core.position import NOBODY, Position
from crenel.games.ascension.ai import ratings as evaluation
from crenel.games.ascension.model import cards
from crenel.games.ascension.model.config import PLAY, Config
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.village import Structure, are_working
from crenel.games.ascension.rules.turn import winners

EFFECTS: Final = 12
WON: Final = 100.0
# Above any rating but a win's, which would swamp the fitting of the prior.
TOP_RATING: Final = 80.0


@final
class AscensionSearch(SearchAdapter):
    def __init__(self, config: Config) -> None:
        # A kind for playing each effect, then for passing and for each later step of a turn.
        super().__init__(config.players, "all", EFFECTS + 4)
        self.horizon = config.players + 1
        self.discount = 0.6
        # Unstretched, a search gains nothing from over 50 simulations.
        self.max_stride = 6
        self.medium_simulations = 16
        # Its simulations are quick, and long playouts vary much.
        self.coach_effort = 4

    def ratings(self, position: Position, moves: list[int]) -> list[float]:
        state = cast(GameState, position)
        return [0.3 * min(evaluation.rate(state, state.config.moves[m]), TOP_RATING) for m in moves]

    def move_kind(self, position: Position, move: i64) -> i64:
        meant = cast(GameState, position).config.moves[move]
        card = meant.card
        return card.effect if meant.step == PLAY and card is not None else EFFECTS + meant.step

    def clock(self, position: Position) -> i64:
        return cast(GameState, position).turn

    def has_just_ticked(self, position: Position) -> bool:
        return cast(GameState, position).step == PLAY

    def share_left(self, position: Position) -> float:
        return 1.0

    def winners(self, position: Position) -> list[int]:
        return winners(cast(GameState, position).villages)

    def features(self, position: Position) -> list[vec[float]]:
        state = cast(GameState, position)
        if state.seat == NOBODY:
            won = winners(state.villages)
            return [vec[float]([WON * flag(seat in won)]) for seat in range(int(self.players))]
        pile = Pile(state)
        return [_row(state, seat, pile) for seat in range(self.players)]


@final
class Pile:
    """The odds of the next draws, from the cards themselves, so that any deck is judged alike."""

    def __init__(self, state: GameState) -> None:
        piles = state.piles
        coming = piles.pile if len(piles.pile) > 0 else piles.discards
        roofs, storeys = 0.0, 0.0
        for number in coming:
            card = state.config.cards[number]
            roofs += flag(card.effect == cards.ROOF)
            storeys += flag(card.row == cards.CASTLE)
        size = float(max(1, len(coming)))
        self.roofs = min(2.0, 8.0 * roofs / size)
        self.storeys = 3.0 * storeys / size
        self.size = min(1.5, size / 30.0)


def _can_start_granaries(state: GameState, seat: i64) -> bool:
    """Whether they do not work yet, and would with those in the seat's hand."""
    village = state.villages[seat]
    if village.granaries:
        return False
    yard = village.yard.copy()
    for card in state.config.cards:
        if card.effect == cards.GRANARY:
            yard += [Structure(card, 0, None)] * state.hands.count(seat, card.number)
    return are_working(yard, cards.GRANARY)


def _row(state: GameState, seat: i64, pile: Pile) -> vec[float]:
    config, village = state.config, state.villages[seat]
    plays = vec[float]([0.0] * EFFECTS)  # that the hand holds, by effect
    halves, storeys, tall = 0.0, 0.0, 0.0
    for card in config.cards:
        held = state.hands.count(seat, card.number)
        if held:
            plays[card.effect] += float(held // card.spent)
            halves += flag(held % card.spent != 0)
            if card.row == cards.CASTLE:
                storeys += float(held * card.strength)
                tall += float(held * (card.strength - 1))
    exposed, exposed_tall, barricades, granaries = 0.0, 0.0, 0.0, 0.0
    for structure in village.castle:
        if structure.barricade is None:
            exposed += 1.0
            exposed_tall += float(structure.card.strength - 1)
        else:
            barricades += 1.0
    for structure in village.yard:
        granaries += flag(structure.card.effect == cards.GRANARY)
    lacking = float(max(0, config.castle_height - village.height))
    missing = max(0.0, lacking - storeys)
    builds = lacking - min(tall, float(int(lacking) // 2))
    roof = flag(plays[cards.ROOF] > 0.0)
    ready = roof * flag(missing == 0.0)
    wait = float((seat - state.seat + config.players) % config.players)
    pair_in_reach = plays[cards.GRANARY] > 0.0 and _can_start_granaries(state, seat)
    return vec[float](
        [
            0.0,
            # The race.
            min(lacking, 6.0) / 2.0,
            flag(lacking == 0.0),
            min(missing, 6.0) / 2.0,
            flag(missing == 0.0),
            min(builds, 6.0) / 2.0,
            min(2.0, max(0.0, storeys - lacking)) / 2.0,
            roof,
            flag(plays[cards.ROOF] > 1.0),
            ready,
            ready * flag(builds == 0.0),
            ready * flag(builds == 1.0),
            ready * flag(builds == 2.0),
            2.0 * ready * flag(builds == 0.0 and wait == 0.0),
            flag(wait == 0.0),
            wait / 2.0,
            # Drawing.
            flag(village.granaries),
            flag(granaries > 0.0 and not village.granaries),
            flag(pair_in_reach),
            flag(village.watchtowers),
            float(min(state.hands.size(seat), 10)) / 4.0,
            (1.0 - roof) * pile.roofs,
            min(missing, 2.0) * pile.storeys,
            pile.size,
            # Defences.
            flag(village.wizard is not None),
            min(barricades, 4.0) / 2.0,
            min(exposed, 6.0) / 2.0,
            min(exposed_tall, 2.0),
            min(1.0, plays[cards.WIZARD]) + min(1.0, plays[cards.BARRICADE]),
            # Attacks.
            min(2.0, plays[cards.THIEF]),
            min(2.0, plays[cards.TROLL_RAID]),
            min(2.0, plays[cards.WRATH] + plays[cards.BARREL]),
            min(2.0, plays[cards.GIANT]),
            min(2.0, halves),
            float(config.players - 2) / 2.0,
        ]
    )
