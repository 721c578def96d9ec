"""What the tests of cards' pictures share."""

import io
import zipfile

from PIL import Image

RED, BLUE = (200, 30, 30), (20, 60, 220)
DECK = (
    "name,does,copies,art\n"
    "Tower,,12,\nRoof,,3,\n"
    "Catapult,hit 1 each rival,2,catapult.png\n"
    "Spy,look a rival,3,\n"
)


def saved(image, form="PNG", **more):
    out = io.BytesIO()
    image.save(out, form, **more)
    return out.getvalue()


def picture(colour=RED, size=(60, 80), form="PNG", **more):
    return saved(Image.new("RGB", size, colour), form, **more)


def opened(data):
    return Image.open(io.BytesIO(data))


def is_near(pixel, colour):
    return all(abs(a - b) <= 8 for a, b in zip(pixel[:3], colour, strict=True))


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
