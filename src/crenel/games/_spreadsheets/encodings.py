"""Tells which encoding a spreadsheet saved its CSV in.

General detectors need more text than the one changed name that a table may have, and guess
silently. This knows only what Excel writes in Japan and the West, and refuses when in doubt.
"""

import codecs
import re

from crenel._files import decoded
from crenel.core.errors import BadComponents

HIGH, KANJI, HALF_KANA = r"[^\0-\x7f]", r"\u4e00-\u9fff", r"\uff61-\uff9f"
# What each old encoding shows when it is handed the other's bytes.
ODD_AS_JAPANESE = (
    rf"[A-Za-z][{KANJI}{HALF_KANA}]",
    rf"[{KANJI}{HALF_KANA}][A-Za-z]",
    rf"(?<!{HIGH})[{HALF_KANA}](?!{HIGH})",
    r"[\x80\ue000-\uf8ff]",
)
ODD_AS_WESTERN = (
    r"[ƒ‚†‡ˆ‰‹›˜¤¦¨¬¯¸¶ÐÞ]",
    rf"[ƒ‚‰ˆ‹ŠŒŽ‘’“”•–—]{HIGH}",
    rf"(?={HIGH}{{3}})",
    r"”[A-Za-z]|(?!’[dmst])[’–—][A-Za-z](?![A-Za-z])",
    r"[a-z][ŠŒŽ‘“•]|[ŠŒŽ‘’“”•–—][@\[\\\]^_`{|}~]",
)
RARE_KANJI = b"\x99"  # and every first byte above it; accented letters are read as these


def csv_text(data: bytes, source: str) -> str:
    marked = data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if not marked and b"\0" in data.rstrip(b"\0"):
        raise BadComponents(f"{source}: not a text file; save the table as CSV (UTF-8) or xlsx")
    try:
        text = decoded(data, len(data), BadComponents, source)
    except BadComponents:
        # Text that is mostly UTF-8 is damaged, and an old encoding would only garble it.
        loose = data.decode("utf-8", "replace")
        if marked or len(re.findall(r"[^\0-\x7f\ufffd]", loose)) > 2 * loose.count("\ufffd"):
            raise
        if (old := _in_an_old_encoding(data)) is None:
            line = loose.count("\n", 0, loose.index("\ufffd")) + 1
            raise BadComponents(
                f"{source}: line {line} is not clearly UTF-8, Shift-JIS or Windows-1252; "
                "save the table as CSV (UTF-8)"
            ) from None
        text = decoded(old, len(data), BadComponents, source)
    return text.rstrip("\0\x1a")


def _in_an_old_encoding(data: bytes) -> str | None:
    japanese, western = _reading(data, "cp932"), _reading(data, "cp1252")
    if japanese is None or western is None:
        return japanese or western
    kanji = re.findall(f"[{KANJI}]", japanese)
    doubts = _count(ODD_AS_JAPANESE, japanese) + sum(k.encode("cp932") > RARE_KANJI for k in kanji)
    # Western words almost never make flawless Japanese, though a few kanji may look western.
    if doubts == 0:
        return japanese
    others = _count(ODD_AS_WESTERN, western)
    return None if doubts == others else japanese if doubts < others else western


def _reading(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _count(patterns: tuple[str, ...], text: str) -> int:
    return sum(len(re.findall(pattern, text)) for pattern in patterns)
