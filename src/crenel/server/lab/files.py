"""What workers do with a variant's files. None opens a path: all that they read is handed over."""

from collections.abc import Mapping
from typing import Any

from crenel import games
from crenel.components.archives import Archive, is_archive
from crenel.components.art import art_names, matched
from crenel.components.bundling import archived
from crenel.components.notes import Note, Notes, Reading
from crenel.core.print_order import Order
from crenel.server.lab.jobs import check
from crenel.server.workers.jobs import GameSpec
from crenel.util.json_data import JsonObject
from crenel.util.zipping import zipped


def read(
    game: str, data: bytes, name: str, pictures: Mapping[str, str], **how: Any
) -> tuple[Reading, dict[str, str], dict[str, tuple[bytes, str]]]:
    """Also, for each `art`, the id among `pictures` or else the file in the archive."""
    reading = games.read_components(game, data, name, **how)
    names = art_names(reading.components)
    ids = {art: pictures[file] for art, file in matched(names, pictures).items()}
    rest = [art for art in names if art not in ids]
    return reading, ids, Archive(data, name).pictures(rest) if is_archive(data, name) else {}


def archive(
    game: str, name: str, options: JsonObject, components: JsonObject, pictures: Mapping[str, bytes]
) -> tuple[bytes, list[Note]]:
    found, notes = check(game, options, components), Notes()
    whole = dict(found["components"])
    notes.add("pictures_missing", (art for art in art_names(whole) if art not in pictures))
    content = archived(games.engine_class(game), name, found["options"], whole, pictures)
    return content, notes.listed()


def printables(
    asked: GameSpec, order: dict[str, Any], pictures: Mapping[str, bytes]
) -> tuple[bytes, list[Note]]:
    from crenel.lab.printing.formats import PDF, printed

    files, notes = printed(asked.load(), Order(**order), pictures)
    return files.get(PDF) or zipped(files), notes
