"""The `art` column: which pictures the rows name, and which of a designer's files each means.

Loading components opens no picture. A name is only ever matched against a list of files.
"""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

from crenel.util.json_data import JsonObject

ART = "art"
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")


def pictured_rows(components: Mapping[str, Any]) -> Iterator[JsonObject]:
    for rows in components.values():
        for row in rows if isinstance(rows, list) else ():
            if isinstance(row, dict) and isinstance(row.get(ART), str) and row[ART]:
                yield row


def art_names(components: Mapping[str, Any]) -> list[str]:
    return list(dict.fromkeys(row[ART] for row in pictured_rows(components)))


def rename_art(components: JsonObject, names: Mapping[str, str]) -> None:
    """Any other name loses its folders, which tell of the designer's computer."""
    for row in pictured_rows(components):
        row[ART] = names.get(row[ART]) or PureWindowsPath(row[ART]).name or row[ART]


def matched(names: Iterable[str], files: Iterable[str]) -> dict[str, str]:
    """The file that each name means, in any letter case, with or without its folders and suffix."""
    known = {file: _steps(file) for file in sorted(files)}
    found = {}
    for name in names:
        wanted = _steps(name)
        spellings = [wanted[0], *(wanted[0] + suffix for suffix in SUFFIXES)] if wanted else []
        ranked = [
            (spellings.index(steps[0]), -_shared(steps, wanted), len(steps), file != name, file)
            for file, steps in known.items()
            if steps and steps[0] in spellings
        ]
        if ranked:
            found[name] = min(ranked)[-1]
    return found


def files_beside(file: Path, names: Iterable[str]) -> list[str]:
    """Those in its folder, in `art` and in the folders beneath it that the names mention."""
    folders = {(), (ART,), (ART.title(),)}
    for name in names:
        path = PureWindowsPath(name)
        steps = path.parts[bool(path.anchor) : -1]
        folders |= {steps[start:] for start in range(len(steps))}
    found = []
    for steps in folders:
        if ".." not in steps and not any(":" in step for step in steps):
            with suppress(OSError, ValueError):
                beside = filter(Path.is_file, file.parent.joinpath(*steps).iterdir())
                found += ["/".join((*steps, each.name)) for each in beside]
    return found


def _steps(name: str) -> list[str]:
    """From the file's own name outwards. Windows' paths have either kind of slash."""
    return [*reversed(PureWindowsPath(unicodedata.normalize("NFC", name.casefold())).parts)]


def _shared(steps: list[str], wanted: list[str]) -> int:
    return sum(ours == theirs for ours, theirs in zip(steps[1:], wanted[1:], strict=False))
