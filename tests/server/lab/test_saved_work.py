"""Saved variants and playtests: whose they are, and what they outlive."""

import json
import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from crenel.server.storage.runs import KEPT
from tests.server.designing import LAB, finished_run, started_run, variant
from tests.server.release import RELEASED
from tests.server.site import GAME, ok, refusal
from tests.servers import until


def visitor(address, token=None):
    return {"headers": {"x-forwarded-for": f"192.0.2.{address}"}, "token": token}


def save(site, copies, asking=None, **body):
    body = {"name": "Tall", **variant(copies_2p=copies), **body}
    return site.ask(f"{LAB}/variants", body, **asking or {})


def copies_in(site, key, query=""):
    return ok(site.ask(f"{LAB}/variants/{key}{query}"))["components"]["cards"][0]["copies_2p"]


def work_in(folder):
    tempfile.tempdir = os.environ["TMPDIR"] = folder


def test_saved_variants_outlive_a_kill_and_are_never_erased(own_site, database):
    site, name = own_site(database=database), "../<城> CON"
    key = ok(save(site, 11, name=name))["id"]
    assert refusal(save(site, 12, name=name.lower())) == (409, "name_taken")
    assert refusal(save(site, 100, name=name, replace=True))[0] == 422
    assert ok(save(site, 12, name=name.lower(), replace=True))["id"] == key
    site.restart()
    assert [(each["id"], each["name"]) for each in ok(site.ask(LAB))["variants"]] == [
        (key, name.lower())
    ]
    assert copies_in(site, key) == 12
    assert ok(site.ask(f"{LAB}/variants/{key}"))["options"]["turn_limit"] == 30
    ok(site.ask(f"{LAB}/variants/{key}/delete", b""))
    assert refusal(site.ask(f"{LAB}/variants/{key}")) == (404, "no_such_variant")
    lab = ok(site.ask(LAB))
    earlier = [copies_in(site, key, f"?revision={each['revision']}") for each in lab["earlier"]]
    assert (lab["variants"], earlier) == ([], [12, 11])


def test_released_files_open_whole_and_are_left_alone(own_site, tmp_path):
    folder = shutil.copytree(RELEASED / "0.1.0/variants", tmp_path / "variants")
    (folder / GAME / "torn.json").write_text("{", encoding="utf-8")
    files = {path: path.read_bytes() for path in folder.rglob("*.json")}
    site = own_site()
    for path in sorted(folder.glob("*/*-*.json")):
        lab, saved = f"/lab/games/{path.parent.name}", json.loads(files[path])
        opened = ok(site.ask(f"{lab}/variants/{path.stem}"))
        assert {key: opened[key] for key in saved} == saved
        whole = {part: saved[part] for part in ("options", "components")}
        assert ok(site.ask(f"{lab}/check", whole))["fault"] is None
    saved, torn = ok(site.ask(LAB))["variants"]
    assert "not valid JSON" in torn["fault"]
    assert ok(save(site, 13, name=saved["name"], replace=True))["id"] == saved["id"]
    ok(site.ask(f"{LAB}/variants/torn/delete", {}))
    site.restart()
    assert (copies_in(site, saved["id"]), len(ok(site.ask(LAB))["variants"])) == (13, 1)
    assert {path: path.read_bytes() for path in folder.rglob("*.json")} == files

    (old,) = folder.glob("*/old/*")
    old.rename(folder / GAME / old.name)
    assert copies_in(site, old.stem) == 9


def test_of_saves_over_one_revision_only_one_wins(own_site, database):
    site = own_site(database=database)
    first = ok(save(site, 10))
    over_first = {"replace": True, "revision": first["revision"]}
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda n: save(site, n, **over_first), range(11, 15)))
    (winner,) = [each.json() for each in answers if each.status_code == 200]
    assert {refusal(each) for each in answers if each.is_error} == {(409, "variant_changed")}
    assert ok(site.ask(f"{LAB}/variants/{first['id']}")) == winner
    stale = site.ask(f"{LAB}/variants/{first['id']}/delete", {"revision": first["revision"]})
    assert refusal(stale) == (409, "variant_changed")


def test_a_save_and_a_run_are_safe_to_repeat(own_site, database):
    site, asking = own_site(database=database), {"headers": {"idempotency-key": "k" * 32}}
    assert ok(save(site, 11, asking)) == ok(save(site, 11, asking))
    assert refusal(save(site, 12, asking)) == (422, "key_reused")
    assert started_run(site, **asking) == started_run(site, **asking)


@pytest.mark.parametrize(
    ("owner", "other"),
    [(visitor(1), visitor(2)), (visitor(1, "a" * 32), visitor(1, "b" * 32)), ({}, visitor(1))],
    ids=["by address", "by token", "the operator"],
)
def test_only_its_owner_and_the_operator_change_a_thing(own_site, owner, other):
    site = own_site("--lab", "everyone")
    path = f"{LAB}/variants/{ok(save(site, 11, owner))['id']}"
    run = started_run(site, **owner)
    for thing in (path, run):
        assert [ok(site.ask(thing, **who))["yours"] for who in (owner, other)] == [True, False]
    assert refusal(save(site, 12, other, replace=True)) == (403, "not_owner")
    assert refusal(site.ask(f"{path}/delete", {}, **other)) == (403, "not_owner")
    assert refusal(site.ask(f"{run}/stop", {}, **other)) == (403, "not_owner")
    assert ok(site.ask(f"{run}/stop", {}, **owner))["status"] == "stopped"
    assert ok(site.ask(f"{started_run(site, **other)}/stop", {}))["status"] == "stopped"
    ok(save(site, 13, replace=True))
    ok(save(site, 14, owner, replace=True))
    ok(site.ask(f"{path}/delete", {}, **owner))
    assert [len(ok(site.ask(LAB, **who))["earlier"]) for who in (owner, other)] == [3, 0]
    assert refusal(site.ask(f"{path}?revision=1", **other)) == (403, "not_owner")
    assert ok(save(site, 15, other))["yours"]


def test_a_report_outlives_stopped_runs_others_reports_and_a_kill(own_site, database, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    prepare = [__name__, "work_in", str(scratch)]
    site = own_site("--lab", "everyone", database=database, prepare=prepare)
    report = finished_run(site, **visitor(1))
    page = site.ask(f"{report}/files/report.html").text
    for _ in range(KEPT + 2):
        ok(site.ask(f"{started_run(site, **visitor(1))}/stop", {}))
    until(lambda: not list(scratch.glob("crenel-lab-*")))
    assert len(ok(site.ask(LAB))["runs"]) == KEPT + 1
    site.sql("UPDATE runs SET status = 'done', client = 'operator' WHERE status = 'stopped'")
    finished_run(site)
    assert len(ok(site.ask(LAB))["runs"]) == KEPT + 1  # the operator's oldest has gone

    cut_short = started_run(site)
    until(lambda: list(scratch.glob("crenel-lab-*/lock")))
    site.restart()
    assert not list(scratch.glob("crenel-lab-*"))
    assert ok(site.ask(cut_short))["fault"]["error"] == "interrupted"
    assert site.ask(f"{report}/files/report.html").text == page

    cut_short = started_run(site, server=site.servers[0])
    until(lambda: list(scratch.glob("crenel-lab-*/lock")))
    site.servers[-1].restart()  # which leaves alone the run of another process
    assert len(list(scratch.glob("crenel-lab-*"))) == site.shared
    assert ok(site.ask(cut_short))["status"] == ("running" if site.shared else "failed")
    assert "Traceback" not in site.log


def test_the_run_of_a_server_that_never_came_back_holds_up_no_other(own_site):
    site = own_site()
    run = started_run(site)
    ok(site.ask(f"{run}/stop", {}))
    site.sql("UPDATE runs SET status = 'running', seen_at = 0")
    assert ok(site.ask(run))["fault"]["error"] == "interrupted"
    assert ok(site.ask(started_run(site)))["status"] == "running"
