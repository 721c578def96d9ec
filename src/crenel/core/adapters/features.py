# crenel: compile
"""The inputs of a game's networks: rows of named measures, of which most are 0."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

MOST_FEATURES: Final = 160  # in a row
CONTEXT: Final = -1  # owns a decision's first row, which holds what all its moves share


@final
class Rows:
    """A feature is known by its place in the row, so every row adds its features in one order.

    A row may stop early. Only tests keep `names`, by which they check that order.
    """

    def __init__(self, names: dict[int, set[str]] | None = None) -> None:
        self.names = names
        # The features that are not 0, row after row. What lies past `size` is stale.
        self.places = _whole_numbers(4 * MOST_FEATURES)
        self.values = vec[float]([0.0] * (4 * MOST_FEATURES))
        self.size: i64 = 0
        # Where each row starts, and the move or the seat that it describes.
        self.starts = _whole_numbers(64)
        self.owners = _whole_numbers(64)
        self.count: i64 = 0
        self.place: i64 = 0
        # Pairs of a move without rows and an earlier one whose rows would be the same.
        self.twins: list[int] = []

    def clear(self) -> None:
        self.size = self.count = 0
        if self.twins:
            self.twins = []

    def begin(self, owner: i64, place: i64 = 0) -> None:
        """Starts a row. Rows of another sort, in the same decision, start at another place."""
        if self.size + MOST_FEATURES >= len(self.values):
            self.places = _doubled(self.places)
            values = vec[float]([0.0] * len(self.places))
            for at in range(self.size):
                values[at] = self.values[at]
            self.values = values
        if self.count == len(self.starts):
            self.starts, self.owners = _doubled(self.starts), _doubled(self.owners)
        self.starts[self.count] = self.size
        self.owners[self.count] = owner
        self.count += 1
        self.place = place

    def end_of(self, row: i64) -> i64:
        return self.size if row + 1 == self.count else self.starts[row + 1]

    def twin(self, owner: i64, earlier: i64) -> None:
        self.twins.append(owner)
        self.twins.append(earlier)

    def add(self, name: str, value: float) -> None:
        if value != 0.0:
            self._put(name, value)
        self.place += 1

    def flag(self, name: str, condition: bool) -> None:
        if condition:
            self._put(name, 1.0)
        self.place += 1

    def one_of(self, name: str, which: i64, count: i64, value: float = 1.0) -> None:
        """`count` features, of which one has the value: none below 0, and the last past it."""
        first = self.place
        if which >= 0:
            self.place += min(which, count - 1)
            self.add(name, value)
        self.place = first + count

    def skip(self, count: i64) -> None:
        self.place += count

    def _put(self, name: str, value: float) -> None:
        size, place = self.size, self.place
        self.places[size] = place
        self.values[size] = value
        self.size = size + 1
        if self.names is not None:
            is_context = self.owners[self.count - 1] == CONTEXT
            self.names.setdefault(-1 - place if is_context else place, set()).add(name)


def flag(condition: bool) -> float:
    return 1.0 if condition else 0.0


def capped(value: float, most: float) -> float:
    """Changed components can make a measure huge, where no training has been."""
    return max(-most, min(value, most))


def _whole_numbers(count: i64) -> vec[i64]:
    nothing: i64 = 0
    return vec[i64]([nothing] * count)


def _doubled(numbers: vec[i64]) -> vec[i64]:
    longer = _whole_numbers(2 * len(numbers))
    for at in range(len(numbers)):
        longer[at] = numbers[at]
    return longer
