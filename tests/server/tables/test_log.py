"""What a table's log means for undo and the clock, entry by entry."""

from functools import reduce

import pytest

from crenel.server.tables.table import Entry, Table


def table_of(*later, players=2, clock=60):
    seats = [{"holder": f"holder{seat}", "name": None, "bot": None} for seat in range(players)]
    created = {"seats": seats, "host": "holder0", "first": 0, "clock": clock, "variant": False}
    opening = [Entry("created", created, 0), Entry("started", {"first": 0, "to_move": 0}, 0)]
    return reduce(Table.after, [*opening, *later], Table("t"))


def moved(seat, to_move, at=1, by="person", reveals=False):
    data = {"seat": seat, "moves": [f"at {at}"], "by": by, "reveals": reveals, "to_move": to_move}
    return Entry("moved", data, at)


def undone(at=2):
    return Entry("undone", {}, at)


@pytest.mark.parametrize(
    ("log", "undoer"),
    [
        ([], None),
        ([moved(0, 0)], 0),
        ([moved(0, 1)], 0),
        ([moved(0, 0), moved(0, 1), undone()], 0),
        ([moved(0, 1), undone()], None),
        ([moved(0, 1, reveals=True)], None),
        ([moved(0, 0), moved(0, 0, reveals=True), moved(0, 1), undone()], None),
        ([moved(0, 1), moved(1, 1)], 1),
        ([moved(0, 1), moved(1, 1), undone()], None),
        ([moved(0, 1), moved(1, 0, by="bot")], None),
        ([moved(0, 1, by="clock")], None),
        ([moved(0, None)], None),
        ([moved(0, 1), Entry("left", {"seat": 0, "bot": "easy", "by_host": False}, 1)], None),
    ],
)
def test_who_can_undo(log, undoer):
    table = table_of(*log)
    able = [holder for holder in ("holder0", "holder1", None) if table.can_undo(holder)]
    assert able == ([] if undoer is None else [f"holder{undoer}"])


def test_a_rematchs_clock_starts_for_each_seat_when_its_person_comes():
    carried = Entry("carried_over", {"awaited": [0, 1], "gone": []}, 0)
    assert table_of(carried).due_at is None
    assert table_of(carried, Entry("arrived", {"seat": 1}, 500)).due_at is None
    assert table_of(carried, Entry("arrived", {"seat": 0}, 500)).due_at == 560
    assert table_of(carried, moved(0, 0, at=500)).due_at == 560
    assert table_of(carried, moved(0, 1, at=500)).due_at is None


def test_turns_lost_to_the_clock_are_counted_until_the_seat_moves_again():
    lost = [moved(0, 1, by="clock"), moved(1, 0, by="clock"), moved(0, 1, by="clock")]
    assert table_of(*lost).timeouts == (0, 1, 0)
    assert table_of(*lost, moved(1, 0)).timeouts == (0, 0)


def test_an_undo_takes_away_one_requests_moves():
    assert table_of(moved(0, 0, at=1), moved(0, 1, at=2), undone(3)).moves == ("at 1",)


@pytest.mark.parametrize(
    ("log", "due_at"),
    [
        ([], 60),
        ([moved(0, 0, at=10, reveals=True)], 60),
        ([moved(0, 1, at=10)], 70),
        ([moved(0, 0, at=10), undone(at=50)], 60),
        ([moved(0, 1, at=10), undone(at=30)], 80),
        ([moved(0, None, at=10)], None),
    ],
)
def test_the_clock_runs_for_a_whole_turn_and_undo_does_not_wind_it_back(log, due_at):
    assert table_of(*log).due_at == due_at


def test_alone_the_clock_starts_again_at_each_reveal():
    assert table_of(moved(0, 0, at=10), players=1).due_at == 60
    assert table_of(moved(0, 0, at=10, reveals=True), players=1).due_at == 70
