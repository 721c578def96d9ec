"""A variant as one zip file: its name and options, its components, and its pictures.

A folder that a designer has zipped reads too. Nothing is ever unpacked to the disk.
"""

import io
import zipfile
from collections.abc import Iterable
from pathlib import PureWindowsPath
from typing import Annotated

from pydantic import Field

from crenel.components import pictures
from crenel.components.art import matched
from crenel.components.decoding import text_in
from crenel.components.schema import Part, validated
from crenel.components.spreadsheets.blocks import name_key
from crenel.core.errors import BadComponents
from crenel.util.files import check_size, decoded, parsed_json
from crenel.util.quoting import quote
from crenel.util.zipping import unzipped

FORMAT = 1
MANIFEST, COMPONENTS = "variant.json", "components.toml"
COMPONENTS_SUFFIXES = (".toml", ".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
WORKBOOK_PARTS = (b"[Content_Types].xml", b"content.xml")
ARCHIVE_LIMIT = 10 * 1024 * 1024
UNPACKED_LIMIT = 40 * 1024 * 1024
MANIFEST_LIMIT = 16 * 1024
FILE_COUNT_LIMIT = 1000
UTF8_NAME = 0x800  # an entry's flag


class Manifest(Part):
    format: int = FORMAT
    game: str | None = None
    name: Annotated[str, Field(max_length=200, pattern=r"^\P{Cc}*$")] = ""
    options: dict[str, int | str] = Field(default_factory=dict)


def is_archive(data: bytes, name: str) -> bool:
    """A workbook is a zip file too, and names one of its parts."""
    if name.lower().endswith(".zip"):
        return True
    suffix = PureWindowsPath(name).suffix.lower()
    unknown = suffix not in COMPONENTS_SUFFIXES and data.startswith(b"PK\x03\x04")
    return unknown and not any(part in data for part in WORKBOOK_PARTS)


class Archive:
    def __init__(self, data: bytes, source: str) -> None:
        """Raises BadComponents, as its methods do."""
        self._source = source
        check_size(data, ARCHIVE_LIMIT, BadComponents, source)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except Exception:  # it fails in every way on a damaged file
            raise BadComponents(f"{source}: damaged, or not a zip file") from None
        entries = self._zip.infolist()
        if len(entries) > FILE_COUNT_LIMIT:
            raise BadComponents(f"{source}: more than the limit of {FILE_COUNT_LIMIT:,} files")
        if sum(each.file_size for each in entries) > UNPACKED_LIMIT:
            most = UNPACKED_LIMIT // 2**20
            raise BadComponents(f"{source}: unpacks to more than the limit of {most} MB")
        named = zip(_names(entries, source), entries, strict=True)
        self._entries = {name: entry for name, entry in named if _is_the_designers(name)}

    def manifest(self, game: str) -> Manifest:
        if not (file := matched([MANIFEST], self._entries).get(MANIFEST)):
            return Manifest()
        source = self.place(file)
        text = decoded(self._read(file), MANIFEST_LIMIT, BadComponents, source)
        data = parsed_json(text, BadComponents, source)
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, int) and version != FORMAT:
            raise BadComponents(f"{source}: format {quote(version)} needs a newer Crenel")
        manifest = validated(Manifest, data, BadComponents, source)
        if manifest.game is not None and name_key(manifest.game) != game:
            raise BadComponents(f"{self._source}: made for {quote(manifest.game)}, not {game!r}")
        return manifest

    def components_file(self) -> tuple[bytes, str]:
        """Its content, and its place."""
        files = [name for name in self._entries if name.lower().endswith(COMPONENTS_SUFFIXES)]
        if not files:
            raise BadComponents(f"{self._source}: holds no TOML, CSV or workbook of components")
        if len(files) > 1:
            both = " and ".join(map(quote, files[:2]))
            raise BadComponents(f"{self._source}: holds {both}; keep one file of components")
        return self._read(files[0]), self.place(files[0])

    def pictures(self, names: Iterable[str]) -> dict[str, tuple[bytes, str]]:
        """For each name that means one of its files, that file's content and place."""
        files = matched(names, self._entries)
        read = {file: (self._read(file), self.place(file)) for file in set(files.values())}
        return {name: read[file] for name, file in files.items()}

    def place(self, file: str) -> str:
        return f"{self._source}: {''.join(filter(str.isprintable, file[-200:]))}"

    def _read(self, file: str) -> bytes:
        entry = self._entries[file]
        return unzipped(self._zip, entry, pictures.FILE_LIMIT, BadComponents, self.place(file))


def _names(entries: list[zipfile.ZipInfo], source: str) -> list[str]:
    """Windows and macOS write names in their own encoding, and do not say which."""
    plain = [each.filename for each in entries if not each.flag_bits & UTF8_NAME]
    names: dict[str, str] = {}
    if not all(map(str.isascii, plain)):
        text, _ = text_in("\n".join(plain).encode("cp437", "replace"), None, source)
        names = dict(zip(plain, text.split("\n"), strict=False))
    return [names.get(each.filename, each.filename).replace("\\", "/") for each in entries]


def _is_the_designers(name: str) -> bool:
    """Not a folder, nor what macOS and office programs leave beside a file."""
    steps = [step for step in name.split("/") if step != "."] or [""]
    return bool(steps[-1]) and not any(step.startswith((".", "__MACOSX", "~$")) for step in steps)
