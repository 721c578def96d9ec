"""Each verb and target of the card language."""

import pytest

import crenel
from tests.games.ascension.decks import card, deck
from tests.games.ascension.tables import (
    FULL_CASTLE,
    cards,
    discards,
    hand,
    last_event,
    refusal,
    step,
    table,
    village,
)
from tests.playing import decisions, legal_texts, play, truth, with_truth

PILE = "wizard granary barricade thief giant giant barrel barrel"


def holding(does, hands, villages=(), *, pile=PILE, **more):
    """The first hand also holds `new`, a card that does this."""
    components = deck(card("New", does))
    return table(
        [f"new {hands[0]}", *hands[1:]], villages, pile=pile, components=components, **more
    )


def test_build_lays_the_card_on_the_castle_before_its_other_steps():
    state = play(holding("draw 1; build 3", ["", ""], ["tower"]), "new")
    assert village(state, 0) == "tower new"
    assert state.view(0)["players"][0]["height"] == 4
    assert hand(state, 0) == cards("wizard granary")
    assert refusal(holding("build 1", ["", ""], [FULL_CASTLE]), "new") == "castle_full"


def test_a_played_block_stands_in_the_wizards_place():
    state = play(holding("block 2", ["", "wrath"], ["tower"]), "new", "wrath 0 castle 0")
    assert state.view(0)["players"][0]["wizard"] == {"card": "new", "hits": 1}
    assert refusal(holding("block 2", ["", ""], ["wizard"]), "new") == "has_wizard"


def test_each_rival_is_hit_in_playing_order_and_one_with_nothing_is_passed_over():
    state = holding("hit 1 each rival", [""] * 4, ["", "tower granary", "", "blessing"])
    play(state, "new")
    assert legal_texts(state) == ["aim 1 castle 0", "aim 1 yard 0"]
    assert refusal(state, "aim 3 castle 0") == "wrong_village"
    play(state, "aim 1 yard 0", "aim 3 castle 0")
    assert [village(state, seat) for seat in (1, 3)] == ["tower", ""]
    fizzle = {"kind": "fizzle", "seat": 0, "card": "new", "count": 1, "verb": "hit"}
    assert last_event(state, "fizzle") == fizzle
    assert step(state) == (1, "play")


def test_a_rival_stays_the_same_for_the_whole_card():
    state = play(holding("look; steal 1", ["", "tower", "roof"]), "new 2")
    assert last_event(state, "look", 0)["cards"] == ["roof"]
    assert last_event(state, "look", 1) == {
        "kind": "look",
        "seat": 0,
        "card": "new",
        "rival": 2,
        "count": 1,
        "cards": None,
    }
    assert hand(state, 0) == cards("roof wizard")


def test_any_rivals_are_chosen_for_each_unit_while_there_is_a_choice():
    state = play(holding("steal 3 any rivals", ["", "tower tower", "roof"]), "new 1")
    assert legal_texts(state) == ["choose 1", "choose 2"]
    play(state, "choose 2")
    assert hand(state, 0) == cards("tower tower roof wizard")


def test_the_leader_is_the_tallest_rival_and_stays_so_for_the_card():
    villages = [FULL_CASTLE, "blessing", "tower tower", "tower"]
    state = holding("hit 1 leader; raid 1 leader", ["", "roof", "roof", "roof"], villages)
    assert legal_texts(state)[1:] == [
        "play new 1 castle 0",
        *(f"play new 2 castle {n}" for n in "01"),
    ]
    assert refusal(state, "new 3 castle 0") == "not_the_leader"
    play(state, "new 1 castle 0")
    assert last_event(state, "raid")["rival"] == 1


def test_seize_takes_only_what_is_unprotected():
    state = holding("seize 1 each rival", [""] * 3, ["", "tower+ granary", "tower wizard"])
    play(state, "new")
    assert legal_texts(state) == ["aim 1 yard 0"]
    assert village(play(state, "aim 1 yard 0"), 0) == "granary"


def test_a_cost_may_fall_on_ones_own_village():
    does = "hit 1 me; draw 2"
    assert refusal(holding(does, ["", ""], ["", "tower"]), "new") == "nothing_to_hit"
    state = play(holding(does, ["", ""], ["tower granary", "tower"]), "new")
    assert legal_texts(state) == ["aim 0 castle 0", "aim 0 yard 0"]
    assert refusal(state, "aim 1 castle 0") == "wrong_village"
    assert village(play(state, "aim 0 yard 0"), 0) == "tower"


def test_the_one_who_discards_chooses_out_of_turn():
    state = play(holding("discard 2 each rival", ["", "roof tower tower", "thief"]), "new")
    assert (step(state), state.view(1)["active"], state.view(1)["excess"]) == ((1, "discard"), 0, 2)
    assert refusal(state, "pass") == "must_forfeit"
    play(state, "discard tower", "discard tower", "discard thief")
    assert discards(state) == "new tower tower thief"
    lost = {"kind": "forfeit", "seat": 0, "card": "new", "rival": 2, "count": 1, "cards": ["thief"]}
    assert last_event(state, "forfeit") == lost


def test_a_card_needs_its_first_step_but_not_its_later_ones():
    assert refusal(holding("discard 1; draw 3", ["", ""]), "new") == "nothing_to_discard"
    assert refusal(holding("hit 1; draw 1", ["", ""]), "new 1 castle 0") == "no_structure"
    assert refusal(holding("raid 1 each rival", ["", ""]), "new") == "no_cards_to_take"
    assert hand(play(holding("draw 1; hit 1", ["", ""]), "new"), 0) == cards("wizard granary")


def test_a_draw_is_seen_only_by_the_one_who_draws():
    state = play(holding("draw 1; draw 2 a rival", ["", ""]), "new")
    own, given, _ = (e for e in state.events(0) if e["kind"] in ("draw", "rival_draw"))
    assert own == {"kind": "draw", "seat": 0, "card": "new", "count": 1, "cards": ["wizard"]}
    assert (given["rival"], given["cards"]) == (1, None)
    assert last_event(state, "rival_draw", 1)["cards"] == ["granary", "barricade"]


def test_a_recovered_card_is_known_to_all_and_is_never_the_card_itself():
    assert refusal(holding("recover", ["", ""], discards="new"), "new") == "nothing_to_recover"
    state = play(holding("recover", ["", ""], discards="roof tower"), "new")
    assert legal_texts(state) == ["recover tower", "recover roof"]
    assert refusal(state, "recover new") == "own_copy"
    assert refusal(state, "recover giant") == "not_in_discards"
    play(state, "recover roof")
    assert discards(state) == "tower new"
    assert state.view(1)["players"][0]["known"] == ["roof"]
    assert all("roof" in hand(state.sample(1, seed), 0) for seed in range(10))


def test_further_plays_can_finish_a_castle():
    state = play(holding("play 2", ["blessing roof", ""], ["blessing"]), "new", "blessing", "roof")
    assert state.outcome.winners == [0]


def test_plays_given_to_a_rival_wait_for_their_turn():
    state = play(holding("play 2 a rival", ["", "tower"]), "new 1")
    assert (state.seat, state.view(None)["plays_left"]) == (1, 3)


def test_a_turn_has_at_most_ten_plays():
    state = holding("draw 1; play 1", ["new new", ""], pile="")
    play(state, *["new"] * 10)
    assert last_event(state, "limit") == {"kind": "limit", "seat": 0, "card": "new"}
    assert step(state) == (1, "play")


def test_a_missed_turn_is_counted_and_draws_nothing():
    state = play(holding("skip 2 a rival", ["", "", ""]), "new 1")
    assert (state.seat, state.view(None)["turn"], hand(state, 1)) == (2, 3, cards(""))
    assert [player["skips"] for player in state.view(None)["players"]] == [0, 1, 0]
    assert step(play(state, "pass", "pass")) == (2, "play")
    assert step(play(state, "pass", "pass")) == (1, "play")


def test_plays_per_turn_gives_several_plays_until_a_pass():
    state = table(["tower tower tower", "tower tower"], plays_per_turn=2)
    assert step(play(state, "tower")) == (0, "play")
    assert step(play(state, "tower")) == (1, "play")
    assert len({each["key"] for each in state.view(0)["players"][0]["castle"]}) == 2
    assert step(play(state, "pass")) == (0, "play")


def test_one_play_a_turn_is_the_same_set_up_as_before_the_option():
    assert crenel.load("ascension", plays_per_turn=1) is crenel.load("ascension")
    assert "plays_per_turn" not in crenel.load("ascension").options
    assert crenel.load("ascension", plays_per_turn=2).options["plays_per_turn"] == 2


def test_a_game_too_long_for_a_record_is_cut_off():
    state = holding("draw 1", ["", ""])
    state = play(with_truth(state, truth(state) | {"decisions": 74_999}), "pass")
    assert (state.outcome.reason, state.outcome.cut_off) == ("turn_limit", True)


AS_STEPS = {
    "tower": "build 1",
    "blessing": "build 2",
    "wizard": "block 1",
    "thief": "steal 2 a rival",
    "troll_raid": "raid 2 a rival",
    "wrath": "hit 2 a rival",
    "barrel": "hit 2 any rivals",
    "giant": "seize 1 a rival",
}


@pytest.mark.parametrize("players", [2, 4])
def test_the_printed_cards_written_as_steps_play_the_same_game(players):
    components = deck()
    for row in components["cards"]:
        if row["id"] in AS_STEPS:
            del row["effect"], row["strength"]
            row["does"] = AS_STEPS[row["id"]]
    printed = crenel.load("ascension", players).new(5)
    written = crenel.load("ascension", players, components=components).new(5)
    for move in decisions(printed):
        assert written.legal_moves() == printed.legal_moves()
        assert written.describe(move) == printed.describe(move)
        written.play(move)
    events = [{k: v for k, v in event.items() if k != "verb"} for event in written.events(0)]
    assert events == printed.events(0)
