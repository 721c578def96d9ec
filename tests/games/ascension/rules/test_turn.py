"""Set-up, the four steps of a turn, and the endings."""

import pytest

import crenel
from crenel.games import engine_class
from tests.games.ascension.kit import cards_of
from tests.games.ascension.tables import (
    FULL_CASTLE,
    cards,
    discards,
    hand,
    last_event,
    refusal,
    step,
    table,
)
from tests.playing import legal_texts, play, truth

WATCHTOWERS = "watchtower watchtower"


@pytest.mark.parametrize(("players", "towers", "roofs"), [(2, 9, 2), (3, 12, 3), (4, 15, 4)])
def test_the_deck_has_the_authors_towers_and_roofs(players, towers, roofs):
    deck = cards_of(truth(crenel.load("ascension", players).new(1)))
    assert (deck["tower"], deck["roof"], len(deck)) == (towers, roofs, 12)


def test_everyone_is_dealt_the_starting_hand():
    state = crenel.load("ascension", 3).new(1)
    assert [hand(state, seat).total() for seat in range(3)] == [4, 4, 4]
    assert truth(state) != truth(state.game.new(2))


def test_the_authors_preset_deals_nothing_and_keeps_everything():
    state = crenel.load("ascension", **engine_class("ascension").presets["author"]).new(1)
    assert truth(state)["hands"] == [[], []]
    play(state, *["pass"] * 40)
    assert [hand(state, seat).total() for seat in range(2)] == [20, 20]


def test_seat_0_starts_and_play_goes_round():
    state = crenel.load("ascension", 3).new(1)
    assert [state.seat, *(play(state, "pass").seat for _ in range(4))] == [0, 1, 2, 0, 1]


def test_hands_and_the_pile_are_secret_and_the_rest_is_public():
    state = table(["roof", "giant thief"], ["", "tower"], pile="wrath", discards="barrel")
    assert [state.view(seat)["hand"] for seat in (0, 1)] == [["roof"], ["thief", "giant"]]
    view = state.view(None)
    assert (view["hand"], view["pile"], view["discards"]) == (None, 1, ["barrel"])
    assert [(each["hand_size"], each["height"]) for each in view["players"]] == [(1, 0), (2, 1)]


def test_one_card_is_played_a_turn():
    state = play(table(["tower tower", ""], pile="roof"), "play tower")
    assert (hand(state, 0), step(state)) == (cards("tower roof"), (1, "play"))


@pytest.mark.parametrize("held", ["", "roof giant"])
def test_a_player_with_nothing_playable_is_still_asked_to_pass(held):
    state = play(table(["", held]), "pass")
    assert (step(state), legal_texts(state)) == ((1, "play"), ["pass"])


def test_two_watchtowers_show_one_rivals_hand_in_private():
    state = play(table(["", "roof tower", "giant"], [WATCHTOWERS]), "pass")
    assert legal_texts(state) == ["decline", "look 1", "look 2"]
    play(state, "look 1")
    seen = [last_event(state, "look", seat)["cards"] for seat in (0, 1, 2, None)]
    assert seen == [["tower", "roof"], None, None, None]
    assert step(state) == (1, "play")


def test_a_look_may_be_declined():
    state = play(table(["", "roof"], [WATCHTOWERS]), "pass", "decline")
    assert (state.view(0)["players"][1]["seen"], hand(state, 0).total()) == (None, 1)


def test_one_watchtower_does_nothing():
    assert step(play(table(["", "roof"], ["watchtower"]), "pass")) == (1, "play")


def test_only_a_hand_with_cards_is_looked_at():
    assert refusal(play(table(["", "", "roof"], [WATCHTOWERS]), "pass"), "look 1") == "empty_hand"
    assert step(play(table(["", ""], [WATCHTOWERS]), "pass")) == (1, "play")


def test_a_pair_finished_this_turn_works_at_once():
    assert step(play(table(["watchtower", "roof"], ["watchtower"]), "watchtower")) == (0, "look")
    assert hand(play(table(["granary", ""], ["granary"]), "granary"), 0).total() == 2


def test_a_third_or_fourth_watchtower_is_only_a_spare():
    state = table(["", "roof", "roof"], ["watchtower " * 4])
    assert step(play(state, "pass", "look 1")) == (1, "play")


@pytest.mark.parametrize(("granaries", "drawn"), [(0, 1), (1, 1), (2, 2), (3, 2), (4, 2)])
def test_two_granaries_draw_two_and_more_are_spares(granaries, drawn):
    assert hand(play(table(["", ""], ["granary " * granaries]), "pass"), 0).total() == drawn


def test_granary_draw_is_the_number_drawn_in_all():
    state = play(table(["", ""], ["granary granary"], granary_draw=3), "pass")
    assert hand(state, 0).total() == 3


def test_the_discards_are_shuffled_only_when_a_card_is_needed():
    state = play(table(["", ""], pile="tower", discards="giant giant"), "pass")
    assert (state.view(0)["pile"], discards(state)) == (0, "giant giant")
    play(state, "pass")
    assert (state.view(0)["pile"], discards(state), hand(state, 1)) == (1, "", cards("giant"))


def test_a_draw_of_two_may_span_a_reshuffle():
    state = play(table(["", ""], ["granary granary"], pile="tower", discards="giant"), "pass")
    assert hand(state, 0) == cards("tower giant")
    assert [event["kind"] for event in state.events(0)[-4:]] == [
        "draw",
        "reshuffle",
        "draw",
        "turn",
    ]


def test_a_reshuffle_shuffles():
    spent = "tower roof giant thief wrath barrel"
    states = [table(["", ""], pile="", discards=spent, seed=seed) for seed in range(40)]
    tops = {card for state in states for card in hand(play(state, "pass"), 0)}
    assert tops == set(spent.split())


def test_with_both_piles_empty_nothing_is_drawn():
    state = play(table(["tower", ""], pile=""), "play tower")
    assert (hand(state, 0).total(), last_event(state, "draw")["count"]) == (0, 0)


def test_cards_of_ones_choice_are_discarded_down_to_the_hand_limit():
    state = play(table(["roof roof giant", ""], pile="tower", hand_limit=2), "pass")
    assert legal_texts(state) == ["discard tower", "discard roof", "discard giant"]
    assert state.view(None)["excess"] == 2
    play(state, "discard roof", "discard tower")
    assert (hand(state, 0), discards(state)) == (cards("roof giant"), "roof tower")
    assert step(state) == (1, "play")


def test_a_discard_is_asked_even_of_a_hand_of_one_kind():
    state = play(table(["giant", ""], pile="giant", hand_limit=1), "pass")
    assert (step(state), legal_texts(state)) == ((0, "discard"), ["discard giant"])


def test_a_roof_wins_at_once_and_scores_two():
    state = table(["roof", "roof"], [f"{FULL_CASTLE} {WATCHTOWERS}", "tower tower tower blessing"])
    outcome = play(state, "play roof").outcome
    assert (outcome.reason, outcome.winners, outcome.scores) == ("roof", [0], [6, 5])
    assert outcome.parts == [{"height": 4, "roof": 2}, {"height": 5, "roof": 0}]
    assert hand(state, 0).total() == 0


def test_a_round_of_passes_on_empty_piles_is_a_stalemate_won_by_the_tallest():
    state = table(["tower", "", ""], ["tower", "blessing", "tower tower"], pile="")
    assert play(state, "pass", "pass").outcome is None
    outcome = play(state, "pass").outcome
    assert (outcome.reason, outcome.winners, outcome.cut_off) == ("stalemate", [1, 2], False)


def test_the_turn_that_draws_the_last_card_is_no_part_of_a_stalemate():
    state = play(table(["", ""], pile="tower"), "pass", "pass")
    assert state.outcome is None
    assert play(state, "pass").outcome.reason == "stalemate"


def test_playing_a_card_breaks_a_stalemate():
    state = play(table(["", "tower"], pile=""), "pass", "play tower", "pass")
    assert state.outcome is None
    assert play(state, "pass").outcome.winners == [1]


def test_a_discard_gives_the_next_player_a_card_and_so_breaks_a_stalemate():
    state = table(["roof giant", ""], pile="", hand_limit=1)
    assert play(state, "pass", "discard giant", "pass", "pass").outcome is None


def test_the_turn_limit_cuts_the_game_off_in_favour_of_the_tallest():
    state = play(table(["", "tower"], turn_limit=3), "pass", "play tower")
    assert state.outcome is None
    outcome = play(state, "pass").outcome
    assert (outcome.reason, outcome.winners, outcome.cut_off) == ("turn_limit", [1], True)


def test_a_real_ending_on_the_last_turn_is_not_cut_off():
    assert play(table(["roof", ""], [FULL_CASTLE], turn_limit=1), "roof").outcome.reason == "roof"
    assert (
        play(table(["", ""], pile="", turn_limit=2), "pass", "pass").outcome.reason == "stalemate"
    )
