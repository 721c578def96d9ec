"""Sets text in the table's typefaces. A text is only ever characters: nothing in it is markup."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from fpdf import FPDF
from fpdf.enums import TextMode
from fpdf.fonts import TTFFont
from icu4py.breakers import LineBreaker
from noto_cjk_sans_jp_regular import FONT_PATH

from crenel.util.assets import ASSETS

POINT = 25.4 / 72  # mm
FONTS = {
    "display": ASSETS / "fonts/YoungSerif-Regular.ttf",
    "body": ASSETS / "fonts/Figtree-Medium.ttf",
    "bold": ASSETS / "fonts/Figtree-Bold.ttf",
    "japanese": Path(str(FONT_PATH)),
    "emoji": ASSETS / "fonts/NotoEmoji-Regular.woff",
}
# For Greek, Cyrillic and symbols. matplotlib ships these, and is slow to import.
DEJAVU = Path(getattr(find_spec("matplotlib"), "origin", "")).parent / "mpl-data/fonts/ttf"
FONTS |= {
    "other_display": DEJAVU / "DejaVuSerif.ttf",
    "other_body": DEJAVU / "DejaVuSans.ttf",
    "other_bold": DEJAVU / "DejaVuSans-Bold.ttf",
}
BOX = "\N{WHITE SQUARE}"
# A word of an alphabet keeps to one font. Any other character finds its own.
PIECES = re.compile(r"[^\W\u2e80-\U0010ffff]+|.", re.DOTALL)
INK, SOFT_INK = "#2b2230", "#62564a"
# Soft hyphens, joiners, variation selectors and skin tones, which have no shape of their own.
SHAPELESS = re.compile(
    r"[\xad\u200b-\u200d\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\U000e0100-\U000e01ef]"
)


class Span(NamedTuple):
    text: str
    face: str = "body"
    colour: str = INK


class Letter(NamedTuple):
    character: str
    font: str
    heavy: bool
    colour: str
    width: float  # in ems


Line = list[Letter]


class Block(NamedTuple):
    """Text that has been broken into lines. `size` is in points, and the rest in mm."""

    lines: list[Line]
    size: float
    leading: float

    @property
    def line_height(self) -> float:
        return self.size * POINT * self.leading

    @property
    def height(self) -> float:
        return len(self.lines) * self.line_height

    @property
    def width(self) -> float:
        return max(map(_ems, self.lines), default=0) * self.size * POINT


class Lettering:
    def __init__(self, pdf: FPDF) -> None:
        self.pdf = pdf
        self.missing: dict[str, None] = {}  # the characters set as a box, in the order met

    def set(self, spans: Sequence[Span], size: float, width: float, leading: float = 1.25) -> Block:
        letters = [letter for span in spans for letter in self._letters(span)]
        return Block(_broken(letters, width / (size * POINT), "en"), size, leading)

    def balanced(self, span: Span, size: float, width: float, leading: float = 1.25) -> Block:
        """Lines of about one length. Japanese breaks between phrases where that costs no line."""
        letters, room = list(self._letters(span)), width / (size * POINT)
        fewest = len(_broken(letters, room, "en"))
        by_phrase = len(_broken(letters, room, "ja@lw=phrase")) <= max(fewest, 3)
        locale = "ja@lw=phrase" if by_phrase else "en"
        lines = _broken(letters, room, locale)
        longest = max(map(_ems, _words(letters, locale)), default=0)
        while (room := room * 0.96) > longest and len(lines) > 1:
            if len(narrower := _broken(letters, room, locale)) > len(lines):
                break
            lines = narrower
        return Block(lines, size, leading)

    def draw(self, block: Block, x: float, y: float, centred: bool = False) -> None:
        """`y` is the block's top, and `x` its left edge or its centre."""
        pdf, em = self.pdf, block.size * POINT
        for number, line in enumerate(block.lines):
            left = x - _ems(line) * em / 2 if centred else x
            baseline = y + (number + 0.5) * block.line_height + 0.35 * em
            for (font, heavy, colour), group in groupby(line, lambda letter: letter[1:4]):
                run = list(group)
                pdf.set_font(font, size=block.size)
                pdf.set_text_color(colour)
                # Where a font has one weight, an outline stands in for bold.
                mode = TextMode.FILL_STROKE if heavy else TextMode.FILL
                with pdf.local_context(text_mode=mode, draw_color=colour, line_width=em / 45):
                    pdf.text(left, baseline, "".join(letter.character for letter in run))
                left += _ems(run) * em

    def _letters(self, span: Span) -> Iterator[Letter]:
        text = SHAPELESS.sub("", unicodedata.normalize("NFC", span.text))
        for piece in PIECES.findall(re.sub(r"[^\S\n\xa0\u3000]", " ", text)):
            if piece == "\n":
                yield Letter(piece, span.face, False, span.colour, 0)
                continue
            shared = self._font_for(piece, span.face)
            for character in piece:
                font = shared or self._font_for(character, span.face)
                if font is None:
                    self.missing[character] = None
                    character, font = BOX, "other_body"
                heavy = font in ("japanese", "other_display") and span.face != "body"
                width = self._font(font).cw[ord(character)] / 1000
                yield Letter(character, font, heavy, span.colour, width)

    def _font_for(self, text: str, face: str) -> str | None:
        # Lines are set from left to right, so Hebrew and Arabic would come out backwards.
        if any(unicodedata.bidirectional(each) in ("R", "AL") for each in text):
            return None
        others = [f"other_{face}", "other_body"]
        if text[0] >= "\U0001f300" and unicodedata.category(text[0]) == "So":
            fonts = ["emoji", *others, "japanese"]
        elif unicodedata.east_asian_width(text[0]) in ("W", "F", "H"):
            fonts = ["japanese", *others, "emoji"]
        else:
            fonts = [face, "body", *others, "emoji", "japanese"]
        covering = (name for name in fonts if all(ord(c) in self._font(name).cmap for c in text))
        return next(covering, None)

    def _font(self, name: str) -> TTFFont:
        """Loaded when first needed: the Japanese one takes seconds."""
        if name not in self.pdf.fonts:
            self.pdf.add_font(name, fname=FONTS[name])
        font = self.pdf.fonts[name]
        assert isinstance(font, TTFFont)
        return font


def _ems(letters: Line) -> float:
    return sum(letter.width for letter in letters)


def _trimmed(letters: Line) -> Line:
    end = len(letters)
    while end and letters[end - 1].character.isspace():
        end -= 1
    return letters[:end]


def _words(letters: Line, locale: str) -> Iterator[Line]:
    start = 0
    # A count stays with what it counts.
    text = re.sub(r"(?<=\d) (?=[a-z])", "\xa0", "".join(letter.character for letter in letters))
    for word in LineBreaker(text, locale):
        yield letters[start : start + len(word)]
        start += len(word)


def _broken(letters: Line, room: float, locale: str) -> list[Line]:
    lines: list[Line] = [[]]
    for word in _words(letters, locale):
        too_long = _ems(_trimmed(word)) > room
        for piece in [[letter] for letter in word] if too_long else [word]:
            if lines[-1] and _trimmed(piece) and _ems(lines[-1] + _trimmed(piece)) > room:
                lines.append([])
            lines[-1] += piece
        if word[-1].character == "\n":
            lines.append([])
    return [_trimmed(line) for line in lines]
