"""Runs a real `crenel serve` on a free loopback port.

with Server(tmp_path, "--limit", "chat_length=5") as server:
    httpx.get(server.url + "/healthz")
    server.restart()
"""

import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

ROOT = Path(__file__).parent.parent
PATIENCE = 90  # seconds; only a failing test waits so long
# Tests ask far more of a server, from one address, than a household does.
UNLIMITED = ["--limit", "requests_per_minute=10000000", "--limit", "tables_per_hour=10000000"]
UNLIMITED += ["--limit", "hints_per_minute=10000000", "--limit", "slices_per_minute=10000000"]
UNLIMITED += ["--limit", "players_per_hour=10000000", "--limit", "sign_ins_per_hour=10000000"]
# What Python prints for a worker whose server was killed in the instant of starting it.
CUT_OFF_WORKER = re.compile(r'Traceback .*\n  File "<string>".*\n.*spawn_main\n(?: .*\n)+.*\n')


def until(condition, what="the condition"):
    """The condition's first true value."""
    deadline, pause = time.monotonic() + PATIENCE, 0.005
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause)
        pause = min(pause * 1.5, 0.1)
    return value


def reserved_port():
    """A socket that keeps a loopback port from being handed to anyone else, without listening.

    On Linux a server may still bind that port by number. Elsewhere it has to be let go first.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform != "linux":
        holder.close()
    return holder, port


class Server:
    """Keeps its log, and by default its database, in `folder`. `{port}` in a flag is filled in.

    Bots do not pause, and rate limits are lifted, unless the flags say otherwise.
    """

    def __init__(self, folder, *flags, database=None):
        self._holder, self.port = reserved_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = str(database or Path(folder, "crenel.db"))
        self.flags = [str(flag).replace("{port}", str(self.port)) for flag in flags]
        self.log_path = Path(folder, f"server-{self.port}.log")
        self.process = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_):
        self.close()

    @property
    def log(self):
        return CUT_OFF_WORKER.sub("", self.log_path.read_text(encoding="utf-8"))

    def start(self, wait=True):
        place = ["--port", str(self.port), "--database", self.database]
        usual = ["--no-browser", "--bot-pause", "0", *UNLIMITED]
        self.log_path.touch()
        self.process = self._launch(["serve", *place, *usual, *self.flags])
        return self.wait() if wait else self

    def _launch(self, arguments):
        with self.log_path.open("ab") as log:
            command = [sys.executable, "-m", "crenel", *arguments]
            return subprocess.Popen(command, stdout=log, stderr=log, cwd=ROOT, env=os.environ)

    def wait(self):
        until(self._answers, "the server to start")
        return self

    def _answers(self):
        assert self.process.poll() is None, f"the server ended:\n{self.log}"
        try:
            socket.create_connection(("127.0.0.1", self.port)).close()
            httpx.get(f"{self.url}/healthz", timeout=PATIENCE, trust_env=False, verify=False)
        except (OSError, httpx.TransportError):
            return False
        return True

    def stop(self):
        """As Ctrl-C or a service manager would."""
        self._end(self.process.terminate)

    def kill(self):
        """As `kill -9` would."""
        self._end(self.process.kill)

    def _end(self, signal):
        if self.process.poll() is None:
            signal()
        self.process.wait(PATIENCE)

    def restart(self):
        self.stop()
        return self.start()

    def close(self):
        if self.process:
            self.kill()
        self._holder.close()
