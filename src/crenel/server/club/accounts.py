"""The slow jobs of an account, which go a table at a time so that no query holds up others."""

import json
from collections.abc import AsyncIterator

from crenel.server.storage.club import downloads, ownership, players, sign_in
from crenel.server.storage.store import Store


async def adopt_guest(store: Store, guest: str, player: str) -> None:
    for table_id in await store.query(ownership.tables_of, guest):
        await store.query(ownership.hand_over, table_id, guest, player)


async def finish_deleting(store: Store, player: str) -> None:
    for table_id in await store.query(ownership.tables_of, player):
        await store.query(ownership.release, table_id, player)
    await store.query(sign_in.update, player, status="deleted")


async def resume_deleting(store: Store) -> None:
    """Finishes what a process that died had begun."""
    for player in await store.query(players.with_status, "deleting"):
        await finish_deleting(store, player)


async def download(store: Store, player: str) -> AsyncIterator[str]:
    """One JSON object, in pieces, since a long history's records would fill the memory."""
    account = await store.query(downloads.account, player)
    yield f'{{"player": {json.dumps(account)},\n"tables": ['
    for number, table_id in enumerate(await store.query(ownership.tables_of, player)):
        table = await store.query(downloads.table, table_id, player)
        yield f"{',' if number else ''}\n{json.dumps(table)}"
    yield "\n]}\n"
