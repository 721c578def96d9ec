"""Each tutorial's words are true of the game that it plays."""

import json
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

import playwright
import pytest
from playwright.sync_api import expect

import crenel
from tests.browser.harness.tab import client

WEB = Path(__file__).parents[3] / "web"
# Playwright brings a Node of its own, for a machine that has none.
NODE = shutil.which("node") or Path(playwright.__file__).parent / "driver" / "node"
READ = """
    import { readFileSync } from 'node:fs';
    import ts from 'typescript';
    const code = ts.transpile(readFileSync(process.argv[1], 'utf8'), { target: 'esnext' });
    const { lesson } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    console.log(JSON.stringify(lesson));
"""
in_every_game = pytest.mark.parametrize("game", crenel.GAMES)


@cache
def lesson_of(game):
    (source,) = (WEB / "src/games" / game).rglob("lesson.ts")
    command = [NODE, "--input-type=module", "--eval", READ, source]
    return json.loads(subprocess.check_output(command, cwd=WEB))


def holds(claim, actual):
    """Whether all that is claimed is there. In a list, each claimed item needs one of its own."""
    if isinstance(claim, dict):
        return isinstance(actual, dict) and all(
            key in actual and holds(value, actual[key]) for key, value in claim.items()
        )
    if not isinstance(claim, list):
        return claim == actual
    return isinstance(actual, list) and (
        not claim
        or any(
            holds(claim[0], item) and holds(claim[1:], actual[:index] + actual[index + 1 :])
            for index, item in enumerate(actual)
        )
    )


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ([{"kind": "steal", "cards": ["wizard"]}], True),
        ([{"kind": "steal", "cards": ["roof"]}], False),
        ([{"cards": ["wizard", "wizard"]}], False),
        ([{"kind": "steal", "rival": None}], False),
        ([{}, {"kind": "draw"}], True),
        ([{"kind": "draw"}, {"kind": "draw"}], False),
    ],
)
def test_a_false_claim_is_told_from_a_true_one(claim, expected):
    events = [{"kind": "draw"}, {"kind": "steal", "cards": ["watchtower", "wizard"]}]
    assert holds(claim, events) == expected


@in_every_game
def test_what_each_step_claims_happens(server, game):
    lesson = lesson_of(game)
    setup = {key: value for key, value in lesson.items() if key not in ("opening", "steps")}

    def after(moves):
        body = {**setup, "seat": 0, "moves": moves}
        answer = client().post(f"{server.url}/api/v1/games/{game}/position", json=body)
        assert answer.is_success, answer.text
        return answer.json()

    moves = lesson["opening"]
    now = after(moves)
    happened = now["events"]
    for step in lesson["steps"]:
        assert "moves" not in step or now["to_move"] == 0, step["id"]
        replies = [move for turn in step.get("replies", []) for move in turn]
        moves = [*moves, *step.get("moves", []), *replies]
        then = after(moves)
        brings = then["events"][len(now["events"]) :]
        truth = {**now, "happened": happened, "brings": brings}
        for kind, claim in step.get("claims", {}).items():
            assert holds(claim, truth[kind]), f"{step['id']}: {claim} is not in {truth[kind]}"
        now, happened = then, brings


@in_every_game
def test_every_figure_in_a_steps_words_is_claimed(game):
    catalogue = WEB.parent / f"src/crenel/assets/messages/en/{game}.json"
    messages = json.loads(catalogue.read_text(encoding="utf-8"))
    unclaimed = {}
    for step in lesson_of(game)["steps"]:
        words = messages[f"{game}.lesson.{step['id']}"].replace(",", "")
        if figures := set(re.findall(r"\d+", words)) - set(re.findall(r"\d+", json.dumps(step))):
            unclaimed[step["id"]] = figures
    assert not unclaimed


def test_the_step_outlasts_a_reload_until_the_learner_starts_again(open_tab):
    tab = open_tab("touch")
    page, lesson = tab.page, tab.page.locator("[data-lesson]")
    first, _, third = (step["id"] for step in lesson_of("ascension")["steps"][:3])
    tab.visit("/learn/ascension")
    tab.press(tab.button("Next"))
    tab.press(page.locator(".beckon"))
    tab.press(page.locator("[data-confirm]"))
    expect(lesson).to_have_attribute("data-lesson", third)
    latest = page.locator("[data-log] .line").text_content()

    page.reload()
    expect(lesson).to_have_attribute("data-lesson", third)
    expect(page.locator("[data-log] .line")).to_have_text(latest)
    expect(page.locator(".beckon")).to_be_visible()

    tab.press(tab.button("Start the lesson again"))
    expect(lesson).to_have_attribute("data-lesson", first)
    page.reload()
    expect(lesson).to_have_attribute("data-lesson", first)
