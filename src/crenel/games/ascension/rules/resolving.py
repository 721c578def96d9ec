# crenel: compile
"""Carries out cards' steps, printed and designed alike, until someone has to decide."""

from mypy_extensions import i64

from crenel.core.position import NOBODY
from crenel.games.ascension.model import events, steps
from crenel.games.ascension.model.cards import NO_ROW
from crenel.games.ascension.model.moves import AIM, BUILD, CHOOSE, DISCARD, REACT, RECOVER, Move
from crenel.games.ascension.model.state import GameState
from crenel.games.ascension.model.tallies import added
from crenel.games.ascension.model.task import Task
from crenel.games.ascension.rules import attacking, triggers
from crenel.games.ascension.rules.drawing import draw_some, look_at
from crenel.games.ascension.rules.targets import reach_refusal, rivals_in_reach


def resolve(state: GameState) -> bool:
    """True if it stopped to ask; False once every card is finished."""
    task = state.task
    while task is not None:
        state.seat = task.seat
        if task.left:
            if _work(state, task):
                return True
        elif not task.go_on(state.config.players):
            state.task = task.below
        task = state.task
    state.blocks = 0
    state.seat = state.active
    return False


def answer(state: GameState, task: Task, move: Move) -> None:
    """Takes the decision that a task asked for."""
    card = move.card
    if state.step in (AIM, CHOOSE):
        task.choose(state.seat_at(move.offset), move.row, move.index)
    elif state.step == REACT:
        if card is None:
            events.record_no_reaction(state, task.card, task.seat)
        else:
            triggers.react(state, task, card, move)
    elif card is None:
        events.record_no_build(state, task.card)
        task.use(task.left)
    elif state.step == BUILD:
        task.use(1)
        triggers.play(state, card, move)
    elif state.step == DISCARD:
        task.use(1)
        state.discard(state.seat, card.number)
        events.record_forfeit(state, task.seat, task.card, card)
    else:
        task.use(1)
        state.piles.recover(card.number)
        state.gain_openly(state.seat, card.number)
        events.record_recovery(state, task.seat, task.card, card)


def _work(state: GameState, task: Task) -> bool:
    """Takes the step a little further. True if that needs a decision."""
    card, step, victim = task.card, task.step, task.victim
    if victim == NOBODY:
        rivals = rivals_in_reach(state, card, step) if step.is_chosen else []
        if not rivals:
            return _fizzle(state, task, task.left)
        if step.aims_at_structure or len(rivals) > 1:
            return _ask(state, task.seat, AIM if step.aims_at_structure else CHOOSE)
        task.choose(rivals[0], NO_ROW, 0)
        return False
    if task.row == NO_ROW:
        if reach_refusal(state, card, step, victim) is not None:
            return _fizzle(state, task, task.batch())
        if step.aims_at_structure:
            return _ask(state, task.seat, AIM)
    if triggers.may_react(state, task, victim):
        task.asked |= 1 << victim
        return _ask(state, victim, REACT)
    if step.aims_at_structure:
        _strike(state, task)
    elif step.verb == steps.DISCARD:
        return _ask(state, victim, DISCARD)
    elif step.verb == steps.RECOVER:
        return _ask(state, victim, RECOVER)
    elif step.verb == steps.BUILD:
        if state.plays_made >= steps.PLAY_LIMIT:
            events.record_over_limit(state, task.seat, card)
            task.use(task.left)
            return False
        return _ask(state, victim, BUILD)
    else:
        _act(state, task, victim, task.batch())
    return False


def _ask(state: GameState, seat: i64, decision: i64) -> bool:
    state.seat, state.step = seat, decision
    return True


def _fizzle(state: GameState, task: Task, units: i64) -> bool:
    events.record_fizzle(state, task.card, task.step.verb, units)
    task.use(units)
    return False


def _strike(state: GameState, task: Task) -> None:
    victim, row, index = task.victim, task.row, task.index
    task.use(1)
    if task.step.verb == steps.SEIZE:
        attacking.seize(state, task.card, victim, row, index)
        _follow_aims(task.below, victim, row, index)
    else:
        fallen = attacking.hit(state, task.card, victim, row, index)
        if fallen is not None:
            _follow_aims(task.below, victim, row, index)
            triggers.after_fall(state, fallen, victim)


def _follow_aims(task: Task | None, seat: i64, row: i64, index: i64) -> None:
    """A structure has left a row. A waiting blow follows its target, or else is aimed anew."""
    while task is not None:
        if task.victim == seat and task.row == row:
            if task.index == index:
                task.use(0)
            elif task.index > index:
                task.index -= 1
        task = task.below


def _act(state: GameState, task: Task, victim: i64, count: i64) -> None:
    """The verbs that need no further decision."""
    card, verb = task.card, task.step.verb
    task.use(count)
    if verb == steps.STEAL:
        attacking.steal(state, card, victim, count)
    elif verb == steps.RAID:
        attacking.raid(state, card, victim, count)
    elif verb == steps.LOOK:
        events.record_spying(state, card, victim, look_at(state, victim))
    elif verb == steps.DRAW:
        while count > 0 and not state.piles.are_empty():
            drawn = draw_some(state, victim, count)
            events.record_supply(state, card, victim, drawn)
            count -= len(drawn)
        if count:
            events.record_fizzle(state, card, verb, count)
    elif verb == steps.PLAY:
        _grant_plays(state, task, victim, count)
    elif verb == steps.SKIP:
        state.skips = added(state.skips, victim, count)
        events.record_skips(state, card, victim, count)
    else:
        if card.when == steps.EACH_TURN:
            state.wards = added(state.wards, victim, count)
        else:
            state.blocks = added(state.blocks, victim, count)
        events.record_blocks(state, card, count)


def _grant_plays(state: GameState, task: Task, seat: i64, count: i64) -> None:
    """For this turn if it is the seat's, unless it has passed; or else for its next."""
    if seat != state.active:
        state.owed_plays = added(state.owed_plays, seat, count)
    elif state.has_passed:
        events.record_fizzle(state, task.card, steps.PLAY, count)
        return
    else:
        count = min(count, steps.PLAY_LIMIT - state.plays_made - state.plays_left)
        if count <= 0:
            events.record_over_limit(state, task.seat, task.card)
            return
        state.plays_left += count
    events.record_plays(state, task.card, seat, count)
