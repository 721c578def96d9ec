"""The game's rules page in two columns, with this deck's cards, options and numbers."""

import re
from collections.abc import Iterator, Mapping

from markdown_it.tree import SyntaxTreeNode

from crenel.games.rules_pages import markdown
from crenel.lab.printing.cards import ACTION, CUT_LINE, FAMILY_COLOURS, HEIGHT, STRUCTURE, WIDTH
from crenel.lab.printing.imposing import Placing
from crenel.lab.printing.lettering import SOFT_INK, Block, Lettering, Span
from crenel.lab.printing.words import Card, Words

MARGIN, GUTTER, INDENT, GAP = 15.0, 8.0, 4.5, 1.6  # mm
THUMBNAIL = 0.16  # of a card's size
SIZE, LEADING = 9.25, 1.38
# Sections by their English headings; each translation has the same ones in the same order.
OPTIONS, LEFT_OUT = "Options", "Our rulings"


class RulesSheet:
    def __init__(self, lettering: Lettering, words: Words, size: tuple[float, float]) -> None:
        self._lettering, self._pdf, self._words, self._size = lettering, lettering.pdf, words, size
        self._width = (size[0] - 2 * MARGIN - GUTTER) / 2
        self._x = self._y = self._top = MARGIN
        self._placings: list[Placing] = []

    def write(self, faces: Mapping[Card, int], cards_heading: str) -> list[Placing]:
        """`faces` has each card's page. Returns where their small copies go."""
        english = [_plain(each[0]) for each in _sections(Words(self._words.game, "en").rules())]
        for name, section in zip(english, _sections(self._words.rules()), strict=True):
            if name == LEFT_OUT:
                continue
            self._node(section[0])
            if name == cards_heading:
                for card, page in faces.items():
                    self._card(card, page)
            elif name == OPTIONS:
                self._options()
            else:
                for node in section[1:]:
                    self._node(node)
        return self._placings

    def _node(self, node: SyntaxTreeNode) -> None:
        if node.tag == "h1":
            self._title(_plain(node))
        elif node.type == "heading":
            size = 13 if node.tag == "h2" else 10
            block = self._set([Span(_plain(node), "display", STRUCTURE)], size=size)
            self._y += 0 if self._y == self._top else GAP
            self._put(block, spare=16)
        elif node.type.endswith("_list"):
            for number, item in enumerate(node.children, start=1):
                self._item(list(_spans(item)), f"{number}." if node.tag == "ol" else "•")
        elif node.type == "table":
            head, *rows = (row.children for part in node.children for row in part.children)
            for first, *cells in rows:
                spans = list(_spans(first, "bold"))
                for label, cell in zip(head[1:], cells, strict=True):
                    spans += [Span(f"\n{_plain(label)}: ", colour=SOFT_INK), *_spans(cell)]
                self._item(spans)
        else:
            self._put(self._set(list(_spans(node))))

    def _title(self, title: str) -> None:
        self._pdf.add_page(format=self._size)
        width, words = self._size[0] - 2 * MARGIN, self._words
        self._put(self._lettering.set([Span(title, "display")], 24, width))
        if words.is_variant:
            self._put(self._lettering.set([Span(words("print.variant"), "bold", ACTION)], 9, width))
        with self._pdf.local_context(draw_color=CUT_LINE, line_width=0.4):
            self._pdf.line(MARGIN, self._y, MARGIN + width, self._y)
        self._top = self._y = self._y + 2 * GAP

    def _card(self, card: Card, page: int) -> None:
        indent, least = WIDTH * THUMBNAIL + 2.5, HEIGHT * THUMBNAIL
        name = Span(card.name, "bold", FAMILY_COLOURS[card.family])
        mark = Span(" [X]" if card.ours else "", colour=SOFT_INK)
        text = " ".join(card.text.split())
        block = self._set([name, mark, Span(f"  ×{card.copies}\n{text}")], indent)
        self._make_room(height := max(least, block.height))
        self._placings.append(Placing(self._pdf.page, page, self._x, self._y, THUMBNAIL))
        self._lettering.draw(block, self._x + indent, self._y + (height - block.height) / 2)
        self._y += height + GAP

    def _options(self) -> None:
        for name, value in self._words.game.options.items():
            key = f"{self._words.game.id}.option.{name}"
            hint = Span(f"  {self._words(f'{key}.help')}", colour=SOFT_INK)
            self._item([Span(f"{self._words(key)}: {value}", "bold"), hint])

    def _item(self, spans: list[Span], marker: str = "•") -> None:
        block = self._set(spans, INDENT)
        self._make_room(block.height)
        self._lettering.draw(self._set([Span(marker, "bold")]), self._x, self._y)
        self._put(block, INDENT)

    def _set(self, spans: list[Span], indent: float = 0, size: float = SIZE) -> Block:
        return self._lettering.set(spans, size, self._width - indent, LEADING)

    def _put(self, block: Block, indent: float = 0, spare: float = 0) -> None:
        """`spare` is room that must be left under it, so that no column ends with a heading."""
        self._make_room(block.height + spare)
        self._lettering.draw(block, self._x + indent, self._y)
        self._y += block.height + GAP

    def _make_room(self, height: float) -> None:
        if self._y + height <= self._size[1] - MARGIN:
            return
        if self._x == MARGIN:
            self._x += self._width + GUTTER
        else:
            self._pdf.add_page(format=self._size)
            self._x = self._top = MARGIN
        self._y = self._top


def _sections(text: str) -> list[list[SyntaxTreeNode]]:
    """Each main heading, with what stands under it."""
    sections: list[list[SyntaxTreeNode]] = []
    for node in SyntaxTreeNode(markdown().parse(text)).children:
        if node.tag in ("h1", "h2"):
            sections.append([])
        sections[-1].append(node)
    return sections


def _spans(node: SyntaxTreeNode, face: str = "body") -> Iterator[Span]:
    if node.type == "softbreak":
        yield Span(" ")
    elif not node.children:
        for number, part in enumerate(
            re.split(r"(\[[RPX]\])", node.content.replace(" [", "\xa0["))
        ):
            yield Span(part, "body", SOFT_INK) if number % 2 else Span(part, face)
    for child in node.children:
        yield from _spans(child, "bold" if node.type == "strong" else face)


def _plain(node: SyntaxTreeNode) -> str:
    return "".join(span.text for span in _spans(node))
