# crenel: compile
"""Our own random generator, so that a seed deals alike on every Python.

It is xoshiro128** (Blackman and Vigna). The state has 128 bits, since 32 could be searched from
one's own hand, and the arithmetic stays in 32-bit words, which compile to machine integers.
"""

import operator
import struct
from hashlib import sha256
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.errors import BadSetup
from crenel.util.quoting import quote

WORD: Final = 0xFFFFFFFF
SEED_LIMIT: Final = 2**128
FOUR_WORDS: Final = struct.Struct(">4I")


@final
class Chance:
    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def copy(self) -> "Chance":
        return Chance(self.a, self.b, self.c, self.d)

    def words(self) -> list[int]:
        return [self.a, self.b, self.c, self.d]

    def __reduce__(self) -> tuple[Any, ...]:
        return Chance, tuple(self.words())

    def word(self) -> i64:
        """The next 32 random bits."""
        b = self.b
        scaled = (b * 5) & WORD
        result = ((((scaled << 7) | (scaled >> 25)) & WORD) * 9) & WORD
        c = self.c ^ self.a
        d = self.d ^ b
        self.a ^= d
        self.b = b ^ c
        self.c = c ^ ((b << 9) & WORD)
        self.d = ((d << 11) | (d >> 21)) & WORD
        return result

    def below(self, bound: i64) -> i64:
        """An unbiased number in `range(bound)`, for `0 < bound < 2**31` (Lemire's method)."""
        product = self.word() * bound
        if (product & WORD) < bound:
            biased = (WORD + 1) % bound
            while (product & WORD) < biased:
                product = self.word() * bound
        return product >> 32

    def shuffle(self, items: vec[i64]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            moved = items[last]
            items[last] = items[other]
            items[other] = moved
            last -= 1

    def seed(self) -> int:
        """A seed for another generator."""
        high: int = self.word()
        low: int = self.word()
        return (high << 30) ^ low


def checked_seed(seed: Any) -> int:
    if not isinstance(seed, bool) and hasattr(seed, "__index__"):
        number = operator.index(seed)
        if 0 <= number < SEED_LIMIT:
            return number
    raise BadSetup(f"a seed is a whole number from 0 to 2**128 - 1, not {quote(seed)}")


def seeded(seed: object, purpose: bytes = b"") -> Chance:
    """The generator for a seed. Each `purpose` gets its own, so one seed can serve several."""
    # Hashed, because neighbouring small seeds would otherwise begin alike.
    digest = sha256(purpose + checked_seed(seed).to_bytes(16, "big")).digest()
    a, b, c, d = FOUR_WORDS.unpack_from(digest)
    return Chance(a, b, c, d)
