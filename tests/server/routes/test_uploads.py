"""A designer's file, sent to the server."""

import base64

import crenel
from tests.components.designing import WORKBOOKS
from tests.server.site import ok, refusal


def send(site, game, data, route="import", **more):
    body = {"name": "table.csv", "content": base64.b64encode(data).decode(), **more}
    return site.ask(f"/games/{game}/{route}", body)


def test_an_import_says_how_it_read_and_takes_an_encoding(plain_site):
    data = "name,id,copies_2p\nÆon,tower,7".encode("cp1252")
    answer = ok(send(plain_site, "ascension", data, encoding="cp1252"))
    assert (answer["encoding"], answer["names"]) == ("cp1252", ["Æon"])
    assert [(note["code"], note["items"]) for note in answer["notes"]] == [("encoding", ["Æon"])]
    uploaded = ok(send(plain_site, "ascension", data, "upload", encoding="cp1252"))
    assert uploaded == answer["components"]
    assert refusal(send(plain_site, "ascension", data, encoding="hex")) == (422, "bad_components")


def test_an_import_keeps_the_variants_other_numbers(plain_site):
    base = crenel.load("arkadia").components | {"banners": 2}
    workbook = (WORKBOOKS / "buildings.xls").read_bytes()
    assert ok(send(plain_site, "arkadia", workbook, base=base))["components"] == base
    fault = send(plain_site, "arkadia", workbook, base=base | {"banners": -1}).json()
    assert fault["message"].startswith("base: banners")
