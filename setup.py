"""Adds two steps to the build: the browser client, and the compiled rules."""

import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

sys.path.insert(0, str(Path(__file__).parent / "_build"))

from compiling import Compile, placeholder_extensions
from node import install_packages, npm


class BuildWithClient(build_py):
    def run(self) -> None:
        install_packages()
        npm("run", "--silent", "build")
        super().run()


setup(
    ext_modules=placeholder_extensions(),
    cmdclass={"build_py": BuildWithClient, "build_ext": Compile},
)
