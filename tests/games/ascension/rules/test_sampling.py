"""Samples keep what a seat has seen, and doubt no more of it than they must."""

import random
from collections import Counter

import pytest

import crenel
from tests.games.ascension.kit import check_accounts, tiny_components
from tests.games.ascension.tables import FULL_CASTLE, cards, changed, copies, hand, table
from tests.playing import memory, play, truth

WATCHTOWERS = "watchtower watchtower"
SEEN = "roof wrath wizard blessing"


def samples(state, seat=0, count=60):
    return [state.sample(seat, seed) for seed in range(count)]


def known(state, seat, rival):
    return Counter(state.view(seat)["players"][rival]["known"])


def after_an_unseen_theft(victim=SEEN, seed=0):
    """Seat 0 looks at seat 2, and then seat 1 robs seat 2."""
    state = table(
        ["", "thief tower", victim], [WATCHTOWERS], seed=seed, components=changed(wrath=copies(1))
    )
    return play(state, "pass", "look 2", "play thief 2")


def test_a_hand_seen_through_watchtowers_is_kept():
    state = play(table(["", SEEN, "tower"], [WATCHTOWERS]), "pass", "look 1")
    assert all(hand(sample, 1) == cards(SEEN) for sample in samples(state))
    assert len({str(hand(sample, 2)) for sample in samples(state)}) > 1
    assert any(hand(sample, 1) != cards(SEEN) for sample in samples(state, 2))


def test_the_view_keeps_the_look_as_it_was_and_what_is_left_of_it():
    state = play(table(["", "tower roof"], [WATCHTOWERS]), "pass", "look 1", "play tower")
    rival = state.view(0)["players"][1]
    assert (rival["seen"], rival["known"]) == ({"turn": 1, "cards": ["tower", "roof"]}, ["roof"])
    for seat in (1, None):
        assert all((p["seen"], p["known"]) == (None, []) for p in state.view(seat)["players"])


def test_a_card_drawn_since_the_look_is_unknown():
    state = play(table(["", SEEN], [WATCHTOWERS]), "pass", "look 1", "pass")
    assert all(cards(SEEN) <= hand(sample, 1) for sample in samples(state))
    assert len({str(hand(sample, 1)) for sample in samples(state)}) > 1


def test_a_card_played_may_have_been_the_one_remembered():
    state = table(["", "tower"], [WATCHTOWERS], pile="giant tower giant giant giant")
    play(state, "pass", "look 1", "pass", "pass", "decline", "play tower")
    assert (hand(state, 1)["tower"], known(state, 0, 1)) == (1, cards(""))


def test_cards_lost_to_a_thief_are_kept_in_the_thiefs_hand():
    state = play(table(["thief", "roof wrath", ""]), "play thief 1")
    assert all(cards("roof wrath") <= hand(sample, 0) for sample in samples(state, 1))
    assert known(state, 2, 0) == cards("")


@pytest.mark.parametrize("card", ["thief", "troll_raid"])
def test_cards_seen_to_leave_a_known_hand_leave_the_rest_known(card):
    state = table([card, f"{SEEN} roof"], [WATCHTOWERS])
    play(state, "pass", "look 1", "play wizard", f"play {card} 1")
    assert known(state, 0, 1).total() >= 2
    assert known(state, 0, 1) <= hand(state, 1)


def test_a_stolen_tower_taken_into_a_hand_is_known_to_all():
    state = play(table(["giant giant", "", ""], [FULL_CASTLE, "blessing"]), "giant 1 castle 0")
    for seat in (1, 2):
        assert all(hand(sample, 0)["blessing"] for sample in samples(state, seat))


def test_after_an_unseen_theft_two_known_cards_are_with_the_thief_and_the_rest_stayed():
    state = after_an_unseen_theft()
    assert known(state, 0, 2) == cards("")
    left = set()
    for sample in samples(state):
        assert hand(sample, 2) <= cards(SEEN) <= hand(sample, 1) + hand(sample, 2)
        left.add(frozenset(hand(sample, 2)))
    assert len(left) == 6


def test_the_victims_later_draws_do_not_free_the_strays():
    state = play(after_an_unseen_theft(), "pass")
    for sample in samples(state):
        assert (hand(sample, 2) & cards(SEEN)).total() >= 2
        assert cards(SEEN) <= hand(sample, 1) + hand(sample, 2)


def test_a_card_is_as_likely_to_have_been_stolen_in_samples_as_in_truth():
    state = after_an_unseen_theft("wrath tower tower roof roof wizard")
    stolen = sum(hand(sample, 1)["wrath"] for sample in samples(state, count=600))
    assert 160 < stolen < 240


def test_of_three_known_copies_one_surely_survives_a_theft_of_two():
    assert known(after_an_unseen_theft("roof roof roof wrath"), 0, 2) == cards("roof")


def test_a_whole_known_hand_stolen_is_known_to_be_the_thiefs():
    assert known(after_an_unseen_theft("roof wrath"), 0, 1) == cards("roof wrath")


def test_looking_at_the_victim_again_tells_what_the_thief_took():
    state = after_an_unseen_theft()
    stolen = cards(SEEN) - hand(state, 2)
    play(state, "pass", "pass", "look 2")
    assert known(state, 0, 1) == stolen


def test_a_reshuffled_pile_keeps_its_make_up():
    spent = "thief thief wrath wizard giant"
    state = play(table(["", "roof tower", "tower roof"], pile="", discards=spent), "pass")
    rest = cards(spent) - hand(state, 0)
    assert all(Counter(truth(sample)["pile"]) == rest for sample in samples(state))
    assert len({str(truth(sample)["pile"]) for sample in samples(state)}) > 1
    play(state, "pass")
    for sample in samples(state):
        assert Counter(truth(sample)["pile"]) < rest
        assert cards("roof roof tower tower") <= hand(sample, 1) + hand(sample, 2)


def test_a_draw_that_could_only_be_one_card_is_known():
    state = play(table(["barrel barrel", "", ""], ["", "tower+"], pile=""), "barrel 1 castle 0")
    play(state, "aim 1 castle 0")
    assert known(state, 1, 0) == cards("")
    state = play(table(["giant giant", "", ""], ["", "tower"], pile=""), "giant 1 castle 0", "pass")
    assert (known(state, 2, 0), known(state, 2, 1)) == (cards("giant"), cards("giant"))


def test_in_a_sample_the_other_seats_remember_nothing():
    state = play(table(["thief", "roof wrath"]), "play thief 1")
    assert (known(state, 1, 0).total(), known(state.sample(0, 1), 1, 0).total()) == (2, 0)


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("stolen", [1, 2, 3])
def test_memories_stay_true_among_many_thieves(players, stolen):
    watchtowers = {"needs": 1, **copies(6)}
    decks = [changed(thief={"strength": stolen, **copies(20)}, watchtower=watchtowers)]
    decks.append(tiny_components())
    rng, strays = random.Random(players + stolen), 0
    for components in decks:
        game = crenel.load("ascension", players, components=components, turn_limit=70)
        for seed in range(3):
            state = game.new(seed)
            while state.seat is not None:
                check_accounts(state)
                seat = rng.randrange(players)
                check_accounts(state.sample(seat, seed))
                strays += bool(memory(state)["seats"][seat]["strays"])
                state.play(rng.choice(state.legal_moves()))
    assert strays > 20
