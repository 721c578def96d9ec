"""The printables, as a PDF reader sees them."""

import io
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np
import pypdf
import pypdfium2 as pdfium
import pytest

import crenel
from crenel.core.print_order import Order
from crenel.games.ascension.components.language import TARGETS_OF
from crenel.lab.printing import cards as colours
from crenel.lab.printing import formats
from crenel.lab.printing.deck import printables
from crenel.lab.printing.job import PrintJob

MM = 72 / 25.4
CLIENT = Path(__file__).parents[2] / "web/src/games/ascension"


def deck_of(*cards):
    """A Tower of height 4 and a Roof, then these."""
    rows = [{"name": "Tower", "effect": "tower", "strength": 4}, {"name": "Roof", "effect": "roof"}]
    copies = {"copies_2p": 1, "copies_3p": 1, "copies_4p": 1}
    components = {"format": 1, "game": "ascension", "cards": [copies | r for r in [*rows, *cards]]}
    return crenel.load("ascension", components=components, starting_hand=0)


@cache
def printed(game, **order):
    return printables(game, Order(**order))


def places(page):
    """Each card's left, top, width and height in mm, as it is drawn."""
    found = []
    for card in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_FORM], max_depth=1):
        ground = next(page.get_objects(max_depth=1, form=card))
        left, bottom, right, top = card.get_matrix().on_rect(*ground.get_bounds())
        box = left, page.get_height() - top, right - left, top - bottom
        found.append(tuple(round(each / MM, 1) for each in box))
    return found


def text_in(page, place, inset=0.0):
    left, top, width, height = place
    top = page.get_height() / MM - top
    box = left + inset, top - height + inset, left + width - inset, top - inset
    return "".join(page.get_textpage().get_text_bounded(*(side * MM for side in box)).split())


def card_texts(pdf):
    return [text_in(page, place) for page in pdfium.PdfDocument(pdf) for place in places(page)]


def darkness(page):
    return 1 - np.asarray(page.render(0.5, grayscale=True).to_pil()).mean() / 255


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_deck_has_the_right_copies(players):
    game = crenel.load("ascension", players)
    names = {
        "".join(card["name"].replace("'", "’").split()): card[f"copies_{players}p"]
        for card in game.components["cards"]
    }
    texts = card_texts(printed(game, rules=False))
    named = [next(n for n in names if text.startswith(n) or text.endswith(n)) for text in texts]
    assert Counter(named) == Counter(names)


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_cards_are_63_by_88_with_crop_marks_and_backs_behind_them(paper, size):
    game = deck_of({"name": "Thief", "effect": "thief", "copies_2p": 9})
    pages = list(pdfium.PdfDocument(printed(game, paper=paper, backs=True, rules=False)))
    assert [len(places(page)) for page in pages] == [9, 9, 2, 2]
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert [side / MM for side in front.get_size()] == pytest.approx(size, abs=0.01)
        assert {place[2:] for place in places(front) + places(back)} == {(63, 88)}
        turned = [(size[0] - x - width, y) for x, y, width, _ in places(back)]
        assert np.allclose(turned, [place[:2] for place in places(front)], atol=0.11)
    ink = np.asarray(pages[0].render(10 / MM, grayscale=True).to_pil()) < 200
    left, top, _, _ = places(pages[0])[0]
    for line, start, step in (
        (ink[int(top - 3) * 10], left, 63),
        (ink[:, int(left - 3) * 10], top, 88),
    ):
        marks = np.flatnonzero(line[1:] & ~line[:-1]) / 10
        assert marks == pytest.approx([start + n * step for n in range(4)], abs=0.35)


def test_japanese_is_printed_with_every_font_embedded():
    pdf = printed(deck_of({"name": "Ninja", "effect": "thief"}), language="ja")
    pages = pdfium.PdfDocument(pdf)
    tower, _, ninja = (text_in(pages[0], place) for place in places(pages[0]))
    assert "塔" in tower
    assert "城の高さを4上げる。" in tower
    assert "Ninja" in ninja
    assert "手番の流れ" in pages[1].get_textpage().get_text_bounded()
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    fonts = [font for page in reader.pages for font in page["/Resources"]["/Font"].values()]
    assert len(fonts) >= 4
    for font in fonts:
        descriptor = font["/DescendantFonts"][0]["/FontDescriptor"]
        assert descriptor.keys() & {"/FontFile2", "/FontFile3"}


def test_a_designers_words_are_whole_and_inside_the_border():
    words = [
        ("W" * 40, "W" * 300),
        ("鬱" * 40, "龍が城を焼き払う。" * 33),
        ("<b>Łódź</b> **of** {nb} (\\)", "{strength} ) Tj --x-- [a](b) &amp;"),
        ("Poem", "a\n" * 149 + "z"),
    ]
    game = deck_of(*({"name": name, "effect": "wrath", "text": text} for name, text in words))
    page = pdfium.PdfDocument(printed(game, rules=False))[0]
    for (name, text), place in zip(words, places(page)[2:], strict=True):
        left, top, width, height = place
        assert text_in(page, (left, top, width, 20), 3) == "".join(name.split())
        assert "".join(text.split()) in text_in(page, (left, top + 30, width, height - 30), 3)


def printed_with_notes(*names):
    game = deck_of(*({"name": name, "effect": "wrath", "text": f"{name}!"} for name in names))
    files, notes = formats.printed(game, Order(rules=False), {})
    return card_texts(files[formats.PDF])[2:], {note.code: note.items for note in notes}


def test_greek_cyrillic_and_symbols_are_printed():
    names = ["Καταπέλτης", "Їжак і ґанок", "Lâu đài thiếu", "⚔ ♥ ★ ⚀ → ♜", "🐉 🏰 🛡"]
    texts, notes = printed_with_notes(*names)
    assert notes == {}
    for name, text in zip(names, texts, strict=True):
        assert text.count("".join(name.split())) == 2


def test_a_character_that_cannot_be_set_is_a_box_and_is_named():
    texts, notes = printed_with_notes("Naga ก", "Golem א")
    assert ["Naga□!" in texts[0], "Golem□!" in texts[1]] == [True, True]
    assert notes == {"characters_missing": ["ก (U+0E01)", "א (U+05D0)"]}


def test_a_new_card_has_its_words_and_its_verbs_emblem():
    steps = {verb: {"does": f"{verb} 1 {targets[0]}"} for verb, targets in TARGETS_OF.items()}
    steps["blast"] = {"does": "hit 1 attacker", "when": "destroyed"}
    game = deck_of(*({"name": f"New {verb}", **row} for verb, row in steps.items()))
    job = PrintJob(game, Order(ink_saving=True), {})
    assert [card.drawing for card in job.cards[2:]] == [f"emblems/{verb}" for verb in steps]
    assert len({image.crop((0, 20, 63, 60)).tobytes() for image in job.images(63, 88)}) == 16
    assert "Draw 1 card." in [card.text for card in job.cards]


def test_saving_ink_takes_under_half():
    game = crenel.load("ascension")
    full, saving = (
        sum(map(darkness, pdfium.PdfDocument(printed(game, rules=False, **order))))
        for order in ({}, {"ink_saving": True})
    )
    assert 0 < saving < full / 2


def test_the_tables_colours_and_families_are_the_printers():
    theme = (CLIENT / "art/theme.css").read_text(encoding="utf-8")
    inks = dict(re.findall(r"--(\w+): (#\w+);", theme))
    stock = re.findall(
        r"(\w+): \['(\w+)', ", (CLIENT / "words/names.ts").read_text(encoding="utf-8")
    )
    cards = PrintJob(crenel.load("ascension", 4), Order(), {}).cards
    assert dict(stock) == {card.drawing: card.family for card in cards}
    assert {family: inks[family] for _, family in stock} == colours.FAMILY_COLOURS
    assert inks["paper"] == colours.PAPER


def test_the_command_prints_a_variant_with_its_rules(tmp_path):
    def command(*arguments):
        line = [sys.executable, "-m", "crenel", "print", *arguments, "--out", "out/deck.pdf"]
        return subprocess.run(line, capture_output=True, cwd=tmp_path, encoding="utf-8")

    (tmp_path / "deck.csv").write_text("name,id,copies_4p\nKeep,tower,7\nRoof,roof,1\n", "utf-8")
    done = command("ascension", "--components", "deck.csv", "--option", "starting_hand=1")
    assert done.returncode == 0, done.stderr
    sheet, *rules = pdfium.PdfDocument((tmp_path / "out/deck.pdf").read_bytes())
    assert len(places(sheet)) == 8
    text = " ".join(" ".join(page.get_textpage().get_text_bounded().split()) for page in rules)
    for words in ("This deck is a variant", "Your turn", "Keep ×7", "a hand of 1."):
        assert words in text
    refused = command("ludwig")
    assert refused.returncode == 2
    assert refused.stderr == "crenel: only ascension can be printed, not ludwig\n"
