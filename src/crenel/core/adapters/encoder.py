# crenel: compile
"""Writes observations straight from a position into the memory of NumPy arrays."""

from abc import abstractmethod
from typing import Any, Final, final

from librt.strings import BytesWriter, read_i32_le, write_f32_le
from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from crenel.core.position import Position

# Money and scores have no natural bound, and a space needs one.
BOUND: Final = 1000.0
# The usual values, whose float32 is looked up.
LOWEST: Final = -64
TABLE_SIZE: Final = 256
ONE: Final = 0x3F800000


@final
class Scale:
    """Turns a whole number into the bits of a float32: that number over its feature's unit."""

    def __init__(self, units: list[int]) -> None:
        self._units: Final = vec[float]([float(unit) for unit in units])
        distinct = list(dict.fromkeys(units))
        self.tables: Final = vec[u8]([u8(distinct.index(unit)) for unit in units])
        usual = range(LOWEST, LOWEST + TABLE_SIZE)
        self.bits: Final = vec[i32](
            [self.computed(at, value) for at in map(units.index, distinct) for value in usual]
        )
        self.zeros: Final = vec[i32]([i32(0)] * len(units))

    def computed(self, at: i64, value: i64) -> i32:
        share, number = float(value) / self._units[at], BytesWriter()
        write_f32_le(number, BOUND if share > BOUND else -BOUND if share < -BOUND else share)
        return read_i32_le(number.getvalue(), 0)


@final
class Row:
    """One observation, put together apart so that it stays in the processor's cache."""

    def __init__(self, scale: Scale) -> None:
        self.vector: Final = scale.zeros[:]
        self.planes = vec[u8]()
        self._scale: Final = scale
        self._tables: Final = scale.tables
        self._bits: Final = scale.bits

    def put(self, at: i64, value: i64) -> None:
        if LOWEST <= value < LOWEST + TABLE_SIZE:
            self.vector[at] = self._bits[i64(self._tables[at]) * TABLE_SIZE + value - LOWEST]
        else:
            self._put_unusual(at, value)

    def _put_unusual(self, at: i64, value: i64) -> None:
        self.vector[at] = self._scale.computed(at, value)

    def flag(self, at: i64, holds: bool = True) -> None:
        """As `put` of 1, and quicker, for a feature whose unit is 1."""
        if holds:
            self.vector[at] = ONE

    def put_all(self, at: i64, values: vec[i64]) -> None:
        for value in values:
            if value:
                self.put(at, value)
            at += 1


@final
class Buffers:
    """Writes observations into the memory that it is given. Only the masks must start as zeros."""

    def __init__(
        self, scale: Scale, vectors: Any, planes: Any, masks: bytearray, moves: i64
    ) -> None:
        self._scale: Final = scale
        self._vectors: Final = vectors  # a flat memoryview of int32
        self._planes: Final = planes  # and one of bytes
        self._masks: Final = masks
        self._move_count = moves

    def write(
        self, index: i64, encoder: "Encoder", position: Position, seat: i64, moves: list[int]
    ) -> None:
        first = index * self._move_count
        for move in moves:
            self._masks[first + i64(move)] = 1
        row = Row(self._scale)
        encoder.write(position, seat, moves, row)
        self._vectors[index * len(row.vector) : (index + 1) * len(row.vector)] = row.vector
        if size := len(row.planes):
            self._planes[index * size : (index + 1) * size] = row.planes


class Encoder:
    """`starts` has each feature's first place in the vector, or its first cell in the planes.

    An encoder is shown the secrets, and must read only what the seat's view holds.
    """

    def __init__(self, starts: dict[str, int], sizes: dict[str, int]) -> None:
        self.starts: Final = starts
        self.players: i64 = sizes["seat"]
        self.no_planes: Final = vec[u8](bytes(sizes["plane_cells"]))

    @abstractmethod
    def write(self, position: Position, seat: i64, moves: list[int], out: Row) -> None:
        """`moves` are the legal ones, or none unless the seat is to move."""

    def offset(self, seat: i64, other: i64) -> i64:
        """Where another seat lies on the axis that begins with the observer."""
        return other - seat if other >= seat else other - seat + self.players

    def seat_at(self, seat: i64, offset: i64) -> i64:
        return seat + offset if seat + offset < self.players else seat + offset - self.players


def zeros(count: i64) -> vec[i64]:
    nothing: i64 = 0
    return vec[i64]([nothing] * count)
