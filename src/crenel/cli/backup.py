"""crenel backup"""

from pathlib import Path
from typing import Annotated

import typer

from crenel.cli.serve import Database


def backup(
    file: Annotated[Path, typer.Argument(metavar="COPY.db", help="Where to put the copy.")],
    database: Database = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy a SQLite database, even while a server is using it."""
    from crenel.server.storage.upkeep import back_up  # slow to import

    back_up(database, file, overwrite=force)
    print(f"Copied to {file}")
