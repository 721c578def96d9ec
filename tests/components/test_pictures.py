"""Designers' pictures: how each is encoded again, and which file a name means."""

import struct
import zlib
from random import Random

import pytest
from PIL import Image, ImageCms

import crenel
from crenel.components import pictures
from crenel.components.archives import ARCHIVE_LIMIT
from crenel.components.art import matched
from crenel.components.bundling import pictures_with
from crenel.components.pictures import encoded
from crenel.games.ascension.components.schema import KIND_LIMIT
from tests.components.designing import column, notes_of, reading, workbook
from tests.components.picturing import BLUE, DECK, RED, is_near, opened, picture, saved


def stored(data):
    return opened(encoded(data, "x"))


def claiming(width, height):
    """A PNG whose header says that it has this size."""
    data = picture()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("mode", "form"),
    [("RGB", "WEBP"), ("RGB", "JPEG"), ("CMYK", "JPEG"), ("P", "PNG"), ("RGBA", "PNG")],
)
def test_every_kind_becomes_webp_of_the_same_colour(mode, form):
    image = Image.new("RGB", (60, 80), RED)
    result = stored(saved(image.quantize() if mode == "P" else image.convert(mode), form))
    assert (result.format, result.size) == ("WEBP", (60, 80))
    assert is_near(result.getpixel((30, 40)), RED)


def test_sixteen_bit_grey_is_not_clipped_and_transparency_stays():
    assert is_near(stored(saved(Image.new("I;16", (8, 8), 0x8000))).getpixel((4, 4)), [128] * 3)
    assert stored(saved(Image.new("LA", (8, 8), (90, 0)))).getpixel((4, 4))[3] == 0


def test_a_photo_is_turned_upright_and_loses_all_but_its_pixels():
    image, exif = Image.new("RGB", (80, 60), RED), Image.Exif()
    image.paste(BLUE, (0, 0, 40, 60))
    exif[0x0112], exif[0x010E] = 6, "my home address"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = encoded(saved(image, "JPEG", exif=exif, icc_profile=profile) + b"<script>", "x")
    assert opened(data).size == (60, 80)
    assert is_near(opened(data).getpixel((30, 10)), BLUE)
    assert [mark for mark in (b"home", b"script", b"ICCP", b"EXIF") if mark in data] == []


@pytest.mark.parametrize(
    ("size", "result"), [((2000, 2400), (960, 1152)), ((3000, 100), (150, 100)), ((1, 1), (1, 1))]
)
def test_a_picture_is_shrunk_and_cropped_but_never_enlarged(size, result):
    assert stored(picture(size=size, form="JPEG")).size == result


def test_even_noise_is_small_enough_for_a_full_decks_archive():
    noise = Image.frombytes("RGBA", (500, 600), Random(0).randbytes(500 * 600 * 4))
    assert len(encoded(saved(noise), "x")) <= pictures.STORED_LIMIT
    assert KIND_LIMIT * pictures.STORED_LIMIT + 256 * 1024 < ARCHIVE_LIMIT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a PNG, JPEG or WebP"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a PNG, JPEG or WebP"),
        (picture(form="GIF"), "not a PNG, JPEG or WebP"),
        (picture(size=(600, 800))[:200], "damaged or cut short"),
        (claiming(5001, 5000), "more megapixels than the limit of 64 for JPEG, 25 for PNG"),
        (claiming(2**30, 2**30), "more megapixels"),
        (picture() + bytes(pictures.FILE_LIMIT), "larger than the limit of 10 MB"),
    ],
    ids=range(7),
)
def test_what_is_no_picture_or_too_large_is_refused_by_name(data, cause):
    with pytest.raises(crenel.BadComponents, match=f"^moat.png: .*{cause}"):
        encoded(data, "moat.png")


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("moat.png", "moat.png"),
        ("MOAT.PNG", "moat.png"),
        ("old\\moat.png", "deck/old/moat.png"),
        ("C:\\Users\\me\\art\\Spy.jpg", "art/spy.JPG"),
        ("spy", "art/spy.JPG"),
        ("caf\u00e9.png", "cafe\u0301.png"),
        ("keep.png", None),
        (".", None),
    ],
)
def test_a_name_finds_its_file(name, file):
    files = ["deck/old/moat.png", "moat.png", "art/spy.JPG", "cafe\u0301.png"]
    assert matched([name], files).get(name) == file


def test_pictures_are_found_beside_the_file_and_never_above_it(tmp_path):
    for file in ("deck/a.png", "deck/art/b.png", "deck/new/c.png", "secret.png"):
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_bytes(picture())
    names = ["a.png", "b", "new\\c.png", "../secret.png", str(tmp_path / "secret.png")]
    found = pictures_with(tmp_path / "deck/deck.csv", {"cards": [{"art": name} for name in names]})
    assert list(found) == names[:3]


def test_the_column_is_read_as_typed_and_only_its_card_has_the_key():
    read = reading(DECK.replace("art", "Image").replace("catapult.png", "Art/Big rock-2.png"))
    assert [card.get("art") for card in read.components["cards"]] == [
        *(None, None, "Art/Big rock-2.png", None)
    ]
    assert notes_of(read) == {"columns_assumed": ["Image → art"]}


def test_columns_of_a_designers_own_still_pass():
    read = reading("name,copies,Part,Art,Image\nTower,9,a,-,b\nRoof,2,b,none,c\n")
    assert "art" not in read.components["cards"][0] | read.components["cards"][1]
    assert notes_of(read)["columns_ignored"] == ["Part", "Image"]
    # As a picture that Excel keeps in a cell reads.
    book = workbook({"Deck": "name,copies,art\nTower,9,#VALUE!\nRoof,2,"})
    read = reading(book, name="deck.xlsx")
    assert column(read, "name") == ["Tower", "Roof"]
    assert notes_of(read)["cells_ignored"] == ["C2 (#VALUE!)"]
