"""Gathers a variant's pictures from the user's own disk, and packs a variant as an archive."""

import copy
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from crenel.components import archives, pictures
from crenel.components.art import ART, art_names, files_beside, matched, pictured_rows, rename_art
from crenel.components.loading import file_bytes
from crenel.components.toml_writing import written
from crenel.core.engine import Engine
from crenel.core.errors import BadComponents
from crenel.util.files import read_bytes
from crenel.util.json_data import JsonObject
from crenel.util.zipping import zipped


def picture_paths(file: Path, components: JsonObject) -> dict[str, Path]:
    names = art_names(components)
    found = matched(names, files_beside(file, names)) if names else {}
    return {name: file.parent / each for name, each in found.items()}


def pictures_with(file: Path, components: JsonObject) -> dict[str, bytes]:
    """Those in the archive, or beside the components file, by the names that the rows give them."""
    names = art_names(components)
    if names and file.is_file() and archives.is_archive(data := file_bytes(file), str(file)):
        found = archives.Archive(data, str(file)).pictures(names)
        return {name: pictures.encoded(*each) for name, each in found.items()}
    return {
        name: pictures.encoded(read_bytes(path, pictures.FILE_LIMIT, BadComponents), str(path))
        for name, path in picture_paths(file, components).items()
    }


def archived(
    engine: type[Engine[Any]],
    name: str,
    options: Mapping[str, int | str],
    components: JsonObject,
    stored: Mapping[str, bytes],
) -> bytes:
    """Each picture is named after the first row that has it."""
    components, names = copy.deepcopy(components), dict[str, str]()
    for row in pictured_rows(components):
        if row[ART] in stored:
            names.setdefault(row[ART], f"{ART}/{row['id']}.webp")
    rename_art(components, names)
    name = "".join(filter(str.isprintable, name))[:200]
    manifest = archives.Manifest(game=engine.id, name=name, options=dict(options))
    return zipped(
        {
            archives.MANIFEST: manifest.model_dump_json(indent=1).encode() + b"\n",
            archives.COMPONENTS: written(engine, components).encode(),
            **{file: stored[art] for art, file in names.items()},
        }
    )
