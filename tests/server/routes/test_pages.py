"""Serving the built client."""

import os
from pathlib import Path

from crenel.server.routes import pages


def serve_from(folder):
    pages.CLIENT = Path(folder)


def test_the_client_is_served_once_it_is_built(own_site, tmp_path):
    client = tmp_path / "client"
    site = own_site(prepare=[__name__, "serve_from", str(client)])

    def get(path, **headers):
        return site.http.get(site.servers[0].url + path, headers=headers)

    assert (get("/").status_code, "has not been built" in get("/").text) == (503, True)
    (client / "assets").mkdir(parents=True)
    (client / "index.html").write_bytes(b"<title>Crenel</title>")
    (client / "assets/app-1a2b.js").write_bytes(b"let castle;" * 100)
    (client / "assets/font-1a2b.woff2").write_bytes(b"wOF2")
    (tmp_path / "outside.txt").write_bytes(b"private")

    for path in ("/", "/t/abc", "/learn/some.game/2?x=1", "/docs"):
        page = get(path)
        assert (page.text, page.headers["cache-control"]) == ("<title>Crenel</title>", "no-cache")
        assert page.headers["content-type"] == "text/html; charset=utf-8"
    assert get("/", **{"if-none-match": page.headers["etag"]}).status_code == 304
    before = (client / "index.html").stat()
    (client / "index.html").write_bytes(b"<title>Merlon</title>")
    os.utime(client / "index.html", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "Merlon" in get("/", **{"if-none-match": page.headers["etag"]}).text

    script = get("/assets/app-1a2b.js")
    assert (script.content, script.headers["content-encoding"]) == (b"let castle;" * 100, "gzip")
    assert script.headers["content-type"] == "text/javascript; charset=utf-8"
    assert "immutable" in script.headers["cache-control"]
    plain = get("/assets/app-1a2b.js", **{"accept-encoding": "identity"})
    assert plain.headers["content-length"] == "1100"
    font = get("/assets/font-1a2b.woff2").headers
    assert (font["content-type"], font.get("content-encoding")) == ("font/woff2", None)

    for path in ("/assets/old.js", "/favicon.ico", "/%2e%2e/outside.txt", "/assets/..%2f..%2fa"):
        assert get(path).status_code == 404
    assert site.http.post(site.servers[0].url).status_code == 405
