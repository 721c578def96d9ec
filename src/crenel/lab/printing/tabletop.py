"""Tabletop Simulator's files: sheets of faces, the back, and a saved object with its thumbnail."""

import json
import math
import re
from hashlib import sha256

from PIL import Image, ImageOps

from crenel.lab.printing.art import png
from crenel.lab.printing.job import PrintJob
from crenel.util.json_data import JsonObject

# It takes up to 10 by 7 cards on 4,096 px, but text stays sharp only with fewer.
ACROSS, DOWN = 6, 4
CELL, DPI = (630, 880), 254
FACES_ON_A_SHEET = ACROSS * DOWN - 1
THUMBNAIL = 256, 256
FACE_DOWN = {
    "posX": 0,
    "posY": 1,
    "posZ": 0,
    "rotX": 0,
    "rotY": 180,
    "rotZ": 180,
    "scaleX": 1,
    "scaleY": 1,
    "scaleZ": 1,
}


def tabletop_files(job: PrintJob) -> dict[str, bytes]:
    *faces, back = job.images(*CELL)
    files: dict[str, bytes] = {}

    def address(stem: str, image: Image.Image) -> str:
        # It caches a picture by its address for good, so a changed one needs a new name.
        content = png(image, DPI)
        files[name := f"{stem}-{sha256(content).hexdigest()[:8]}.png"] = content
        return _folder(job.order.location) + name

    back_address, sheets, cards = address("back", back), {}, []
    for number, start in enumerate(range(0, len(faces), FACES_ON_A_SHEET), start=1):
        held = slice(start, start + FACES_ON_A_SHEET)
        sheet = _sheet(faces[held], back)
        sheets[str(number)] = entry = {
            "FaceURL": address(f"sheet-{number}", sheet),
            "BackURL": back_address,
            "NumWidth": sheet.width // CELL[0],
            "NumHeight": sheet.height // CELL[1],
            "BackIsHidden": True,
            "UniqueBack": False,
            "Type": 0,  # rounded corners
        }
        for place, card in enumerate(job.cards[held]):
            own = {"CardID": 100 * number + place, "CustomDeck": {str(number): entry}}
            cards += [_object("Card", card.name, card.text) | own | {"Hands": True}] * card.copies
    title = job.words(f"{job.game.id}.title")
    deck = _object("DeckCustom", title, "") | {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    saved = json.dumps({"SaveName": title, "ObjectStates": [deck]}, indent=1)
    stem = f"{job.game.id}-{job.game.players}p"
    thumbnail = ImageOps.pad(back, THUMBNAIL, color=job.painter.back_paper)
    return {f"{stem}.json": saved.encode(), f"{stem}.png": png(thumbnail, DPI), **files}


def _sheet(faces: list[Image.Image], back: Image.Image) -> Image.Image:
    """For its own import dialog, which starts at 2 by 2 and hides a card with the last place."""
    places = len(faces) + 1
    down = max(2, math.ceil(places / ACROSS))
    across = max(2, math.ceil(places / down))
    sheet = Image.new("RGB", (across * CELL[0], down * CELL[1]), "white")
    for place, image in (*enumerate(faces), (across * down - 1, back)):
        sheet.paste(image, (place % across * CELL[0], place // across * CELL[1]))
    return sheet


def _object(kind: str, name: str, text: str) -> JsonObject:
    return {
        "Name": kind,
        "Transform": FACE_DOWN,
        "Nickname": _plain(name),
        "Description": _plain(text),
        "HideWhenFaceDown": True,
    }


def _plain(text: str) -> str:
    """Its tooltips take `[b]` and `[ff0000]` for markup."""
    return text.replace("[", "(").replace("]", ")")


def _folder(location: str) -> str:
    """It wants a path as it is written, with nothing escaped."""
    if not (location := location.strip(' "')):
        return ""
    if not re.match(r"[a-zA-Z]{2,}://", location):
        location = f"file:///{location}"
    return location.rstrip("/\\") + ("\\" if "\\" in location else "/")
