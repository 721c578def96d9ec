"""The whole document: sheets of cards, their backs, and the rules."""

from crenel.core.game import Game
from crenel.core.print_order import PAPER_SIZES, Order
from crenel.lab.printing.cards import HEIGHT, WIDTH
from crenel.lab.printing.imposing import Placing, imposed
from crenel.lab.printing.job import PrintJob
from crenel.lab.printing.lettering import INK, SOFT_INK, Lettering, Span
from crenel.lab.printing.rules_sheet import RulesSheet

ACROSS = DOWN = 3
BLEED = 1.5  # mm
MARK = 4.0


def printables(game: Game, order: Order) -> bytes:
    """A PDF of the deck for the game's player count, with the usual art. Raises BadSetup."""
    return document(PrintJob(game, order, {}))


def document(job: PrintJob) -> bytes:
    game, order, words, lettering, painter = (
        job.game,
        job.order,
        job.words,
        job.lettering,
        job.painter,
    )
    pdf = lettering.pdf
    faces = {card: painter.face(card) for card in job.cards}
    back = painter.back() if order.backs else None
    card_pages = pdf.page
    deck = [page for card, page in faces.items() for _ in range(card.copies)]
    hands = [deck[n : n + ACROSS * DOWN] for n in range(0, len(deck), ACROSS * DOWN)]
    sheets = Sheets(lettering, PAPER_SIZES[order.paper])
    for number, cards in enumerate(hands, start=1):
        sheets.add(cards, painter.paper)
        sheets.mark(
            words(f"{game.id}.title"),
            words("print.sheet", players=game.players, number=number, count=len(hands)),
            words("print.actual_size"),
        )
        if back:
            sheets.add([back] * len(cards), painter.back_paper, mirrored=True)
    placings = sheets.placings
    # Last, so that each sheet's front and back are an odd page and the next.
    if order.rules:
        sheet = RulesSheet(lettering, words, PAPER_SIZES[order.paper])
        placings += sheet.write(faces, job.cards_heading)
    return imposed(bytes(pdf.output()), card_pages, placings)


class Sheets:
    """The grid is centred, so it falls in the same place on both sides of the paper."""

    def __init__(self, lettering: Lettering, size: tuple[float, float]) -> None:
        self._lettering, self._pdf, self._size = lettering, lettering.pdf, size
        self._left, self._top = (size[0] - ACROSS * WIDTH) / 2, (size[1] - DOWN * HEIGHT) / 2
        self.placings: list[Placing] = []

    def add(self, cards: list[int], paper: str, mirrored: bool = False) -> None:
        pdf = self._pdf
        pdf.add_page(format=self._size)
        for place, card in enumerate(cards):
            row, column = divmod(place, ACROSS)
            x = self._left + WIDTH * (ACROSS - 1 - column if mirrored else column)
            y = self._top + HEIGHT * row
            with pdf.local_context(fill_color=paper):
                pdf.rect(x - BLEED, y - BLEED, WIDTH + 2 * BLEED, HEIGHT + 2 * BLEED, "F")
            self.placings.append(Placing(pdf.page, card, x, y))

    def mark(self, *captions: str) -> None:
        """Crop marks in the margins, and a caption under each column."""
        pdf, left, top = self._pdf, self._left, self._top
        right, bottom = left + ACROSS * WIDTH, top + DOWN * HEIGHT
        with pdf.local_context(draw_color=INK, line_width=0.15):
            for x in (left + n * WIDTH for n in range(ACROSS + 1)):
                pdf.line(x, top - BLEED - MARK, x, top - 0.5)
                pdf.line(x, bottom + 0.5, x, bottom + BLEED + MARK)
            for y in (top + n * HEIGHT for n in range(DOWN + 1)):
                pdf.line(left - BLEED - MARK, y, left - 0.5, y)
                pdf.line(right + 0.5, y, right + BLEED + MARK, y)
        for column, caption in enumerate(captions):
            block = self._lettering.set([Span(caption, colour=SOFT_INK)], 6, WIDTH - 2)
            x = left + (column + 0.5) * WIDTH
            self._lettering.draw(block, x, bottom + BLEED + 0.1, centred=True)
