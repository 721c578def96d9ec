import pickle

import crenel
from tests.games.arkadia.positions import BOTH_RULE_SETS, first_move, phase
from tests.playing import decisions, legal_texts, memory, play, truth, with_truth


def dealt(*hand):
    """A new game in which seat 0 holds these cards, and a spice farm lies open."""
    state = crenel.load("arkadia", 3).new(5)
    whole = truth(state)
    cards = whole["stack"] + whole["open_cards"] + [c for p in whole["players"] for c in p["cards"]]
    for card in (*hand, "spice farm"):
        cards.remove(card)
    whole["open_cards"] = ["spice farm", cards.pop(), cards.pop()]
    for seat, player in enumerate(whole["players"]):
        player["cards"] = list(hand) if seat == 0 else [cards.pop() for _ in range(4)]
    return with_truth(state, whole | {"stack": cards})


def build(state, card):
    return first_move(first_move(play(state, f"card {card}")))


def hands_guessed(state, samples=30):
    return [truth(state.sample(1, seed))["players"][0]["cards"] for seed in range(samples)]


@BOTH_RULE_SETS
def test_a_screen_is_hidden_until_the_end_and_its_cards_for_good(rules):
    state = crenel.load("arkadia", 3, rules=rules).new(1)
    for _ in decisions(state):
        hidden = [player["screen"] is None for player in state.view(1)["players"]]
        assert hidden == [True, False, True]
    screens = [player["screen"] for player in state.view(None)["players"]]
    assert [screen["gold"] for screen in screens] == state.outcome.scores
    assert [screen["cards"] for screen in screens] == [None] * 3


def test_rivals_see_nothing_of_a_card_until_its_tile_is_laid():
    state = dealt("cloth mill", "cloth monastery")

    def seen():
        return state.view(1), state.events(1), state.view(None), pickle.dumps(state.sample(1, 0))

    before = seen()
    play(state, "card cloth monastery")
    assert (seen(), legal_texts(state)) == (before, ["turn 0"])
    play(state, "turn 0")
    assert (seen(), phase(state), phase(state.sample(0, 0))) == (before, "lay", "lay")
    assert first_move(state).events(1)[-1]["building"] == "monastery"


def test_only_its_holder_sees_a_card_dealt_or_drawn():
    state = play(build(dealt("cloth mill"), "cloth mill"), "draw")
    assert state.events(1)[-1] == {"kind": "draw", "seat": 0, "card": None}
    assert [state.events(0)[-1]["card"]] == state.view(0)["players"][0]["screen"]["cards"]
    assert [event["cards"] is None for event in state.events(1)[:3]] == [True, False, True]


def test_samples_keep_an_open_card_in_the_hand_that_took_it():
    state = play(build(dealt("cloth mill", "cloth farm"), "cloth mill"), "take spice farm")
    hands = hands_guessed(state)
    assert all("spice farm" in hand for hand in hands)
    assert len({str(hand) for hand in hands}) > 5


def test_a_known_card_is_forgotten_once_its_like_is_played():
    state = play(build(dealt("cloth mill", "spice farm"), "cloth mill"), "take spice farm", "end")
    while state.seat != 0:
        first_move(state)
    build(state, "spice farm")
    assert truth(state)["players"][0]["cards"] == ["spice farm"]
    assert memory(state)["known"][0] == []
    assert any("spice farm" not in hand for hand in hands_guessed(state))


@BOTH_RULE_SETS
def test_samples_keep_every_count_that_follows_from_public_moves(rules):
    def counts(state):
        return [player | {"cards": len(player["cards"])} for player in truth(state)["players"]]

    state = crenel.load("arkadia", 4, rules=rules).new(8)
    for _ in decisions(state):
        assert counts(state.sample(2, 1)) == counts(state)
