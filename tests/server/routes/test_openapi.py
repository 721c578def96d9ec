"""The API is as its description says, and no request gets a 5xx."""

import os
import re
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

import crenel
from crenel.server import answers
from crenel.server.routes.description import describe
from tests.server.site import GAME, ok
from tests.servers import PATIENCE

CHECKS = [not_a_server_error, response_schema_conformance, status_code_conformance]
# For each route, well-formed and malformed together. Raise it for a longer search.
EXAMPLES = int(os.environ.get("CRENEL_API_EXAMPLES", "8"))


def test_the_manual_names_every_route_and_key(plain_site):
    pages = (Path(__file__).parents[3] / "docs").glob("*.md")
    manual = "".join(page.read_text(encoding="utf-8") for page in pages)
    for path in ok(plain_site.ask("/openapi.json"))["paths"]:
        assert re.sub(r"^/api/v1(/tables/\{id\})?", "", path) in manual
    table = plain_site.create("me", "me").get()
    assert table.keys() == answers.Table.__annotations__.keys()
    assert table["seats"][0].keys() == answers.TableSeat.__annotations__.keys()
    assert [key for key in [*table, *table["seats"][0]] if f"`{key}`" not in manual] == []


def test_no_two_types_compete_for_a_name():
    assert [name for name in describe()["components"]["schemas"] if not name.isalnum()] == []


@pytest.mark.parametrize("game", crenel.GAMES)
def test_a_position_is_described_by_its_own_games_types(plain_site, game):
    def position_with(types):
        parts = {name: {"$ref": f"#/components/schemas/{types.title()}{name[4:]}"} for name in own}
        described = {**describe(), "components": {**shared, "schemas": shared["schemas"] | parts}}
        return schemathesis.openapi.from_dict(described)["/api/v1/games/{game}/position"]["POST"]

    shared = describe()["components"]
    own = ["GameView", "GameChoice", "GameObstacle", "GameEvent", "GameComponents"]
    state, moves = crenel.load(game, 2).new(1), []
    for _ in range(12):
        moves.append(state.move_text(state.legal_moves()[0]))
        state.play(state.legal_moves()[0])
    body = {"players": 2, "seed": 1, "moves": moves, "seat": state.seat}
    answer = plain_site.ask(f"/games/{game}/position", body)
    position_with(game).validate_response(answer)
    other = next(each for each in crenel.GAMES if each != game)
    assert not position_with(other).is_valid_response(answer)


def test_schemathesis_finds_no_5xx_and_no_undescribed_answer(site):
    schema = schemathesis.openapi.from_dict(ok(site.ask("/openapi.json")))
    operations = [each.ok() for each in schema.get_all_operations()]
    hosts = [site.create("me", "me", game=game) for game in crenel.GAMES]
    hosts.append(site.create("me", "open", "open"))
    statuses = set()
    for operation in operations:
        cases = st.one_of(
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        )

        @settings(
            max_examples=EXAMPLES,
            suppress_health_check=list(HealthCheck),
            phases=[Phase.generate],
        )
        @given(cases, st.sampled_from([*hosts, None]), st.sampled_from(site.servers))
        def check(case, host, server):
            case.headers.pop("Authorization", None)
            headers = aim_at(case, host) if host else {}
            response = case.call(base_url=server.url, headers=headers, timeout=PATIENCE)
            case.validate_response(response, checks=CHECKS)
            statuses.add(response.status_code)

        check()
    assert {200, 404, 409, 422} <= statuses


def aim_at(case, host):
    """Random ids would only ever reach a 404, so most requests are pointed at real things."""
    real = {"id": host.id, "game": GAME, "seat": 1}
    case.path_parameters.update({k: v for k, v in real.items() if k in case.path_parameters})
    if isinstance(case.body, dict) and "game" in case.body:
        case.body |= {"game": GAME, "seats": ["me", "open"]}
    if case.path.endswith("/link"):
        case.path_parameters["seat"] = 9  # or the token would lose its seat for the routes after
    return {"Authorization": f"Bearer {host.token}"}
