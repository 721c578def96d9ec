"""crenel playtests."""

from crenel.cli.serve import LOCAL_URL, Database, ServerUrl


def playtests(url: ServerUrl = LOCAL_URL, database: Database = None) -> None:
    """Print each playtest's game, name, state, tables, link, and private link to results."""
    from crenel.server.club.playtests.links import for_owner
    from crenel.server.storage.admin import connected
    from crenel.server.storage.club.players import site_of
    from crenel.server.storage.club.playtests.links import listed

    with connected(database) as connection:
        secret = site_of(connection).secret
        for link in listed(connection):
            own, state = (
                for_owner(link, secret, url.rstrip("/")),
                "closed" if link.closed else "open",
            )
            print(
                link.game, link.name, state, link.tables, own["url"], own["results_url"], sep="\t"
            )
