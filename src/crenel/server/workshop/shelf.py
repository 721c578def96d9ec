"""Saved variants: a JSON file each, in a folder for each game."""

import hashlib
import json
import os
import re
import secrets
import threading
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel

from crenel._files import parsed_json, read_text
from crenel.core.errors import BadComponents, quote
from crenel.core.json_data import JsonObject
from crenel.core.schema import id_from, validated
from crenel.server.refused import Refused, unavailable

FORMAT = 1
FILE_LIMIT = 1024 * 1024


class Saved(BaseModel):
    format: int
    game: str
    name: str
    saved_at: float
    options: JsonObject
    components: JsonObject


class Shelf:
    """Nothing is ever erased: what is replaced or deleted is kept in `old`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._writing = threading.Lock()

    def listed(self, game: str) -> list[JsonObject]:
        """The latest first. A file that cannot be read is listed with its `fault`."""
        found: list[JsonObject] = []
        for key, path in self._files(game).items():
            try:
                saved = _read(path)
                found.append({"id": key, "name": saved.name, "saved_at": saved.saved_at})
            except BadComponents as error:
                found.append({"id": key, "name": path.name, "saved_at": 0, "fault": str(error)})
        return sorted(found, key=lambda each: -each["saved_at"])

    def opened(self, game: str, key: str) -> JsonObject:
        return {"id": key, **_read(self._file(game, key)).model_dump()}

    def save(
        self, game: str, name: str, options: JsonObject, components: JsonObject, replace: bool
    ) -> JsonObject:
        saved = Saved(
            format=FORMAT,
            game=game,
            name=name,
            saved_at=time.time(),
            options=options,
            components=components,
        ).model_dump()
        path = self.folder / game / f"{_key(name)}.json"
        with self._changing():
            if path.exists():
                if not replace:
                    raise Refused(409, "name_taken", f"a variant is already named {quote(name)}")
                _write(self._old(path), path.read_bytes())
            _write(path, json.dumps(saved, ensure_ascii=False, indent=1).encode() + b"\n")
        return {"id": path.stem, **saved}

    def delete(self, game: str, key: str) -> None:
        with self._changing():
            path = self._file(game, key)
            _write(self._old(path), path.read_bytes())
            path.unlink()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            with self._writing:
                yield
        except OSError as error:
            raise unavailable(f"{self.folder} cannot be written: {error.strerror}") from None

    def _files(self, game: str) -> dict[str, Path]:
        return {path.stem: path for path in (self.folder / game).glob("*.json")}

    def _file(self, game: str, key: str) -> Path:
        # Looked up among the files that there are, so that no path is built from a request.
        if path := self._files(game).get(key):
            return path
        raise Refused(404, "no_such_variant", "there is no such variant")

    def _old(self, path: Path) -> Path:
        moment = time.strftime("%Y%m%d-%H%M%S")
        return path.parent / "old" / f"{path.stem}-{moment}-{secrets.token_hex(3)}.json"


def _key(name: str) -> str:
    """A file name that is safe on every system, and the same whatever the letter case."""
    folded = unicodedata.normalize("NFC", name).casefold()
    readable = re.sub(r"^card_[0-9a-f]{8}$", "variant", id_from(folded))
    return f"{readable}-{hashlib.sha256(folded.encode()).hexdigest()[:10]}"


def _read(path: Path) -> Saved:
    data = parsed_json(read_text(path, FILE_LIMIT, BadComponents), BadComponents, str(path))
    if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
        raise BadComponents(f"{path}: format {quote(data['format'])} needs a newer Crenel")
    return validated(Saved, data, BadComponents, str(path))


def _write(path: Path, content: bytes) -> None:
    """Whole or not at all, and on disk before it returns."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
