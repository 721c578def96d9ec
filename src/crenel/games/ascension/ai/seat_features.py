# crenel: compile
"""What the evaluation sees of each seat: how near it is to a Roof, and what can stop it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.features import Rows, flag
from crenel.games.ascension.ai.verbs import add_verbs, count_verbs, no_verbs
from crenel.games.ascension.model import cards, steps
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.tallies import tally
from crenel.games.ascension.model.village import are_working
from crenel.games.ascension.rules.triggers import works_each_turn

EFFECTS: Final = cards.GIANT + 1


@final
class DrawOdds:
    """The odds of the next draws, from the cards themselves, so that any deck is judged alike."""

    def __init__(self, state: GameState) -> None:
        piles = state.piles
        coming = piles.pile if len(piles.pile) > 0 else piles.discards
        roofs, storeys, attacks = 0.0, 0.0, 0.0
        for number in coming:
            card = state.config.cards[number]
            roofs += flag(card.effect == cards.ROOF)
            storeys += flag(card.row == cards.CASTLE)
            attacks += flag(card.is_action)
        size = float(max(1, len(coming)))
        self.roofs = min(2.0, 8.0 * roofs / size)
        self.storeys = 3.0 * storeys / size
        self.attacks = 2.0 * attacks / size
        self.size = min(1.5, size / 30.0)
        self.discarded_roofs = 0.0
        for number in piles.discards:
            self.discarded_roofs += flag(state.config.cards[number].effect == cards.ROOF)


def add_seat(row: Rows, state: GameState, seat: i64, pile: DrawOdds) -> None:
    config, village = state.config, state.villages[seat]
    plays = vec[float]([0.0] * EFFECTS)  # that the hand holds, by effect
    halves, storeys, tall, pair_in_reach = 0.0, 0.0, 0.0, False
    for card in config.cards:
        held = state.hands.count(seat, card.number)
        if held:
            if card.effect < EFFECTS:
                plays[card.effect] += float(held // card.spent)
            halves += flag(held % card.spent != 0)
            if card.row == cards.CASTLE:
                storeys += float(held * card.strength)
                tall += float(held * (card.strength - 1))
            elif card.effect == cards.GRANARY and not village.granaries:
                pair_in_reach |= are_working(village.yard, cards.GRANARY, card, held)
    exposed, exposed_tall, barricades, granaries = 0.0, 0.0, 0.0, 0.0
    for structure in village.castle:
        if structure.barricade is None:
            exposed += 1.0
            exposed_tall += float(structure.card.strength - 1)
        else:
            barricades += 1.0
    for structure in village.yard:
        granaries += flag(structure.card.effect == cards.GRANARY)
    lacking = max(i64(0), config.castle_height - village.height)
    missing = max(i64(0), lacking - int(storeys))
    builds = (lacking - min(i64(int(tall)), lacking // 2)) // config.plays_per_turn
    roof = plays[cards.ROOF] > 0.0
    ready = roof and missing == 0
    wait = (seat - state.active + config.players) % config.players
    size = state.hands.size(seat)

    row.begin(seat)
    # The race.
    row.one_of("height_lacking", lacking, 6)
    row.one_of("height_not_in_hand", missing, 5)
    row.one_of("builds_needed_with_all_in_hand", builds if ready else -1, 5)
    row.add("builds_needed", float(min(builds, 6)) / 2.0)
    row.add("spare_height", min(2.0, max(0.0, storeys - float(lacking))) / 2.0)
    row.flag("holds_roof", roof)
    row.flag("holds_second_roof", plays[cards.ROOF] > 1.0)
    row.add("wins_now", 2.0 * flag(ready and builds == 0 and wait == 0))
    row.one_of("turns_to_wait", wait, 4)
    row.add("players", float(config.players - 2) / 2.0)
    # Drawing.
    row.flag("granaries_working", village.granaries)
    row.flag("granaries_begun", granaries > 0.0 and not village.granaries)
    row.flag("granaries_in_reach", pair_in_reach)
    row.flag("watchtowers_working", village.watchtowers)
    row.add("hand_size", float(min(size, 10)) / 4.0)
    row.add("roof_among_few", 3.0 * flag(roof) / float(max(2, size)))
    row.add("odds_of_first_roof", flag(not roof) * pile.roofs)
    row.add("odds_of_missing_height", float(min(missing, 2)) * pile.storeys)
    row.add("odds_of_attacks", pile.attacks)
    row.add("pile_size", pile.size)
    row.add("roofs_discarded", flag(not roof) * min(pile.discarded_roofs, 2.0))
    # Defences.
    row.flag("wizard", village.wizard is not None)
    row.add("barricaded_storeys", min(barricades, 4.0) / 2.0)
    row.add("exposed_storeys", min(exposed, 6.0) / 2.0)
    row.add("exposed_blessings", min(exposed_tall, 2.0))
    for effect in range(i64(cards.GRANARY), i64(EFFECTS)):
        row.add("plays_by_effect", min(2.0, plays[effect]))
    row.add("unpaired_actions", min(2.0, halves))
    if config.is_extended:
        _add_designed(row, state, seat)


def _add_designed(row: Rows, state: GameState, seat: i64) -> None:
    village = state.villages[seat]
    actions, reactions, working, unbuilt = no_verbs(), no_verbs(), no_verbs(), 0.0
    for card in state.config.cards:
        if card.is_designed:
            held = float(state.hands.count(seat, card.number) // card.spent)
            if card.when == steps.PLAYED:
                count_verbs(actions, card, held)
            elif card.when == steps.ATTACKED:
                count_verbs(reactions, card, held)
            else:
                unbuilt += held
                if works_each_turn(village, card):
                    count_verbs(working, card, 1.0)
                elif card.when == steps.DESTROYED:
                    count_verbs(reactions, card, 0.5 * float(village.standing(card)))
    row.flag("designed_deck", True)
    row.add("plays_a_turn", float(min(state.config.plays_per_turn - 1, 3)))
    row.add("turns_to_skip", float(min(tally(state.skips, seat), 3)))
    row.add("wards", float(min(tally(state.wards, seat), 4)) / 2.0)
    row.add("yard_cards_in_hand", min(unbuilt, 3.0) / 2.0)
    add_verbs(row, "actions_in_hand", actions)
    add_verbs(row, "reactions", reactions)
    add_verbs(row, "working_each_turn", working)
