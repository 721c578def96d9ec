"""crenel players. The storage is slow to import, so each command imports it for itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from crenel.cli.serve import LOCAL_URL, Database, ServerUrl
from crenel.core.errors import CrenelError
from crenel.server.settings import Limits
from crenel.util.quoting import quote

if TYPE_CHECKING:
    import sqlalchemy as sa

app = typer.Typer(help="List, rename and bar a server's players, and make links for them.")

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A name or an id.")]
DAY = 24 * 3600


@app.command("list")
def list_players(
    guests: Annotated[bool, typer.Option("--guests", help="Also those without a name.")] = False,
    database: Database = None,
) -> None:
    """Print each player's id, state, first day and name."""
    from crenel.server.storage.club import players

    with _connected(database) as connection:
        for each in players.listed(connection, guests):
            since = f"{datetime.fromtimestamp(each.created_at, UTC):%Y-%m-%d}"
            print(each.id, each.status, since, each.name or "", sep="\t")


@app.command()
def rename(who: Who, name: str, database: Database = None) -> None:
    """Give a player another name, at all their tables too."""
    from crenel.server.storage.club import ownership, sign_in
    from crenel.server.texts import tidy_name

    with _connected(database) as connection:
        player, name = _find(connection, who), tidy_name(name, Limits()) or ""
        sign_in.update(connection, player, name=name)
        for table_id in ownership.tables_of(connection, player):
            ownership.erase_name(connection, table_id, player, name)
    print(f"{player} is now {name}")


@app.command()
def bar(who: Who, database: Database = None) -> None:
    """Shut a player out, and take them off the leaderboards."""
    _set_status(who, "barred", database)


@app.command()
def unbar(who: Who, database: Database = None) -> None:
    """Let a barred player back in."""
    _set_status(who, "active", database)


@app.command()
def link(who: Who, url: ServerUrl = LOCAL_URL, database: Database = None) -> None:
    """Print a recovery link, good for one use within a day. It ends their password and devices."""
    from crenel.server.storage.club import codes

    with _connected(database) as connection:
        print(codes.link(url, codes.issue(connection, "recovery", _find(connection, who), DAY)))


@app.command()
def invite(
    uses: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many may join by it.")] = 1,
    days: Annotated[int, typer.Option(min=1, max=36_500, help="How long it lasts.")] = 7,
    url: ServerUrl = LOCAL_URL,
    database: Database = None,
) -> None:
    """Print an invitation to a server that runs with `--sign-up invited`."""
    from crenel.server.storage.club import codes

    with _connected(database) as connection:
        print(codes.link(url, codes.issue(connection, "invitation", None, days * DAY, uses)))


@app.command()
def cancel_invitations(database: Database = None) -> None:
    """End every invitation that is still good."""
    from crenel.server.storage.club import codes

    with _connected(database) as connection:
        codes.cancel(connection, None)
        connection.commit()


@app.command()
def rebuild_ratings(database: Database = None) -> None:
    """Work out every rating again from the stored results."""
    from crenel.server.storage import ratings

    with _connected(database) as connection:
        print(f"Rated games counted: {ratings.rebuild(connection):,}")


@contextmanager
def _connected(database: str | None) -> Iterator["sa.Connection"]:
    from crenel.server.errors import Refused
    from crenel.server.storage import admin

    try:
        with admin.connected(database) as connection:
            yield connection
    except Refused as refused:
        raise CrenelError(str(refused)) from None


def _find(connection: "sa.Connection", who: str) -> str:
    """An id first, since anyone may take another's id as their name."""
    from crenel.server.storage.club import players

    row = players.by_id(connection, who) or players.by_name(connection, who)
    if row is None or row.status not in ("active", "barred"):
        raise CrenelError(f"there is no player {quote(who)}")
    return str(row.id)


def _set_status(who: str, status: str, database: str | None) -> None:
    from crenel.server.storage.club import sign_in

    with _connected(database) as connection:
        player = _find(connection, who)
        sign_in.update(connection, player, status=status)
    print(f"{player} is {status}")
