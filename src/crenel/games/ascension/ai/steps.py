# crenel: compile
"""What a step is worth to the mover, in tenths of a Tower built. It reads no secret."""

from typing import Final

from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.games.ascension.ai import estimates
from crenel.games.ascension.model import steps
from crenel.games.ascension.model.cards import CASTLE, ROOF, YARD, Card
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.steps import CardStep
from crenel.games.ascension.model.task import Task
from crenel.games.ascension.model.village import Structure
from crenel.games.ascension.rules import attacking
from crenel.games.ascension.rules.building import building_refusal, is_full
from crenel.games.ascension.rules.targets import is_leader, reach_refusal

DEFENCE: Final = 4.0  # a hit absorbed
CARD_LOST: Final = 2.5
CARD_GAINED: Final = 3.0
CARD_SHED: Final = 1.2  # one of the holder's own choice
ROOF_LOST: Final = 12.0
ROOF_GAINED: Final = 10.0
ROOF_WANTED_NOW: Final = 4.0  # times as much, once the castle is ready for it
DIGGING: Final = 2.5  # times as much for a draw, when only a Roof is lacking
LOOK: Final = 0.3  # for each card not known
OUT_OF_REACH: Final = -1e9


def striking(state: GameState, step: CardStep, hits: i64, rival: i64, target: Structure) -> float:
    """A hit or a seizure, with `hits` to aim in all."""
    village = state.villages[rival]
    worth = estimates.worth_standing(village, target)
    if step.verb == steps.SEIZE:
        gain = estimates.KEEP_SPARE_STOREY
        if not attacking.goes_into_hand(state, target.card):
            gain = estimates.building_gain(state, target.card)
        return gain + worth * estimates.harm(state, rival)
    if state.config.is_extended:
        hits = max(i64(0), hits - attacking.blocks_of(state, rival))
        if target.card.when == steps.DESTROYED:
            worth = DEFENCE / 2.0 - estimates.usual_worth(target.card)
    absorbed = attacking.hits_absorbed(village, target)
    damage = DEFENCE * float(min(absorbed, hits))
    if absorbed < hits:
        # Hits to spare will find other targets, if the village has any.
        others: i64 = len(village.castle) + len(village.yard) - 1
        damage += worth + DEFENCE * 2 * float(min(hits - absorbed - 1, others))
    return -damage if rival == state.seat else damage * estimates.harm(state, rival)


def robbing(state: GameState, step: CardStep, most: i64, rival: i64) -> float:
    count = float(attacking.cards_affected(state, most, rival))
    roof_taken = estimates.roof_odds(state, rival) * count / float(state.hands.size(rival))
    value = (CARD_LOST * count + ROOF_LOST * roof_taken) * estimates.harm(state, rival)
    if step.verb == steps.STEAL:
        value += CARD_GAINED * count
        if not estimates.roofs_known(state, state.seat):
            ready = is_full(state, state.villages[state.seat])
            value += ROOF_GAINED * roof_taken * (ROOF_WANTED_NOW if ready else 1.0)
    return value


def steps_worth(state: GameState, card: Card, first: i64, rival: i64, attacker: i64) -> float:
    """A card's steps from `first` on. `rival` is the one already chosen, if any."""
    total = 0.0
    for at in range(first, i64(len(card.steps))):
        step = card.steps[at]
        if step.target == steps.ME:
            total += _reached(on_seat(state, card, step, step.count, state.seat))
        elif step.target == steps.ATTACKER or (step.target == steps.A_RIVAL and rival != NOBODY):
            seat = attacker if step.target == steps.ATTACKER else rival
            if seat != NOBODY:
                total += _reached(on_seat(state, card, step, step.count, seat))
        else:
            total += _on_rivals(state, card, step)
    return total


def on_seat(state: GameState, card: Card, step: CardStep, count: i64, seat: i64) -> float:
    if reach_refusal(state, card, step, seat) is not None:
        return OUT_OF_REACH
    if step.aims_at_structure:
        village, best = state.villages[seat], OUT_OF_REACH
        for row in range(i64(YARD + 1)):
            for target in village.row(row):
                if attacking.protection_refusal(step, village, target) is None:
                    best = max(best, striking(state, step, count, seat, target))
        return best
    if seat == state.seat:
        return _on_self(state, card, step, count)
    if step.verb in (steps.STEAL, steps.RAID):
        return robbing(state, step, count, seat)
    held, harm = state.hands.size(seat), estimates.harm(state, seat)
    if step.verb == steps.LOOK:
        return LOOK * float(held - state.memories[state.seat].cards.size(seat)) * harm
    if step.verb == steps.DISCARD:
        return (CARD_SHED * float(min(count, held)) + (CARD_LOST if count >= held else 0.0)) * harm
    return -estimates.USUAL_GAIN[step.verb] * float(count) * harm


def blocking(state: GameState, attack: Task, blocks: i64) -> float:
    """What stopping so many of an attack's hits would save the mover."""
    coming = attack.left if attack.step.verb == steps.HIT else 0
    for at in range(attack.at + 1, i64(len(attack.card.steps))):
        step = attack.card.steps[at]
        if step.verb == steps.HIT and step.target != steps.ME:
            coming += step.count
    village = state.villages[state.seat]
    stopped = min(blocks, coming - attacking.blocks_of(state, state.seat))
    if stopped <= 0 or not (village.castle or village.yard):
        return 0.0
    return estimates.STOREY * float(min(stopped, i64(len(village.castle) + len(village.yard))))


def _reached(worth: float) -> float:
    return 0.0 if worth == OUT_OF_REACH else worth


def _on_rivals(state: GameState, card: Card, step: CardStep) -> float:
    total, best = 0.0, OUT_OF_REACH
    for offset in range(1, state.config.players):
        rival = state.seat_at(offset)
        if step.target != steps.LEADER or is_leader(state, rival):
            worth = on_seat(state, card, step, step.count, rival)
            total, best = total + _reached(worth), max(best, worth)
    return total if step.target == steps.EACH_RIVAL else _reached(best)


def _on_self(state: GameState, card: Card, step: CardStep, count: i64) -> float:
    seat, task = state.seat, state.task
    has_roof = estimates.roofs_known(state, seat) > 0
    if step.verb == steps.DRAW:
        digging = not has_roof and is_full(state, state.villages[seat])
        return CARD_GAINED * float(count) * (DIGGING if digging else 1.0)
    if step.verb == steps.RAID:
        at_risk = float(count) / float(max(count, state.hands.size(seat) - 1))
        return -CARD_LOST * float(count) - (estimates.KEEP_ROOF * at_risk if has_roof else 0.0)
    if step.verb == steps.DISCARD:
        bare = has_roof and count >= state.hands.size(seat) - card.spent + _drawn_by(card)
        return -CARD_SHED * float(count) - (estimates.KEEP_ROOF if bare else 0.0)
    if step.verb == steps.RECOVER:
        best = 0.0
        for number in state.piles.discards:
            if number != card.number:
                best = max(best, estimates.worth_of_another(state, state.config.cards[number]))
        return 0.6 * best + CARD_GAINED * float(count - 1)
    if step.verb == steps.PLAY and seat == state.active and state.plays_left <= 1:
        return _next_play(state, card, count)
    if step.verb == steps.BLOCK and task is not None:
        return blocking(state, task, count)
    return estimates.USUAL_GAIN[step.verb] * float(count)


def _drawn_by(card: Card) -> i64:
    drawn: i64 = 0
    for step in card.steps:
        if step.verb == steps.DRAW and step.target == steps.ME:
            drawn += step.count
    return drawn


def _next_play(state: GameState, card: Card, plays: i64) -> float:
    """A card that gives its play back costs no turn, so it is worth the best other play besides."""
    best = 0.0
    for other in state.config.cards:
        held = state.hands.count(state.seat, other.number) - (card.spent if other is card else 0)
        if held >= other.spent and other.when != steps.ATTACKED:
            if other.row != CASTLE and other.effect != ROOF:
                best = max(best, 0.6 * estimates.worth_in_hand(state, other))
            elif other.row == CASTLE and building_refusal(state, other) is None:
                best = max(best, estimates.building_gain(state, other))
    return best * (1.0 + 0.5 * float(plays - 1))
