# crenel: compile
"""What the evaluation sees of each seat: how near it is to a Roof, and what can stop it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.search import FeatureRow, flag
from crenel.core.position import NOBODY
from crenel.games.ascension.ai.estimates import usual_worth
from crenel.games.ascension.model import cards, steps
from crenel.games.ascension.model.cards import Card
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.tallies import tally
from crenel.games.ascension.model.village import Structure, are_working
from crenel.games.ascension.rules.scoring import winners
from crenel.games.ascension.rules.triggers import works_each_turn

EFFECTS: Final = 12
WON: Final = 100.0
# The weights know the printed cards. A designed one counts as those that its verbs are like,
# with so many units of the verb to a card.
LIKE: Final = {
    steps.HIT: (cards.WRATH, 2.0),
    steps.SEIZE: (cards.GIANT, 1.0),
    steps.STEAL: (cards.THIEF, 2.0),
    steps.RAID: (cards.TROLL_RAID, 2.0),
    steps.DISCARD: (cards.TROLL_RAID, 3.0),
    steps.SKIP: (cards.WRATH, 2.0),
    steps.DRAW: (cards.THIEF, 4.0),
    steps.RECOVER: (cards.THIEF, 2.0),
    steps.BLOCK: (cards.WIZARD, 1.0),
}


def features(state: GameState) -> list[vec[float]]:
    players = state.config.players
    if state.seat == NOBODY:
        won = winners(state)
        return [vec[float]([WON * flag(seat in won)]) for seat in range(int(players))]
    row, pile = FeatureRow(), DrawOdds(state)
    return [seat_features(row, state, seat, pile) for seat in range(players)]


@final
class DrawOdds:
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


def _count_as_printed(plays: vec[float], card: Card, times: float) -> None:
    for step in card.steps:
        helps = step.is_attack or (step.target == steps.ME and step.verb >= steps.DRAW)
        costs = step.target == steps.ME and step.verb in (steps.DISCARD, steps.SKIP)
        if helps and not costs and step.verb in LIKE:
            effect, units = LIKE[step.verb]
            plays[effect] += times * float(step.count) / units


def _has_engine(state: GameState, seat: i64) -> bool:
    """Whether a designed card works for the seat each turn, about as well as Granaries do."""
    village = state.villages[seat]
    for structure in village.yard:
        if works_each_turn(village, structure.card) and usual_worth(structure.card) >= 2.0:
            return True
    return False


def seat_features(row: FeatureRow, state: GameState, seat: i64, pile: DrawOdds) -> vec[float]:
    config, village = state.config, state.villages[seat]
    plays = vec[float]([0.0] * EFFECTS)  # that the hand holds, by effect
    halves, storeys, tall = 0.0, 0.0, 0.0
    for card in config.cards:
        held = state.hands.count(seat, card.number)
        if held:
            if card.effect < EFFECTS:
                plays[card.effect] += float(held // card.spent)
            elif card.row == cards.NO_ROW:
                _count_as_printed(plays, card, float(held // card.spent))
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
    wait = float((seat - state.active + config.players) % config.players)
    draws_more = village.granaries
    if config.is_extended:
        wait = min(wait + float(config.players * tally(state.skips, seat)), 5.0)
        # In turns, the last of which also has a play for the Roof.
        builds = float(int(builds) // int(config.plays_per_turn))
        draws_more = draws_more or _has_engine(state, seat)
    pair_in_reach = plays[cards.GRANARY] > 0.0 and _can_start_granaries(state, seat)

    # Made at once: adding them one by one cost a tenth of this quick game's search.
    return vec[float](
        [
            row.named("score", 0.0),
            # The race.
            row.named("height_lacking", min(lacking, 6.0) / 2.0),
            row.named("castle_full", flag(lacking == 0.0)),
            row.named("height_not_in_hand", min(missing, 6.0) / 2.0),
            row.named("castle_in_hand", flag(missing == 0.0)),
            row.named("builds_needed", min(builds, 6.0) / 2.0),
            row.named("spare_height", min(2.0, max(0.0, storeys - lacking)) / 2.0),
            row.named("holds_roof", roof),
            row.named("holds_second_roof", flag(plays[cards.ROOF] > 1.0)),
            row.named("holds_all_it_needs", ready),
            row.named("wins_in_one_turn", ready * flag(builds == 0.0)),
            row.named("wins_in_two_turns", ready * flag(builds == 1.0)),
            row.named("wins_in_three_turns", ready * flag(builds == 2.0)),
            row.named("wins_now", 2.0 * ready * flag(builds == 0.0 and wait == 0.0)),
            row.named("to_move", flag(wait == 0.0)),
            row.named("turns_to_wait", wait / 2.0),
            # Drawing.
            row.named("granaries_working", flag(draws_more)),
            row.named("granaries_begun", flag(granaries > 0.0 and not village.granaries)),
            row.named("granaries_in_reach", flag(pair_in_reach)),
            row.named("watchtowers_working", flag(village.watchtowers)),
            row.named("hand_size", float(min(state.hands.size(seat), 10)) / 4.0),
            row.named("odds_of_first_roof", (1.0 - roof) * pile.roofs),
            row.named("odds_of_missing_height", min(missing, 2.0) * pile.storeys),
            row.named("pile_size", pile.size),
            # Defences.
            row.named("wizard", flag(village.wizard is not None)),
            row.named("barricaded_storeys", min(barricades, 4.0) / 2.0),
            row.named("exposed_storeys", min(exposed, 6.0) / 2.0),
            row.named("exposed_blessings", min(exposed_tall, 2.0)),
            row.named(
                "defences_in_hand", min(1.0, plays[cards.WIZARD]) + min(1.0, plays[cards.BARRICADE])
            ),
            # Attacks.
            row.named("thieves", min(2.0, plays[cards.THIEF])),
            row.named("troll_raids", min(2.0, plays[cards.TROLL_RAID])),
            row.named("wraths_and_barrels", min(2.0, plays[cards.WRATH] + plays[cards.BARREL])),
            row.named("giants", min(2.0, plays[cards.GIANT])),
            row.named("unpaired_actions", min(2.0, halves)),
            row.named("players", float(config.players - 2) / 2.0),
        ]
    )
