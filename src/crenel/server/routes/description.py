"""All the routes, and their OpenAPI description. It needs no running server."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from fastapi import APIRouter, Request
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from starlette.routing import BaseRoute

from crenel.games import GAMES, engine_class
from crenel.server.answers import Health, Pong
from crenel.server.routes import (
    coach,
    games,
    lab,
    pictures,
    polling,
    seats,
    sockets,
    tables,
    variants,
)
from crenel.server.routes.bodies import SocketMessage
from crenel.server.routes.club import (
    accounts,
    daily,
    lobby,
    playtesters,
    playtests,
    profiles,
    push,
    sheets,
    tournaments,
)
from crenel.server.routes.routing import ERROR, PREFIX
from crenel.server.routes.services import services_of
from crenel.server.storage import reading
from crenel.util.json_data import JsonObject

INTRODUCTION = (
    "Tables for Crenel's games. A token goes in `Authorization: Bearer`; without one you are a "
    "spectator. `docs/http.md` describes these routes, and the socket at "
    "`/api/v1/tables/{id}/live`, which takes a `SocketMessage` and sends a `Table`, a `Pong` or "
    "an `Error`."
)
REF = "#/components/schemas/{model}"
CHOICE_KEYS = {"text": {"type": "string"}, "reveals": {"type": "boolean"}}
router = APIRouter()


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", responses={"5XX": {**ERROR, "description": "The database is away"}})
async def check_health(request: Request) -> Health:
    """Whether the server can reach its database."""
    await services_of(request).store.query(reading.revisions, [""])
    return {"status": "ok"}


@router.get("/openapi.json", include_in_schema=False)  # where programs look unless told
@router.api_route(f"{PREFIX}/openapi.json", methods=["GET", "HEAD"], include_in_schema=False)
@cache
def describe() -> JsonObject:
    routes = all_routes()
    description = get_openapi(title="Crenel", version="1", description=INTRODUCTION, routes=routes)
    schemas = description["components"]["schemas"]
    schemas |= _schemas("", {"SocketMessage": SocketMessage, "Pong": Pong})
    for game in GAMES:
        schemas |= _schemas_of_game(game)
    for part in ("View", "Choice", "Obstacle", "Event", "Consequence", "Components"):
        schemas[f"Game{part}"] = {"anyOf": [_ref(game.title() + part) for game in GAMES]}
    return description


def all_routes() -> list[BaseRoute]:
    """They are tried in this order, so the busiest come first."""
    modules = [tables, sockets, polling, seats, coach, games, variants, pictures, lab]
    modules += [accounts, profiles, lobby]
    modules += [daily, tournaments, sheets, push]
    modules += [playtests, playtesters]
    routers = (tables.moves_router, *(module.router for module in modules), router)
    return [route for each in routers for route in each.routes]


def _schemas_of_game(game: str) -> JsonObject:
    """Each name begins with the game's, since every game has a `View`."""
    engine, prefix = engine_class(game), game.title()
    types = {name.title(): each for name, each in engine.data_types._asdict().items()}
    for question, answer in types.pop("Answers").items():
        types[f"{question.title().replace('_', '')}Answer"] = answer
    schemas = _schemas(prefix, {**types, "Components": engine.components_model})
    more = {"type": "object", "properties": CHOICE_KEYS, "required": [*CHOICE_KEYS]}
    _add(schemas, f"{prefix}Choice", {"allOf": [_ref(f"{prefix}Move"), more]})
    return schemas


def _schemas(prefix: str, types: Mapping[str, Any]) -> JsonObject:
    """These types under these names, and the types that they use."""

    class Generator(GenerateJsonSchema):
        def normalize_name(self, name: str) -> str:
            return prefix + super().normalize_name(name).removeprefix(prefix)

        def field_is_required(self, field: Any, total: bool) -> bool:
            # Components are answered in full, whatever a designer's file may leave out.
            in_components = bool(prefix) and field["type"] == "model-field"
            if field.get("serialization_exclude_if"):
                return False
            return in_components or super().field_is_required(field, total)

    roots, used = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(each)) for name, each in types.items()],
        ref_template=REF,
        schema_generator=Generator,
    )
    schemas: JsonObject = used.get("$defs", {})
    for (name, _), root in roots.items():
        if root != _ref(prefix + name):
            _add(schemas, prefix + name, root)
    return schemas


def _add(schemas: JsonObject, name: str, schema: JsonObject) -> None:
    if schemas.setdefault(name, schema) != schema:
        raise TypeError(f"two types would be described as {name}")


def _ref(name: str) -> JsonObject:
    return {"$ref": REF.format(model=name)}
