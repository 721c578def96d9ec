"""The table's drawings and designers' pictures, in full colour or with only a pale wash."""

import io
import re
from xml.etree import ElementTree

from PIL import Image, ImageOps

from crenel.lab.printing.lettering import INK
from crenel.util.assets import ASSETS

WASH = 0.22  # how much of a figure's colour is left
BACKDROP_WASH = 0.06
PICTURE_WASH = 0.35  # it has no outlines to hold it together
FOCUS = 0.5, 0.4  # faces are above the middle


def drawing(game: str, name: str, ink_saving: bool) -> bytes:
    svg = (ASSETS / "art" / game / f"{name}.svg").read_bytes()
    if not ink_saving:
        return svg
    root = ElementTree.fromstring(svg)
    for shape in root.iter():
        _lighten(shape)
    lightened: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return lightened


def picture(stored: bytes, shape: float, paper: str, ink_saving: bool) -> bytes:
    """The middle of a stored picture, `shape` times as high as wide, as a JPEG for the PDF."""
    image = Image.open(io.BytesIO(stored), formats=["WEBP"]).convert("RGBA")
    width = min(image.width, image.height / shape)
    image = ImageOps.fit(
        image, (max(1, round(width)), max(1, round(width * shape))), centering=FOCUS
    )
    ground = Image.new("RGBA", image.size, paper)
    image = Image.alpha_composite(ground, image)
    if ink_saving:
        image = Image.blend(ground, image, PICTURE_WASH)
    out = io.BytesIO()
    image.convert("RGB").save(out, "JPEG", quality=95, subsampling="4:4:4")
    return out.getvalue()


def short_side(stored: bytes) -> int:
    return min(Image.open(io.BytesIO(stored), formats=["WEBP"]).size)


def _lighten(shape: ElementTree.Element) -> None:
    fill, stroke = shape.get("fill", "none"), shape.get("stroke", INK)
    if fill not in ("none", INK):
        # Skies and grounds start at the picture's left edge, and have no outline.
        sky = stroke == "none" and re.match(r"M-?0[ ,]", shape.get("d", "")) is not None
        strength = 0 if sky else BACKDROP_WASH if stroke == "none" else WASH
        shape.set("fill", _washed(fill, strength))
    if stroke not in ("none", INK):
        shape.set("stroke", _washed(stroke, 2 * WASH))


def _washed(colour: str, strength: float) -> str:
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    return "#" + bytes(round(255 - (255 - part) * strength) for part in bytes.fromhex(digits)).hex()


def png(image: Image.Image, dpi: int) -> bytes:
    out = io.BytesIO()
    image.save(out, "PNG", dpi=(dpi, dpi), compress_level=4)
    return out.getvalue()
