"""Takes the README's picture of each table; with --all, every stage, size and theme."""

import sys
import tempfile
from itertools import product
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

import crenel
from tests.browser.harness.chromium import launch
from tests.browser.harness.tab import Tab
from tests.playing import finished
from tests.servers import Server, until

ROOT = Path(__file__).parents[3]
# How far a game has gone at each stage, as a share of the events in a game between bots.
STAGES = {"start": 0.0, "middle": 0.65, "end": 9.0}


def table_at(server, game, stage):
    """The link to a four-player table that bots have played so far, on its owner's turn."""
    goal = STAGES[stage] * len(finished(crenel.load(game, 4).new(1), "easy").events(None))
    body = {"game": game, "seats": ["me", "easy", "easy", "easy"]}
    table = httpx.post(f"{server.url}/api/v1/tables", json=body).json()
    headers = {"Authorization": f"Bearer {table['token']}"}
    with httpx.Client(base_url=f"{server.url}/api/v1/tables", headers=headers) as client:

        def reached(test):
            answer = client.get(table["id"]).json()
            return answer if answer["outcome"] or test(answer) else None

        if goal:
            client.post(f"{table['id']}/seats/0/leave", json={})
            until(lambda: reached(lambda answer: answer["event_count"] >= goal))
            client.post(f"{table['id']}/seats/0/return", json={})
        answer = until(lambda: reached(lambda answer: answer["to_move"] == 0))
    if answer["outcome"] and stage != "end":
        return table_at(server, game, stage)
    return "/t/{id}#{token}".format(**table)


def photograph(tab, link, file):
    tab.visit(link)
    tab.page.wait_for_load_state("networkidle")
    if tab.page.locator("[data-result]").count():
        tab.page.screenshot(path=file.with_stem(f"{file.stem}-scores"))
        tab.page.keyboard.press("Escape")
    tab.page.screenshot(path=file)
    assert not tab.close()


def main(everything, games):
    looks = list(product(["mouse", "touch"], ["light", "dark"]))
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--bot-pause", "0.05") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for game, stage in product(games, STAGES if everything else ["middle"]):
            link = table_at(server, game, stage)
            for hands, theme in looks if everything else looks[:1]:
                name = f"screenshots/{game}-{stage}-{hands}-{theme}.png"
                file = ROOT / (name if everything else f"docs/pictures/{game}.jpg")
                photograph(Tab(browser, server.url, hands, theme), link, file)


if __name__ == "__main__":
    main("--all" in sys.argv, [game for game in crenel.GAMES if game in sys.argv] or crenel.GAMES)
