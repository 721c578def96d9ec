"""The script that fits the bots' weights, on a course far too short to teach them much."""

from importlib import import_module
from pathlib import Path

import pytest

from crenel.bots.judge import Judge
from crenel.core.chance import seeded


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # so that the script's own setting is undone
    monkeypatch.setattr(import_module("fitting"), "MOST_STEPS", 5)
    return import_module("fit_bots")


@pytest.mark.parametrize(("game", "duels"), [("ascension", 20), ("ludwig", 0)])
def test_a_course_repeats_and_its_weights_make_a_judge(script, game, duels):
    course = script.Course(game, [(4, 0), (2, 2)], players=(2,), hidden_units=3, duels=duels)
    variant, weights = script.learn(course, jobs=1)
    assert script.learn(course, jobs=1) == (variant, weights)
    assert len(weights["hidden"]) == 3
    assert set(weights["slopes"]) != {1.0}

    rules = course.games()[0]._rules
    judge, position = Judge(rules.scout(), weights), rules.deal(seeded(0))
    judge.play_until(position, 2)
    assert sum(judge.chances(position, judge.worths(position))) == pytest.approx(1)
