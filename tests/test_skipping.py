"""In CI, no test is skipped in silence."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SKIPS = ["def test_it(): pytest.skip('no tool')", "pytest.importorskip('no_tool')"]


@pytest.mark.parametrize("skip", SKIPS)
@pytest.mark.parametrize(("ci", "told"), [("", "1 skipped"), ("true", "CI may skip nothing")])
def test_a_skip_fails_only_in_ci(tmp_path, skip, ci, told):
    shutil.copy(Path(__file__).with_name("conftest.py"), tmp_path)
    (tmp_path / "test_it.py").write_text(f"import pytest\n{skip}\n", encoding="utf-8")
    settings = {**os.environ, "CI": ci, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest"]
    done = subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True, text=True)
    assert told in done.stdout
    assert (done.returncode in (1, 2)) == bool(ci)
