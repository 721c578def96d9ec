"""Puts the routes together, and gives every error one shape."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from crenel.components.schema import _worded
from crenel.core.errors import CrenelError
from crenel.server.errors import Refused, refusal_of
from crenel.server.routes.description import all_routes
from crenel.server.routes.guard import Guard, error_response
from crenel.server.routes.pages import serve_page
from crenel.server.routes.services import Services
from crenel.server.startup.gc_pauses import keep_pauses_short
from crenel.util.quoting import quote

HTTP_ERRORS = {404: "not_found", 405: "method_not_allowed"}


def make_app(services: Services) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        collector = asyncio.create_task(keep_pauses_short())
        await services.sync.start()
        services.notifier.sender.sweep.start()
        await services.lab.start()
        services.club.start()
        try:
            yield
        finally:
            await services.lab.runs.close()
        collector.cancel()
        services.close()

    # FastAPI's own pages for the description load their scripts from another site.
    app = FastAPI(openapi_url=None, redirect_slashes=False, lifespan=lifespan)
    app.state.services = services
    app.router.routes += all_routes()  # `include_router` would build each again
    app.router.default = serve_page
    for kind in (Refused, CrenelError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer_error)
    return Guard(app, services)


async def _answer_error(request: Request, error: Exception) -> Response:
    response = error_response(_refusal(request, error))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _refusal(request: Request, error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, CrenelError):
        return refusal_of(error)
    if isinstance(error, RequestValidationError):
        faults: Any = [{**fault, "loc": fault["loc"][1:] or ("body",)} for fault in error.errors()]
        return Refused(422, "bad_request", _worded(faults, error.body))
    if isinstance(error, HTTPException):
        message = f"{error.detail.lower()}: {request.method} {quote(request.scope['path'])}"
        return Refused(error.status_code, HTTP_ERRORS.get(error.status_code, "bad_json"), message)
    return Refused(500, "internal", "the server has a fault, which its log describes")
