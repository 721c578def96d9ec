"""The routes that need no table."""

import json

import pytest

import crenel
from crenel.core.internals import engine_of
from crenel.games import engine_class, load_expansion
from tests.playing import decisions, legal_texts
from tests.server.coach.test_long_records import longest_record
from tests.server.site import GAME, ok, refusal


def test_the_games_are_listed_with_all_that_a_form_needs(plain_site):
    listing = ok(plain_site.ask("/games"))
    assert [game["id"] for game in listing["games"]] == list(crenel.GAMES)
    for game in listing["games"]:
        assert game["players"] == list(engine_class(game["id"]).player_counts)
        assert game["presets"] == engine_class(game["id"]).presets
        listed = [option for option in game["options"] if not option.get("implied")]
        defaults = {option["name"]: option["default"] for option in listed}
        assert defaults == crenel.load(game["id"]).options
    assert {"random", "easy"} <= set(listing["bots"])
    assert (listing["share_url"], listing["limits"]["chat_length"]) == (None, 500)
    assert refusal(plain_site.ask("/games/chess/components")) == (404, "not_found")


@pytest.mark.parametrize("game", crenel.GAMES)
def test_a_record_is_a_body_for_position(plain_site, game):
    state, movers = crenel.load(game, 3).new(2**128 - 1), []
    for _ in decisions(state):
        if len(movers) == 25:
            break
        movers.append(state.seat)
    record = json.loads(crenel.Record.of(state).to_json())
    for seat in (state.seat, None):
        shown = ok(plain_site.ask(f"/games/{game}/position", {**record, "seat": seat}))
        assert (shown["view"], shown["events"]) == (state.view(seat), state.events(seat))
        assert shown["legal_moves"] == ([] if seat is None else legal_texts(state))
        assert (shown["movers"], shown["components"]) == (movers, state.game.components)


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"moves": ["juggle"]}, "illegal"),
        ({"seat": 2}, "bad_setup"),
        ({"seed": str(2**128)}, "bad_setup"),
        ({"seed": "1\n"}, "bad_request"),
        ({"rules_version": 999}, "bad_setup"),
        ({"components": {}}, "bad_components"),
    ],
)
def test_a_bad_position_is_refused(plain_site, change, error):
    body = {"players": 2, "seed": "1", **change}
    assert refusal(plain_site.ask(f"/games/{GAME}/position", body)) == (422, error)


def test_a_games_questions_are_answered_as_it_would(plain_site):
    question = {"tiles": [{"name": "Foyer", "x": 0, "y": 0, "turns": 0}]}
    expected = engine_of(crenel.load("ludwig")).questions()["score"](question)
    assert ok(plain_site.ask("/games/ludwig/questions/score", {"question": question})) == expected
    assert plain_site.ask("/games/ludwig/questions/score", {"question": {}}).status_code == 422
    unknown = plain_site.ask("/games/ludwig/questions/scores", {"question": question})
    assert "did you mean 'score'" in ok(unknown, 422)["message"]


def test_work_is_cut_off_at_its_limit(own_site):
    site = own_site("--limit", "work_seconds=0.001")
    # The pool looks at the time only ten times a second, so a quick job may get through.
    answers = (site.ask(f"/games/{GAME}/position", longest_record().encode()) for _ in range(20))
    refused = next(each for each in answers if each.status_code != 200)
    assert ok(refused, 422)["limit"] == "work_seconds"


def test_an_expansion_is_listed_and_its_cards_are_worded(plain_site):
    (name,) = ok(plain_site.ask("/games"))["games"][0]["expansions"]
    components = ok(plain_site.ask(f"/games/ascension/expansions/{name}"))
    assert components == load_expansion("ascension", name)
    assert refusal(plain_site.ask(f"/games/ludwig/expansions/{name}")) == (404, "not_found")
    question = {"question": {"cards": components["cards"]}}
    faces = ok(plain_site.ask("/games/ascension/questions/faces", question))["faces"]
    assert faces["catapult"]["text"]["en"] == "Aim 1 hit at each rival’s structures."
    question = {"question": {"card": {"name": "Ram", "does": "hti"}}}
    fault = ok(plain_site.ask("/games/ascension/questions/card", question))["fault"]
    assert (fault["word"], fault["nearest"]) == ("hti", "hit")
