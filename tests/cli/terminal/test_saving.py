import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import crenel
from crenel.cli.terminal.saving import SaveFile
from tests.playing import play as played


def moves_in(path):
    record = crenel.Record.from_json(Path(path).read_bytes())
    record.replay()
    return record.moves


def files():
    return sorted(path.name for path in Path().iterdir())


def test_a_closed_input_saves_and_the_printed_command_resumes(play):
    session = play("ascension --seats random,me --seed 1", "pass")
    before = moves_in("ascension-1.json")
    command = session.out.splitlines()[-1].removeprefix("To go on: crenel play ")
    assert (session.status, command) == (0, "ascension --seats random,me --resume ascension-1.json")
    assert "You passed." in play(command, "pass").out.split("seat 1>")[0]
    assert moves_in("ascension-1.json")[: len(before) + 1] == (*before, "pass")
    assert files() == ["ascension-1.json"]


def test_a_resumed_game_must_be_the_one_named(play):
    play("ascension")
    assert "is a game of ascension" in play("ludwig --resume ascension-1.json").err
    assert "is a game for 2" in play("--resume ascension-1.json --players 3").err


def test_other_files_are_never_replaced(play):
    play("ascension --seed 1", "pass")
    Path("notes.txt").write_text("mine", encoding="utf-8")
    Path("folder").mkdir()
    kept = {name: Path(name).read_bytes() for name in ("notes.txt", "ascension-1.json")}
    for name in (*kept, "folder"):
        for seed in (1, 2):  # the same deal, but less far on; and another deal
            assert "holds something else" in play(f"ascension --seed {seed} --save {name}").err
        assert "left alone" in play("ascension --seed 1", f"quit {name}", "abandon").out
    assert "Saved to ascension-2.json" in play("ascension --seed 1").out
    assert {name: Path(name).read_bytes() for name in kept} == kept


def test_a_save_may_replace_its_own_game_even_after_an_undo(play):
    play("arkadia --seed 1", "1", "save 'my game.json'", "undo", "quit")
    assert (files(), moves_in("my game.json")) == (["my game.json"], ())


def test_a_file_that_changed_meanwhile_is_left_and_the_game_goes_elsewhere(play):
    state, file = crenel.load("ascension").new(1), SaveFile(Path("game.json"))
    file.save(state)
    Path("game.json").write_text("changed", encoding="utf-8")
    assert file.rescue(state) == Path("ascension-1.json")
    assert Path("game.json").read_text(encoding="utf-8") == "changed"


def test_a_failed_write_keeps_the_old_save_whole(play, monkeypatch):
    state, file = crenel.load("ascension").new(1), SaveFile(Path("game.json"))
    file.save(state)
    failures = iter([True, True, True])

    def full_disk(handle):
        if next(failures, False):
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(crenel.BadRecord, match="No space left"):
        file.save(played(state, "pass"))
    assert (files(), moves_in("game.json")) == (["game.json"], ())
    refuge = file.rescue(state)
    assert (refuge.parent.name, moves_in(refuge)) == ("data", ("pass",))


@pytest.mark.skipif(os.name == "nt", reason="these signals are POSIX's")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_ctrl_c_or_a_dropped_line_saves(tmp_path, name):
    command = [sys.executable, "-um", "crenel"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, "play", "ascension"], cwd=tmp_path, **pipes) as process:
        process.stdin.write(b"pass\n")
        process.stdin.flush()
        assert any(b"You passed" in line for line in process.stdout)
        process.send_signal(getattr(signal, name))
        process.stdout.read()
        assert (process.wait(), process.stderr.read()) == (130, b"")
    assert moves_in(tmp_path / "ascension-1.json")[0] == "pass"


def test_a_signal_that_follows_a_closed_input_does_not_stop_the_saving(play, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: signal.raise_signal(signal.SIGTERM))
    assert play("ascension --seed 1", "pass").status == 0
    assert moves_in("ascension-1.json")[0] == "pass"
