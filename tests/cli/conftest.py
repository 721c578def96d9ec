import io
import sys
from typing import NamedTuple

import pytest

from crenel.cli import main


class Session(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Runs `crenel play` in an empty folder, with these lines typed and then the input closed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        "crenel.cli.terminal.saving.user_data_path", lambda *_, **__: tmp_path / "data"
    )
    monkeypatch.setattr(sys, "path", sys.path.copy())
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)

    def run(arguments, *lines):
        monkeypatch.setattr(sys, "argv", ["crenel", "play", *arguments.split()])
        typed = "".join(f"{line}\n" for line in lines).encode("utf-8", "surrogateescape")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        with pytest.raises(SystemExit) as stop:
            main()
        return Session(stop.value.code, *capsys.readouterr())

    return run
