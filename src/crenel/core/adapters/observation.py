"""Observations: a seat's view as arrays of a fixed size. The rules never import this, or NumPy."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from math import prod
from typing import Any, ClassVar, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crenel.core.adapters.encoder import Buffers, Encoder, Scale
from crenel.core.engine import Engine
from crenel.core.position import Position

Array: TypeAlias = NDArray[Any]
Arrays: TypeAlias = dict[str, Array]


class Feature(NamedTuple):
    """`axes` are names apart by spaces. The vector holds each value divided by `unit`."""

    name: str
    axes: str
    meaning: str
    unit: int = 1


class Layout:
    """Where features lie, one after another, along an array's first axis."""

    def __init__(self, features: Iterable[Feature], sizes: Mapping[str, int]) -> None:
        self.length = 0
        self.runs: list[tuple[str, slice, tuple[int, ...]]] = []
        for feature in features:
            shape = tuple(sizes[axis] for axis in feature.axes.split())
            start, self.length = self.length, self.length + prod(shape)
            self.runs.append((feature.name, slice(start, self.length), shape))

    def named(self, array: Array, lead: tuple[int, ...]) -> Arrays:
        """Each feature in its own shape, after the `lead` axes that a batch has."""
        rest, skip = array.shape[len(lead) + 1 :], (slice(None),) * len(lead)
        return {
            name: array[*skip, run].reshape(lead + shape + rest) for name, run, shape in self.runs
        }


class ObservationAdapter(ABC):
    """What the adapters need to know of one loaded game."""

    axes: ClassVar[Mapping[str, str]]  # what each runs over
    features: ClassVar[tuple[Feature, ...]]
    planes: ClassVar[tuple[Feature, ...]] = ()  # of 0 and 1; `axes` are those before y and x

    def __init__(
        self, engine: Engine[Any], sizes: Mapping[str, int], grid: tuple[int, ...] = ()
    ) -> None:
        self.engine = engine
        self.sizes = sizes
        self.vector_layout = Layout(self.features, sizes)
        self.plane_layout = Layout(self.planes, sizes)
        self.plane_shape = (self.plane_layout.length, *grid)
        self.units = np.ones(self.vector_layout.length, np.float32)
        for feature, (_, run, _) in zip(self.features, self.vector_layout.runs, strict=True):
            self.units[run] = feature.unit
        self._scale = Scale([int(unit) for unit in self.units])
        starts = {name: run.start for name, run, _ in self.vector_layout.runs}
        starts |= {name: run.start * prod(grid) for name, run, _ in self.plane_layout.runs}
        self.encoder = self.make_encoder(starts, {**sizes, "plane_cells": prod(self.plane_shape)})

    @abstractmethod
    def make_encoder(self, starts: dict[str, int], sizes: dict[str, int]) -> Encoder: ...

    @abstractmethod
    def most_moves(self) -> int:
        """No game takes more."""

    def score_bound(self) -> int:
        """No score is further from 0. Only asked of a solo game."""
        raise NotImplementedError

    def blank(self, *lead: int) -> tuple[Buffers, Arrays]:
        """New arrays, and the buffers that write to them. `lead` is a batch's size, if any."""
        moves, rows = self.engine.move_count, prod(lead)
        vectors = np.empty((*lead, self.vector_layout.length), np.float32)
        arrays: Arrays = {"observation": vectors}
        planes = None
        if self.planes:
            arrays["planes"] = np.empty(lead + self.plane_shape, np.int8)
            planes = arrays["planes"].data.cast("B")
        # The one kind of writable memory that compiled code indexes natively.
        masks = bytearray(rows * moves)
        arrays["action_mask"] = np.ndarray((*lead, moves), np.int8, masks)
        return Buffers(self._scale, vectors.data.cast("B").cast("i"), planes, masks, moves), arrays

    def encode(self, position: Position, seat: int) -> Arrays:
        buffers, arrays = self.blank()
        moves = position.legal_moves() if position.seat == seat else []
        buffers.write(0, self.encoder, position, seat, moves)
        return arrays

    def named(self, arrays: Mapping[str, Array]) -> Arrays:
        lead = arrays["observation"].shape[:-1]
        named = self.vector_layout.named(arrays["observation"], lead)
        return named | self.plane_layout.named(arrays["planes"], lead) if self.planes else named


def numbered(names: Iterable[Any]) -> dict[Any, int]:
    return {name: number for number, name in enumerate(names)}
