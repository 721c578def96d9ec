"""The table's pictures, in full colour or as line drawings with a pale wash."""

import re
from xml.etree import ElementTree

from crenel.lab.printing.lettering import INK
from crenel.util.assets import ASSETS

WASH = 0.22  # how much of a figure's colour is left
BACKDROP_WASH = 0.06


def picture(game: str, name: str, ink_saving: bool) -> bytes:
    svg = (ASSETS / "art" / game / f"{name}.svg").read_bytes()
    if not ink_saving:
        return svg
    root = ElementTree.fromstring(svg)
    for shape in root.iter():
        _lighten(shape)
    lightened: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return lightened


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
