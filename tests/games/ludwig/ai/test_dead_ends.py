"""No bot, and no hint, leaves its castle without a usable door."""

import pytest

import crenel
from crenel.bots.review.turns import best_turns
from tests.games.ludwig.scenes import FOYER, WINGS, built, changed, holding, scene
from tests.playing import whole_turn

levels = pytest.mark.parametrize("bot", ["easy", "medium", "hard:sims=60"])


def one_door_upstairs(room_cards):
    """The cellar has doors to spare, no Stairs are left, and the Piano Room has one door."""
    cellar = [tile for tile in WINGS if tile["name"] != "Hallway" or tile["down"]]
    state = built(scene(2, dead_ends=["Piano Room", "Shed"], castle=cellar), "Shed", FOYER)
    changes = {"hallways": 0, "stairs": 0, "market": ["Piano Room"], "room_cards": room_cards}
    return changed(state, phase="turn", to_move=1, **changes)


def fits_upstairs(state, seat):
    """How many of the upstairs rooms have a place."""
    rooms = [room for room in state.game.components["rooms"] if room["type"] != "downstairs"]
    return sum(bool(holding(state, room["name"], seat).legal_moves()) for room in rooms[::6])


@levels
@pytest.mark.parametrize(("room_cards", "move"), [([100], "bank"), ([], "buy Piano Room")])
def test_it_gives_up_its_last_upstairs_door_only_in_the_last_round(bot, room_cards, move):
    assert whole_turn(one_door_upstairs(room_cards), bot)[0] == move


def test_no_hint_gives_it_up():
    state = one_door_upstairs([100])
    hints = best_turns(crenel.Turn(state), simulations=40).best
    assert [state.move_text(hint.moves[0]) for hint in hints] == ["bank"]


# On these deals, a bot that looks no further than the rules' external door shuts itself in.
@pytest.mark.parametrize(
    ("bot", "seed"), [("easy", 13), ("easy", 49), ("medium", 53), ("medium", 60)]
)
def test_it_builds_to_the_last_card_against_a_rival_who_only_takes_money(bot, seed):
    state, seat = crenel.load("ludwig").new(seed), seed % 2
    player, rival = (crenel.make_bot(name, state.game, seed) for name in (bot, "random"))
    while state.seat is not None:
        view = state.view(None)
        if view["phase"] == "turn" and state.seat != seat:
            assert view["last_round"] or fits_upstairs(state, seat) > 0
            state.play(state.parse_move("bank"))
        else:
            state.play((player if state.seat == seat else rival).choose(crenel.Turn(state)))
    assert (state.outcome.reason, state.outcome.winners) == ("deck", [seat])
