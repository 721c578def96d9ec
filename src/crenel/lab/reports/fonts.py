"""A page's Japanese glyphs, so that its text and charts read on a machine with no such font."""

import io
from base64 import b64encode

from fontTools import subset
from fontTools.ttLib import TTFont
from noto_cjk_sans_jp_regular import FONT_PATH

FONT_PLACE = "/* font */"  # in base.html
FIRST_GLYPH = 0x2E80  # what comes before is left to the page's Latin fonts


def japanese_font(text: str) -> str:
    """A CSS rule for the family "Crenel Japanese"."""
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
    options.drop_tables += ["BASE", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
    subsetter, data = subset.Subsetter(options), io.BytesIO()
    subsetter.populate(unicodes={ord(each) for each in text if ord(each) >= FIRST_GLYPH})
    with TTFont(FONT_PATH, recalcBBoxes=False, recalcTimestamp=False, lazy=True) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(data)
    source = f"url(data:font/woff;base64,{b64encode(data.getvalue()).decode()})"
    return f"@font-face {{ font-family: 'Crenel Japanese'; src: {source}; }}"
