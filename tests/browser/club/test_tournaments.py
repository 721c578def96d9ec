"""A games night in the page: online with three people, and on cardboard with a projector."""

import pytest
from playwright.sync_api import expect

from tests.browser.club.test_lobby import resign
from tests.browser.harness.legibility import check_legible
from tests.browser.harness.tab import client
from tests.browser.pages.test_legibility import NAMES


@pytest.fixture
def own_server(new_server, tmp_path, open_tab):
    with new_server(tmp_path) as server:
        tabs = []

        def opened(*how, **more):
            tabs.append(open_tab(*how, url=server.url, **more))
            return tabs[-1]

        server.open_tab = opened
        yield server
        for tab in tabs:
            tab.page.close()


def link(tab, name):
    return tab.page.get_by_role("link", name=name, exact=True)


def region(tab, name):
    return tab.page.get_by_role("region", name=name, exact=True)


def check(tab):
    tab.check_accessible()
    check_legible(tab)


def organise(tab, *choices, rounds):
    tab.visit("/tournaments")
    tab.press(link(tab, "Organise"))
    tab.page.get_by_label("Your name").fill("Ada")
    tab.press(tab.button("Continue"))
    tab.page.get_by_label("Tournament’s name").fill("<b>Spring</b> cup")
    tab.page.get_by_label("Rounds").fill(str(rounds))
    for choice in choices:
        tab.page.get_by_role("radio", name=choice, exact=True).check()
    tab.page.reload()
    expect(tab.page.get_by_label("Rounds")).to_have_value(str(rounds))
    check(tab)
    tab.button("Create the tournament").dblclick()
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("<b>Spring</b> cup")
    return tab.page.get_by_label("The tournament’s link").input_value().removeprefix(tab.url)


def join(tab, path, name):
    tab.visit(path)
    tab.page.get_by_label("Your name").fill(name)
    tab.press(tab.button("Join"))
    expect(region(tab, "Your part")).to_contain_text("You’re in")


def test_three_people_play_two_rounds_and_are_led_from_table_to_table(own_server):
    ada, bo, cy = (own_server.open_tab(hands) for hands in ("mouse", "touch", "mouse"))
    path = organise(ada, "3", rounds=2)
    expect(ada.button("Start")).to_be_disabled()
    join(bo, path, "Bo")
    join(cy, path, "Cy")
    ada.press(ada.button("Join"))
    check(ada)
    ada.press(ada.button("Start"))
    for tab in (ada, bo, cy):
        tab.page.wait_for_url("**/t/*")
    first = ada.page.url

    ada.press(ada.button("Players"))
    ada.press(link(ada, "Back to the tournament"))
    expect(region(ada, "Your part")).to_contain_text("Your table is ready")
    check(ada)
    resign(bo)
    resign(cy)
    ada.page.wait_for_url(lambda url: "/t/" in url and url != first)
    bo.press(link(bo, "Your next table is ready"))
    expect(bo.page).to_have_url(ada.page.url)

    cy.press(link(cy, "Back to the tournament"))
    cy.press(cy.button("Withdraw"))
    cy.press(cy.button("Withdraw now"))
    expect(region(cy, "Standings")).to_contain_text("Withdrawn")
    resign(bo)
    bo.press(link(bo, "Back to the tournament"))
    winners = bo.page.get_by_role("list", name="The winners").get_by_role("listitem")
    expect(winners.first).to_have_text("Ada 1 4 points")
    check(bo)
    bo.visit("/tournaments")
    expect(region(bo, "Finished").get_by_role("link")).to_have_count(1)
    check(bo)


def test_a_night_on_cardboard_with_a_phone_and_a_projector(own_server):
    ada, bo = own_server.open_tab("touch"), own_server.open_tab("touch")
    path = organise(ada, "On cardboard", "Arkadia", rounds=2)
    wall = own_server.open_tab(theme="dark")
    wall.visit(f"{path}/projector")
    expect(wall.page.get_by_role("img", name="QR")).to_be_visible()
    join(bo, path, "Bo")
    for name in (*NAMES[:2], "Tpyo"):
        ada.page.get_by_label("Add someone by name").fill(name)
        ada.page.keyboard.press("Enter")
    ada.press(ada.button("Remove Tpyo"))
    ada.press(ada.button("Remove"))
    expect(region(wall, "3 entrants")).to_contain_text("Bo")
    ada.page.get_by_label("Add someone by name").fill("Di")
    ada.press(ada.button("Add"))
    ada.press(ada.button("Start"))
    expect(region(bo, "Your part")).to_contain_text("Go to table")
    expect(region(wall, "Find your table").get_by_role("listitem")).to_have_count(4)

    ada.press(ada.button("Result of table 1"))
    for field, score in zip(ada.page.get_by_label("Score of").all(), ("41", "58"), strict=True):
        field.fill(score)
    expect(ada.page.get_by_label("Place of").first).to_have_value("2")
    check(ada)
    ada.press(ada.button("Save the result"))
    expect(region(wall, "Find your table").get_by_role("listitem")).to_have_count(2)
    ada.press(ada.button("Result of table 2"))
    ada.page.get_by_label("Place of").first.select_option("1")
    expect(ada.page.get_by_role("dialog")).to_contain_text("pairs the next round")
    ada.press(ada.button("Save the result"))
    expect(region(bo, "Round 2")).to_be_visible()
    check(ada)
    check(wall)

    ada.press(ada.button("Round 1"))
    ada.press(ada.button("Result of table 1"))
    ada.page.get_by_label("Place of").first.select_option("1")
    ada.press(ada.button("Save the result"))
    expect(region(ada, "Round 1").get_by_text("+0.5")).to_have_count(2)
    ada.press(ada.button("End now"))
    ada.press(ada.button("End the tournament"))
    expect(wall.page.get_by_role("list", name="The winners")).to_be_visible()
    with ada.page.expect_download() as download:
        ada.press(link(ada, "CSV"))
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 5


def test_a_projector_turns_through_a_crowd_without_scrolling(own_server):
    def post(path, token=None, **body):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        answer = client().post(f"{own_server.url}/api/v1{path}", json=body, headers=headers)
        return answer.raise_for_status().json()

    token, terms = post("/players")["token"], {"table_size": 4, "rounds": 1, "cardboard": True}
    path = "/tournaments/" + post("/tournaments", token, name="x", game="ludwig", **terms)["id"]
    for number in range(60):
        post(f"{path}/entrants", token, name=f"Guest {number}")
    post(f"{path}/start", token)
    wall, seen = own_server.open_tab(), []
    wall.page.clock.install()
    wall.visit(f"{path}/projector")
    tables = region(wall, "Find your table")
    for page in (1, 2, 3):
        expect(tables).to_contain_text(f"{page} / 3")
        seen += tables.locator("bdi").all_text_contents()
        assert wall.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        wall.page.clock.fast_forward(8000)
    assert seen == [f"Guest {number}" for number in range(60)]
