"""What every format starts from: the deck in words, and a PDF to paint its cards in."""

from collections.abc import Iterator, Mapping

from fpdf import FPDF, ViewerPreferences
from fpdf.enums import Duplex
from PIL.Image import Image

from crenel.components.notes import Note, Notes
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.core.print_order import Order
from crenel.games import engine_class, printable_games
from crenel.lab.printing.art import short_side
from crenel.lab.printing.cards import WIDTH, WINDOW, CardPainter
from crenel.lab.printing.lettering import POINT, Lettering
from crenel.lab.printing.words import Words

SHARP = WINDOW / 25.4 * 200  # px across a card's window, at 200 DPI


class PrintJob:
    def __init__(self, game: Game, order: Order, pictures: Mapping[str, bytes]) -> None:
        adapter = engine_class(game.id).printing
        if adapter is None:
            raise BadSetup(f"only {', '.join(printable_games())} can be printed, not {game.id}")
        self.game, self.order, self._pictures = game, order, pictures
        self.words = Words(game, order.language)
        self.cards, self.cards_heading = self.words.cards(adapter), adapter.cards_heading
        self.lettering = Lettering(_document(self.words, order))
        self.painter = CardPainter(self.lettering, game.id, order.ink_saving, pictures)

    def images(self, width: int, height: int) -> Iterator[Image]:
        """Each card's face and then the back, drawn from the same PDF that a home printer gets."""
        import pypdfium2

        for card in self.cards:
            self.painter.face(card, cut_line=False)
        self.painter.back()
        with pypdfium2.PdfDocument(bytes(self.lettering.pdf.output())) as pages:
            for page in pages:
                # pdfium rounds a size up, and the extra is border.
                image = page.render(width / (WIDTH / POINT)).to_pil()
                yield image.convert("RGB").crop((0, 0, width, height))

    def notes(self) -> list[Note]:
        """What the designer should know of all that has been painted so far."""
        notes = Notes()
        for card in self.cards:
            if card.art not in self._pictures:
                notes.add("pictures_missing", filter(None, [card.art]))
            elif self.order.format != "tts" and short_side(self._pictures[card.art]) < SHARP:
                notes.add("pictures_small", [card.name])
        characters = self.lettering.missing
        notes.add("characters_missing", (f"{each} (U+{ord(each):04X})" for each in characters))
        return notes.listed()


def _document(words: Words, order: Order) -> FPDF:
    pdf = FPDF(unit="mm")
    pdf.set_auto_page_break(False)
    pdf.alias_nb_pages("")  # or a card that says {nb} would show the number of pages
    pdf.set_title(words(f"{words.game.id}.title"))
    pdf.set_creator("Crenel")
    pdf.set_lang(order.language)
    pdf.viewer_preferences = ViewerPreferences(
        print_scaling="None", duplex=Duplex.DUPLEX_FLIP_LONG_EDGE if order.backs else None
    )
    return pdf
