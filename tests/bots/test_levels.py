"""How the levels differ. Their strength is measured in the benchmarks."""

import pytest

import crenel
from crenel.bots.levels.learner import Learner, Lesson
from crenel.bots.levels.registry import LEVELS
from crenel.bots.levels.settings import settings_of
from crenel.bots.search.weights import evaluator_of, network_file
from crenel.core.internals import position_of
from crenel.server.ratings import bot_ratings
from tests.playing import decisions

every_game = pytest.mark.parametrize("game", crenel.GAMES)


@every_game
def test_the_levels_rise_in_thought_and_in_rating(game):
    assert list(LEVELS) == ["random", "easy", "medium", "skilled", "hard"]
    budgets = [settings_of(level, crenel.load(game)).simulations for level in list(LEVELS)[1:]]
    ratings = [bot_ratings(game)[level] for level in LEVELS]
    assert budgets == sorted(set(budgets))
    assert ratings == sorted(ratings)


@every_game
def test_easy_errs_but_only_among_moves_that_look_nearly_as_good(game):
    errors = []
    for seed in range(3):
        state = crenel.load(game).new(seed)
        settings = settings_of("easy", state.game)
        evaluator = evaluator_of(state.game, settings.spite)
        for move in decisions(state, "easy"):
            moves = evaluator.choices(position_of(state))
            logits = list(evaluator.logits(position_of(state), moves))
            errors.append(max(logits) - logits[moves.index(move)])
    assert 0 < max(errors) <= 2 * settings.blur + settings.impatience


@every_game
def test_with_a_budget_every_searching_level_is_the_same_bot(game):
    games = [
        list(decisions(crenel.load(game).new(1), f"{level}:sims=3"))
        for level in ("medium", "skilled", "hard")
    ]
    assert games[0] == games[1] == games[2]


@every_game
def test_the_learner_weighs_only_the_moves_that_it_tried_whatever_the_secrets(game):
    state = crenel.load(game).new(2)
    network = network_file(state.game).read_text(encoding="utf-8")
    lesson, tried = Lesson(network, moves=3, searched=1.0, straying=0.0), []
    for step, _ in zip(range(20), decisions(state, "easy"), strict=False):
        answers = []
        for world in (state, state.sample(state.seat, step)):
            bot, turn = Learner(state.game, 0, lesson), crenel.Turn(world)
            answers.append((bot.choose(turn), bot.targets(turn)))
        assert answers[0] == answers[1]
        move, (weights, _) = answers[0]
        assert weights[state.legal_moves().index(move)] == max(weights)
        tried.append(sum(map(bool, weights)))
    assert max(tried) == 3
