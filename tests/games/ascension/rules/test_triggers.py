"""Reactions, and structures that work each turn or as they fall."""

from tests.games.ascension.decks import card, deck
from tests.games.ascension.tables import cards, hand, last_event, refusal, step, table, village
from tests.playing import legal_texts, obstacles, play

DECK = deck(
    card("Moat", "block 2; draw 1", "attacked"),
    card("Ambush", "hit 1 attacker", "attacked"),
    card("Sacrifice", "hit 1 me", "attacked"),
    card("Scaffold", "build 1", "attacked"),
    card("Keg", "hit 1 attacker", "destroyed", copies=30),
    card("Mill", "draw 1", "each turn", needs=2),
    card("Wall", "block 1", "each turn"),
    card("Lodge", "build 1", "each turn"),
    card("Forge", "play 1", "each turn"),
    card("Sack", "hit 1; raid 1"),
    card("Spy", "look"),
)


def seated(hands, villages=(), **more):
    return table(hands, villages, pile="giant " * 12, components=DECK, **more)


def test_a_reaction_comes_after_the_aim_and_before_the_blow():
    state = seated(["wrath", "moat tower"], ["", "tower wizard"])
    assert state.describe(state.parse_move("wrath 1 castle 0"))["answerable"]
    play(state, "wrath 1 castle 0")
    assert (step(state), legal_texts(state)) == ((1, "react"), ["react moat", "decline"])
    assert state.view(1)["tasks"][0]["place"] == {"seat": 1, "row": "castle", "index": 0}
    assert [each["refusal"] for each in obstacles(state)] == ["not_a_reaction"]
    assert refusal(state, "pass") == "must_react"
    play(state, "moat")
    assert last_event(state, "hit")["absorbed_by"] == "block"
    assert state.describe(state.legal_moves()[0])["absorbed_by"] == "block"
    play(state, "aim 1 castle 0")
    assert (village(state, 1), hand(state, 1)) == ("tower wizard", cards("tower giant"))


def test_blocks_end_with_the_attack():
    state = seated(["sack wrath", "moat"], ["", "tower"], plays_per_turn=2)
    play(state, "sack 1 castle 0", "react moat", "wrath 1 castle 0")
    assert village(state, 1) == ""


def test_a_seat_is_asked_whatever_it_holds_but_not_with_no_card():
    with_one, without = (
        play(seated(["thief", held]), "thief 1") for held in ("moat tower", "roof tower")
    )
    assert with_one.view(0) == without.view(0)
    assert with_one.events(0) == without.events(0)
    assert legal_texts(without) == ["decline"]
    assert step(play(seated(["wrath", ""], ["", "tower"]), "wrath 1 castle 0")) == (1, "play")


def test_nobody_is_asked_if_the_deck_has_no_reaction_or_the_card_only_looks():
    components = deck(card("Moat", "block 2", "attacked", copies=0))
    assert step(play(table(["thief", "roof"], components=components), "thief 1")) == (1, "play")
    assert step(play(seated(["spy", "moat"]), "spy 1")) == (1, "play")


def test_a_card_is_answered_once_and_an_answer_never():
    state = seated(["sack moat", "ambush moat"], ["tower", "tower"])
    play(state, "sack 1 castle 0", "react ambush", "aim 0 castle 0")
    assert (village(state, 0), village(state, 1), step(state)) == ("", "", (1, "play"))
    assert last_event(state, "raid")["cards"] == ["moat"]


def test_a_reaction_cannot_be_played_in_turn():
    assert refusal(seated(["moat", ""]), "moat") == "only_when_attacked"


def test_a_waiting_blow_follows_its_target_or_is_aimed_anew():
    def attacked():
        state = seated(["sack", "sacrifice"], ["", "tower blessing tower"])
        return play(state, "sack 1 castle 1", "react sacrifice")

    assert village(play(attacked(), "aim 1 castle 0"), 1) == "tower"
    assert step(play(attacked(), "aim 1 castle 1")) == (0, "aim")


def test_a_reaction_may_go_on_the_castle():
    state = play(seated(["thief", "scaffold"]), "thief 1", "react scaffold")
    assert (village(state, 1), hand(state, 0)) == ("scaffold", cards("giant"))


def test_a_destroyed_structure_strikes_back_before_the_next_hit():
    state = play(seated(["wrath", ""], ["tower", "tower keg"]), "wrath 1 yard 0")
    trigger = {"kind": "trigger", "seat": 1, "card": "keg", "when": "destroyed", "rival": 0}
    assert last_event(state, "trigger") == trigger
    assert [task["card"] for task in state.view(None)["tasks"]] == ["wrath", "keg"]
    assert step(play(state, "aim 0 castle 0")) == (0, "aim")


def test_a_seized_or_guarded_structure_does_not_go_off():
    seized = play(seated(["giant giant", ""], ["tower", "keg"]), "giant 1 yard 0")
    guarded = play(seated(["sack", ""], ["tower", "keg+"]), "sack 1 yard 0")
    assert (village(seized, 0), village(guarded, 0)) == ("tower keg", "tower")


def test_a_chain_ends_after_twenty_triggers():
    state = play(seated(["sack", ""], ["keg " * 15] * 2), "sack 1 yard 0")
    while step(state)[1] == "aim":
        state.play(state.legal_moves()[0])
    kinds = [event["kind"] for event in state.events(None)]
    assert (kinds.count("trigger"), kinds.count("limit")) == (20, 1)


def test_a_structure_works_once_a_turn_from_the_turn_that_enough_stand():
    assert hand(play(seated(["mill", ""]), "mill"), 0).total() == 1
    assert hand(play(seated(["mill", ""], ["mill"]), "mill"), 0).total() == 2
    state = play(seated(["", ""], ["mill mill mill mill"]), "pass")
    assert hand(state, 0).total() == 2
    assert state.view(None)["players"][0]["working"] == ["mill"]


def test_a_block_each_turn_lasts_until_the_next_and_does_not_pile_up():
    state = play(seated(["", "wrath"], ["tower wall"]), "pass", "pass", "pass")
    assert state.view(None)["players"][0]["blocks"] == 1
    play(state, "wrath 0 castle 0", "decline", "aim 0 castle 0")
    assert village(state, 0) == "wall"


def test_a_yard_structure_builds_from_the_hand_and_asks_whatever_that_holds():
    state = play(seated(["tower roof", ""], ["lodge"]), "pass")
    assert legal_texts(state) == ["play tower", "decline"]
    assert refusal(state, "roof") == "not_a_castle_card"
    assert village(play(state, "tower"), 0) == "tower lodge"
    assert legal_texts(play(seated(["roof", ""], ["lodge"]), "pass")) == ["decline"]


def test_a_play_from_the_village_comes_after_the_others_unless_the_seat_passed():
    assert step(play(seated(["tower tower", ""], ["forge"]), "tower")) == (0, "play")
    assert step(play(seated(["tower tower", ""], ["forge"]), "pass")) == (1, "play")
