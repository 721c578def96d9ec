"""Draws one card on a page of its own, as the table draws it."""

import io
import re
from collections.abc import Iterator, Mapping
from typing import Any

from fpdf.enums import Corner

from crenel.lab.printing.art import drawing, picture
from crenel.lab.printing.lettering import INK, SOFT_INK, Block, Lettering, Span
from crenel.lab.printing.words import Card

WIDTH, HEIGHT = 63.0, 88.0  # mm, as are the rest
BORDER = 3.0  # what a cut may miss by
WINDOW = WIDTH - 2 * BORDER
PADDING = 2.0
LEAST_PANEL, MOST_PANEL = 23.0, 50.0
MOST_NAME = 12.0
PAPER, BACK, WHITE, CUT_LINE = "#fbf1d8", "#1f3a5f", "#ffffff", "#c9bda3"
STRUCTURE, DEFENCE, ACTION = "#27476e", "#2f6247", "#a22d20"
FAMILY_COLOURS = {"structure": STRUCTURE, "defence": DEFENCE, "action": ACTION}


class CardPainter:
    def __init__(
        self, lettering: Lettering, game: str, ink_saving: bool, pictures: Mapping[str, bytes]
    ) -> None:
        self._lettering, self._pdf = lettering, lettering.pdf
        self._game, self._ink_saving, self._pictures = game, ink_saving, pictures
        # What surrounds a sheet's cards, so that a cut a little astray leaves no white edge.
        self.paper, self.back_paper = (WHITE, WHITE) if ink_saving else (PAPER, BACK)

    def face(self, card: Card, cut_line: bool = True) -> int:
        """Returns the page's number, as `back` does."""
        pdf, family = self._pdf, FAMILY_COLOURS[card.family]
        self._start(self.paper)
        text, note, top = self._wording(card)
        if stored := self._pictures.get(card.art):
            self._picture(stored, top - BORDER)
        else:
            self._drawing(card.drawing, top)
        self._panel(text, note, top, family)
        self._name(card, family)
        if cut_line:
            with pdf.local_context(draw_color=CUT_LINE, line_width=0.15):
                pdf.rect(0, 0, WIDTH, HEIGHT)
        return pdf.page

    def back(self) -> int:
        self._start(self.back_paper)
        self._drawing("back", HEIGHT)
        return self._pdf.page

    def _start(self, paper: str) -> None:
        self._pdf.add_page(format=(WIDTH, HEIGHT))
        with self._pdf.local_context(fill_color=paper):
            self._pdf.rect(0, 0, WIDTH, HEIGHT, "F")

    def _drawing(self, name: str, panel: float) -> None:
        """It rises by half of what a tall panel covers, so that its subject stays in sight."""
        pdf, height = self._pdf, WINDOW * HEIGHT / WIDTH
        top = (HEIGHT - height) / 2 if name == "back" else BORDER
        rise = max(0, HEIGHT - LEAST_PANEL - panel) / 2
        with pdf.rect_clip(BORDER, top, WINDOW, height):
            svg = io.BytesIO(drawing(self._game, name, self._ink_saving))
            pdf.image(svg, BORDER, top - rise, WINDOW, height)

    def _picture(self, stored: bytes, height: float) -> None:
        jpeg = picture(stored, height / WINDOW, self.paper, self._ink_saving)
        self._pdf.image(io.BytesIO(jpeg), BORDER, BORDER, WINDOW, height)

    def _name(self, card: Card, family: str) -> None:
        pdf, room = self._pdf, WIDTH - 2 * BORDER - 2 * PADDING - 1
        name = Span(card.name, "display", family if self._ink_saving else PAPER)
        for size in _falling(15, 6):
            block = self._lettering.balanced(name, size, room, 1.15)
            if len(block.lines) == 1 or (size <= 11 and block.height <= MOST_NAME):
                break
        width, height = block.width + 2 * PADDING + 1, block.height + 2.6
        fill = WHITE if self._ink_saving else family
        with pdf.local_context(fill_color=fill, draw_color=family, line_width=0.4):
            corner: Any = (Corner.BOTTOM_LEFT,)  # fpdf2 names its corners as in a mirror
            pdf.rect(BORDER, BORDER, width, height, "DF", round_corners=corner, corner_radius=2.5)
        self._lettering.draw(block, BORDER + PADDING + 0.3, BORDER + 1.2)

    def _wording(self, card: Card) -> tuple[Block, Block, float]:
        """The text, the note, and the top of the panel that holds them."""
        room = WINDOW - PADDING
        note = self._lettering.balanced(Span(card.note, colour=SOFT_INK), 6.5, room, 1.25)
        text = self._fitted(card.text, room, note.height + 1.2 + BORDER + 2 * PADDING)
        content = text.height + 1.2 + note.height
        return text, note, HEIGHT - max(LEAST_PANEL, content + BORDER + 2 * PADDING - 1)

    def _panel(self, text: Block, note: Block, top: float, family: str) -> None:
        pdf, height, content = self._pdf, HEIGHT - top, text.height + 1.2 + note.height
        with pdf.local_context(fill_color=self.paper):
            pdf.rect(0, top, WIDTH, height, "F")
        with pdf.local_context(draw_color=INK, line_width=0.3):
            right = WIDTH - BORDER
            pdf.polyline([(BORDER, top), (BORDER, BORDER), (right, BORDER), (right, top)])
        with pdf.local_context(fill_color=family):
            pdf.rect(BORDER - 0.15, top - 0.4, WIDTH - 2 * BORDER + 0.3, 0.8, "F")
        y = top + (height - BORDER + 1 - content) / 2
        self._lettering.draw(text, WIDTH / 2, y, centred=True)
        self._lettering.draw(note, WIDTH / 2, y + text.height + 1.2, centred=True)

    def _fitted(self, text: str, room: float, taken: float) -> Block:
        """Type shrinks and the panel grows, by turns. Line breaks go only if nothing else helps."""
        for wording in (text, re.sub(r"\s*\n\s*", " ", text)):
            for size in _falling(10.5, 5.5):
                block = self._lettering.balanced(Span(wording), size, room)
                if block.height + taken <= min(MOST_PANEL, 28 + (10.5 - size) * 6):
                    return block
        return block


def _falling(largest: float, smallest: float) -> Iterator[float]:
    return (halves / 2 for halves in range(int(2 * largest), int(2 * smallest) - 1, -1))
