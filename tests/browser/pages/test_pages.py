"""The pages around the tables."""

import gzip

import pytest
from playwright.sync_api import expect

import crenel
from tests.browser.harness.tab import thorough

GAME_PAGES = [f"/{page}/{game}" for page in ("new", "rules", "learn") for game in crenel.GAMES]


@pytest.mark.parametrize(
    ("hands", "theme", "language"), [thorough("touch", "dark", "ja"), ("mouse", "light", "en")]
)
def test_every_page_is_accessible(open_tab, hands, theme, language):
    tab = open_tab(hands, theme=theme, language=language)
    for path in ["/", "/about", "/scorer", "/nowhere", *GAME_PAGES]:
        tab.visit(path)
        tab.check_accessible()
        expect(tab.page.locator("html")).to_have_attribute("lang", language)


def test_a_newcomer_goes_from_the_home_page_to_the_authors_own_rules(open_tab):
    tab = open_tab("keys")
    tab.visit("/")
    games = tab.page.get_by_role("group", name="The Castle’s Ascension")
    tab.press(games.get_by_role("link", name="Play"))
    tab.page.get_by_label("As the author wrote it").check()
    tab.press(tab.button("Start the game"))
    assert tab.await_turn()
    tab.press(tab.button("Players"))
    expect(tab.page.get_by_role("dialog")).to_contain_text("Opening hand: 0")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Hand limit: 0")
    tab.check_accessible()


def test_options_that_cannot_make_a_game_are_explained_and_the_form_is_kept(open_tab):
    tab = open_tab()
    tab.expect_error("status of 422")
    tab.visit("/new/arkadia")
    tab.page.get_by_label("Name at seat 1").fill("Ada")
    tab.page.get_by_role("radiogroup", name="Rules", exact=True).get_by_label("Rulebook").check()
    tab.page.get_by_text("More options").click()
    tab.page.get_by_label("All pieces").check()
    tab.press(tab.button("Start the game"))
    expect(tab.page.get_by_role("alert")).to_contain_text("The “All pieces” ending")
    expect(tab.page.get_by_label("Name at seat 1")).to_have_value("Ada")


def test_the_language_and_theme_change_at_once_and_are_kept(open_tab):
    tab = open_tab()
    tab.visit("/rules/ascension")
    tab.press(tab.button("Settings"))
    tab.page.get_by_label("Dark").check()
    tab.page.get_by_label("日本語").check()
    expect(tab.page.locator("article h1")).to_contain_text("城の登高")
    tab.visit("/")
    expect(tab.page.locator("h1")).to_have_text("三つの城を築こう")
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_rules_page_marks_our_rulings(open_tab):
    tab = open_tab()
    tab.visit("/rules/arkadia")
    tab.page.locator("[data-mark=X]").first.hover()
    expect(tab.page.get_by_role("tooltip")).to_contain_text("reconstruction")


def test_a_missing_table_says_so(open_tab):
    tab = open_tab()
    tab.expect_error("status of 404")
    tab.visit("/t/nothing")
    expect(tab.page.get_by_role("alert")).to_contain_text("no such table")


def test_the_first_load_is_small_and_holds_no_game(open_tab):
    tab = open_tab()
    responses = []
    tab.page.on("response", lambda response: responses.append(response))
    tab.page.goto("/", wait_until="networkidle")
    bodies = [response.body() for response in responses]
    assert sum(len(gzip.compress(body)) for body in bodies) < 250_000
    for game in crenel.GAMES:
        assert not any(f"{game}.refusal.".encode() in body for body in bodies)
