"""Puts the locked uv in .tools/, using nothing but Python's standard library.

pip is fetched as a wheel and run from there, because some systems' Python has neither pip nor venv.
"""

import hashlib
import importlib.util
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]


def locked(name: str) -> dict[str, Any]:
    import tomllib  # after the version check, since older Pythons lack it

    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    packages: list[dict[str, Any]] = lock["package"]
    return next(package for package in packages if package["name"] == name)


def pip_command(folder: Path) -> list[str]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    wheel = locked("pip")["wheels"][0]
    with urllib.request.urlopen(wheel["url"], timeout=120) as download:
        content = download.read()
    if f"sha256:{hashlib.sha256(content).hexdigest()}" != wheel["hash"]:
        sys.exit("The download of pip does not match its hash in uv.lock.")
    (folder / "pip.whl").write_bytes(content)
    return [sys.executable, str(folder / "pip.whl" / "pip")]


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Crenel needs Python 3.11 or later. Name one with: make play PYTHON=python3.12")
    target = ["--upgrade", "--target", str(ROOT / ".tools"), f"uv=={locked('uv')['version']}"]
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(subprocess.run([*pip_command(Path(folder)), "install", "-q", *target]).returncode)


if __name__ == "__main__":
    main()
