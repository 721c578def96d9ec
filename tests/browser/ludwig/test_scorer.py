"""The scorer page for the cardboard game."""

import json
import struct
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness.legibility import check_legible
from tests.browser.harness.tab import thorough

FOYER = {"name": "Foyer", "x": 0, "y": 0, "turns": 0}
SAUNA = {"name": "Sauna", "x": -4, "y": -2, "turns": 0}
CASTLE = {"tiles": [FOYER, SAUNA], "bonus_cards": ["utility"], "money": 12000}
# As the first release kept it, with a score of 13.
KEPT = (
    '{"tiles":[{"name":"Foyer","x":0,"y":0,"turns":0},'
    '{"name":"Dining Room","x":3,"y":0,"turns":0},{"name":"Pink Cabinet","x":7,"y":2,"turns":0},'
    '{"name":"Hallway","x":1,"y":3,"turns":1,"down":false}],'
    '"bonus_cards":["size_100"],"money":23000}'
)
SCORING = "**/questions/score"


def scorer(open_tab, hands="mouse", **settings):
    tab = open_tab(hands, **settings)
    tab.page.goto("/scorer")
    tab.page.locator("[data-total]").wait_for()
    return tab


def with_a_kept_castle(open_tab, hands="mouse"):
    tab = open_tab(hands)
    tab.page.goto("/about")
    tab.page.evaluate("text => localStorage['crenel.ludwig.scorer'] = text", KEPT)
    tab.page.goto("/scorer")
    has_total(tab, "13 points")
    return tab


def rows(tab, *names):
    expect(tab.page.locator("[data-row]")).to_have_count(len(names))
    assert [r.get_attribute("data-row") for r in tab.page.locator("[data-row]").all()] == [*names]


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
        tab.press(tab.button("Clear the board"))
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


def test_save_and_picture_wait_for_the_edits_on_their_way(open_tab):
    tab = with_a_kept_castle(open_tab, "touch")
    page, held, files = tab.page, [], []
    tab.press(page.locator("[data-page=bonus]"))
    page.route(SCORING, lambda route: held.append(route))
    page.on("download", lambda download: files.append(download))
    page.locator("[data-card=food]").tap()
    page.get_by_label("Marks left").fill("43000")
    # A phone's tap on a button need not take the focus from the field.
    page.locator("[data-tool=save]").dispatch_event("click")
    page.locator("[data-tool=picture]").tap()
    page.evaluate(
        """() => {
            const {fillText} = CanvasRenderingContext2D.prototype;
            window.written = [];
            CanvasRenderingContext2D.prototype.fillText = function (...all) {
                written.push(all[0]);
                fillText.apply(this, all);
            };
        }"""
    )
    with page.expect_download(lambda download: download.suggested_filename == "castle.png"):
        held[0].continue_()
        page.unroute(SCORING)
    has_total(tab, "18 points")
    assert page.evaluate("written[0]") == "18 points"
    file = json.loads(files[0].path().read_bytes())
    assert (file["money"], file["bonus_cards"]) == (43000, ["size_100", "food"])


def test_an_edit_that_the_server_never_hears_of_is_saved_and_kept(open_tab):
    tab = with_a_kept_castle(open_tab)
    page = tab.page
    tab.expect_error("ERR_FAILED")
    tab.press(page.locator("[data-page=bonus]"))
    page.route(SCORING, lambda route: route.abort())
    page.get_by_label("Marks left").fill("50000")
    has_total(tab, "Not scored yet")
    assert json.loads(saved(tab, "save").read_bytes())["money"] == 50000
    page.reload()
    tab.button("Try again").wait_for()
    page.unroute(SCORING)
    tab.press(tab.button("Try again"))
    has_total(tab, "16 points")


def test_a_sum_is_undone_whole_and_a_bad_one_is_not_counted(open_tab):
    tab = with_a_kept_castle(open_tab)
    tab.press(tab.page.locator("[data-page=bonus]"))
    field = tab.page.get_by_label("Marks left")
    field.clear()
    field.press_sequentially("70000")
    has_total(tab, "18 points")
    field.fill("-5")
    expect(tab.page.get_by_role("alert")).to_contain_text("The score still counts 70,000.")
    tab.press(tab.page.locator("[data-tool=undo]"))
    has_total(tab, "13 points")
    expect(field).to_have_value("23000")
    expect(tab.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("way", ["Replace", "Remove"])
def test_a_tile_in_the_middle_gives_way_to_another(open_tab, way):
    tab = with_a_kept_castle(open_tab, "touch")
    page = tab.page
    tab.press(page.locator("[data-page=score]"))
    tab.press(tab.button(f"{way} Dining Room"))
    if way == "Remove":
        has_total(tab, "Not a legal castle")
        tab.press(page.locator("[data-page=tiles]"))
    tab.press(page.locator("[data-room='French Gazebo']"))
    expect(page.locator("[data-later]")).to_have_count(2)
    tab.press(page.locator("[data-build]"))
    tab.press(page.locator("[data-page=score]"))
    rows(tab, "Foyer", "French Gazebo", "Pink Cabinet", "Hallway")
    expect(page.locator("[data-tile]")).to_have_count(4)
    check_legible(tab)


def test_a_tile_in_the_middle_is_moved_or_removed(open_tab):
    tab = with_a_kept_castle(open_tab)
    tab.press(tab.button("Move Pink Cabinet"))
    tab.press(tab.button("Turn"))
    tab.page.keyboard.press("Enter")
    assert json.loads(saved(tab, "save").read_bytes())["tiles"][2]["turns"] == 1
    has_total(tab, "13 points")
    tab.press(tab.button("Remove Pink Cabinet"))
    rows(tab, "Foyer", "Dining Room", "Hallway")
    has_total(tab, "3 points")


def test_new_and_open_ask_before_work_is_lost(open_tab):
    tab = with_a_kept_castle(open_tab, "touch")
    page = tab.page
    tab.press(page.locator("[data-tool=new]"))
    expect(page.get_by_role("dialog")).to_contain_text("not saved in a file")
    tab.check_accessible()
    tab.press(tab.button("Keep it"))
    open_file(tab, CASTLE)
    expect(page.get_by_role("dialog")).to_contain_text("Open mine.json?")
    has_total(tab, "13 points")
    with page.expect_download() as download:
        tab.press(tab.button("Save it first"))
    assert json.loads(download.value.path().read_bytes()) == json.loads(KEPT)
    has_total(tab, "6 points")

    page.reload()
    has_total(tab, "6 points")
    open_file(tab, json.loads(KEPT))
    has_total(tab, "13 points")


def test_two_tabs_each_keep_their_own_castle(open_tab):
    tab = with_a_kept_castle(open_tab)
    other = tab.context.new_page()
    other.goto("/scorer")
    other.locator("[data-tool=new]").click()
    other.get_by_role("button", name="Discard it").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("Another tab has a different castle")
    tab.page.reload()
    has_total(tab, "13 points")
    other.reload()
    expect(other.locator("[data-total]")).to_have_text("0 points")
