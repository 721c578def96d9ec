"""The ending of a game in which nobody buys."""

import pickle

import pytest
from rich.console import Console

import crenel
from crenel.core.internals import engine_of
from crenel.envs import observe, unpack
from tests.games.ludwig.scenes import bank_until_next_round, changed, market, opened, priced, told
from tests.playing import play


def banking(state, rounds):
    for _ in range(rounds):
        bank_until_next_round(state)
    return state


@pytest.mark.parametrize("players", [2, 3, 4])
def test_five_rounds_without_a_purchase_end_the_game_and_the_view_counts_down(players):
    state, left = opened(crenel.load("ludwig", players)), []
    while state.seat is not None:
        left.append(state.view(None)["idle_left"])
        state = bank_until_next_round(pickle.loads(pickle.dumps(state)))
    assert left == [5, 4, 3, 2, 1]
    assert (state.outcome.reason, state.outcome.cut_off) == ("stalemate", False)
    assert told(state, "end") == [{"kind": "end", "reason": "stalemate"}]
    assert [parts["money"] for parts in state.outcome.parts] == [4] * players
    assert state.view(None)["idle_left"] is None


@pytest.mark.parametrize("bought", ["Hallway", "a room"])
def test_any_purchase_starts_the_count_again_even_on_the_last_turn(bought):
    state = play(priced(banking(opened(crenel.load("ludwig")), 4)), "bank")
    play(state, f"buy {market(state)[0] if bought == 'a room' else bought}")
    assert state.view(None)["idle_left"] == 6
    while state.view(None)["round"] == 5:
        state.play(state.legal_moves()[-1])
    assert state.view(None)["idle_left"] == 5
    assert banking(state, 4).outcome is None
    assert banking(state, 1).outcome.reason == "stalemate"


@pytest.mark.parametrize(("bank", "saving"), [(5000, 3), (2000, 8), (20000, 1)])
def test_players_who_save_from_nothing_have_two_rounds_to_buy_the_dearest_room(bank, saving):
    components = crenel.load("ludwig").components
    components["money"] |= {"start": 0, "bank": bank, "unsold": 0}
    state = banking(opened(crenel.load("ludwig", components=components)), saving)
    assert state.view(None)["seats"][0]["money"] >= state.view(None)["market"][-1]["price"]
    assert state.view(None)["idle_left"] == 2


def test_the_last_room_card_is_the_reason_when_both_come_together():
    state = changed(banking(opened(crenel.load("ludwig")), 4), room_cards=[])
    assert banking(state, 1).outcome.reason == "deck"


@pytest.mark.parametrize(
    ("players", "version", "reason"), [(1, 2, "deck"), (2, 1, "turn_limit")], ids=["solo", "v1"]
)
def test_solo_games_and_version_1_have_no_stalemate(players, version, reason):
    state = opened(crenel.load("ludwig", players, round_limit=12, rules_version=version))
    assert state.view(None)["idle_left"] is None
    assert banking(state, 12).outcome.reason == reason


@pytest.mark.parametrize(("version", "rounds_left"), [(1, 96), (2, 1)])
def test_an_observation_counts_to_the_nearer_limit(version, rounds_left):
    state = banking(opened(crenel.load("ludwig", rules_version=version)), 3)
    assert unpack(state.game, observe(crenel.Turn(state)))["rounds_left"] == rounds_left


def test_the_terminal_warns_in_the_last_two_rounds():
    state, warned = opened(crenel.load("ludwig")), []
    while state.seat is not None:
        console = Console(width=80)
        with console.capture() as shown:
            console.print(engine_of(state.game).terminal(0).draw(state.view(0)))
        warned.append("unless someone buys" in shown.get())
        bank_until_next_round(state)
    assert warned == [False, False, False, True, True]
