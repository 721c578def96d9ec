"""Starts real server processes quickly, by forking them from one that has done the imports.

Imports are nearly all of a start-up, and these tests start well over a hundred servers.
"""

import atexit
import json
import os
import signal
import subprocess
import sys
import threading
import traceback
from functools import cache
from importlib import import_module
from pathlib import Path

PRELOADED = ["crenel.cli", "crenel.server.startup.run", "alembic.command", "psycopg", "uvloop"]
_asking = threading.Lock()


@cache
def _parent():
    command = [sys.executable, "-m", __spec__.name]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    process = subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes)
    atexit.register(process.communicate)
    return process


def _ask(*question):
    with _asking:
        print(json.dumps(question), file=_parent().stdin, flush=True)
        return json.loads(_parent().stdout.readline())


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, log_path, prepare):
        self.pid = _ask("start", arguments, str(log_path), prepare)
        self.returncode = None

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask("reap", self.pid, os.WNOHANG)
        return self.returncode

    def wait(self, timeout):
        from tests.servers import until

        until(lambda: self.poll() is not None, "the process to end")
        return self.returncode

    def terminate(self):
        os.kill(self.pid, signal.SIGTERM)

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)


def _become_server(arguments, log_path, prepare):
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for stream in (1, 2):
        os.dup2(os.open(log_path, os.O_WRONLY | os.O_APPEND), stream)
    status = 1
    try:
        if prepare:
            module, function, *details = prepare
            getattr(import_module(module), function)(*details)
        sys.argv[1:] = arguments
        import_module("crenel.cli").main()
    except SystemExit as ending:
        status = ending.code or 0
    except BaseException:
        traceback.print_exc()
    finally:
        sys.stderr.flush()
        os._exit(status)


def _preload():
    import gc
    from importlib.util import find_spec

    import sqlalchemy.dialects.sqlite  # noqa: F401
    import uvicorn.protocols.websockets.auto  # noqa: F401

    import crenel

    for name in filter(find_spec, PRELOADED):
        import_module(name)
    for game in crenel.GAMES:
        crenel.load(game)
    gc.freeze()


def _main():
    _preload()
    running = set()
    for line in sys.stdin:
        kind, *details = json.loads(line)
        if kind == "start":
            answer = os.fork() or _become_server(*details)
            running.add(answer)
        else:
            pid, status = os.waitpid(*details)
            answer = os.waitstatus_to_exitcode(status) if pid else None
            running.discard(pid)
        print(json.dumps(answer), flush=True)
    for pid in running:
        os.kill(pid, signal.SIGKILL)


if __name__ == "__main__":
    _main()
