"""What the searching bots promise in every game. Their strength is measured in the benchmarks."""

import itertools
import pickle
import random
from itertools import count, islice

import pytest

import crenel
from crenel.bots.levels import searching
from crenel.bots.review.chances import winning_chances
from crenel.bots.review.ideas import aims_of
from crenel.bots.review.turns import best_turns
from crenel.bots.search import budget
from crenel.bots.search.search import Search
from crenel.bots.search.turn_tree import TurnTree
from crenel.bots.search.weights import evaluator_of
from crenel.bots.turn import known_state
from crenel.core.chance import seeded
from crenel.core.internals import engine_of, position_of
from crenel.games import load_expansion
from tests.conformance.cases import CASES
from tests.games.ascension.tables import FULL_CASTLE, table
from tests.playing import consequences, decisions, finished, truth

SETUPS = [case for case in CASES if case.bot == "easy"]
FULL = [case for case in SETUPS if case.supplies == "full" and case.players in (1, 3)]
PAIRS = [case for case in SETUPS if case.supplies == "full" and case.players == 2]


def choices_in(case, how_many):
    """States with a real choice, from all through a game, and the game's end."""
    state = case.load().new(5)
    states = [state.copy() for _ in decisions(state, "easy") if len(state.legal_moves()) > 1]
    return random.Random(0).sample(states, min(how_many, len(states))), state


def chosen(name, state, seed=1):
    return crenel.make_bot(name, state.game, seed).choose(crenel.Turn(state))


@pytest.mark.parametrize("case", SETUPS, ids=str)
def test_it_plays_legally_in_every_set_up(case):
    states, _ = choices_in(case, 4)
    for state in states:
        assert chosen("hard:sims=20", state) in state.legal_moves()


@pytest.mark.parametrize("case", [case for case in SETUPS if case.supplies == "tiny"], ids=str)
def test_it_plays_changed_components_to_the_end(case):
    state = finished(case.load().new(2), "medium:sims=2")
    case.kit.check_accounts(state)
    assert crenel.Record.of(state).replay().outcome == state.outcome


@pytest.mark.parametrize("case", FULL, ids=str)
def test_a_move_and_a_hint_are_the_same_whatever_the_secrets(case):
    rng = random.Random(3)
    differed = False
    for state in choices_in(case, 4)[0]:
        twin = case.kit.disguise(state, state.seat, rng)
        position_of(twin).chance = seeded(rng.getrandbits(128))
        differed |= truth(twin) != truth(state)
        assert chosen("hard:sims=24", twin) == chosen("hard:sims=24", state)
        hints = [best_turns(crenel.Turn(each), simulations=20) for each in (state, twin)]
        assert hints[0] == hints[1]
        assert winning_chances(twin, state.seat, samples=2) == winning_chances(
            state, state.seat, samples=2
        )
    assert differed


@pytest.mark.parametrize("case", FULL, ids=str)
def test_thinking_changes_neither_the_state_nor_later_deals(case):
    for state in choices_in(case, 2)[0]:
        untouched, turn = pickle.loads(pickle.dumps(state)), crenel.Turn(state)
        known, offered = pickle.dumps(turn._known), turn.legal_moves.copy()
        crenel.make_bot("hard:sims=24", state.game, 0).choose(turn)
        best_turns(turn, simulations=20)
        winning_chances(state)
        assert (pickle.dumps(turn._known), turn.legal_moves) == (known, offered)
        assert pickle.dumps(state) == pickle.dumps(untouched)
        assert truth(finished(state)) == truth(finished(untouched))


@pytest.mark.parametrize("case", PAIRS, ids=str)
def test_a_bare_name_repeats_exactly(case):
    runs = [list(islice(decisions(case.load().new(4), "medium", 9), 25)) for _ in range(2)]
    assert runs[0] == runs[1]


@pytest.mark.parametrize("case", PAIRS, ids=str)
def test_it_plans_afresh_when_its_move_is_not_the_one_played(case):
    state, rng = case.load().new(1), random.Random(1)
    bot = crenel.make_bot("medium:sims=2", state.game, 0)
    for _ in range(40):
        if moves := state.legal_moves():
            assert bot.choose(crenel.Turn(state)) in moves
            state.play(rng.choice(moves))


@pytest.mark.parametrize("case", PAIRS, ids=str)
def test_it_keeps_to_a_narrowed_choice(case):
    for state in choices_in(case, 4)[0]:
        turn = crenel.Turn(state)
        turn.legal_moves.remove(chosen("hard:sims=4", state))
        assert crenel.make_bot("hard:sims=4", state.game, 1).choose(turn) in turn.legal_moves


@pytest.fixture
def clock(monkeypatch):
    """A machine on which 20 ms pass between any two looks at the clock."""
    ticks = count()
    monkeypatch.setattr(budget.time, "monotonic", lambda: next(ticks) * 0.02)
    return searching.time.monotonic


@pytest.mark.parametrize("case", PAIRS, ids=str)
def test_hard_shares_a_deadline_out_over_its_turn(case, clock):
    for state in choices_in(case, 2)[0]:
        seat, end = state.seat, clock() + 2
        bot = crenel.make_bot("hard", state.game, 0)
        while state.seat == seat:
            turn = crenel.Turn(state)
            turn._deadline = end
            state.play(bot.choose(turn))
        assert clock() < end + 0.2


@pytest.mark.parametrize(("simulations", "stride"), [(16, 1), (100, 2), (400, 4), (2000, 6)])
def test_a_larger_budget_buys_longer_playouts_where_the_game_asks_for_them(simulations, stride):
    state = crenel.load("ascension", 2, turn_limit=8).new(0)
    evaluator, engine = evaluator_of(state.game), engine_of(state.game)
    search = Search(
        evaluator, position_of(known_state(crenel.Turn(state))), engine.reveals, seeded(0)
    )
    search.plans(budget.Budget(simulations))
    assert search.stride == stride
    world = search.sample()
    evaluator.playout(world, 0, search.start, 1, stride)
    assert evaluator.adapter.clock(world) == search.start + stride


def search_in(state):
    known = position_of(known_state(crenel.Turn(state)))
    return Search(evaluator_of(state.game), known, engine_of(state.game).reveals, seeded(0))


def test_workers_placed_in_another_order_are_not_tried_again():
    state = crenel.load("arkadia", rules="rulebook").new(0)
    search = search_in(state)
    search.keep_to([m for m in state.legal_moves() if state.describe(m)["kind"] == "worker"])
    tree = TurnTree(search.evaluator, search.sample(), search.openings(), search.reveals)
    for _ in range(200):
        tree.extend()
    assert len({frozenset(plan.moves) for plan in tree.plans}) == len(tree.plans) == 200


def test_a_race_ends_early_once_its_winner_is_plain():
    siege = load_expansion("ascension", "siege")
    state = table(["salvager wizard", "tower"], [FULL_CASTLE], discards="roof", components=siege)
    spent = budget.Budget(2000)
    assert state.move_text(search_in(state).plans(spent)[0].moves[0]) == "play salvager"
    assert spent.used < 500


def test_a_time_budget_is_used_and_a_missed_deadline_still_gets_a_move(clock):
    state = crenel.load("arkadia").new(0)
    begun = clock()
    chosen("hard:ms=1000", state)
    assert 0.8 < clock() - begun < 1.2
    turn = crenel.Turn(state)
    turn._deadline = begun
    assert crenel.make_bot("hard", state.game, 0).choose(turn) in turn.legal_moves


@pytest.mark.parametrize("case", FULL, ids=str)
def test_the_best_turns_stop_at_a_reveal_and_a_played_one_is_valued_alike(case):
    for state in choices_in(case, 3)[0]:
        turn = crenel.Turn(state)
        best = best_turns(turn, simulations=20).best
        assert 1 <= len({tuple(each.moves) for each in best}) == len(best) <= 3
        for each in best:
            after = state.copy()
            for move in each.moves[:-1]:
                assert not after.reveals(move)
                after.play(move)
            assert after.seat == state.seat
            reveals = after.reveals(each.moves[-1])
            after.play(each.moves[-1])
            assert reveals or after.seat != state.seat
        runs_on = best[-1].moves + after.legal_moves()[:1]
        assert best_turns(turn, simulations=20, played=runs_on).played == best[-1]


@pytest.mark.parametrize(
    ("game", "kind", "key"), [("ludwig", "buy", "tile"), ("arkadia", "card", "card")]
)
def test_the_best_turns_differ_in_more_than_their_details(game, kind, key):
    state = crenel.load(game, 2).new(3)
    for _ in decisions(state, "easy"):
        if state.describe(state.legal_moves()[0])["kind"] == kind:
            break
    best = best_turns(crenel.Turn(state), simulations=200).best
    assert len({repr(state.describe(each.moves[0]).get(key)) for each in best}) == 3


@pytest.mark.parametrize("case", FULL, ids=str)
def test_no_two_hints_are_one_idea(case):
    for state in choices_in(case, 3)[0]:
        best = best_turns(crenel.Turn(state), simulations=40).best
        aims = [aims_of(state, each.moves) for each in best]
        assert all(aims)
        assert all(one.isdisjoint(other) for one, other in itertools.combinations(aims, 2))


@pytest.mark.parametrize("case", FULL, ids=str)
def test_a_turns_consequences_hold_whatever_it_reveals(case):
    for state in choices_in(case, 8)[0]:
        moves = best_turns(crenel.Turn(state), count=1, simulations=2).best[0].moves
        told = []
        for before in (state, state.sample(state.seat, 1), state.sample(state.seat, 2)):
            after = before.copy()
            for move in moves:
                after.play(move)
            told.append(consequences(before, after))
        assert told[0] == told[1] == told[2]


@pytest.mark.parametrize("case", FULL, ids=str)
def test_the_chances_add_up_and_end_as_the_result(case):
    states, over = choices_in(case, 3)
    outcome = over.outcome
    if case.players == 1:
        assert winning_chances(over) == pytest.approx(outcome.scores)
        return
    for state in states:
        assert sum(winning_chances(state)) == pytest.approx(1)
    shares = [(seat in outcome.winners) / len(outcome.winners) for seat in range(case.players)]
    assert winning_chances(over) == pytest.approx(shares)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("hadr:sims=5", "did you mean 'hard'"),
        ("", "unknown bot ''"),
        (None, "unknown bot None"),
        ("easy:sims=5", "easy takes no budget"),
        ("hard:", "hard:sims=500 or hard:ms=50"),
        ("hard:depth=3", "hard:sims=500 or hard:ms=50"),
        ("hard:sims=0", "sims must be a whole number from 1"),
        ("hard:sims=-4", "not '-4'"),
        ("medium:ms=1.5", "ms must be a whole number"),
        ("hard:sims=1000001", "to 1000000"),
        ("hard:sims=" + "9" * 5000, "sims must be"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_name_is_explained(name, cause):
    with pytest.raises(crenel.BadSetup, match=cause):
        crenel.make_bot(name, crenel.load("ascension"), 0)
