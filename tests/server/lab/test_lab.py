"""Uploads, printables, and the Lab page's routes."""

import base64
import subprocess
import sys

import pytest

import crenel
from tests.server.designing import LAB, variant
from tests.server.site import GAME, ok, refusal
from tests.servers import until


def test_the_server_does_not_import_the_lab():
    code = "import sys, crenel.server.startup.run; sys.exit('crenel.lab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    "header",
    ["Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via", "CF-Connecting-IP"],
)
def test_a_forwarded_request_is_not_local(plain_site, header):
    assert ok(plain_site.ask("/games"))["lab"]
    headers = {header: "127.0.0.1"}
    assert not ok(plain_site.ask("/games", headers=dict(headers)))["lab"]
    assert refusal(plain_site.ask(LAB, headers=headers)) == (403, "lab_closed")


def test_a_request_for_another_address_is_not_local(plain_site):
    assert refusal(plain_site.ask(LAB, headers={"host": "192.168.1.9"})) == (403, "lab_closed")


def test_with_a_public_url_every_lab_route_is_closed_but_printing_works(own_site):
    site = own_site("--public-url", "https://games.example.org")
    offer = ok(site.ask("/games"))
    assert (offer["lab"], offer["printable"]) == (False, [GAME])
    paths = {p: v for p, v in ok(site.ask("/openapi.json"))["paths"].items() if "/lab/" in p}
    assert len(paths) == 12
    for path, methods in paths.items():
        address = path.removeprefix("/api/v1").format(game=GAME, id="x", name="x")
        assert refusal(site.ask(address, {} if "post" in methods else None)) == (403, "lab_closed")
    pdf = site.ask(f"/games/{GAME}/printables", {"players": 2, "rules": False})
    assert pdf.content.startswith(b"%PDF")
    assert pdf.headers["content-type"] == "application/pdf"
    assert refusal(site.ask("/games/ludwig/printables", {"players": 2})) == (404, "not_found")


def test_an_uploaded_table_is_read_or_its_fault_named(plain_site):
    def upload(data, name="城.csv"):
        body = {"name": name, "content": base64.b64encode(data).decode()}
        return plain_site.ask(f"/games/{GAME}/upload", body)

    cards = ok(upload("name;id;copies_2p\n天守;tower;7,0".encode("cp932")))["cards"]
    assert [(card["name"], card["copies_2p"]) for card in cards] == [("天守", 7)]
    fault = upload(b"name,copies_2p\nTowr,7").json()
    assert fault["message"].startswith("城.csv: row 2 (Towr): unknown name 'Towr'; did you mean")
    assert "256 kB" in upload(b"x" * 300_000).json()["message"]


def test_a_check_names_what_cannot_be_played(plain_site):
    def check(**changes):
        return ok(plain_site.ask(f"{LAB}/check", variant(**changes)))

    assert (check()["fault"], check()["faults"]) == (None, [])
    assert check(strength=10)["fault"].startswith("cards 1 (Tower), strength: ")
    scant = variant(copies_3p=0)
    scant["components"]["cards"][2]["copies_3p"] = 0
    assert [each["players"] for each in ok(plain_site.ask(f"{LAB}/check", scant))["faults"]] == [3]


def test_a_variant_may_keep_to_earlier_rules(plain_site):
    body = {**variant(), "options": {"rules_version": 1}}
    saved = ok(plain_site.ask(f"{LAB}/variants", {"name": "As released", **body}))
    assert saved["options"]["rules_version"] == 1
    text = ok(plain_site.ask(f"{LAB}/export", {"format": "toml", **body}))["text"]
    assert "--option rules_version=1" in text


def test_a_playtest_is_bounded_stops_and_serves_its_report_sandboxed(own_site):
    site = own_site()
    body = {"kind": "report", "name": "<script>", "players": 2, "games": 10_000, **variant()}
    assert site.ask(f"{LAB}/runs", body | {"games": 10_001}).json()["limit"] == "lab_games"
    assert refusal(site.ask(f"{LAB}/runs", body | {"bot": "json:loads"})) == (422, "bad_setup")
    long = site.ask(f"{LAB}/runs", body).json()["id"]
    assert refusal(site.ask(f"{LAB}/runs", body)) == (409, "lab_busy")
    assert ok(site.ask(f"/lab/runs/{long}/stop", {}))["status"] == "stopped"
    run = f"/lab/runs/{site.ask(f'{LAB}/runs', body | {'games': 4, 'trials': False}).json()['id']}"
    until(lambda: ok(site.ask(run))["status"] != "running")
    assert (ok(site.ask(run))["status"], ok(site.ask(run))["progress"]) == ("done", 1)
    report = site.ask(f"{run}/files/report.html")
    assert "&lt;script&gt;" in report.text
    (policy,) = report.headers.get_list("content-security-policy")
    assert policy.startswith("sandbox ")
    assert "script" not in policy
    japanese = site.ask(f"{run}/files/report.ja.html")
    assert '<html lang="ja">' in japanese.text
    assert japanese.headers["content-security-policy"] == policy
    shown = ok(site.ask(run))
    assert [each["topic"] for each in shown["translations"]["ja"]] == [
        each["topic"] for each in shown["findings"]
    ]
    summary = ok(site.ask(f"{run}/files/summary.json"))
    assert (summary["games"], summary["trials"]) == (4, 0)
    record = summary["tables"][0]["odd_games"][0]["record"]
    assert crenel.Record.from_json(site.ask(f"{run}/files/{record}").content).replay().outcome
    assert refusal(site.ask(f"{run}/files/..%2Fprogress")) == (404, "not_found")


def test_a_playtest_that_takes_too_long_is_ended(own_site):
    site = own_site("--limit", "lab_seconds=0.05")
    body = {"kind": "report", "players": 2, "games": 10_000, **variant()}
    run = f"/lab/runs/{site.ask(f'{LAB}/runs', body).json()['id']}"
    assert until(lambda: ok(site.ask(run))["fault"])["limit"] == "lab_seconds"
