"""Observations: a seat's view as arrays of a fixed size. The rules never import this, or NumPy."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from math import prod
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from crenel.core.engine import Engine

View = TypeVar("View")
Array: TypeAlias = NDArray[Any]
Arrays: TypeAlias = dict[str, Array]

# Money and scores have no natural bound, and a space needs one.
BOUND = 1000.0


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

    def named(self, array: Array) -> Arrays:
        """Each feature in its own shape, sharing the array's memory."""
        rest = array.shape[1:]
        return {name: array[run].reshape(shape + rest) for name, run, shape in self.runs}


class ObservationAdapter(ABC, Generic[View]):
    """What the adapters need to know of one loaded game. It is never shown a state, only views."""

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

    @abstractmethod
    def write(self, view: View, seat: int, out: Arrays) -> None:
        """Fills in the features, which start as zeros, with whole numbers."""

    @abstractmethod
    def most_moves(self) -> int:
        """No game takes more."""

    def score_bound(self) -> int:
        """No score is further from 0. Only asked of a solo game."""
        raise NotImplementedError

    def blank(self) -> Arrays:
        arrays: Arrays = {"observation": np.zeros(self.vector_layout.length, np.float32)}
        if self.planes:
            arrays["planes"] = np.zeros(self.plane_shape, np.int8)
        return arrays

    def encode(self, view: View, seat: int) -> Arrays:
        arrays = self.blank()
        self.write(view, seat, self.named(arrays))
        vector = arrays["observation"]
        vector /= self.units
        vector.clip(-BOUND, BOUND, out=vector)
        return arrays

    def named(self, arrays: Mapping[str, Array]) -> Arrays:
        named = self.vector_layout.named(arrays["observation"])
        return named | self.plane_layout.named(arrays["planes"]) if self.planes else named


def numbered(names: Iterable[Any]) -> dict[Any, int]:
    return {name: number for number, name in enumerate(names)}


def from_seat(seat: int, by_seat: list[Any]) -> list[Any]:
    """The seat's own item, and then its rivals' in playing order."""
    return by_seat[seat:] + by_seat[:seat]
