"""Puts cards on sheets. Each kind is stored once, however many copies show it."""

import io
from typing import Any, NamedTuple

from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from crenel.lab.printing.cards import HEIGHT
from crenel.lab.printing.lettering import POINT


class Placing(NamedTuple):
    """The card drawn on page `card` goes on `page`, with its top left corner at x and y, in mm."""

    page: int
    card: int
    x: float
    y: float
    scale: float = 1.0


def imposed(pdf: bytes, card_pages: int, placings: list[Placing]) -> bytes:
    """The document without its first `card_pages` pages, which appear where they are placed."""
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    pages: list[Any] = list(writer.pages)
    forms = DictionaryObject()
    for number, page in enumerate(pages[:card_pages], start=1):
        form = page["/Contents"]
        form[NameObject("/Subtype")] = NameObject("/Form")
        form[NameObject("/BBox")] = page.mediabox
        form[NameObject("/Resources")] = page.raw_get("/Resources")
        forms[NameObject(f"/Card{number}")] = form.indirect_reference
    for number, page in enumerate(pages[card_pages:], start=card_pages + 1):
        height = float(page.mediabox.height)
        orders = "".join(_order(each, height) for each in placings if each.page == number)
        content = ContentStream(None, writer)
        content.set_data(b"q\n" + page.get_contents().get_data() + b"\nQ\n" + orders.encode())
        page.replace_contents(content)
        page.compress_content_streams()
        resources = {**page["/Resources"], NameObject("/XObject"): forms}
        page[NameObject("/Resources")] = DictionaryObject(resources)
    for _ in range(card_pages):
        writer.remove_page(0)
    out = io.BytesIO()
    writer.write(out)
    return out.getvalue()


def _order(placing: Placing, page_height: float) -> str:
    _, card, x, y, scale = placing
    left, bottom = x / POINT, page_height - (y + HEIGHT * scale) / POINT
    return f"q {scale:.4f} 0 0 {scale:.4f} {left:.3f} {bottom:.3f} cm /Card{card} Do Q\n"
