"""The walk of docs/designing.md, with its own spreadsheet."""

import csv
import io
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lab.test_lab import downloaded
from tests.browser.lab.test_people import send, start
from tests.browser.lab.test_pictures import OWN
from tests.browser.lab.test_variants import press
from tests.components.picturing import is_near, opened, unzipped
from tests.servers import PATIENCE

EXAMPLE = Path(__file__).parents[3] / "examples/new_cards"
COPIES = {"Catapult": "2", "Moat": "3", "Market": "2", "Spy": "2"}


def test_from_a_spreadsheet_through_bots_and_people_to_a_print_shop(open_tab):
    designer, ada = open_tab(), open_tab("touch")
    page = designer.page
    designer.visit("/lab/ascension")
    press(page, "Open")
    page.locator("input[type=file]").set_input_files(sorted(EXAMPLE.iterdir()))
    catapult = page.get_by_role("group", name="Catapult")
    expect(catapult.locator(OWN)).to_have_js_property("naturalWidth", 700)
    expect(page.get_by_role("group", name="Moat")).to_contain_text("When you are attacked")

    catapult.get_by_role("button", name="Edit and try").click()
    page.get_by_label("Count").select_option("2")
    expect(page.get_by_role("dialog").locator(".face")).to_contain_text("2 hits")
    press(page, "Try it now")
    designer.await_turn()
    designer.press(page.locator("[data-card=catapult][data-choice]"))
    while page.locator("[data-confirm], [data-target], [data-ready]").count():
        designer.play("ascension", steps=1)
    expect(page.get_by_role("listitem").get_by_text("1 played the Catapult").first).to_be_visible()
    designer.press(page.get_by_role("link", name="Back to the draft").first)
    press(page, "Done")

    # So that the playtester's game is short.
    press(page, "Options")
    page.get_by_label("Turn limit").fill("12")
    press(page, "Playtest")
    page.get_by_label("Games", exact=True).fill("20")
    press(page, "Compare with the default")
    charts = page.get_by_role("link", name="Open the charts")
    expect(charts).to_be_visible(timeout=1000 * PATIENCE)
    report = page.request.get(charts.get_attribute("href")).text()
    for name in COPIES:
        expect(page.locator(".findings")).to_contain_text(name)
        assert name in report
    expect(page.locator(".findings")).not_to_contain_text(".webp")

    press(page, "People", "Make the link")
    link = page.get_by_label("Link for playtesters").input_value()
    ada.visit(link)
    rules = ada.page.get_by_role("region", name="This variant’s rules")
    for name in COPIES:
        expect(rules).to_contain_text(name)
    start(ada, link, "Ada")
    ada.play_to_the_end("ascension")
    send(ada, "The Moat saved me")
    expect(page.get_by_role("article")).to_contain_text("The Moat saved me")
    expect(page.get_by_role("columnheader", name="20 games").first).to_be_visible()

    press(page, "Print")
    page.get_by_label("Print shop").check()
    shop = unzipped(downloaded(designer, designer.button("Download the zip")))
    rows = list(csv.DictReader(io.StringIO(shop.pop("counts.csv").decode("utf-8-sig"))))
    copies = {row["name"]: row["copies"] for row in rows}
    assert copies.items() >= {**COPIES, "Tower": "15"}.items()
    assert len(rows) == 16
    assert shop.keys() == {"back.png", *(row["file"] for row in rows)}
    assert {opened(png).size for png in shop.values()} == {(822, 1122)}
    sky = opened((EXAMPLE / "catapult.png").read_bytes()).convert("RGB").getpixel((40, 250))
    assert is_near(opened(shop["face-catapult.png"]).getpixel((120, 330)), sky)
