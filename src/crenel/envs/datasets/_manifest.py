"""A dataset's manifest: what decides its games, and how many of them the folder holds."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from crenel.components.schema import validated
from crenel.core.errors import CrenelError
from crenel.util.atomic import atomic_write
from crenel.util.files import parsed_json, read_text, whole_if_exact
from crenel.util.json_data import canonical_json
from crenel.util.quoting import quote

# Readers of Parquet folders pass over names that begin with an underscore or a dot.
MANIFEST = "_manifest.json"
MANIFEST_LIMIT = 4 * 1024 * 1024
FORMAT = 1
GAMES_LIMIT = 100_000_000


class BadDataset(CrenelError):
    """A folder is no dataset, or one of its files is missing, damaged or from another."""


class Manifest(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    format: Annotated[int, Field(ge=1)]
    version: str
    game: str
    rules_version: int
    players: int
    options: dict[str, Any]
    bots: list[str]
    seed: str
    components_digest: str
    games_per_file: Annotated[int, Field(ge=1)]
    # Written after the files, which may therefore hold more. Only these games count.
    games: Annotated[int, Field(ge=0, le=GAMES_LIMIT)]
    components: dict[str, Any]

    @property
    def identity(self) -> str:
        """Each file of rows carries it, so that one from another dataset is known."""
        settings = json.loads(self.model_dump_json(exclude={"games"}), parse_float=whole_if_exact)
        return sha256(canonical_json(settings).encode()).hexdigest()

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST
        data = parsed_json(read_text(path, MANIFEST_LIMIT, BadDataset), BadDataset, str(path))
        found = data.get("format") if isinstance(data, dict) else None
        if isinstance(found, int) and found > FORMAT:
            raise BadDataset(
                f"{path}: format {quote(found)} needs a newer Crenel; "
                f"this one reads up to format {FORMAT}"
            )
        return validated(cls, data, BadDataset, str(path))

    def write(self, folder: Path) -> None:
        lines = (f'"{key}": {json.dumps(value)}' for key, value in self.model_dump().items())
        with atomic_write(folder / MANIFEST) as draft:
            draft.write_bytes(("{\n  " + ",\n  ".join(lines) + "\n}\n").encode())
