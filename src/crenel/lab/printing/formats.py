"""The deck in the format that was ordered."""

from collections.abc import Mapping
from typing import NamedTuple

from crenel.components.notes import Note
from crenel.core.game import Game
from crenel.core.print_order import Order
from crenel.lab.printing.deck import document
from crenel.lab.printing.job import PrintJob
from crenel.lab.printing.shop import shop_files
from crenel.lab.printing.tabletop import tabletop_files

PDF = "deck.pdf"


class Printed(NamedTuple):
    files: dict[str, bytes]
    notes: list[Note]


def printed(game: Game, order: Order, pictures: Mapping[str, bytes]) -> Printed:
    """For the game's player count. `pictures` are stored ones, by their rows' `art`.

    Raises BadSetup for a game that has no cards.
    """
    job = PrintJob(game, order, pictures)
    if order.format == "pdf":
        files = {PDF: document(job)}
    else:
        files = shop_files(job) if order.format == "cards" else tabletop_files(job)
    return Printed(files, job.notes())
