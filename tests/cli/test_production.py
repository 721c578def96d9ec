"""From a spreadsheet and its pictures to an archive, a shop's files and Tabletop Simulator's."""

import csv
import json
import sys
from collections import Counter
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageColor

from crenel.cli import main
from crenel.lab.printing.cards import BACK, PAPER
from tests.components.picturing import DECK, RED, is_near, picture, unzipped

PRINT = "print ascension --components deck.csv"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("deck.csv").write_text(DECK, "utf-8")
    Path("catapult.png").write_bytes(picture())

    def command(line, status=0):
        monkeypatch.setattr(sys, "argv", ["crenel", *line.split()])
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capsys.readouterr()
        assert (ending.value.code or 0) == status, err
        return err + out

    return command


@pytest.mark.parametrize(("flag", "size"), [("", (822, 1122)), ("--size 825x1125", (825, 1125))])
def test_a_shop_gets_each_face_with_bleed_and_the_counts(run, flag, size):
    said = run(f"{PRINT} --format cards --out shop {flag}")
    assert "blurred on paper; 700 by 760 px is enough: Catapult\n" in said
    rows = list(csv.DictReader(Path("shop/counts.csv").read_text("utf-8-sig").splitlines()))
    counts = {row["name"]: int(row["copies"]) for row in rows}
    assert counts == {"Tower": 12, "Roof": 3, "Catapult": 2, "Spy": 3}
    files = {row["file"]: PAPER for row in rows} | {rows[0]["back"]: BACK}
    assert {each.name for each in Path("shop").iterdir()} == {*files, "counts.csv"}
    for name, paper in files.items():
        image = Image.open(f"shop/{name}")
        assert (image.format, image.mode, image.size) == ("PNG", "RGB", size)
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        plain = Image.new("RGB", size, ImageColor.getrgb(paper))
        left, top, right, bottom = ImageChops.difference(image, plain).getbbox()
        assert min(left, top, size[0] - right, size[1] - bottom) >= 71
    assert is_near(Image.open("shop/face-catapult.png").getpixel((411, 500)), RED)


def test_a_cut_cards_face_and_a_missing_picture_are_told(run):
    Path("shop").mkdir()
    Path("shop/face-moat.png").write_bytes(b"")
    Path("catapult.png").unlink()
    said = run(f"{PRINT} --format cards --out shop")
    assert "shop also holds face-moat.png" in said
    assert "not found, whose cards get the usual art: catapult.png" in said


def test_tabletop_simulator_gets_every_copy_from_sheets_within_its_limits(run, tmp_path):
    more = "".join(f"[b]Card {n},draw 1,1,\n" for n in range(19))
    Path("deck.csv").write_text(DECK + more + "Last,draw 1,2,catapult.png\n", "utf-8")
    run(f"{PRINT} --format tts --out tts")
    (deck,) = json.loads(Path("tts/ascension-4p.json").read_bytes())["ObjectStates"]
    cards = deck["ContainedObjects"]
    assert deck["DeckIDs"] == [card["CardID"] for card in cards]
    names = Counter(card["Nickname"] for card in cards)
    assert (len(cards), names["Tower"], names["(b)Card 0"]) == (41, 12, 1)
    assert list(deck["CustomDeck"]) == ["1", "2"]
    pictured = set()
    for card in {card["CardID"]: card for card in cards}.values():
        number, place = divmod(card["CardID"], 100)
        entry = deck["CustomDeck"][str(number)]
        assert card["CustomDeck"] == {str(number): entry}
        across, down = entry["NumWidth"], entry["NumHeight"]
        assert (2 <= across <= 10, 2 <= down <= 7, place < across * down - 1) == (True,) * 3
        face, back = (Path(entry[key].removeprefix("file:///")) for key in ("FaceURL", "BackURL"))
        assert face.parent == back.parent == (tmp_path / "tts").resolve()
        assert back.is_file()
        if place in (0, 2, 22):
            sheet = Image.open(face)
            assert max(sheet.size) <= 4096
            assert sheet.width / across / (sheet.height / down) == pytest.approx(63 / 88)
            x, y = (place % across + 0.5) / across, (place // across + 0.4) / down
            if is_near(sheet.getpixel((int(x * sheet.width), int(y * sheet.height))), RED):
                pictured.add(card["Nickname"])
    assert pictured == {"Catapult", "Last"}


def test_a_zip_for_tabletop_simulator_names_where_its_sheets_will_be(run):
    assert "needs --location" in run(f"{PRINT} --format tts --out tts.zip", 2)
    run(f"{PRINT} --format tts --out tts.zip --location https://example.org/cards")
    files = unzipped(Path("tts.zip").read_bytes())
    entry = json.loads(files["ascension-4p.json"])["ObjectStates"][0]["CustomDeck"]["1"]
    assert entry["FaceURL"].removeprefix("https://example.org/cards/") in files


def test_an_archive_prints_alone_with_its_picture_and_options(run):
    run("components ascension --components deck.csv --option starting_hand=1 --out siege.zip")
    files = unzipped(Path("siege.zip").read_bytes())
    assert list(files) == ["variant.json", "components.toml", "art/catapult.webp"]
    assert json.loads(files["variant.json"])["name"] == "siege"
    for source in ("deck.csv", "catapult.png"):
        Path(source).unlink()
    run("print ascension --components siege.zip --out deck.pdf")
    pages = pdfium.PdfDocument("deck.pdf")
    text = " ".join(" ".join(page.get_textpage().get_text_bounded().split()) for page in pages)
    assert "a hand of 1." in text
    assert "each rival" in text
    colours = pages[1].render(0.3).to_pil().getcolors(10**6)
    assert sum(count for count, colour in colours if is_near(colour, RED)) > 3000
    assert 'art = "art/catapult.webp"' in run("components ascension --components siege.zip")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{PRINT} --out deck.png", "name it deck.pdf, or for PNGs give --format cards"),
        (f"{PRINT} --format cards --out deck.PDF", "a folder or a .zip"),
        ("components ascension --format zip", "needs --out"),
        ("components ascension --format csv --out deck.zip", "should end in .csv"),
        ("components ascension --out deck.xlsx", "should end in .toml, .csv or .zip"),
        ("components ascension --components deck.csv --out deck.csv", "replace the components"),
        ("components ascension --option hand_limit=99 --out a.zip", "from 0 to 30"),
    ],
)
def test_a_refused_command_writes_nothing(run, line, cause):
    assert cause in run(line, 2)
    assert {each.name for each in Path().iterdir()} == {"deck.csv", "catapult.png"}
    assert Path("deck.csv").read_text("utf-8") == DECK


def test_a_designers_own_picture_is_never_written_over(run):
    Path("catapult.png").rename("back.png")
    Path("deck.csv").write_text(DECK.replace("catapult.png", "back.png"), "utf-8")
    assert "replace the picture in back.png" in run(f"{PRINT} --format cards --out .", 2)
    assert Path("back.png").read_bytes() == picture()
