"""crenel tables. The storage is slow to import, so each command imports it for itself."""

import sys
import time
from datetime import UTC, datetime
from typing import Annotated, Literal

import typer

from crenel.cli.serve import LOCAL_URL, Database, ServerUrl
from crenel.core.errors import CrenelError

app = typer.Typer(help="List, export and delete a server's tables, and replace lost links.")

Status = Annotated[
    Literal["waiting", "playing", "over", "abandoned"] | None,
    typer.Option(help="Only tables in this state."),
]
IdleDays = Annotated[
    int | None, typer.Option(min=0, max=100_000, help="Only tables unchanged for so many days.")
]


@app.command("list")
def list_tables(
    status: Status = None, idle_days: IdleDays = None, database: Database = None
) -> None:
    """Print each table's id, game, state and last change."""
    from crenel.server.storage import admin

    with admin.connected(database) as connection:
        for table in admin.listed(connection, status, _time_ago(idle_days)):
            changed = datetime.fromtimestamp(table.updated_at, UTC)
            print(table.id, table.game, table.status, f"{changed:%Y-%m-%dT%H:%M:%SZ}", sep="\t")


@app.command()
def export(
    table_id: Annotated[str, typer.Argument(metavar="ID")], database: Database = None
) -> None:
    """Print a table's record, even if it is unfinished or cannot be replayed."""
    from crenel.server.storage import admin

    with admin.connected(database) as connection:
        record, fault = admin.exported(connection, table_id)
    print(record, end="")
    if fault:
        print(f"crenel: exported, but the table does not replay: {fault}", file=sys.stderr)


@app.command()
def link(
    table_id: Annotated[str, typer.Argument(metavar="ID")],
    seat: Annotated[
        int | None, typer.Option(min=0, help="Counted from 0. By default, the host's.")
    ] = None,
    url: ServerUrl = LOCAL_URL,
    database: Database = None,
) -> None:
    """Print a new link for a player who has lost theirs. The old one stops working."""
    from crenel.server.storage import admin

    with admin.connected(database) as connection:
        token = admin.new_link_token(connection, table_id, seat)
    print(f"{url.rstrip('/')}/t/{table_id}#{token}")


@app.command()
def delete(
    table_ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...")] = None,
    status: Status = None,
    idle_days: IdleDays = None,
    database: Database = None,
) -> None:
    """Delete tables for good: those named, or those that `list` shows with the same options."""
    from crenel.server.storage import admin

    if bool(table_ids) == (status is not None or idle_days is not None):
        raise CrenelError("name the tables to delete, or else give --status or --idle-days")
    with admin.connected(database) as connection:
        if table_ids:
            doomed = list(dict.fromkeys(table_ids))
            admin.check_exist(connection, doomed)
        else:
            doomed = [each.id for each in admin.listed(connection, status, _time_ago(idle_days))]
        admin.delete(connection, doomed)
    print(f"Deleted {len(doomed)} {'table' if len(doomed) == 1 else 'tables'}")


def _time_ago(days: int | None) -> float | None:
    return None if days is None else time.time() - days * 24 * 3600
