"""Runs the suite's core outside the locked environment, each kind in a folder of .venvs/.

lowest      this Python, with every dependency at its stated lower bound
newest      the newest Python and the newest dependencies, with Crenel built and installed there
coverage    branch coverage of the rules, uncompiled; on the newest Python, where it costs little
"""

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
UV = ROOT / ".tools/bin/uv"
NEWEST_PYTHON = "3.15"
TEST_TOOLS = ["httpx", "hypothesis", "pypdfium2", "pytest", "pytest-cov", "pytest-xdist", "shapely"]
# What leans on the dependencies. The rules' own tests, the browsers' and Schemathesis do not.
CORE = [
    *("tests/core", "tests/records", "tests/components", "tests/cli", "tests/server"),
    "tests/lab/test_printing.py",
    *("--ignore=tests/server/routes/test_openapi.py", "--ignore=tests/server/club/test_access.py"),
    "--ignore=tests/server/club/test_rating_model.py",  # pyarrow 17 has a `benchmarks` of its own
    # Most of the server's tests run once on each database. These few will do for its driver.
    *("-k", "not postgres or test_storage or test_ratings or test_sockets"),
]
RULES = ["tests/games", "tests/conformance/test_play.py", "tests/conformance/test_secrets.py"]


def run(*command: str | Path, **settings: str) -> None:
    if subprocess.run(command, cwd=ROOT, env={**os.environ, **settings}).returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")


def newest_python() -> str:
    """One that is installed, or conda-forge's, or else the version for uv to download."""
    home = ROOT / ".venvs/python"
    if found := shutil.which(f"python{NEWEST_PYTHON}", path=f"{home}/bin:{os.environ['PATH']}"):
        return found
    if not shutil.which("micromamba"):
        return NEWEST_PYTHON
    run("micromamba", "create", "-qy", "-p", home, "-c", "conda-forge", f"python={NEWEST_PYTHON}")
    return str(home / "bin/python")


def environment(name: str, python: str, *packages: str) -> Path:
    folder = ROOT / ".venvs" / name
    run(UV, "venv", "--quiet", "--clear", "--no-project", "--python", python, folder)
    run(UV, "pip", "install", "--quiet", "--python", folder, *packages)
    run(UV, "pip", "install", "--quiet", "--python", folder, *TEST_TOOLS)
    return folder / "bin/python"


def pytest(python: Path, *arguments: str, **settings: str) -> None:
    side_by_side = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    run(python, "-m", "pytest", "--quiet", *side_by_side, *arguments, **settings)


def lowest(more: list[str]) -> None:
    bounds = ["--resolution=lowest-direct", "--requirements=pyproject.toml", "--all-extras"]
    python = environment("lowest", sys.executable, *bounds)
    # The source is run as it was compiled, so only what tells its version is installed.
    for metadata in Path(sysconfig.get_path("purelib")).glob("crenel-*.dist-info"):
        [packages] = python.parents[1].glob("lib/*/site-packages")
        shutil.copytree(metadata, packages / metadata.name)
    pytest(python, *(more or [*CORE, "tests/envs/test_manual.py"]), PYTHONPATH=str(ROOT / "src"))


def newest(more: list[str]) -> None:
    # OpenSpiel has no wheel for it yet, which rules out the `envs` extra.
    pytest(environment("newest", newest_python(), ".[lab,postgres]"), *(more or CORE))


def coverage(more: list[str]) -> None:
    python = environment("coverage", newest_python(), "--requirements=pyproject.toml", "numpy")
    pytest(python, *(more or RULES), "--cov", PYTHONPATH=str(ROOT / "src"), CRENEL_PURE="1")


if __name__ == "__main__":
    kinds = {each.__name__: each for each in (lowest, newest, coverage)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("kind", choices=kinds)
    chosen, for_pytest = parser.parse_known_args()
    kinds[chosen.kind](for_pytest)
