"""The scorer page for the cardboard game."""

import json
import struct
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import thorough

FOYER = {"name": "Foyer", "x": 0, "y": 0, "turns": 0}
SAUNA = {"name": "Sauna", "x": -4, "y": -2, "turns": 0}
CASTLE = {"tiles": [FOYER, SAUNA], "bonus_cards": ["utility"], "money": 12000}


def scorer(open_tab, hands="mouse", **settings):
    tab = open_tab(hands, **settings)
    tab.page.goto("/scorer")
    tab.page.locator("[data-total]").wait_for()
    return tab


def open_file(tab, content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": data}
    tab.page.set_input_files("input[type=file]", file)


def saved(tab, tool):
    with tab.page.expect_download() as download:
        tab.press(tab.page.locator(f"[data-tool={tool}]"))
    return download.value.path()


def has_total(tab, text):
    expect(tab.page.locator("[data-total]")).to_have_text(text)


@pytest.mark.parametrize(("hands", "theme"), [("touch", "dark"), thorough("keys", "light")])
def test_a_castle_is_laid_out_kept_and_saved_for_the_command(open_tab, hands, theme):
    tab = scorer(open_tab, hands, theme=theme)
    page = tab.page
    for search, room in [("dining", "Dining Room"), ("pink 100", "Pink Cabinet")]:
        page.get_by_role("searchbox").fill(search)
        tab.press(page.locator(f"[data-room='{room}']"))
        tab.press(page.locator("[data-build]"))
    has_total(tab, "9 points")
    tab.press(page.locator("[data-page=bonus]"))
    tab.press(page.locator("[data-card=size_100]"))
    has_total(tab, "11 points")
    tab.check_accessible()
    page.reload()
    has_total(tab, "11 points")
    if hands == "touch":
        tab.press(page.locator("[data-page=score]"))
    expect(page.locator("[data-score]")).to_have_text(["0", "4", "5"])
    command = [sys.executable, "-m", "crenel", "score", saved(tab, "save"), "--json"]
    score = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    assert (score["tiles"], score["bonus_points"]) == ([0, 4, 5], 2)


def test_messy_files_read_like_clean_ones(open_tab):
    tab = scorer(open_tab)
    text = json.dumps(CASTLE, indent=2)
    far = [{**tile, "x": tile["x"] + 10**8} for tile in CASTLE["tiles"]]
    for content in [
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        text.encode("utf-16"),
        text.replace("Sauna", " SAUNA ").replace("utility", "Utility").encode(),
        {**CASTLE, "notes": "x" * 900_000},
        {**CASTLE, "tiles": far},
    ]:
        open_file(tab, content)
        has_total(tab, "6 points")
        assert json.loads(saved(tab, "save").read_bytes()) == CASTLE
        tab.press(tab.page.locator("[data-tool=new]"))
        has_total(tab, "0 points")


def test_a_bad_file_is_explained_and_loses_nothing(open_tab):
    tab = scorer(open_tab)
    tab.expect_error("status of 4")
    open_file(tab, CASTLE)
    has_total(tab, "6 points")
    for content, cause in [
        (b'{"tiles": [', "It is not JSON"),
        (b" " * (1024 * 1024 + 1), "limit of 1,024 kB"),
        ([FOYER], "needs a list called"),
        ({"tiles": [FOYER, {**SAUNA, "name": "<b>Moat</b>"}]}, "was. tiles 2: unknown tile '<b>"),
        ({"tiles": [FOYER, {**SAUNA, "turns": 4}]}, "turns"),
        ({"tiles": [FOYER] * 301}, "300"),
    ]:
        open_file(tab, content)
        expect(tab.page.get_by_role("alert")).to_contain_text(cause)
    tab.page.reload()
    has_total(tab, "6 points")


def test_an_illegal_tile_is_shown_and_can_be_moved_or_removed(open_tab):
    tab = scorer(open_tab)
    page = tab.page
    open_file(tab, {"tiles": [FOYER, {**SAUNA, "x": -2}]})
    expect(page.locator("[data-caption]")).to_have_text("Tile 2, Sauna: It overlaps another tile.")
    expect(page.locator("[data-illegal]")).to_be_visible()
    tab.check_accessible()
    tab.press(page.get_by_role("button", name="Move Sauna", exact=True))
    tab.press(page.locator("[data-build]"))
    has_total(tab, "3 points")
    tab.press(page.get_by_role("button", name="Remove Sauna"))
    has_total(tab, "0 points")
    tab.press(page.locator("[data-tool=undo]"))
    has_total(tab, "3 points")


def test_the_picture_shows_the_rooms(open_tab):
    tab = scorer(open_tab)
    open_file(tab, CASTLE)
    has_total(tab, "6 points")
    png = saved(tab, "picture").read_bytes()
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == (1360, 768)
    teal = tab.page.evaluate(
        """async bytes => {
            const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
            const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
            pen.drawImage(image, 0, 0);
            const {data} = pen.getImageData(0, 0, image.width, image.height);
            return data.filter((red, at) => at % 4 === 0 && data[at + 1] > red + 20).length;
        }""",
        list(png),
    )
    # The Sauna covers 12 cells of 88 pixels square; walls and its label take some.
    assert 0.6 < teal / (12 * 88**2) < 1
