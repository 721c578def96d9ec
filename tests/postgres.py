"""A private PostgreSQL on loopback, for tests and benchmarks."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from itertools import count
from pathlib import Path

import pytest

from tests.servers import PATIENCE, reserved_port, until

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def find_programs():
    """The folder that holds `initdb` and `postgres`, or None."""
    on_path = shutil.which("initdb")
    folders = [Path(on_path).resolve().parent] if on_path else []
    folders += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return next((each for each in folders if shutil.which("postgres", path=each)), None)


def install_debians():
    """Gives the reason if it cannot."""
    if not shutil.which("apt-get"):
        return "there is no apt-get to install it with"
    if not IS_ROOT and not shutil.which("sudo"):
        return "installing it needs root"
    import fcntl

    prefix = [] if IS_ROOT else ["sudo", "--non-interactive"]
    apt = [*prefix, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qqy"]
    # Other test processes may be trying at the same moment, and apt refuses a second.
    with Path(__file__).open("rb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if find_programs():
            return None
        subprocess.run([*apt, "update"], capture_output=True, check=False)
        install = ["-o", "DPkg::Lock::Timeout=300", "install", "--no-install-recommends"]
        done = subprocess.run([*apt, *install, "postgresql"], capture_output=True, text=True)
    return f"apt-get could not install it: {done.stderr.strip()}" if done.returncode else None


def programs_or_skip():
    if find_spec("psycopg") is None:
        why = "psycopg is not installed"
    elif sys.platform == "win32":
        why = "these tests cannot start it on Windows"
    else:
        why = None if find_programs() else install_debians()
        if programs := find_programs():
            return programs
    pytest.skip(f"the PostgreSQL tests cannot run, as there is none: {why}")


class Postgres:
    def __init__(self, *settings):
        """Each setting is like `fsync=off`."""
        self._programs = programs_or_skip()
        self._holder, self.port = reserved_port()
        # Not under pytest's folder, which only its owner may enter: PostgreSQL refuses to be root.
        self.folder = Path(tempfile.mkdtemp(prefix="crenel-postgres-"))
        places = ["listen_addresses=127.0.0.1", f"unix_socket_directories={self.folder}"]
        self._settings = [*places, *settings]
        self._as_user = {"user": "nobody", "extra_groups": []} if IS_ROOT else {}
        self._numbers = count()
        self._process = None

    def __enter__(self):
        try:
            if IS_ROOT:
                shutil.chown(self.folder, "nobody")
            options = ["-U", "crenel", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"]
            assert self._run("initdb", *options).wait() == 0, self.log
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.stop()
        self._holder.close()
        shutil.rmtree(self.folder)

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self.folder / "data", *arguments]
        with (self.folder / "log").open("ab") as log:
            return subprocess.Popen(
                command, stdout=log, stderr=log, cwd=self.folder, **self._as_user
            )

    def start(self):
        settings = [f"--{each}" for each in self._settings]
        self._process = self._run("postgres", "-p", str(self.port), *settings)
        until(self._answers, "PostgreSQL to start")
        return self

    def _answers(self):
        import psycopg

        assert self._process.poll() is None, f"PostgreSQL ended:\n{self.log}"
        try:
            return self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False

    def stop(self):
        if self._process and self._process.poll() is None:
            self._process.send_signal(signal.SIGINT)  # its "fast" shutdown, which drops clients
            self._process.wait(PATIENCE)

    def url(self, name="postgres"):
        return f"postgresql://crenel@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        import psycopg

        with psycopg.connect(self.url(), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self):
        """The URL of an empty database."""
        name = f"test{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)
