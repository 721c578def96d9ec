"""Freeing deeply nested objects, which compiled code must survive."""

from pathlib import Path

import crenel
from crenel.core.history import EVERYONE, Entry, entries


def test_a_very_long_history_can_be_freed():
    for length in (60, 300_000, 60):
        head = None
        for number in range(length):
            head = Entry(head, 0, 0, number, 0, 0, (), EVERYONE)
        assert [entry.a for entry in entries(head)] == list(range(length))


def test_no_class_is_hidden_from_the_garbage_collector():
    """mypyc 2.5 frees `acyclic` objects through CPython's trashcan, which writes to a collector's
    header that they lack. One freed 50 objects deep (a history, a search tree) corrupts the heap.
    """
    sources = Path(crenel.__file__).parent.rglob("*.py")
    assert [path for path in sources if "acyclic=True" in path.read_text(encoding="utf-8")] == []
