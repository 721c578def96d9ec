"""The rating model, on simulated players whose strengths are known."""

import pytest

import crenel
from benchmarks.rating_recovery import alone, averaged, club
from crenel.bots.levels.registry import LEVELS
from crenel.server.ratings import Rating, bot_ratings, rated, suggested_bot


@pytest.mark.parametrize("size", [2, 3, 4])
def test_ratings_recover_the_order_of_a_club_and_its_scale(size):
    early, _, late = averaged([club([size], seed) for seed in range(2)])
    assert 0.7 < early.ordered < late.ordered
    assert late.ordered > 0.9
    assert late.error < 65
    assert 400 * late.slope == pytest.approx(400, abs=50)


@pytest.mark.parametrize("game", crenel.GAMES)
def test_someone_alone_against_the_bots_gets_their_true_rating(game):
    *_, late = alone(game, seed=0)
    assert late.ordered > 0.9
    assert late.error < 80
    assert abs(late.bias) < 30


def test_a_tie_draws_two_ratings_together():
    weak, strong, _ = rated([Rating(1300, 60), Rating(1700, 60), Rating(1000, 60)], [1, 1, 3])
    assert 1300 < weak.mean < strong.mean < 1700


@pytest.mark.parametrize("game", crenel.GAMES)
def test_the_suggested_bot_rises_with_wins_from_the_easiest_real_one(game):
    bots, rating, offered = bot_ratings(game), Rating(), []
    assert list(bots.values()) == sorted(set(bots.values()))
    assert (list(bots), bots["medium"]) == (list(LEVELS), 1500)
    for _ in range(80):
        offered.append(suggested_bot(game, rating))
        rating = rated([rating, Rating(bots[offered[-1]], 30)], [1, 2])[0]
    assert offered == sorted(offered, key=bots.get)
    assert (offered[0], offered[-1]) == ("easy", "hard")
    assert suggested_bot(game, Rating(0, 50)) == "easy"
