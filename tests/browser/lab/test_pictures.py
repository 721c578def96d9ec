"""A designer's pictures, from the Lab page to an archive, a table and the shop's files."""

import json

from playwright.sync_api import expect

from crenel.util.zipping import zipped
from tests.browser.harness.legibility import check_legible
from tests.browser.lab.test_lab import downloaded
from tests.browser.lab.test_variants import SMALL_PHONE, choose, press, start
from tests.components.picturing import BLUE, RED, is_near, opened, picture, unzipped

OWN = "img[src^='/api/v1/pictures/']"
DECK = "name,effect,copies,art\nTower,tower,40,\nRoof,roof,3,\nCatapult,wrath,2,catapult.png\n"


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def pick(button, name, content):
    with button.page.expect_file_chooser() as dialog:
        button.click()
    dialog.value.set_files(file(name, content))


def expect_shown(place):
    expect(place.locator(OWN).first).to_have_js_property("naturalWidth", 60)


def test_pictures_go_from_the_lab_to_a_shop_and_by_archive_to_a_table(open_tab):
    tab = open_tab()
    page = tab.page
    tab.expect_error("status of 422")
    tab.visit("/lab/ascension")
    press(page, "Open")
    choose(page, DECK.encode())
    catapult, tower = (page.get_by_role("group", name=n, exact=True) for n in ("Catapult", "Tower"))
    expect(catapult).to_contain_text("catapult.png has not been added yet")
    pick(tab.button("Choose the pictures"), "Catapult.PNG", picture())
    expect_shown(catapult)

    add = tower.get_by_role("button", name="Add a picture")
    pick(add, "tower.png", b"not a picture")
    expect(tower.get_by_role("alert")).to_contain_text("tower.png: not a PNG")
    pick(add, "tower.jpg", picture(BLUE, form="JPEG"))
    expect_shown(tower)
    page.get_by_label("Name this variant").fill("Siege")
    page.reload()
    expect_shown(tower)
    tab.check_accessible()

    press(page, "Print")
    page.get_by_label("Print shop").check()
    page.get_by_label("825 × 1125").check()
    shop = unzipped(downloaded(tab, tab.button("Download the zip")))
    for name, colour in (("face-catapult.png", RED), ("face-tower.png", BLUE)):
        assert opened(shop[name]).size == (825, 1125)
        assert is_near(opened(shop[name]).getpixel((411, 500)), colour)
    expect(page.get_by_role("dialog")).to_contain_text("blurred on paper: Tower, Catapult")
    page.get_by_label("Tabletop Simulator").check()
    page.get_by_label("Where the sheets will be").fill("C:\\My decks")
    check_legible(tab, SMALL_PHONE)
    saved = json.loads(
        unzipped(downloaded(tab, tab.button("Download the zip")))["ascension-4p.json"]
    )
    face = saved["ObjectStates"][0]["CustomDeck"]["1"]["FaceURL"]
    assert face.startswith("file:///C:\\My decks\\sheet-1-")
    press(page, "Close", "Export")
    archive = downloaded(tab, page.get_by_role("button", name="ZIP"))
    tower.get_by_role("button", name="Remove the picture").click()
    expect(tower.locator(OWN)).to_have_count(0)

    files = unzipped(archive)
    assert {"art/tower.webp", "art/catapult.webp"} < files.keys()
    files["variant.json"] = json.dumps({"name": "Siege", "options": {"starting_hand": 9}}).encode()
    tab.visit("/new/ascension")
    choose(page, zipped(files), "siege.zip")
    expect(page.get_by_text("Variant: Siege")).to_be_visible()
    assert start(tab)["options"]["starting_hand"] == 9
    expect_shown(page.locator("[data-choice]").filter(has_text="Tower").first)


def test_pictures_are_chosen_with_the_sheet_and_a_lost_one_gives_way_to_the_usual_art(open_tab):
    tab = open_tab()
    page = tab.page
    tab.expect_error("status of 404")
    tab.visit("/new/ascension")
    deck = f"name,copies,art\nTower,20,{'0' * 32}.webp\nRoof,20,roof\n".encode()
    page.locator("input[type=file]").set_input_files(
        [file("roof.png", picture()), file("a.csv", deck)]
    )
    expect(page.get_by_text(f"usual art: {'0' * 32}.webp", exact=False)).not_to_contain_text("roof")
    tab.sit(
        "ascension",
        components=json.loads(page.evaluate("JSON.stringify(history.state.variant.components)")),
        options={"starting_hand": 12},
    )
    expect_shown(page)
    expect(page.locator("img[src*='00000000']")).to_have_count(0)
    expect(
        page.locator("[data-choice]").filter(has_text="Tower").first.locator("img")
    ).to_be_visible()
