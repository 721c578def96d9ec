"""Swiss pairing, over whole tournaments with random results."""

import random
from collections import Counter
from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crenel.server.swiss.pairing import pair
from crenel.server.swiss.standings import Match, standings

sizes, seeds = st.integers(2, 4), st.integers(0, 10**6)


def field(count):
    return [f"p{number}" for number in range(count)]


def played(count, size, rounds, seed=0):
    """Each round's matches."""
    rng, history = random.Random(seed), []
    for number in range(rounds):
        tables = pair(field(count), flat(history), size, f"{seed} {number}")
        history.append([Match(t, rng.sample(range(1, len(t) + 1), len(t))) for t in tables])
    return history


def flat(history):
    return [match for matches in history for match in matches]


def meetings(matches):
    return Counter(frozenset(two) for each in matches for two in combinations(each.players, 2))


@given(st.integers(2, 40), sizes, st.integers(1, 4), seeds)
def test_everyone_sits_once_at_the_fewest_and_most_even_tables(count, size, rounds, seed):
    for matches in played(count, size, rounds, seed):
        assert sorted(p for each in matches for p in each.players) == sorted(field(count))
        lengths = [len(each.players) for each in matches]
        assert len(matches) == -(-count // size)
        assert max(lengths) <= min(size, min(lengths) + 1)
        assert lengths.count(1) == (size == 2 and count % 2)
        assert 1 not in lengths[:-1]


def test_the_seed_settles_it():
    assert played(15, 3, 3, seed=1) == played(15, 3, 3, seed=1) != played(15, 3, 3, seed=2)


@settings(max_examples=20)
@given(st.sampled_from([3, 5, 7, 9]), seeds)
def test_nobody_has_a_second_bye_before_all_have_had_one(count, seed):
    byes = [matches[-1].players[0] for matches in played(count, 2, count, seed)]
    assert sorted(byes) == field(count)


def fresh_pairing_exists(players, met):
    if not players:
        return True
    first, *rest = players
    others = (other for other in rest if frozenset([first, other]) not in met)
    return any(fresh_pairing_exists([p for p in rest if p != other], met) for other in others)


@settings(max_examples=25)
@given(st.sampled_from([4, 6, 8, 10]), seeds)
def test_two_meet_again_only_if_a_full_search_finds_no_other_way(count, seed):
    history = played(count, 2, count - 1, seed)
    for number, matches in enumerate(history):
        met = meetings(flat(history[:number]))
        if met.keys() & meetings(matches).keys():
            assert not fresh_pairing_exists(field(count), met)


@pytest.mark.parametrize(("count", "size"), [(33, 2), (64, 3), (64, 4), (199, 2), (200, 4)])
def test_a_large_field_has_new_rivals_on_near_points_and_fair_seats(count, size):
    history = played(count, size, 5)
    assert max(meetings(flat(history)).values()) == 1
    points = {each.id: each.points for each in standings(field(count), flat(history[:-1]), size)}

    def gap(twos):
        return fmean(abs(points[a] - points[b]) for a, b in twos)

    assert gap(meetings(history[-1])) < gap(combinations(points, 2)) / 3
    seats = Counter(seat for each in flat(history) for seat in enumerate(each.players))
    assert max(seats.values()) <= (4 if size == 2 else 3)
    assert max(points.values()) in [points[player] for player in history[-1][0].players]


@settings(max_examples=8)
@given(seeds)
def test_short_tables_go_round(seed):
    short = Counter(p for m in flat(played(23, 3, 4, seed)) if len(m[0]) < 3 for p in m.players)
    assert list(short.values()) == [1] * 8


def test_those_who_have_left_are_not_paired_and_newcomers_are():
    tables = pair(["p0", "p1", "p2", "late"], flat(played(6, 2, 2)), 2, "seed")
    assert sorted(p for table in tables for p in table) == ["late", "p0", "p1", "p2"]
