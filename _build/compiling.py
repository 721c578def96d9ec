"""Compiles the modules whose first line asks for it, or leaves them as source if it cannot."""

import os
import runpy
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from setuptools import Extension
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/crenel")
MARK = "# crenel: compile\n"
GUARD = runpy.run_path(str(PACKAGE / "_compiled.py"))


def marked_sources() -> list[str]:
    sources = sorted(PACKAGE.rglob("*.py"))
    marked = [path for path in sources if path.read_text(encoding="utf-8").startswith(MARK)]
    return [path.relative_to(PACKAGE).as_posix() for path in marked]


def placeholder_extensions() -> list[Extension]:
    """Tells setuptools that there is something to compile, without yet running mypyc."""
    pure = os.environ.get("CRENEL_PURE", "") not in ("", "0")
    return [] if pure else [Extension("crenel._placeholder", [], optional=True)]


class Compile(build_ext):
    def run(self) -> None:
        in_place = bool(self.editable_mode or self.inplace)
        package = PACKAGE if in_place else Path(self.build_lib) / "crenel"
        manifest = package / GUARD["MANIFEST"]
        promise = GUARD["manifest"](PACKAGE, marked_sources())
        if in_place and manifest.exists() and manifest.read_text(encoding="utf-8") == promise:
            return
        manifest.unlink(missing_ok=True)
        for old in list(package.rglob(f"*{EXTENSION_SUFFIXES[0]}")):
            old.unlink()
        print("Compiling the rules, which takes a few minutes.", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            self.distribution.ext_modules = extensions = _extensions(folder)
            real = build_ext(self.distribution)
            real.inplace, real.force, real.parallel = in_place, True, True
            real.build_lib, real.build_temp = self.build_lib, folder
            real.ensure_finalized()
            real.run()
        # The extensions are optional, so a missing compiler only warns. Half a build is no use.
        if all(Path(real.get_ext_fullpath(each.name)).exists() for each in extensions):
            manifest.write_text(promise, encoding="utf-8")


def _extensions(folder: str) -> list[Any]:
    from mypyc.build import mypycify

    os.environ["MYPYPATH"] = str(PACKAGE.parent)
    # The build has none of the package's dependencies, and the modules to compile need none.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    sources = [str(PACKAGE / name) for name in marked_sources()]
    extensions = mypycify(
        [*flags, f"--cache-dir={folder}/mypy", *sources],
        opt_level="2",
        debug_level="0",
        group_name="crenel._engine",
        target_dir=folder,
    )
    for extension in extensions:
        extension.optional = True
        if os.name != "nt":
            # A new compiler's warning is no reason to run uncompiled.
            extension.extra_compile_args.append("-Wno-error")
            # An exported function might be replaced on loading, so it is never inlined.
            extension.extra_compile_args.append("-fvisibility=hidden")
            # Its checks make even a one-line accessor too long for the usual limit.
            extension.extra_compile_args.append("-finline-limit=100")
    return extensions
