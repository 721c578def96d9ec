"""The script that fits the bots' weights, on a course far too short to teach them much."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

from crenel.bots.search.evaluator import Evaluator
from crenel.core.chance import seeded
from crenel.core.internals import engine_of


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # so that the script's own setting is undone
    monkeypatch.setattr(import_module("fitting"), "MOST_STEPS", 5)
    return import_module("fit_bots")


@pytest.mark.parametrize(("game", "duels"), [("ascension", 20), ("ludwig", 0)])
def test_a_course_repeats_and_its_weights_make_an_evaluator(script, game, duels):
    course = script.Course(game, [(4, 0), (2, 2)], players=(2,), hidden_units=3, duels=duels)
    variant, weights = script.learn(course, jobs=1)
    assert script.learn(course, jobs=1) == (variant, weights)
    assert len(weights["hidden"]) == 3
    assert set(weights["slopes"]) != {1.0}

    rules = engine_of(course.games()[0])
    evaluator, position = Evaluator(rules.search(), weights), rules.deal(seeded(0))
    evaluator.play_until(position, 2)
    assert sum(evaluator.chances(position, evaluator.seat_values(position))) == pytest.approx(1)


def test_calibrating_changes_only_how_sure_the_chances_are(script):
    course = script.Course("ascension", [(4, 0)], players=(2, 3), hidden_units=3)
    _, plain = script.learn(course, jobs=1)
    _, corrected = script.learn(replace(course, calibrating_games=2), jobs=1)
    assert corrected.pop("spread") != plain.pop("spread")
    assert corrected == plain
