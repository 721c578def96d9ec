"""The package works away from the checkout, and never runs a stale build."""

import os
import shutil
import subprocess
import sys
import zipfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import httpx
import pytest

import crenel
from crenel import _compiled
from tests.servers import Server

ROOT = Path(__file__).parents[1]
PACKAGE = Path(crenel.__file__).parent


def python(code, **settings):
    command, env = [sys.executable, "-c", code], {**os.environ, **settings}
    return subprocess.check_output(command, env=env, encoding="utf-8").strip()


@pytest.mark.skipif(not os.environ.get("CI"), reason="only CI must have a compiler")
def test_ci_runs_the_compiled_rules():
    assert _compiled.in_use()
    assert crenel.core.state.__file__.endswith(EXTENSION_SUFFIXES[0])


def test_crenel_pure_runs_the_source():
    code = "import crenel; print(crenel.core.state.__file__)"
    assert python(code, CRENEL_PURE="1").endswith("state.py")


def test_a_build_is_passed_over_once_its_source_changes(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "crenel", ignore=shutil.ignore_patterns("client"))
    (copy / _compiled.MANIFEST).write_text(_compiled.manifest(copy, ["core/state.py"]), "utf-8")
    (copy / f"core/state{EXTENSION_SUFFIXES[0]}").write_bytes(b"loading this would fail")
    assert _compiled.is_fresh(copy)
    with (copy / "core/state.py").open("a", encoding="utf-8") as source:
        source.write("EDITED = 'yes'\n")
    code = "import crenel; print(crenel.core.state.EDITED)"
    assert python(code, PYTHONPATH=str(tmp_path)) == "yes"


def test_importing_the_package_loads_nothing_heavy():
    loaded = set(python("import sys, crenel; print(*sys.modules)").split())
    heavy = {"crenel.server", "crenel.lab", "crenel.envs", "crenel.cli", "pydantic", "numpy"}
    assert loaded & heavy == set()


@pytest.mark.thorough
def test_a_wheel_built_from_the_sdist_without_a_compiler_serves_a_game(tmp_path, monkeypatch):
    uv = shutil.which("uv", path=f"{ROOT / '.tools/bin'}{os.pathsep}{os.environ['PATH']}")
    if uv is None:
        pytest.skip("needs uv, which `make test` installs")
    build = [uv, "build", "--quiet", "--python", sys.executable, "--out-dir", tmp_path]
    subprocess.run(build, cwd=ROOT, env={**os.environ, "CRENEL_PURE": "1"}, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    assert python("import crenel; print(crenel.__file__)").startswith(str(tmp_path))

    with Server(tmp_path) as server, httpx.Client(base_url=server.url, timeout=60) as client:
        script = client.get("/").text.split('src="')[1].split('"')[0]
        assert "javascript" in client.get(script).headers["content-type"]
        for game in crenel.GAMES:
            table = client.post("/api/v1/tables", json={"game": game, "seats": ["me", "easy"]})
            assert table.status_code == 201
