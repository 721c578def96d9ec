"""A designer's files and drafts, on the new-table form and the Lab page, and in two tabs."""

import io
import json
import re
import zipfile

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.harness.chromium import HOME_NAME
from tests.browser.harness.legibility import check_legible
from tests.browser.harness.tab import thorough
from tests.components.designing import WORKBOOKS
from tests.server.release import RELEASED

SMALL_PHONE = [(320, 568)]
POLISH = "name,id,copies_2p\nWieża,tower,30\nDach,roof,1\nZłodziej,thief,2".encode("cp1250")


def choose(page, content, name="deck.csv"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()
        page.locator("[aria-busy=true]").first.wait_for(state="detached")


def towers(page):
    return page.get_by_role("group", name="Tower", exact=True).get_by_label("2 players")


def start(tab):
    with tab.page.expect_response("**/api/v1/tables") as made:
        tab.button("Start the game").click()
    tab.table = made.value.json()
    return tab.answer()


def lab_beside(tab):
    page = tab.context.new_page()
    page.on("pageerror", lambda error: tab.errors.append(str(error)))
    page.goto("/lab/ascension")
    return page


def save_as(page, name):
    page.get_by_label("Name this variant").fill(name)
    press(page, "Save")


def open_listed(page, text):
    press(page, "Open")
    page.get_by_role("dialog").get_by_role("button").filter(has_text=text).first.click()


def test_a_refused_file_holds_up_the_start_until_it_is_mended_or_given_up(open_tab):
    tab = open_tab("touch")
    page, bad = tab.page, b"name;copies_2p\nTowr;9"
    tab.expect_error("status of 422")
    tab.visit("/new/ascension")
    choose(page, bad)
    expect(page.get_by_role("alert")).to_contain_text("deck.csv: row 2 (Towr)")
    for name in ("Start the game", "Download printables"):
        expect(tab.button(name)).to_be_disabled()
    check_legible(tab, SMALL_PHONE)
    press(page, "Use the standard components")
    expect(tab.button("Start the game")).to_be_enabled()
    expect(page.get_by_role("alert")).to_have_count(0)

    choose(page, bad)
    expect(page.get_by_role("alert")).to_be_visible()
    choose(page, "name;id;copies_2p\n天守;tower;30\nRoof;roof;1".encode("cp932"))
    page.get_by_label("Text encoding").select_option("cp932")
    expect(page.get_by_text("was read as Japanese (Shift-JIS)")).to_be_visible()
    tab.settle()
    tab.press(tab.button("Download printables"))
    tab.check_accessible()
    page.reload()
    expect(page.get_by_text("Variant: deck.csv")).to_be_visible()
    assert start(tab)["variant"]
    expect(page.locator("[data-choice]").filter(has_text="天守").first).to_be_visible()


def test_an_encoding_is_named_and_can_be_changed(open_tab):
    tab = open_tab()
    page = tab.page
    tab.expect_error("status of 422")
    tab.visit("/new/ascension")
    choose(page, POLISH)
    menu = page.get_by_label("Text encoding")
    menu.select_option("cp1252")
    expect(page.get_by_text("Z³odziej")).to_be_visible()
    menu.select_option("utf-8")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(tab.button("Start the game")).to_be_disabled()
    menu.select_option("cp1250")
    expect(page.get_by_text("was read as Central European")).to_be_visible()
    expect(page.get_by_text("Wieża, Złodziej")).to_be_visible()
    check_legible(tab, SMALL_PHONE)


def test_every_kind_of_workbook_is_read_with_its_notes_in_japanese(open_tab):
    tab = open_tab("touch", language="ja")
    for path in sorted(WORKBOOKS.glob("deck.*")):
        tab.visit("/new/ascension")
        chooser = tab.page.locator("input[type=file]")
        assert path.suffix in chooser.get_attribute("accept").split(",")
        chooser.set_input_files(path)
        expect(tab.page.get_by_text(f"バリアント：{path.name}")).to_be_visible()
        notes = tab.page.locator(".note").all_inner_texts()
        assert len(notes) > 3
        assert not [note for note in notes if note[:5].isascii()]
        check_legible(tab, SMALL_PHONE)
        press(tab.page, "標準のコンポーネントに戻す")


def test_a_large_workbook_is_read_with_a_note_of_what_was_left_out(open_tab):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["name", "copies_2p", "Artist"], ["Tower", 30, "A"], ["Roof", 2, "B"]):
        book.active.append(row)
    book.save(content)
    with zipfile.ZipFile(content, "a") as archive:
        archive.writestr("xl/media/image1.png", bytes(2_000_000))
    tab = open_tab()
    tab.visit("/new/ascension")
    choose(tab.page, content.getvalue(), "deck.xlsx")
    expect(tab.page.get_by_text("Columns that were not read")).to_contain_text("Artist")
    expect(tab.page.get_by_text("Tower, Roof", exact=True)).to_be_visible()
    expect(tab.page.get_by_label("Text encoding")).to_have_count(0)


def test_a_removed_variant_takes_its_options_and_stays_away(open_tab):
    tab = open_tab()
    page = tab.page
    tab.visit("/lab/ascension")
    towers(page).fill("20")
    press(page, "Options")
    usual = page.get_by_label("Hand limit").input_value()
    page.get_by_label("Hand limit").fill("5")
    press(page, "Open a table", "Use the standard components")
    expect(page.get_by_label("Hand limit")).to_have_value(usual)
    page.reload()
    table = start(tab)
    assert (table["variant"], table["options"]["hand_limit"]) == (False, int(usual))


def test_a_sheet_changes_only_what_it_holds(open_tab):
    tab = open_tab()
    page = tab.page
    tab.visit("/lab/arkadia")
    press(page, "Board and pieces")
    page.get_by_label("Banners each").fill("3")
    page.get_by_label("Name this variant").fill("Fewer banners")
    press(page, "Export")
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    press(page, "Close", "Open")
    choose(page, download.value.path().read_bytes().replace(b"Farm", b"Grange"))
    expect(page.get_by_text("Read deck.csv")).to_be_visible()
    expect(page.get_by_label("Banners each")).to_have_value("3")
    expect(page.get_by_label("Name this variant")).to_have_value("Fewer banners")
    press(page, "Buildings")
    expect(page.get_by_role("group", name="Grange")).to_be_visible()

    tab.visit("/lab/ascension")
    press(page, "Options")
    page.get_by_label("Hand limit").fill("5")
    press(page, "Cards")
    page.get_by_role("group", name="Tower", exact=True).get_by_label("Strength").fill("2")
    press(page, "Open")
    choose(page, POLISH)
    press(page, "Discard changes")
    page.get_by_label("Text encoding").select_option("cp1250")
    expect(page.get_by_role("group", name="Wieża").get_by_label("Strength")).to_have_value("2")
    tab.check_accessible()
    press(page, "Options")
    expect(page.get_by_label("Hand limit")).to_have_value("5")


def test_two_tabs_ask_before_one_saves_over_the_other(open_tab):
    tab = open_tab()
    tab.expect_error("status of 409")
    tab.visit("/lab/ascension")
    first = tab.page
    towers(first).fill("21")
    save_as(first, "Shared")
    second = lab_beside(tab)
    towers(second).fill("22")
    press(second, "Save")
    towers(first).fill("23")
    press(first, "Save")
    expect(first.get_by_text("has been saved from another tab")).to_be_visible()
    press(first, "Replace")
    expect(first.get_by_text("Saved", exact=True)).to_be_visible()
    towers(second).fill("24")
    press(second, "Save", "Save as a copy")
    expect(second.get_by_label("Name this variant")).to_have_value("Shared 2")
    press(second, "Open")
    second.get_by_role("button", name=re.compile(r"^Shared (?!2 )")).first.click()
    expect(towers(second)).to_have_value("23")
    press(second, "Open")
    second.get_by_text("Replaced and deleted").click()
    second.locator("dialog details").get_by_role("button", name="Shared").first.click()
    expect(towers(second)).to_have_value("22")


def test_on_a_lab_open_to_everyone_each_browser_owns_its_work(open_tab, new_server, tmp_path):
    with new_server(tmp_path, "--lab", "everyone", "--allow-host", HOME_NAME) as server:
        owner, other = (open_tab(url=f"http://{HOME_NAME}:{server.port}") for _ in range(2))
        other.expect_error("status of 40")
        owner.visit("/lab/ascension")
        save_as(owner.page, "Mine")
        press(owner.page, "Playtest")
        owner.page.get_by_label("Played by").select_option("hard")
        press(owner.page, "Run a report")
        other.visit("/lab/ascension")
        expect(other.page.get_by_text("Someone else’s playtest")).to_be_visible()
        open_listed(other.page, "Mine")
        expect(other.page.get_by_label("Name this variant")).to_have_value("Mine")
        press(other.page, "Save")
        expect(other.page.get_by_text("is someone else’s variant")).to_be_visible()
        press(other.page, "Save as a copy", "Open")
        expect(other.page.get_by_role("button", name="Delete Mine")).to_have_accessible_name(
            "Delete Mine 2"
        )
        owner.page.reload()
        press(owner.page, "Stop")
        expect(other.page.get_by_text("This playtest was stopped")).to_be_visible()


def test_each_tab_keeps_its_draft_over_a_reload_and_after_it_is_closed(open_tab):
    tab = open_tab()
    tab.visit("/lab/ascension")
    first = tab.page
    towers(first).fill("31")
    second = lab_beside(tab)
    expect(towers(second)).to_have_value("31")
    towers(second).fill("32")
    press(second, "Open")
    expect(second.get_by_text("from another tab")).to_have_count(1)
    for page, value in ((first, "31"), (second, "32")):
        page.reload()
        expect(towers(page)).to_have_value(value)
        page.close()
    third = lab_beside(tab)
    expect(towers(third)).to_have_value("32")
    open_listed(third, "from another tab")
    press(third, "Discard changes")
    expect(towers(third)).to_have_value("31")
    press(third, "Open")
    expect(third.get_by_text("from another tab")).to_have_count(0)


def test_a_released_draft_opens_whole(open_tab):
    tab = open_tab()
    tab.visit("/")
    kept = json.loads((RELEASED / "0.1.0/lab-draft.json").read_bytes())
    tab.page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    tab.visit("/lab/ascension")
    expect(tab.page.get_by_text("Not saved")).to_be_visible()
    with tab.page.expect_response("**/variants") as saved:
        press(tab.page, "Save")
    work, stored = json.loads(kept["crenel.lab.ascension"])["work"], saved.value.json()
    assert (stored["name"], stored["components"]) == (work["name"], work["components"])
    assert stored["options"].items() >= work["options"].items()


@pytest.mark.parametrize(
    ("game", "language"),
    [("ascension", "en"), ("arkadia", "en"), ("ascension", "ja"), thorough("ludwig", "en")],
)
def test_changed_fields_fit_a_small_phone(open_tab, game, language):
    tab = open_tab("touch", language=language)
    tab.visit(f"/lab/{game}")
    for field in tab.page.locator(".rows > *").first.locator("[type=number]").all():
        field.fill("3")
    tab.settle()
    check_legible(tab, [*SMALL_PHONE, (360, 600), (390, 844)])
