"""All that a client is told: descriptions, obstacles, views and events."""

import random

import pytest

import crenel
from crenel.core.internals import engine_of, position_of
from tests.games.ascension import decks
from tests.games.ascension.tables import FULL_CASTLE, last_event, table
from tests.playing import play, truth

WATCHTOWERS = "watchtower watchtower"


def place(seat, row, index):
    return {"seat": seat, "row": row, "index": index}


def described(state, text):
    """Without the keys that are null."""
    description = state.describe(state.parse_move(text))
    return {key: value for key, value in description.items() if value is not None}


def obstacles(state):
    found = engine_of(state.game).obstacles(position_of(state))
    return [(each["card"], each["place"] or each["rival"], each["refusal"]) for each in found]


def reveals(state, text):
    return state.reveals(state.parse_move(text))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_exactly_the_listed_moves_are_accepted_and_every_card_held_is_accounted_for(players):
    rng, game = random.Random(players), crenel.load("ascension", players)
    for seed in range(2):
        state = game.new(seed)
        while state.seat is not None:
            moves, view = state.legal_moves(), state.view(state.seat)
            assert moves == [m for m in range(game.move_count) if not position_of(state).refusal(m)]
            if view["step"] == "play":
                playable = {state.describe(move)["card"] for move in moves[1:]}
                blocked = {card for card, target, _ in obstacles(state) if target is None}
                assert blocked == set(view["hand"]) - playable
            state.play(rng.choice(moves))


def test_building_is_described():
    state = table(["blessing granary barricade", ""], ["tower granary"])
    assert described(state, "blessing") == {
        "kind": "build",
        "card": "blessing",
        "place": place(0, "castle", 1),
        "height": 3,
    }
    assert described(state, "granary")["starts"] == "granaries"
    assert described(state, "barricade yard 0")["target"] == "granary"
    assert described(state, "pass") == {"kind": "pass"}


@pytest.mark.parametrize(
    ("rival", "effects"),
    [
        ("blessing", {"lost": "blessing", "height": 0}),
        ("blessing+", {"absorbed_by": "barricade", "lost": "barricade", "height": 2}),
        ("blessing+ wizard", {"absorbed_by": "wizard", "lost": "wizard", "height": 2}),
    ],
)
def test_a_hit_says_what_will_absorb_it(rival, effects):
    state = table(["barrel barrel", ""], ["", rival])
    aim = {"card": "barrel", "rival": 1, "place": place(1, "castle", 0), "target": "blessing"}
    expected = {"kind": "hit", **aim, "copies": 2, "left": 1, **effects}
    assert described(state, "barrel 1 castle 0") == expected


def test_a_giant_says_where_its_prize_will_go():
    state = table(["giant giant", ""], [FULL_CASTLE, "tower granary"])
    assert described(state, "giant 1 castle 0")["to"] == "hand"
    assert described(state, "giant 1 yard 0")["to"] == "yard"


def test_events_agree_with_what_was_described():
    rng, game, kinds = random.Random(5), crenel.load("ascension", 3), set()
    for seed in range(12):
        state = game.new(seed)
        while state.seat is not None:
            move = rng.choice(state.legal_moves())
            description, seat = state.describe(move), state.seat
            state.play(move)
            event = last_event(state, description["kind"])
            assert event["seat"] == seat
            assert all(event[key] == description[key] for key in event.keys() & description.keys())
            kinds.add(event["kind"])
    assert len(kinds) == 12


def test_obstacles_say_why_a_card_cannot_be_played():
    held = "tower roof wizard barricade thief wrath barrel"
    assert obstacles(table([held, ""], ["wizard"])) == [
        ("roof", None, "castle_too_low"),
        ("wizard", None, "has_wizard"),
        ("barricade", None, "nothing_to_barricade"),
        ("thief", None, "no_cards_to_take"),
        ("wrath", None, "no_target"),
        ("barrel", None, "too_few_copies"),
        ("thief", 1, "empty_hand"),
    ]


def test_obstacles_say_why_a_structure_is_no_target():
    state = table(["giant giant wrath", "", ""], ["", "tower+", "granary wizard"])
    assert obstacles(state) == [
        ("giant", None, "all_protected"),
        ("giant", place(1, "castle", 0), "protected_by_barricade"),
        ("giant", place(2, "yard", 0), "protected_by_wizard"),
    ]
    assert obstacles(play(state, "wrath 1 castle 0")) == [
        ("wrath", place(2, "yard", 0), "same_rival")
    ]


def test_a_move_reveals_when_the_draw_follows_it():
    state = table(["tower wrath", "roof"], ["", "tower tower"], hand_limit=1)
    assert (reveals(state, "pass"), reveals(state, "tower")) == (True, True)
    assert not reveals(state, "wrath 1 castle 0")
    assert reveals(play(state, "wrath 1 castle 0"), "aim 1 castle 0")
    assert not reveals(play(state, "aim 1 castle 0"), "discard tower")


def test_before_a_look_only_a_move_against_a_hand_reveals():
    state = table(["tower thief troll_raid", "roof roof tower"], [WATCHTOWERS])
    texts = ("pass", "tower", "thief 1", "troll_raid 1")
    assert [reveals(state, text) for text in texts] == [False, False, True, True]


def test_on_empty_piles_only_a_look_a_spent_card_or_the_end_reveals():
    state = table(["tower wrath", "roof"], [WATCHTOWERS, "tower"], pile="")
    assert reveals(play(state.copy(), "wrath 1 castle 0"), "decline")
    play(state, "pass")
    assert (reveals(state, "decline"), reveals(state, "look 1")) == (False, True)
    assert reveals(play(state, "decline"), "pass")


def test_a_turn_is_told_as_events():
    state = table(["wrath", "roof"], ["", "tower+"], pile="giant")
    play(state, "wrath 1 castle 0", "aim 1 castle 0")
    hit = {"kind": "hit", "seat": 0, "card": "wrath", "rival": 1, "place": place(1, "castle", 0)}
    assert state.events(1) == [
        {"kind": "turn", "seat": 0, "turn": 1},
        {"kind": "action", "seat": 0, "card": "wrath", "copies": 1, "rival": 1},
        {**hit, "target": "tower", "absorbed_by": "barricade", "lost": "barricade", "height": 1},
        {**hit, "target": "tower", "absorbed_by": None, "lost": "tower", "height": 0},
        {"kind": "draw", "seat": 0, "count": 1, "cards": None},
        {"kind": "turn", "seat": 1, "turn": 2},
    ]
    assert last_event(state, "draw", 0)["cards"] == ["giant"]


def test_the_canonical_form_is_as_documented():
    state = table(["barrel barrel roof", ""], ["tower+", "tower granary"], pile="tower thief")
    barricaded = {"card": "tower", "barricade": {"card": "barricade", "hits": 1}}
    bare = {"castle": [], "yard": [], "wizard": None, "roof": None}
    assert truth(play(state, "barrel 1 castle 0")) == {
        "turn": 1,
        "to_move": 0,
        "step": "aim",
        "ending": None,
        "idle_turns": 0,
        "attack": {"card": "barrel", "left": 1, "rival": None},
        "pile": ["thief", "tower"],
        "discards": ["barrel", "barrel", "tower"],
        "hands": [["roof"], []],
        "villages": [
            bare | {"castle": [barricaded]},
            bare | {"yard": [{"card": "granary", "barricade": None}]},
        ],
    }


def test_a_pass_or_a_refusal_says_what_it_gives_up():
    cards = decks.deck(
        decks.card("Moat", "block 2", "attacked"), decks.card("Lodge", "build 1", "each turn")
    )
    state = table(["thief tower", "tower"], ["lodge"], components=cards, plays_per_turn=2)
    assert described(state, "pass") == {"kind": "pass"}
    play(state, "play thief 1")
    assert described(state, "decline") == {"kind": "decline", "step": "react"}
    play(state, "decline")
    assert described(state, "pass") == {"kind": "pass", "plays_made": 1}
    play(state, "pass")
    assert described(state, "decline") == {"kind": "decline", "step": "build"}
