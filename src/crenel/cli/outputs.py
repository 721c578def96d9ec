"""Writes what a command made, and never over what it was made from."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from crenel.core.errors import CrenelError


def write_files(
    files: Mapping[Path, bytes], components: Path | None, pictures: Iterable[Path]
) -> None:
    sources = {path.resolve(): "picture" for path in pictures}
    sources |= {components.resolve(): "components"} if components else {}
    for path in files:
        if what := sources.get(path.resolve()):
            raise CrenelError(f"--out would replace the {what} in {path}")
    for path, content in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        except OSError as error:
            raise CrenelError(f"{path}: {error.strerror or error}") from None
