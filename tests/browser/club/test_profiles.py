"""Profiles and leaderboards, as their own player and as others see them."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from crenel.server.ratings import PROVISIONAL_GAMES, bot_ratings
from tests.browser.harness.legibility import check_legible
from tests.browser.harness.tab import Tab
from tests.server.club.test_profiles import beat
from tests.server.site import GAME, Site, play_until

USE_LINK = "code => fetch('/api/v1/links/use', {method: 'POST', body: JSON.stringify({code})})"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Ada has beaten Bo in listed games, and has played Cy in private. Di has yet to play."""
    folder = tmp_path_factory.mktemp("club")
    with Site(folder, folder / "crenel.db") as site:
        ada, bo, cy, di = (site.player(name) for name in ("Ada", "Bo", "<b>Cy", "Di"))
        private = ada.table_with(cy, rated=True)
        play_until(private)
        tables = [beat(ada, bo, rated=True, listed=True) for _ in range(PROVISIONAL_GAMES + 2)]
        beat(bo, ada, game="ludwig", listed=True)
        people = {"ada": ada, "bo": bo, "cy": cy, "di": di}
        yield SimpleNamespace(site=site, private=private[0].id, first=tables[0], **people)


@pytest.fixture
def tab_of(open_tab, club):
    def opened(player, path, *hands, **settings):
        tab = open_tab(*hands, url=club.site.servers[0].url, **settings)
        if player:
            tab.visit("/about")
            tab.page.evaluate(USE_LINK, player.post("/me/devices/link", 201)["code"])
        tab.visit(path)
        return tab

    return opened


def games(tab):
    return tab.page.get_by_role("article")


def link(within, name):
    return (within.page if isinstance(within, Tab) else within).get_by_role("link", name=name)


def choice(tab, name):
    return tab.page.get_by_role("combobox", name=name, exact=True)


def test_the_page_and_its_filters_survive_a_replay_back_and_a_reload(tab_of, club):
    tab = tab_of(club.ada, f"/players/{club.ada.id}", "touch")
    expect(games(tab)).to_have_count(10)
    expect(games(tab).first).to_contain_text("Resigned")
    choice(tab, "Result").select_option(label="Won")
    expect(games(tab).first).to_contain_text("Won")
    tab.press(link(tab.page.get_by_role("region", name="Rivals"), club.bo.name))
    expect(choice(tab, "Rival")).to_have_value(club.bo.id)
    expect(tab.page.get_by_role("heading", name="Games")).to_be_in_viewport()
    choice(tab, "Kind").select_option(label="Rated")
    tab.press(link(tab, "Older"))
    expect(games(tab)).to_have_count(2)
    tab.press(link(games(tab).last, "Replay"))
    expect(tab.page).to_have_url(re.compile(f"/replay/{club.first}$"))

    for step in (tab.page.go_back, tab.page.reload):
        step()
        expect(games(tab)).to_have_count(2)
        expect(games(tab).last).to_be_in_viewport()
        expect(choice(tab, "Kind")).to_have_value("true")
    tab.press(link(tab, "Newer"))
    expect(games(tab)).to_have_count(10)
    expect(link(tab, "Newer")).to_have_count(0)
    choice(tab, "Game").select_option("arkadia")
    expect(tab.page.get_by_text("No game fits these filters.")).to_be_visible()
    tab.page.go_back()
    expect(choice(tab, "Game")).to_have_value("")
    expect(games(tab)).to_have_count(10)


def test_a_private_game_is_on_its_players_own_page_alone(tab_of, club):
    path = f"/players/{club.ada.id}?rival={club.cy.id}"
    ada, bo = tab_of(club.ada, path), tab_of(club.bo, path)
    expect(games(ada)).to_contain_text(["Private"])
    expect(games(ada)).to_contain_text([club.cy.name])
    expect(link(ada, "2 players")).to_have_attribute("href", f"/t/{club.private}")
    ada.press(link(games(ada), "Review"))
    expect(ada.page.locator("[data-chances]")).to_be_visible()

    expect(bo.page.get_by_text("No game fits these filters.")).to_be_visible()
    expect(bo.page.locator("main")).not_to_contain_text(re.compile("Cy|Best scores|Suggested"))
    bo.press(link(bo, "Your record 1 ahead, 0 level, 12 behind"))
    expect(bo.page.get_by_role("heading", level=1)).to_have_text(club.bo.name)
    expect(choice(bo, "Rival")).to_have_value(club.ada.id)
    expect(games(bo).first).to_contain_text("Won")


def test_the_chart_reads_out_each_game_among_the_bots(tab_of, club):
    tab = tab_of(None, f"/players/{club.bo.id}?game=chess&after=cut", "keys")
    chart = club.bo.get(f"/players/{club.bo.id}")["games"][GAME]["chart"]
    figure = tab.page.get_by_role("figure")
    expect(games(tab)).to_have_count(10)
    expect(figure).to_contain_text(f"{chart[-1]['rating']} after rated game 12")
    expect(figure).to_contain_text(f"Easy {bot_ratings(GAME)['easy']}")
    tab.tab_to(figure.get_by_role("slider"))
    tab.page.keyboard.press("Home")
    expect(figure).to_contain_text(f"{chart[0]['rating']} after rated game 1 ")


def test_a_newcomer_plays_the_suggested_bot_and_finds_themself_on_the_leaderboard(tab_of, club):
    tab = tab_of(club.di, f"/players/{club.di.id}")
    expect(tab.page.get_by_text("No games to show yet.")).to_be_visible()
    tab.page.get_by_role("region", name="Arkadia").get_by_role("button", name="Easy").dblclick()
    tab.page.locator("[data-turn]").wait_for()
    (table,) = club.di.get("/me/tables")["tables"]
    assert (table["rated"], [seat["bot"] for seat in table["seats"]].count("easy")) == (True, 1)
    club.di.at(table["id"]).post("/resign")

    tab.visit("/leaderboards")
    arkadia = tab.page.get_by_role("region", name="Arkadia")
    expect(arkadia).to_contain_text("9 more rated games give you a rank.")
    tab.press(link(arkadia, "Whole leaderboard"))
    rating = club.di.rating("arkadia")["rating"]
    lines = ["Hard", "Medium", f"{club.di.name} you 1 {rating}?", "Easy", "Random"]
    expect(tab.page.locator("tbody tr")).to_contain_text(lines, use_inner_text=True)


def test_your_own_rank_shows_outside_the_top(tab_of, club):
    tab = tab_of(club.bo, "/about")
    tab.page.route(
        "**/leaderboards/*limit=10",
        lambda route: route.continue_(url=route.request.url.replace("limit=10", "limit=1")),
    )
    tab.visit("/leaderboards")
    board = tab.page.get_by_role("region", name="Ascension")
    expect(board).to_contain_text("You are No. 2 of 2.")
    expect(board.locator("[aria-current]")).to_contain_text(f"2{club.bo.name}")
    expect(board).not_to_contain_text("Cy")
    tab.press(link(board, club.ada.name))
    expect(link(tab, "No. 1")).to_have_attribute("href", f"/leaderboards/{GAME}")


def test_a_missing_player_and_a_lost_answer_are_told_in_words(tab_of, club):
    tab = tab_of(None, "/about")
    tab.expect_error("status of 404")
    tab.expect_error("ERR_FAILED")
    tab.visit("/players/nobody")
    expect(tab.page.get_by_role("alert")).to_contain_text("no such player")
    tab.page.route("**/tables?*", lambda route: route.abort(), times=1)
    tab.visit(f"/players/{club.ada.id}")
    tab.press(tab.button("Try again"))
    expect(games(tab)).to_have_count(10)


@pytest.mark.parametrize(("language", "theme"), [("en", "light"), ("ja", "dark")])
def test_the_pages_can_be_read(tab_of, club, language, theme):
    tab = tab_of(club.ada, "/about", "touch", language=language, theme=theme)
    for path in (f"/players/{club.ada.id}", "/leaderboards", f"/leaderboards/{GAME}"):
        tab.visit(path)
        tab.settle()
        tab.check_accessible()
        check_legible(tab)
