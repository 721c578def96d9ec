"""Stores a new table, once however often it is asked for."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from crenel.server import answers
from crenel.server.errors import unavailable
from crenel.server.routes.callers import Caller
from crenel.server.tables.seating import Step, holder_of, new_id, new_token, with_receipt


async def open_table(
    caller: Caller, opening: Callable[[str, str], Awaitable[Step]]
) -> answers.Created:
    """`opening` is given the table's id and its host."""
    services, key = caller.services, caller.key
    table_id, token = new_id(key), new_token(key)

    async def made_before() -> bool:
        if key and (table := await services.cache.find(table_id)):
            key.check(table.receipts.get(key.receipt.digest))
            return True
        return False

    if not await made_before():
        # Spent first, as loading a game is the costly part even when it fails.
        services.new_tables.spend(caller.client)
        step = await opening(table_id, holder_of(token))
        if key:
            table = replace(step.now.table, receipts=dict([key.receipt]))
            step = Step(with_receipt(step.entries, key.receipt), replace(step.now, table=table))
        services.bots.demand.note_maker(step.now.table, holder_of(token), caller.client)
        if not (await services.cache.open(step) or await made_before()):
            raise unavailable("the new table could not be stored")
    return {"id": table_id, "token": token}
