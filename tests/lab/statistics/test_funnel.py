import random
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings

import crenel
from crenel.core.adapters.playtest import STAGES
from crenel.games import load_expansion
from crenel.lab.running.playing import Series, play
from crenel.lab.statistics.figures import figures_of
from crenel.lab.statistics.intervals import clustered_share
from tests.games.ascension.decks import card, deck, random_games
from tests.lab.kit import record_of, stats


def reached(row, stage):
    return {
        (name, seat)
        for name, stages in row.funnel.items()
        for seat in range(len(row.scores))
        if stages[STAGES.index(stage)] >> seat & 1
    }


def check_against_the_table(game, bot, games):
    """The funnel is read from events, so it is held to what the seats' views showed."""
    for number in range(games):
        row = play(Series(game, 1, 0, bot), number)
        state, seen = game.new(row.seed), set()
        for move in [*row.moves, None]:
            hands = {(c, seat) for seat in range(game.players) for c in state.view(seat)["hand"]}
            seen |= hands
            if move is not None:
                state.play(move)
        laying = ("build", "roof", "wizard", "barricade", "action", "react")
        played = {(e["card"], e["seat"]) for e in state.events(None) if e["kind"] in laying}
        assert reached(row, "held") == hands
        assert reached(row, "played") == played
        assert reached(row, "took_effect") <= played <= reached(row, "playable") <= seen
        assert seen | reached(row, "discarded") <= reached(row, "drawn")
        yield row, state


@pytest.mark.parametrize("bot", ["easy", "random"])
def test_a_funnel_agrees_with_what_the_table_showed(bot):
    worked = set()
    for row, state in check_against_the_table(crenel.load("ascension", 3), bot, 25):
        events, effects = state.events(None), reached(row, "took_effect")
        looked = {("watchtower", e["seat"]) for e in events if e["kind"] == "look"}
        assert {e for e in effects if e[0] == "watchtower"} == looked & reached(row, "played")
        for defence in "wizard", "barricade":
            saved = {(defence, e["rival"]) for e in events if e.get("absorbed_by") == defence}
            assert {each for each in effects if each[0] == defence} == saved
        worked |= {name for name, _ in effects}
    assert len(worked) == 12


def test_every_card_of_the_expansion_is_followed_to_its_effect():
    game = crenel.load("ascension", 3, components=load_expansion("ascension", "siege"))
    worked = set()
    for row, _ in check_against_the_table(game, "easy", 40):
        worked |= {name for name, _ in reached(row, "took_effect")}
    assert worked >= {each["id"] for each in game.components["cards"] if "does" in each}


def test_a_block_takes_effect_only_where_it_stops_a_hit():
    game = crenel.load("ascension", components=deck(card("Moat", "block 1", "attacked", copies=8)))
    idle = 0
    for row, state in check_against_the_table(game, "random", 15):
        saved = {e["rival"] for e in state.events(None) if e.get("absorbed_by") == "block"}
        assert {seat for each, seat in reached(row, "took_effect") if each == "moat"} == saved
        idle += sum(each == "moat" and seat not in saved for each, seat in reached(row, "played"))
    assert idle


@seed(1)
@settings(
    max_examples=40,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(random_games())
def test_any_deck_has_a_funnel_and_trials(game):
    for row, _ in check_against_the_table(game, "random", 2):
        assert play(Series(game, 1, 0, "random", trials=2), row.number).funnel == row.funnel


def test_a_granary_that_brings_no_extra_card_never_takes_effect():
    for draw, works in (1, False), (2, True):
        funnels = stats(crenel.load("ascension", 3, granary_draw=draw), 20).funnel.funnels()
        [granary] = [each["counts"] for each in funnels if each["id"] == "granary"]
        assert granary["played"] > 10
        assert (granary["took_effect"] > 0) == works


@pytest.mark.parametrize(("game_id", "players"), [("ascension", 3), ("ludwig", 1), ("arkadia", 2)])
def test_records_give_the_figures_of_the_same_games_played_by_bots(game_id, players):
    game = crenel.load(game_id, players)
    found = stats(game, 3)
    records = [record_of(game, play(found.series, number)) for number in range(3)]
    [figures] = figures_of([*records, crenel.Record.of(game.new(1))])
    assert figures == found.figures([players])
    counts = [list(funnel["counts"].values())[:4] for funnel in figures["funnel"]]
    assert all(each == sorted(each, reverse=True) for each in counts)
    assert all(any(stage) for stage in zip(*counts, strict=True))


def test_seats_that_fare_alike_count_as_one():
    chance, covered = random.Random(1), 0
    for _ in range(400):
        found = clustered_share(Counter((4, 4 * (chance.random() < 0.3)) for _ in range(60)))
        covered += found["low"] <= 0.3 <= found["high"]
    assert covered >= 380
