"""Chooses between the compiled modules and their source.

Python prefers an extension module to the source beside it, however old the extension is. So the
build lists what it compiled, with checksums, and the extensions load only while that list is true.
The build runs this file too, so it imports nothing from the package.
"""

import os
import sys
import zlib
from collections.abc import Iterable, Sequence
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    SOURCE_SUFFIXES,
    FileFinder,
    ModuleSpec,
    SourceFileLoader,
)
from pathlib import Path
from types import ModuleType

MANIFEST = "compiled.txt"


def manifest(package: Path, sources: Iterable[str]) -> str:
    """The text that vouches for extensions built from these sources, for this Python."""
    lines = [f"{zlib.crc32((package / name).read_bytes()):08x} {name}" for name in sources]
    return "\n".join([EXTENSION_SUFFIXES[0], *lines])


def is_fresh(package: Path) -> bool:
    try:
        text = (package / MANIFEST).read_text(encoding="utf-8")
        return text == manifest(package, (line[9:] for line in text.splitlines()[1:]))
    except OSError:
        return False


class SourceOnly:
    """Finds this package's modules as source files, passing over extensions."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith("crenel.") or not path:
            return None
        return FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)


def guard() -> None:
    pure = os.environ.get("CRENEL_PURE", "") not in ("", "0")
    if pure or not is_fresh(Path(__file__).parent):
        sys.meta_path.insert(0, SourceOnly)


def in_use() -> bool:
    return SourceOnly not in sys.meta_path
