from collections import Counter

import pytest
from librt.vecs import vec
from mypy_extensions import i64

import crenel
from crenel.core.chance import Chance, seeded


def test_the_generator_is_xoshiro128_starstar():
    chance = Chance(1, 2, 3, 4)
    reference = [11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849]
    assert [chance.word() for _ in reference] == reference


def test_a_seed_is_the_first_half_of_its_sha256():
    assert seeded(0).words() == [0x374708FF, 0xF7719DD5, 0x979EC875, 0xD56CD228]


def test_every_bit_of_a_seed_and_its_purpose_count():
    starts = {tuple(seeded(1 << bit).words()) for bit in range(128)}
    assert len(starts | {tuple(seeded(1, b"bot").words())}) == 129


def test_every_order_is_about_as_likely():
    chance, orders = seeded(1), Counter()
    for _ in range(6000):
        items = vec[i64]([0, 1, 2])
        chance.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


@pytest.mark.parametrize("seed", [-1, 2**128, 10**5000, 1.0, "7", None, True], ids=lambda _: "")
def test_a_bad_seed_is_named(seed):
    with pytest.raises(crenel.BadSetup, match=r"a seed is a whole number from 0 to 2\*\*128 - 1"):
        crenel.load("ascension").new(seed)
