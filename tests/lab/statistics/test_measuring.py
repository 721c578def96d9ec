import pytest

import crenel
from crenel.core.adapters.playtest import Element
from crenel.core.internals import position_of
from crenel.lab.reports.trials import Evidence
from crenel.lab.running import playing
from crenel.lab.running.observing import playtest_of
from crenel.lab.running.playing import Series
from crenel.lab.statistics.differences import differences, measures
from tests.lab.kit import copies, deck, few_cards, played, stats


def test_planted_faults_are_found_and_a_sound_card_is_not_accused():
    game = few_cards(
        roof=copies(8),
        blessing=copies(2) | {"strength": 4},  # a whole castle in one card
        wizard=copies(4),  # guards against attacks, and there are none
        granary=copies(3) | {"needs": 1},
    )
    found = stats(game, 1500, trials=1500)
    elements = Evidence(found, 3, len(found.playtest.elements)).results()
    assert {each["id"]: each["verdict"] for each in elements} == {
        "blessing": "too_strong",
        "granary": "useful",
        "wizard": "harmful",  # `easy` spends a turn on it all the same
    }


def test_a_variant_compared_with_itself_seldom_raises_an_alarm():
    game, runs = few_cards(roof=copies(6), wrath=copies(2)), 100
    tests = len(measures(game))
    alarms = 0
    for seed in range(runs):
        sides = [played(Series(game, 30, seed, "easy", deals=deals)) for deals in ("a", "b")]
        alarms += any(each["real"] for each in differences(game, zip(*sides, strict=True), tests))
    assert alarms <= 0.05 * runs


def test_a_real_difference_is_found():
    games = few_cards(), few_cards(roof={"needs": 2})
    sides = [played(Series(game, 100, 0, "easy")) for game in games]
    found = {e["measure"]: e for e in differences(games[0], zip(*sides, strict=True), 10)}
    assert found["top_score"]["real"]
    assert found["top_score"]["change"]["high"] < -1
    assert found["turns"]["change"]["high"] < 0
    assert not found["ending_turn_limit"]["real"]


def test_a_games_row_agrees_with_its_events():
    series = Series(crenel.load("ascension", 3), 1, 0, "easy")
    for number in range(10):
        row = playing.play(series, number)
        state = series.game.new(row.seed)
        ahead, choices = [], 0
        for move in row.moves:
            view = state.view(None)
            heights = [player["height"] for player in view["players"]]
            if view["step"] == "play":
                choices += len(state.legal_moves()) > 2
                if view["to_move"] == 0 and heights.count(max(heights)) == 1:
                    ahead.append(heights.index(max(heights)))
            state.play(move)
        ahead += state.outcome.winners
        assert row.turns == sum(event["kind"] == "turn" for event in state.events(None))
        assert row.lead_changes == sum(ahead[n] != ahead[n - 1] for n in range(1, len(ahead)))
        assert (row.choices, row.scores) == (choices, state.outcome.scores)


def test_trials_leave_the_games_themselves_alone():
    game = crenel.load("ascension", 2)
    plain, tried = (played(Series(game, 6, 0, "easy", trials=trials)) for trials in (0, 6))
    assert sum(bool(row.denied) for row in tried) > 3
    assert [row._replace(denied={}) for row in tried] == plain


class Stubborn:
    """Ignores the moves that it is offered, and plays a Thief whenever the rules allow."""

    def __init__(self, game, seed):
        self.bot = crenel.make_bot("easy", game, seed)

    def choose(self, turn):
        world = turn.sample(0)
        thefts = [move for move in world.legal_moves() if world.describe(move)["kind"] == "steal"]
        return thefts[0] if thefts else self.bot.choose(turn)


def test_a_denied_seat_never_uses_the_thing_but_its_rival_does():
    game = crenel.load("ascension", components=deck(thief=copies(12)))
    thief = Element("card", "thief", "Thief")
    state = game.new(1)
    playing._play_without(thief, playtest_of(game), state, [Stubborn(game, 0)] * 2)
    assert {event["seat"] for event in state.events(None) if event["kind"] == "steal"} == {1}


@pytest.mark.parametrize("game_id", crenel.GAMES)
def test_every_game_tells_the_lab_what_it_needs(game_id):
    game = crenel.load(game_id, 3)
    playtest = playtest_of(game)
    assert len({element.key for element in playtest.elements}) == len(playtest.elements) > 5
    state, bot = game.new(5), crenel.make_bot("random", game, 5)
    used, turns, rounds = set(), 0, []
    while state.seat is not None:
        position, moves = position_of(state), state.legal_moves()
        move = bot.choose(crenel.Turn(state))
        for element in playtest.uses(position, move):
            used.add(element)
            assert move not in playtest.without(element, position, moves)
        if playtest.begins_turn(position):
            turns += 1
            rounds.append(playtest.round(position))
            assert 0 <= playtest.option_count(position, moves) <= len(moves)
        state.play(move)
    assert len(used) > 3
    assert used <= set(playtest.elements)
    assert sorted(set(rounds)) == list(range(1, rounds[-1] + 1))
    assert turns >= 3 * rounds[-1] - 2
    assert state.outcome.reason in playtest.endings
    standings, scores = playtest.standings(position_of(state)), state.outcome.scores
    # The lead leaves out Ascension's Roof, which may win against a taller castle.
    roofs = [parts.get("roof", 0) for parts in state.outcome.parts]
    assert standings == [score - roof for score, roof in zip(scores, roofs, strict=True)]
