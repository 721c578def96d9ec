"""The daily castle, as two people play it, compare it and share it."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness.legibility import check_legible
from tests.server.daily import Calendar, begin, build, score_of
from tests.server.site import Site

SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async ({files: [{name, type}], text}) => (window.shared = {name, type, text});
"""


@pytest.fixture
def club(tmp_path):
    """Ask for it before `open_tab`, so that it outlives the pages that poll it."""
    calendar = Calendar(tmp_path, seed=5)
    with Site(tmp_path, tmp_path / "crenel.db", prepare=calendar.prepare) as site:
        site.next_day, site.url = calendar.next_day, site.servers[0].url
        yield site


def link(tab, name):
    return tab.page.get_by_role("link", name=name, exact=True)


def signed_in(open_tab, club, player, hands="mouse", **settings):
    tab = open_tab(hands, url=club.url, **settings)
    code = player.post("/me/devices/link", 201)["code"]
    assert tab.context.request.post("/api/v1/links/use", data={"code": code}).ok
    return tab


def test_a_visitor_builds_todays_castle_and_then_sees_a_friends(club, open_tab):
    friend = club.player("Wilma")
    friends = build(friend)
    tab = open_tab("touch", url=club.url)
    page = tab.page
    tab.expect_error("status of 403")
    tab.visit(f"/t/{friends.id}")
    expect(page.get_by_role("status")).to_contain_text("secret until you have finished")
    expect(page.locator("[data-row]")).to_contain_text(friend.name)
    expect(tab.button(f"{friend.name}’s castle")).to_have_count(0)
    par = page.locator("[data-par]").get_attribute("data-par")
    tab.check_accessible()
    check_legible(tab)

    tab.press(tab.button("Build today’s castle"))
    tab.play("ludwig", steps=5)
    tab.visit("/")
    tab.press(page.locator("main a[href='/daily']"))
    tab.press(link(tab, "Go on building"))
    tab.play_to_the_end("ludwig")
    result = page.locator("[data-result]")
    expect(result).to_contain_text("Review, Replay and the record open when the day ends")
    expect(result.locator("[data-par]")).to_have_attribute("data-par", par)
    expect(result.get_by_role("link")).to_have_text(["Leaderboard"])
    tab.check_accessible()

    tab.press(tab.button("Share your castle"))
    with page.expect_download() as saved:
        tab.press(tab.button("Save the picture"))
    assert saved.value.suggested_filename == "crenel-daily-2101-03-01.png"
    picture = Image.open(io.BytesIO(saved.value.path().read_bytes()))
    assert picture.size == (1600, 2000)
    assert picture.getextrema()[3] == (255, 255), "the cover or the paper is missing"
    assert len(picture.crop((72, 640, 1528, 1780)).getcolors(10**6)) > 1000, "there is no castle"
    page.keyboard.press("Escape")

    tab.press(link(tab, "Leaderboard"))
    expect(page.locator("[data-row]", has_text="You, as a guest")).to_be_visible()
    page.get_by_label("Your name").fill("Otto")
    tab.press(tab.button("Join the board"))
    expect(page.locator("[data-row]").get_by_role("link", name="Otto")).to_be_visible()
    assert {row["name"] for row in friend.get("/daily")["players"]} == {"Otto", friend.name}
    tab.check_accessible()
    check_legible(tab)
    tab.press(tab.button(f"{friend.name}’s castle"))
    shown = page.get_by_role("dialog").get_by_role("img", name=f"{score_of(friends)} points")
    expect(shown).to_be_visible()


def test_the_day_turns_under_open_pages(club, open_tab):
    finisher, slow = club.player(), club.player()
    finished, unfinished = build(finisher), begin(slow)
    first = signed_in(open_tab, club, finisher)
    first.context.add_init_script(SHARE_SHEET)
    first.visit("/daily")
    first.press(first.button("Share"))
    shared = first.page.evaluate("shared")
    assert (shared["name"], shared["type"]) == ("crenel-daily-2101-03-01.png", "image/png")
    assert re.search(rf"March 1, 2101: {score_of(finished)} points.*/daily$", shared["text"])
    expect(link(first, "Review")).to_have_count(0)
    second = signed_in(open_tab, club, finisher)
    second.visit(f"/players/{finisher.id}")
    expect(second.page.locator(f"a[href='/t/{finished.id}']").first).to_be_visible()
    expect(link(second, "Replay")).to_have_count(0)
    second.visit(f"/t/{finished.id}")
    expect(link(second, "Leaderboard")).to_be_visible()

    club.next_day()
    expect(link(second, "Replay")).to_be_visible()
    expect(first.button("Build today’s castle")).to_be_visible()
    first.press(first.page.get_by_role("link", name="Mar 1, 2101"))
    first.press(link(first, "Replay"))
    expect(first.page.locator("[data-tile]").first).to_be_visible()

    late = signed_in(open_tab, club, slow, "touch", language="ja", theme="dark")
    late.visit("/daily/2101-03-01")
    late.check_accessible()
    check_legible(late)
    late.press(late.page.locator(f"a[href='/t/{unfinished.id}']"))
    expect(late.page.get_by_text("順位には入りません")).to_be_visible()


def test_giving_up_uses_the_try(club, open_tab):
    tab = open_tab(url=club.url)
    tab.visit("/daily")
    tab.press(tab.button("Build today’s castle"))
    tab.await_turn()
    for name in ("Players", "Give up", "Give up for good"):
        tab.press(tab.button(name))
    expect(tab.page.get_by_role("heading", name="Given up")).to_be_visible()
    tab.press(link(tab, "Leaderboard"))
    expect(tab.page.get_by_text("You gave up today’s try")).to_be_visible()
    expect(tab.button("Build today’s castle")).to_have_count(0)
