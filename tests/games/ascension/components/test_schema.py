"""Changed cards change the game, and a deck that cannot make one is refused."""

import random
import unicodedata

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import crenel
from crenel.games.ascension.components.schema import PLAYED_ALONE
from crenel.games.ascension.model.cards import EFFECTS
from tests.games.ascension.kit import check_accounts
from tests.games.ascension.tables import (
    FULL_CASTLE,
    changed,
    copies,
    hand,
    last_event,
    refusal,
    step,
    table,
    village,
)
from tests.playing import decisions, finished, legal_texts, play


def test_a_new_card_needs_only_a_name_an_effect_and_copies():
    components = changed({"name": "Ogre's Catapult", "effect": "barrel"})
    state = table(["ogres_catapult " * 2, ""], ["", "tower"], components=components)
    assert legal_texts(state) == ["pass", "play ogres_catapult 1 castle 0"]
    filled_in = {"id": "ogres_catapult", "strength": 2, "needs": 2, "text": ""}
    assert state.game.components["cards"][-1] == components["cards"][-1] | filled_in


@pytest.mark.parametrize(
    ("name", "card_id"),
    [
        ("Tour  Élancée", "tour_elancee"),
        ("Pass", "pass"),
        ("A very long name for such a small card", "a_very_long_name_for_suc"),
        ("大きな塔", "card_05ff187c"),
        ("2nd Tower", "card_02135cca"),
    ],
)
def test_any_name_gives_an_id_that_can_be_played(name, card_id):
    state = table([card_id, ""], components=changed({"name": name, "effect": "tower"}))
    assert legal_texts(state) == ["pass", f"play {card_id}"]
    assert village(play(state, f"play {card_id}"), 0) == card_id


def test_a_designers_text_is_kept():
    components = changed(tower={"text": "<b>Up</b>\nit goes. 塔"})
    game = crenel.load("ascension", components=components)
    assert game.components["cards"][0]["text"] == "<b>Up</b>\nit goes. 塔"


def test_text_reads_the_same_from_a_mac_or_from_windows():
    def card(name, text):
        components = changed({"name": name, "effect": "wrath", "text": text})
        return crenel.load("ascension", components=components).components["cards"][-1]

    name, mage = "ドラゴン", "\U0001f9d9\u200d\u2642"
    assert card(unicodedata.normalize("NFD", name), f"a\r\n{mage}") == card(name, f"a\n{mage}")


def test_a_roof_sets_the_castles_height():
    taller = changed(roof={"needs": 5})
    state = table(["tower roof", ""], [FULL_CASTLE], components=taller)
    assert legal_texts(state) == ["pass", "play tower"]
    assert play(state, "tower", "pass", "roof").outcome.scores == [7, 0]


def test_building_stops_at_the_tallest_roof_in_the_deck():
    thatch = {"name": "Thatch", "effect": "roof", "needs": 2}
    spire = {"name": "Spire", "effect": "roof", "needs": 9, **copies(0)}
    state = table(["tower roof thatch", ""], ["tower tower"], components=changed(thatch, spire))
    assert legal_texts(state) == ["pass", "play tower", "play thatch"]
    assert state.view(0)["castle_height"] == 4


def test_a_roof_always_puts_its_player_in_the_lead():
    components = changed(blessing={"strength": 9})
    state = table(["roof", ""], [FULL_CASTLE, "blessing"], components=components)
    assert play(state, "roof").outcome.scores == [10, 9]


def test_hits_and_copies_needed_can_change():
    components = changed(barrel={"strength": 3, "needs": 1})
    state = table(["barrel", ""], ["", FULL_CASTLE], components=components)
    play(state, "barrel 1 castle 0", "aim 1 castle 0", "aim 1 castle 0")
    assert (village(state, 1), step(state)) == ("tower", (1, "play"))


def test_cards_stolen_can_change():
    state = table(["thief", "tower " * 4], components=changed(thief={"strength": 3}))
    assert hand(play(state, "thief 1"), 1).total() == 1


def test_a_stronger_giant_steals_again_from_the_same_rival():
    villages = ["", "tower+ tower granary", "tower"]
    state = table(["giant giant", "", ""], villages, components=changed(giant={"strength": 3}))
    assert legal_texts(play(state, "giant 1 castle 1")) == ["aim 1 yard 0"]
    assert refusal(state, "aim 1 castle 0") == "protected_by_barricade"
    assert (village(play(state, "aim 1 yard 0"), 0), step(state)) == ("tower granary", (1, "play"))


@pytest.mark.parametrize(
    ("defence", "rival"), [("wizard", "tower wizard"), ("barricade", "tower+")]
)
def test_a_stronger_defence_absorbs_more_hits(defence, rival):
    state = table(["wrath", ""], ["", rival], components=changed(**{defence: {"strength": 2}}))
    assert village(play(state, "wrath 1 castle 0"), 1) == rival
    hit = last_event(state, "hit")
    assert (hit["absorbed_by"], hit["lost"]) == (defence, None)
    assert village(play(state, "aim 1 castle 0"), 1) == "tower"


def test_cards_of_one_effect_work_together_in_a_yard():
    barn = {"name": "Barn", "effect": "granary", "strength": 2, "needs": 3}
    components = changed(barn, granary={"needs": 3})
    state = table(["", "", ""], ["barn", "granary granary", "granary barn"], components=components)
    assert [each["draws"] for each in state.view(None)["players"]] == [1, 1, 2]


@pytest.mark.parametrize(
    ("components", "message"),
    [
        (changed(tower={"effect": "towr"}), r"cards 1 \(Tower\), effect: .*did you mean 'tower'"),
        (changed(tower={"effect": ["tower"]}), "effect: should be a valid string"),
        (changed(thief={"strenght": 3}), r"cards 8 \(Thief\): .*did you mean 'strength'"),
        (changed(thief={"strength": 0}), "strength: should be greater than or equal to 1"),
        (changed(thief={"strength": 2**64}), "strength: should be less than or equal to 9"),
        (changed(thief={"needs": 10}), "needs must be at most 9"),
        (changed(roof={"needs": 13}), "needs: should be less than or equal to 12"),
        (changed(wizard={"needs": 2}), "a wizard is played alone"),
        (changed(tower={"copies_3p": -1}), "copies_3p: should be greater than or equal to 0"),
        (changed(tower={"copies_2p": "9"}), "copies_2p: should be a valid integer"),
        (changed(tower={"id": "Big Tower"}), "id: should be up to 24 of a-z"),
        (changed(tower={"text": "x" * 301}), "text: String should have at most 300"),
        (changed(tower={"text": "\x1b[2J"}), "text: .* characters that are not allowed"),
        (changed({"name": "TOWER", "id": "keep", "effect": "tower"}), "two cards are named"),
        (changed({"name": "Tower!", "effect": "tower"}), "both have the id 'tower'"),
        (changed({"effect": "tower"}), "cards 13: 'name' is missing"),
        (changed(*[{"name": f"T{n}", "effect": "tower"} for n in range(29)]), "at most 40"),
        (changed(roof=copies(0)), "for 2 players has no card with the effect 'roof'"),
        (changed(tower=copies(1), blessing=copies(1)), "height of only 3, and a Roof needs 4"),
        (
            changed(**dict.fromkeys(["tower", "roof", "thief", "giant"], copies(99))),
            "cards; the limit is 400",
        ),
        ({"format": 1, "game": "ascension", "cards": []}, "at least 1 item"),
        ({"format": 1, "game": "ascension", "cards": ["Tower"]}, "should hold keys and values"),
    ],
)
def test_components_that_cannot_make_a_game_are_refused(components, message):
    with pytest.raises(crenel.BadComponents, match=message):
        crenel.load("ascension", components=components)


def test_a_deck_too_small_for_the_deal_is_refused():
    few = [{"name": name, "effect": name, **copies(4)} for name in ("tower", "roof")]
    components = {"format": 1, "game": "ascension", "cards": few}
    assert finished(crenel.load("ascension", components=components).new(1)).outcome
    with pytest.raises(crenel.BadSetup, match="8 cards is too small to deal starting_hand=4 to 3"):
        crenel.load("ascension", 3, components=components)


@st.composite
def decks(draw):
    effects = ["tower", "roof", *draw(st.lists(st.sampled_from(EFFECTS), max_size=14))]
    cards = [
        {
            "name": f"Card {number}",
            "effect": effect,
            "strength": draw(st.integers(1, 9) | st.just(1)),
            "needs": 1 if effect in PLAYED_ALONE else draw(st.integers(1, 9) | st.just(1)),
            **copies(draw(st.integers(number < 2, 12))),
        }
        for number, effect in enumerate(effects)
    ]
    return {"format": 1, "game": "ascension", "cards": cards}


OPTIONS = st.fixed_dictionaries(
    {
        "starting_hand": st.integers(0, 12),
        "granary_draw": st.integers(1, 6),
        "hand_limit": st.integers(0, 30),
        "turn_limit": st.integers(20, 60),
    }
)


@given(decks(), st.integers(2, 4), OPTIONS, st.sampled_from(["random", "easy"]), st.integers(0, 99))
def test_accepted_components_always_play_to_an_end(components, players, options, bot, seed):
    try:
        game = crenel.load("ascension", players, components=components, **options)
    except (crenel.BadComponents, crenel.BadSetup):
        assume(False)
    state, rng = game.new(seed), random.Random(seed)
    for move in decisions(state, bot, seed):
        assert state.parse_move(state.move_text(move)) == move
        assert state.describe(move)["kind"]
        if rng.random() < 0.1:
            check_accounts(state.sample(rng.randrange(players), seed))
    check_accounts(state)
    outcome = state.outcome
    assert outcome.winners == [
        s for s in range(players) if outcome.scores[s] == max(outcome.scores)
    ]
    assert state.events(None)[-1]["winners"] == outcome.winners
