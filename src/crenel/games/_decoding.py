"""Turns a designer's text file into text."""

import codecs
import re

from crenel.core.errors import BadComponents, quote

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-32")
# What Excel writes. Its Baltic and Vietnamese pages must be named: as guesses they garble French.
CODE_PAGES = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"),
    *("cp932", "cp949", "gb18030", "big5hkscs", "mac-roman"),
)


def text_in(data: bytes, encoding: str | None, source: str) -> tuple[str, str]:
    """The text, with plain line ends, and the name of the encoding that it was read in."""
    try:
        encoding = codecs.lookup(_guess(data) if encoding is None else encoding).name
        text = data.decode(encoding)
    except UnicodeDecodeError as failure:
        line = data.count(b"\n", 0, failure.start) + 1
        raise BadComponents(
            f"{source}: line {line} is not {str(encoding).upper()} text; "
            "name the encoding, or save it as UTF-8"
        ) from None
    except (LookupError, TypeError, ValueError):
        raise BadComponents(
            f"unknown encoding {quote(encoding)}; give one such as utf-8, cp1252 or shift_jis"
        ) from None
    text = text.removeprefix("\ufeff").rstrip("\0\x1a")
    if re.search("[\0\ud800-\udfff]", text):
        raise BadComponents(
            f"{source}: not a text file in {encoding}; save it as UTF-8, or name the encoding"
        )
    return text.replace("\r\n", "\n").replace("\r", "\n"), encoding


def _guess(data: bytes) -> str:
    import chardet  # slow to import

    # ASCII cells are alike in every code page, and their English would drown the few that tell.
    cells = [cell for cell in re.split(rb'[,;"\t\r\n]', data) if not cell.isascii()]
    guess = chardet.detect(
        b"".join(cell + b"\t" for cell in dict.fromkeys(cells)),
        include_encodings=UNICODE + CODE_PAGES,
        no_match_encoding="cp932",  # its half-width kana and full-width digits fit no language
        compat_names=False,
    )
    return guess["encoding"] or "utf-8"  # None is for what is not text
