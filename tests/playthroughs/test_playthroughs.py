"""Nothing that a game shows changes by accident. `pinned.py` says how to change it on purpose."""

import os

import pytest

import crenel
from tests.playthroughs import table
from tests.playthroughs.pinned import FOLDER, READABLE, SEED, moves_of, setups, stored
from tests.playthroughs.telling import digests, readable

EVERY = [(game, name) for game in crenel.GAMES for name in setups(game)]


def pinned(game, name):
    return crenel.load(game, **setups(game)[name]), SEED, moves_of(stored(game)[name])


@pytest.mark.parametrize("game", crenel.GAMES)
def test_the_readable_playthrough(game):
    assert readable(*pinned(game, READABLE)) == (FOLDER / f"{game}.txt").read_text("utf-8")


@pytest.mark.parametrize(("game", "name"), EVERY)
def test_every_aspect_of_every_set_up(game, name):
    assert digests(*pinned(game, name)) == stored(game)[name]["digests"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the server is rigged by forking")
def test_the_answers_of_a_whole_table(tmp_path):
    assert table.answers(tmp_path) == (FOLDER / table.FILE).read_text("utf-8")
