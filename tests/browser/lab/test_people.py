"""A designer makes a playtest link, people play by it, and the designer reads what they said."""

import zipfile

import pytest
from playwright.sync_api import expect

import crenel
from tests.browser.harness.legibility import check_legible

COMMENT = "What worked, and what would you change?"


def make_link(designer, name):
    designer.page.get_by_label("Name that playtesters see").fill(name)
    designer.button("Make the link").dblclick()
    expect(designer.page.get_by_role("heading", name=name)).to_be_visible()
    link = designer.page.get_by_label("Link for playtesters").input_value()
    return "/playtests/" + link.rpartition("/")[2]


def start(tab, link, name, rivals=()):
    tab.visit(link)
    tab.page.get_by_label("Your name").fill(name)
    if rivals:
        tab.page.get_by_role("radio", name=str(1 + len(rivals)), exact=True).check()
    for seat, rival in enumerate(rivals, 2):
        tab.page.get_by_label(f"Seat {seat}").select_option(rival)
    tab.button("Open the table" if "open" in rivals else "Start the game").dblclick()
    tab.page.wait_for_url("**/t/*")


def press(tab, *names):
    for name in names:
        tab.press(tab.button(name))


def send(tab, comment):
    tab.page.get_by_label(COMMENT).fill(comment)
    tab.press(tab.button("Send my answers"))
    expect(tab.page.get_by_text("The designer has your answers")).to_be_visible()


@pytest.fixture
def open_own_tab(open_tab, new_server, tmp_path):
    """On a server that has no other test's links."""
    tabs = []
    with new_server(tmp_path, "--limit", "lab_games=6") as server:
        yield lambda *how, **more: tabs.append(open_tab(*how, url=server.url, **more)) or tabs[-1]
        for tab in tabs:
            tab.page.close()


def test_from_the_lab_page_to_a_comment_and_back(open_own_tab):
    designer, ada = open_own_tab(), open_own_tab("touch")
    designer.visit("/lab/ascension")
    designer.press(designer.page.locator(".steps button").nth(1))
    designer.page.get_by_label("Turn limit").fill("12")
    designer.press(designer.button("People"))
    designer.page.get_by_label("A note to them").fill("<b>Be frank</b>")
    link = make_link(designer, "Short game")
    expect(designer.page.get_by_label("Your links").locator("option")).to_have_count(1)
    designer.press(designer.button("Have bots play it"))

    ada.visit(link)
    expect(ada.page.get_by_text("<b>Be frank</b>")).to_be_visible()
    expect(ada.page.get_by_role("note")).to_contain_text("Your answers and comment")
    expect(ada.page.get_by_role("region", name="This variant’s rules")).to_contain_text("12 turns")
    ada.check_accessible()
    check_legible(ada)
    start(ada, link, "Ada")
    ada.visit(link)
    ada.press(ada.page.get_by_role("link", name="Go back to your game"))
    ada.play_to_the_end("ascension")
    ada.page.get_by_role("radio", name="5: Great fun").check()
    ada.page.get_by_label(COMMENT).fill("Half a thou")
    ada.page.reload()
    expect(ada.page.get_by_label(COMMENT)).to_have_value("Half a thou")
    expect(ada.page.get_by_role("radio", name="5: Great fun")).to_be_checked()
    ada.check_accessible()
    check_legible(ada)
    send(ada, "First thought")
    ada.page.reload()
    press(ada, "Change my answers")
    send(ada, "<i>Second</i> thought")
    first = ada.page.url
    press(ada, "Rematch")
    expect(ada.page).not_to_have_url(first)
    press(ada, "Players", "Abandon the game", "End it for good")
    send(ada, "Had to go")

    designer.page.reload()
    press(designer, "People")
    abandoned, finished = (designer.page.get_by_role("article").nth(n) for n in range(2))
    expect(abandoned).to_contain_text("Had to go")
    for text in ("Finished", "Ada", "Fun: Great fun", "<i>Second</i> thought"):
        expect(finished).to_contain_text(text)
    expect(designer.page.get_by_role("columnheader").first).to_contain_text("1 game")
    expect(designer.page.get_by_role("columnheader").nth(1)).to_contain_text("6 games")
    designer.check_accessible()
    check_legible(designer)
    with designer.page.expect_download() as download:
        press(designer, "Export the games")
    assert len(zipfile.ZipFile(download.value.path()).namelist()) == 3
    press(designer, "Close the link")
    ada.visit(link)
    expect(ada.page.get_by_text("The designer has closed this playtest")).to_be_visible()
    designer.visit(finished.get_by_role("link", name="Replay").get_attribute("href"))
    expect(designer.page.get_by_label("Whose view")).to_contain_text("As Ada")


def test_friends_where_the_lab_is_closed(open_own_tab, tmp_path):
    remote = {"extra_http_headers": {"via": "1.1 tunnel"}}
    designer, ada, bo = (open_own_tab(**remote) for _ in range(3))
    (tmp_path / "deck.toml").write_text(
        crenel.games.components_toml("ludwig", crenel.load("ludwig").components), "utf-8"
    )
    designer.visit("/new/ludwig")
    designer.press(designer.page.get_by_role("link", name="Playtest links"))
    expect(designer.button("Make the link")).to_be_visible()
    designer.page.locator("input[type=file]").set_input_files(tmp_path / "deck.toml")
    expect(designer.page.get_by_text("deck.toml").first).to_be_visible()
    designer.settle()
    link = make_link(designer, "From a file")
    press(designer, "Private link to results")
    private = designer.page.get_by_role("dialog").get_by_role("textbox").input_value()

    start(ada, link, "Ada", ["open", "easy"])
    table = {"id": ada.page.url.rpartition("/")[2]}
    bo.visit(f"/t/{table['id']}")
    expect(bo.page.get_by_role("note")).to_contain_text("designer will see")
    bo.join(table, "Bo")
    press(bo, "Players", "Resign", "Resign now")
    send(bo, "Too slow for me")
    press(ada, "Players", "Abandon the game", "End it for good")
    send(ada, "Bo left")

    ada.expect_error("status of 403")
    ada.visit(f"{link}/results")
    expect(ada.page.get_by_role("alert")).to_contain_text("Only this playtest’s designer")
    phone = open_own_tab("touch", **remote)
    phone.visit(private[private.index("/playtests") :])
    for text in ("Abandoned", "Too slow for me", "Bo left"):
        expect(phone.page.get_by_role("article")).to_contain_text(text)
    phone.check_accessible()
    check_legible(phone)
