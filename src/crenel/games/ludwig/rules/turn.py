# crenel: compile
"""Which rule carries out each move."""

from mypy_extensions import i64

from crenel.games.ludwig.model import events, phases
from crenel.games.ludwig.model.state import GameState
from crenel.games.ludwig.model.tiles import NONE
from crenel.games.ludwig.rules import buying, rewards, rounds, setup
from crenel.games.ludwig.rules.free_tile import take_free_tile
from crenel.games.ludwig.rules.placing import Placement, placement_of
from crenel.games.ludwig.rules.tile_scoring import gains, total_of


def make_move(state: GameState, move: i64) -> None:
    numbering, phase = state.config.numbering, state.phase
    if phase == phases.PLACE:
        _place(state, placement_of(state, move))
    elif phase == phases.PRICE:
        rounds.set_price(state, move - numbering.spaces)
    elif phase == phases.RETURN:
        setup.return_bonus_card(state, move)
    elif phase != phases.TURN:
        _decide_reward(state, move)
    elif move == numbering.passing:
        buying.take_money(state)
    else:
        buying.buy(state, move)


def _place(state: GameState, placement: Placement) -> None:
    """The tile is placed and scored, and the tiles that it completes give their rewards."""
    player = state.mover
    before = player.castle
    player.castle = placement.added_to(before)
    state.placing = NONE
    scored = gains(player.castle)
    player.room_points += total_of(scored)
    events.record_place(state, scored)
    rewards.earn_rewards(state, before, player.castle)


def _decide_reward(state: GameState, move: i64) -> None:
    numbering, phase = state.config.numbering, state.phase
    if phase == phases.REWARD:
        rewards.take_reward(state, move - numbering.indexes)
    elif phase == phases.CHOOSE:
        rewards.choose(state, move - numbering.types)
    elif phase == phases.KEEP:
        rewards.keep(state, move)
    elif phase == phases.LOOK:
        rewards.look(state, move - numbering.sizes)
    elif phase == phases.PICK and move == numbering.passing:
        rewards.stop_picking(state)
    elif phase == phases.PICK:
        rewards.pick(state, move - numbering.rooms)
    elif move == numbering.passing:
        rewards.decline_free_tile(state)
    else:
        take_free_tile(state, move - numbering.corridors)
