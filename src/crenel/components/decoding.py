"""Turns a designer's text file into text."""

import codecs
import re

from crenel.core.errors import BadComponents
from crenel.util.quoting import quote

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What Excel writes. Its Baltic and Vietnamese pages must be named: as guesses they garble French.
CODE_PAGES = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"),
    *("cp932", "cp949", "gb18030", "big5hkscs", "mac-roman"),
)


def text_in(data: bytes, encoding: str | None, source: str) -> tuple[str, str]:
    """The text, with plain line ends, and the name of the encoding that it was read in."""
    encoding = _guess(data, source) if encoding is None else encoding
    try:
        encoding = codecs.lookup(encoding).name
        text = data.decode(encoding)
    except UnicodeDecodeError as failure:
        line = data.count(b"\n", 0, failure.start) + 1
        raise BadComponents(
            f"{source}: line {line} is not {encoding.upper()} text; "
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


def _guess(data: bytes, source: str) -> str:
    import chardet  # slow to import

    guess = chardet.detect(
        _sample(data),
        include_encodings=UNICODE + CODE_PAGES,
        no_match_encoding="cp932",  # its half-width kana and full-width digits fit no language
        compat_names=False,
    )
    if guess["encoding"] is None:
        raise BadComponents(f"{source}: not a text file; save the table as CSV (UTF-8) or xlsx")
    return guess["encoding"]


def _sample(data: bytes) -> bytes:
    """Each cell that has a byte beyond ASCII which no earlier cell has.

    The others' English would drown the few bytes that tell: of the decks whose code page the
    tests have guessed, chardet reads half right from whole files. And it takes a long run of few
    characters, such as full-width digits, for no language at all.

    It scores pairs of bytes, so where only one or two tell, the marks around a cell can decide.
    These were found by trial: with them it reads every deck of the first release's tests.
    """
    # Wide characters cannot be cut apart, and a byte-order mark must stay first.
    if b"\0" in data.rstrip(b"\0") or data.startswith(codecs.BOM_UTF8):
        return data
    seen, cells = set(range(128)), []
    for cell in re.split(rb'[,;"\t\r\n]', data):
        if not seen.issuperset(cell):
            seen.update(cell)
            cells.append(b"[" + cell + b"/")
    return b"".join(cells)
