"""Serves the built client."""

import mimetypes
import re
import zlib
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from crenel.server.routes.unfurling import PICTURES, head_tags

CLIENT = Path(__file__).parent.parent / "client"
# A missing file of these kinds is a 404, where any other address is a page for the client to draw.
FILE = re.compile(
    r"\.(avif|css|html|ico|jpg|js|json|map|md|mjs|mp3|ogg|png|svg|txt|webmanifest|webp|woff2?)$"
)
# Fixed here, because Windows' registry may call a script plain text, which browsers will not run.
TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript"}
TYPES |= {".svg": "image/svg+xml", ".woff": "font/woff", ".woff2": "font/woff2"}
TYPES |= {".jpg": "image/jpeg", ".png": "image/png", ".webmanifest": "application/manifest+json"}
for suffix, kind in TYPES.items():
    mimetypes.add_type(kind, suffix)
NOT_BUILT = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Crenel</title>
<h1>Crenel's page has not been built</h1>
<p>The server is running, and its <a href="/api/v1/openapi.json">API</a> works. To build the page,
run <code>make play</code> in the checkout, or install Crenel again.</p></html>
"""


async def serve_page(scope: Scope, receive: Receive, send: Send) -> None:
    """Answers whatever no route did."""
    if scope["type"] != "http":
        await send({"type": "websocket.close"})
        return
    response = await _response(scope)
    packed = scope["path"].endswith((".jpg", ".png", ".woff", ".woff2"))
    await (response if packed else GZipMiddleware(response, compresslevel=6))(scope, receive, send)


async def _response(scope: Scope) -> Response:
    files = StaticFiles(directory=CLIENT, check_dir=False, follow_symlink=True)
    name = scope["path"].removeprefix("/")
    if name.partition("/")[0] == "api":
        raise HTTPException(404)
    hashed = name.startswith("assets/")
    is_file = hashed or FILE.search(name)
    if not (is_file or (CLIENT / "index.html").is_file()):
        return HTMLResponse(NOT_BUILT, 503)
    if is_file or scope["method"] not in ("GET", "HEAD"):
        response = await files.get_response(files.get_path(scope), scope)
    else:
        response = await _page(Request(scope))
    caching = "public, max-age=31536000, immutable" if hashed else "no-cache"
    response.headers["cache-control"] = caching
    if scope["path"].startswith(PICTURES):
        response.headers["cross-origin-resource-policy"] = "cross-origin"
    return response


async def _page(request: Request) -> Response:
    """Starlette's ETag is of time and size, and an upgrade may change neither of this file's."""
    tags = (await head_tags(request)).encode()
    content = (CLIENT / "index.html").read_bytes().replace(b"</head>", tags + b"</head>", 1)
    headers = {"etag": f'"{zlib.crc32(content):08x}"', "vary": "Accept-Language"}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return HTMLResponse(content, headers=headers)
