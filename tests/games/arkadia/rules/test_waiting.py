"""With returning workers, what a deployment surrounds waits for the next build."""

import json
from pathlib import Path

import pytest

from crenel.core.internals import engine_of
from tests.games.arkadia.playthroughs import CASES, playthrough
from tests.games.arkadia.positions import (
    NOTHING_TO_DRAW,
    described,
    first_move,
    phase,
    position,
    screen,
    seals,
)
from tests.playing import legal_texts, plain_board, play, truth

RELEASED = json.loads((Path(__file__).parents[1] / "released.json").read_text(encoding="utf-8"))
# Two own workers and a neutral one surround A.
SURROUND = ("worker a1", "worker d1", "neutral c2")
NEARLY = ".AA..... .1...... ....#### ....#### ....####"
BUILD = ("card spice residence", "turn 0", "lay c5", "draw")
OWED = {
    "number": 0,
    "building": "residence",
    "family": "cloth",
    "cells": [[1, 0], [2, 0]],
    "seals": [2, 1],
    "finisher_seals": 1,
}


def nearly(**settings):
    return position(NEARLY, **{"workers": 2, "rivals": {"cards": ["spice residence"]}, **settings})


def kinds(state):
    return [event["kind"] for event in state.events(None)]


def test_a_deployment_pays_nothing_and_its_workers_stay():
    state = play(nearly(), *SURROUND)
    assert (seals(state), phase(state), len(truth(state)["workers"])) == ([0, 0], "banner", 4)
    assert state.view(None)["waiting"] == [OWED]
    assert kinds(state)[-2:] == ["deploy", "surround"]


def test_the_preview_promises_no_seal_yet_and_says_what_will_be_owed():
    preview = described(play(nearly(), *SURROUND[:2]), SURROUND[2])
    assert (preview["finishes"], preview["lifts"], preview["pieces"]) == ([], [], 0)
    assert preview["surrounds"] == [OWED]


def test_a_build_anywhere_finishes_it_and_the_builder_is_the_finisher():
    state = play(nearly(), *SURROUND, "end", *BUILD[:2])
    assert [each["seals"] for each in described(state, BUILD[2])["finishes"]] == [[2, 2]]
    assert play(state, BUILD[2]).view(None)["waiting"] == []
    play(state, BUILD[3])
    assert (seals(state), state.seat, phase(state)) == ([2, 2], 1, "castle")
    assert (truth(state)["workers"], screen(state)["workers"]) == ({}, 2)


def test_it_waits_through_a_rivals_deployment_which_does_not_claim_it():
    state = position("AA0..... 01....BB ....#### ....#### ....####")
    assert described(state, "worker h1")["surrounds"] == []
    play(state, "worker h1", "done")
    assert (seals(state), "surround" in kinds(state)) == ([0, 0], False)
    assert len(state.view(None)["waiting"]) == 1


@pytest.mark.parametrize("left", [{"stack": []}, {"open_cards": []}])
def test_it_waits_while_any_card_can_be_drawn(left):
    state = play(nearly(**left), *SURROUND)
    assert (seals(state), state.view(None)["deployment_settles"]) == ([0, 0], False)


@pytest.mark.parametrize("settings", [NOTHING_TO_DRAW, {"rules_version": 1}])
def test_a_deployment_settles_with_nothing_to_draw_and_in_version_1(settings):
    state = play(nearly(**settings), *SURROUND[:2])
    assert "surrounds" not in described(state, SURROUND[2])
    assert (seals(play(state, SURROUND[2])), phase(state)) == ([3, 1], "castle")


def test_a_pass_settles_and_then_does_not_count_towards_a_block():
    state = play(nearly(rivals={"workers": 0}, cards=[]), *SURROUND, "end")
    assert legal_texts(state) == ["pass"]
    assert [each["seals"] for each in described(state, "pass")["finishes"]] == [[2, 2]]
    play(first_move(play(state, "pass")), "end")
    assert (seals(state), state.view(None)["passes"]) == ([2, 2], 0)


def test_a_building_that_waits_at_the_end_pays_nothing():
    state = play(nearly(pieces=20, turns_left=0), *SURROUND, "end")
    assert (state.outcome.scores, state.view(None)["waiting"]) == ([0, 0], [OWED])


def test_the_terminal_shows_and_tells_that_it_waits():
    state = play(nearly(), *SURROUND[:2])
    board = engine_of(state.game).terminal(0)
    assert "seals at the next build" in board.note(described(state, SURROUND[2]))
    drawn = plain_board(play(state, SURROUND[2]), 0)
    assert "♥~" in drawn
    assert "~ waits for a build" in drawn
    assert "waits for the next build" in board.tell(state.events(0)[-1])


@pytest.mark.parametrize("case", CASES)
def test_version_1_shows_and_plays_all_as_the_release_did(case):
    assert playthrough(case, RELEASED[case]["moves"]) == RELEASED[case]["digest"]
