"""A print shop's files: a PNG with bleed for each kind of card and the back, and their counts."""

import csv
import io

from PIL import Image

from crenel.components.spreadsheets.columns import text_cell
from crenel.lab.printing.art import png
from crenel.lab.printing.cards import HEIGHT, WIDTH
from crenel.lab.printing.job import PrintJob

DPI = 300
CUT = round(WIDTH / 25.4 * DPI), round(HEIGHT / 25.4 * DPI)
BACK, COUNTS = "back.png", "counts.csv"


def shop_files(job: PrintJob) -> dict[str, bytes]:
    width, height = map(int, job.order.size.split("x"))
    faces = [f"face-{card.id}.png" for card in job.cards]
    files = {}
    for name, card in zip([*faces, BACK], job.images(*CUT), strict=True):
        # A card's border is one colour, so more of that colour is its bleed.
        paper = job.painter.back_paper if name == BACK else job.painter.paper
        image = Image.new("RGB", (width, height), paper)
        image.paste(card, ((width - card.width) // 2, (height - card.height) // 2))
        files[name] = png(image, DPI)
    counts = io.StringIO()
    writer = csv.writer(counts)
    writer.writerow(("file", "name", "copies", "back"))
    for name, each in zip(faces, job.cards, strict=True):
        writer.writerow((name, text_cell(each.name), each.copies, BACK))
    return {**files, COUNTS: counts.getvalue().encode("utf-8-sig")}
