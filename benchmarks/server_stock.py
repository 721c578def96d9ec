"""Fills a database for `server_load.py`, by copying a few games many times over."""

import random
from dataclasses import dataclass

import sqlalchemy as sa

import crenel
from crenel.server.storage.schema import entries, tables
from crenel.server.storage.writing import add_steps
from crenel.server.tables import moving, seating
from crenel.server.tables.replay import ReplayedTable, Setup
from crenel.server.tables.table import Seat, Table

TOKENS = ["first", "second", "third"]
HOLDERS = [seating.holder_of(token) for token in TOKENS]


@dataclass(frozen=True)
class Script:
    """A game's log up to some point, and each move still to come with the seat that makes it."""

    step: seating.Step
    rest: list[tuple[int, str]]


def played(game_id: str, seed: int) -> list[tuple[int, str]]:
    game = crenel.load(game_id, len(TOKENS))
    state, bot, moves = game.new(seed), crenel.make_bot("easy", game, seed), []
    while state.seat is not None:
        move = bot.choose(crenel.Turn(state))
        moves.append((state.seat, state.move_text(move)))
        state.play(move)
    return moves


def script(game_id: str, seed: int, share: float, moves_left: int) -> Script:
    """A game between `easy` bots, stored up to a share of the way, with moves to spare."""
    for attempt in range(100):
        moves = played(game_id, seed + 1000 * attempt)
        if len(moves) >= moves_left:
            break
    else:
        raise SystemExit(f"{game_id} is too short for {moves_left} moves a table; add tables")
    stored = round(share * (len(moves) - moves_left))
    setup = Setup.of(crenel.load(game_id, len(TOKENS)))
    seats = [Seat(holder) for holder in HOLDERS]
    log = list(seating.opening("", setup, seats, HOLDERS[0], 0, None, False).entries)
    now = ReplayedTable(setup, seed + 1000 * attempt, Table(f"script{seed}")).after(log)
    for seat, text in moves[:stored]:
        added = moving.move(now, HOLDERS[seat], now.table.version, [text])
        log += added
        now = now.after(added)
    return Script(seating.Step(log, now), moves[stored:])


def copy(engine: sa.Engine, original: Script, count: int) -> list[str]:
    """Stores `count` tables like the original, under ids as scattered as real ones."""
    rng, now = random.Random(original.step.now.seed), original.step.now
    ids = ["".join(rng.choices(seating.ID_LETTERS, k=seating.ID_LENGTH)) for _ in range(count)]
    is_original = tables.c.id == now.table.id
    with engine.begin() as connection:
        add_steps(connection, [original.step])
        row = connection.execute(tables.select().where(is_original)).one()._asdict()
        connection.execute(tables.insert(), [{**row, "id": each} for each in ids])
        logs = (
            sa.select(tables.c.id, *list(entries.c)[1:])
            .join_from(tables, entries, entries.c.table_id == now.table.id)
            .where(tables.c.seed == str(now.seed), ~is_original)
            .order_by(tables.c.id, entries.c.revision)
        )
        connection.execute(entries.insert().from_select(list(entries.c.keys()), logs))
        connection.execute(tables.delete().where(is_original))
    return ids
