"""Serves the built client."""

import asyncio
import gzip
from functools import lru_cache
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.types import Receive, Scope, Send

CLIENT = Path(__file__).parent.parent / "client"
# Fixed here, because Windows' registry may call a script plain text, which browsers will not run.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".md": "text/markdown",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}
PACKED_TYPES = {
    ".avif": "image/avif",
    ".ico": "image/x-icon",
    ".jpg": "image/jpeg",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
NOT_BUILT = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Crenel</title>
<h1>Crenel's page has not been built</h1>
<p>The server is running, and its <a href="/api/v1/openapi.json">API</a> works. To build the page,
run <code>make play</code> in the checkout, or install Crenel again.</p></html>
"""


class Content(NamedTuple):
    plain: bytes
    zipped: bytes | None
    etag: str


async def serve_page(scope: Scope, receive: Receive, send: Send) -> None:
    """Answers whatever no route did."""
    if scope["type"] != "http":
        await send({"type": "websocket.close"})
        return
    response = await asyncio.to_thread(_response, Request(scope))
    await response(scope, receive, send)


def _response(request: Request) -> Response:
    name = request.scope["path"].removeprefix("/")
    if name.partition("/")[0] == "api":
        raise HTTPException(404)
    if request.method not in ("GET", "HEAD"):
        raise HTTPException(405, headers={"allow": "GET, HEAD"})
    # Looked up among the files that there are, so that no path is ever built from a request.
    found = filter(Path.is_file, CLIENT.rglob("*"))
    files = {path.relative_to(CLIENT).as_posix(): path for path in found}
    hashed = name.startswith("assets/")
    if name not in files and (hashed or PurePosixPath(name).suffix in TYPES | PACKED_TYPES):
        raise HTTPException(404)
    path = files.get(name) or files.get("index.html")
    if path is None:
        return HTMLResponse(NOT_BUILT, 503)
    content = _content(path, path.stat().st_mtime_ns)
    headers = {
        "cache-control": "public, max-age=31536000, immutable" if hashed else "no-cache",
        "etag": content.etag,
        "vary": "accept-encoding",
    }
    if content.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    body = content.plain
    if content.zipped and "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["content-encoding"] = content.zipped, "gzip"
    kind = (TYPES | PACKED_TYPES).get(path.suffix, "application/octet-stream")
    return Response(body, headers=headers, media_type=kind)


@lru_cache(maxsize=512)
def _content(path: Path, changed_at: int) -> Content:
    """`changed_at` is only for the cache, so that a rebuilt client shows without a restart."""
    plain = path.read_bytes()
    zipped = gzip.compress(plain, mtime=0) if path.suffix in TYPES else None
    return Content(plain, zipped, f'W/"{sha256(plain).hexdigest()[:20]}"')
