"""crenel backup and crenel restore"""

from pathlib import Path
from typing import Annotated

import typer

from crenel.cli.serve import Database


def backup(
    file: Annotated[Path, typer.Argument(metavar="COPY.db", help="Where to put the copy.")],
    database: Database = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the file, unless it holds more.")
    ] = False,
    allow_loss: Annotated[
        bool, typer.Option("--allow-loss", help="With --force, replace it even then.")
    ] = False,
) -> None:
    """Copy tables, saved variants and reports to one file, even while a server is running."""
    from crenel.server.storage import backups  # slow to import

    backups.back_up(database, file, force, allow_loss)
    print(f"Copied to {file}")


def restore(
    file: Annotated[Path, typer.Argument(metavar="COPY.db", help="What `crenel backup` made.")],
    database: Database = None,
    force: Annotated[
        bool, typer.Option("--force", help="Set aside the database that is there.")
    ] = False,
) -> None:
    """Put a backup in the database's place. Stop the server first."""
    from crenel.server.storage import backups

    restored, former = backups.restore(database, file, force)
    print(f"Restored {restored}")
    if former:
        print(f"What was there is kept as {former}")
