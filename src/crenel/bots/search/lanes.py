# crenel: compile
"""The networks' arithmetic, sixteen units at a time.

The lanes are written out because the C compiler then keeps them in vector registers. A loop over
a `vec` checks its bounds at every number, and a call to NumPy costs more than a whole row.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.features import Rows

LANES: Final = 16


@final
class Lanes:
    """A number for each of sixteen hidden units."""

    def __init__(self, numbers: list[float]) -> None:
        self.a, self.b, self.c, self.d = numbers[0], numbers[1], numbers[2], numbers[3]
        self.e, self.f, self.g, self.h = numbers[4], numbers[5], numbers[6], numbers[7]
        self.i, self.j, self.k, self.q = numbers[8], numbers[9], numbers[10], numbers[11]
        self.m, self.n, self.o, self.p = numbers[12], numbers[13], numbers[14], numbers[15]

    def set_sum(self, base: "Lanes", weights: "vec[Lanes]", rows: Rows, row: i64) -> None:
        """Becomes `base`, plus each of a row's features times its weights."""
        a, b, c, d = base.a, base.b, base.c, base.d
        e, f, g, h = base.e, base.f, base.g, base.h
        i, j, k, q = base.i, base.j, base.k, base.q
        m, n, o, p = base.m, base.n, base.o, base.p
        places, values = rows.places, rows.values
        for at in range(rows.starts[row], rows.end_of(row)):
            value, weight = values[at], weights[places[at]]
            a += value * weight.a
            b += value * weight.b
            c += value * weight.c
            d += value * weight.d
            e += value * weight.e
            f += value * weight.f
            g += value * weight.g
            h += value * weight.h
            i += value * weight.i
            j += value * weight.j
            k += value * weight.k
            q += value * weight.q
            m += value * weight.m
            n += value * weight.n
            o += value * weight.o
            p += value * weight.p
        self.a, self.b, self.c, self.d = a, b, c, d
        self.e, self.f, self.g, self.h = e, f, g, h
        self.i, self.j, self.k, self.q = i, j, k, q
        self.m, self.n, self.o, self.p = m, n, o, p

    def add(self, other: "Lanes", times: float) -> None:
        self.a += times * other.a
        self.b += times * other.b
        self.c += times * other.c
        self.d += times * other.d
        self.e += times * other.e
        self.f += times * other.f
        self.g += times * other.g
        self.h += times * other.h
        self.i += times * other.i
        self.j += times * other.j
        self.k += times * other.k
        self.q += times * other.q
        self.m += times * other.m
        self.n += times * other.n
        self.o += times * other.o
        self.p += times * other.p

    def output(self, weights: "Lanes") -> float:
        """The sum of the lanes above 0, each times its weight. It has no branch to guess."""
        first = (
            (self.a + abs(self.a)) * weights.a
            + (self.b + abs(self.b)) * weights.b
            + (self.c + abs(self.c)) * weights.c
            + (self.d + abs(self.d)) * weights.d
            + (self.e + abs(self.e)) * weights.e
            + (self.f + abs(self.f)) * weights.f
            + (self.g + abs(self.g)) * weights.g
            + (self.h + abs(self.h)) * weights.h
        )
        second = (
            (self.i + abs(self.i)) * weights.i
            + (self.j + abs(self.j)) * weights.j
            + (self.k + abs(self.k)) * weights.k
            + (self.q + abs(self.q)) * weights.q
            + (self.m + abs(self.m)) * weights.m
            + (self.n + abs(self.n)) * weights.n
            + (self.o + abs(self.o)) * weights.o
            + (self.p + abs(self.p)) * weights.p
        )
        return 0.5 * (first + second)


ZEROS: Final = [0.0] * LANES
