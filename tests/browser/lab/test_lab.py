"""A designer's loop, without a terminal."""

import pypdfium2 as pdfium
import pytest
from playwright.sync_api import expect

from tests.servers import PATIENCE

NAME = "<i>Shadow</i> 忍者"


def downloaded(tab, button):
    with tab.page.expect_download(timeout=1000 * PATIENCE) as download:
        button.click()
    return download.value.path().read_bytes()


def test_edit_save_playtest_print_and_play(open_tab):
    tab = open_tab()
    page = tab.page
    tab.visit("/")
    tab.press(page.get_by_role("link", name="Lab", exact=True))

    copies = page.get_by_role("group", name="Tower", exact=True).get_by_label("2 players")
    copies.fill("100")
    expect(page.get_by_text("cards 1 (Tower), copies_2p")).to_be_visible()
    copies.fill("20")
    tab.press(tab.button("Add a card"))
    page.keyboard.type(NAME)
    card = page.get_by_role("group", name=NAME)
    card.get_by_role("combobox").select_option("Thief")
    card.get_by_label("Your own wording").fill("=Rob them blind.")
    expect(card.locator(".picture")).to_contain_text("=Rob them blind.")
    tab.press(tab.button("Options"))
    page.get_by_label("Hand limit").fill("5")
    page.get_by_label("Name this variant").fill("Tall towers")
    page.reload()
    expect(page.get_by_text("Not saved")).to_be_visible()
    tab.press(tab.button("Save"))
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()

    tab.press(tab.button("Open"))
    tab.press(tab.button("Start from the default"))
    expect(card).to_have_count(0)
    tab.press(tab.button("Open"))
    tab.press(page.get_by_role("button", name="Tall towers").first)
    expect(copies).to_have_value("20")
    tab.press(tab.button("Export"))
    table = downloaded(tab, page.get_by_role("button", name="CSV")).decode()
    assert NAME in table
    assert table.startswith("\ufeffname")
    assert ",'=Rob them blind." in table
    expect(page.get_by_text("your changes to hand_limit")).to_be_visible()
    tab.press(tab.button("Close"))

    tab.press(tab.button("Playtest"))
    page.get_by_label("Games", exact=True).fill("6")
    charts = page.get_by_role("link", name="Open the charts")
    for button, heading in (("Run a report", "Report on"), ("Compare with the default", "against")):
        tab.press(tab.button(button))
        expect(page.get_by_role("heading", name=heading)).to_contain_text("Tall towers")
        expect(charts).to_be_visible(timeout=1000 * PATIENCE)
    tab.check_accessible()
    with page.context.expect_page() as opened:
        charts.click()
    expect(opened.value.locator("svg").first).to_be_visible()
    assert opened.value.locator("body").evaluate("b => getComputedStyle(b).margin") != "8px"
    opened.value.close()
    expect(page.get_by_role("heading", name=f"adds {NAME}")).to_be_visible()

    tab.press(tab.button("Print"))
    pdf = pdfium.PdfDocument(downloaded(tab, tab.button("Download the PDF")))
    assert any("=Rob them blind." in sheet.get_textpage().get_text_bounded() for sheet in pdf)

    tab.press(tab.button("Open a table"))
    expect(page.get_by_text("Variant: Tall towers")).to_be_visible()
    with page.expect_response("**/api/v1/tables") as made:
        tab.button("Start the game").click()
    tab.table = made.value.json()
    assert (tab.answer()["variant"], tab.answer()["options"]["hand_limit"]) == (True, 5)
    expect(page.get_by_text("Variant", exact=True).first).to_be_visible()


def test_findings_and_the_report_follow_the_pages_language(open_tab):
    tab = open_tab()
    page = tab.page
    tab.visit("/lab/ludwig")
    tab.press(tab.button("Playtest"))
    page.get_by_label("Solo").check()
    page.get_by_label("Games", exact=True).fill("3")
    page.get_by_label("Also look for").uncheck()
    tab.press(tab.button("Run a report"))
    expect(page.get_by_text("Alone, a game scores")).to_be_visible(timeout=1000 * PATIENCE)
    tab.press(tab.button("Settings"))
    page.get_by_label("日本語").check()
    page.keyboard.press("Escape")
    expect(page.get_by_role("heading", name="1人プレイの得点は平均")).to_be_visible()
    with page.context.expect_page() as opened:
        page.locator("a.button[href$='report.ja.html']").click()
    expect(opened.value.get_by_role("heading", name="分かったこと")).to_be_visible()
    fonts = "document.fonts.ready.then((fonts) => [...fonts].map((font) => font.status))"
    assert opened.value.evaluate(fonts) == ["loaded"]
    opened.value.close()


@pytest.mark.parametrize(
    ("game", "step", "label", "text", "cause", "theme"),
    [
        ("ludwig", "Prices and shapes", "A Favor’s points", "8 4 x", "favor_places 3", "light"),
        ("arkadia", "Board and pieces", "Squares", "RO\nBSS", "row 2 has 3 squares", "dark"),
    ],
)
def test_the_other_games_are_edited_on_a_phone(open_tab, game, step, label, text, cause, theme):
    tab = open_tab("touch", theme=theme)
    tab.visit(f"/lab/{game}")
    rows = tab.page.locator(".rows > *")
    tab.settle()
    count = rows.count()
    tab.press(rows.first.get_by_role("button", name="Duplicate"))
    expect(rows.locator(".picture > *")).to_have_count(count + 1)
    tab.press(tab.button(step))
    tab.page.get_by_label(label).first.fill(text)
    expect(tab.page.get_by_text(cause)).to_be_visible()
    expect(tab.button("Open a table")).to_have_count(0)
    tab.check_accessible()
