"""What lets a result be cited and repeated."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import crenel
from crenel.bots.levels.registry import load_bot_class

ROOT = Path(__file__).parents[2]
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


class Picky:
    def __init__(self, game, seed, index=0, model=None):
        self.index, self.model = index, model

    def choose(self, turn):
        return turn.legal_moves[self.index]


def printed(*arguments):
    command = [sys.executable, "-m", "crenel", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout


def test_the_command_and_the_citation_give_the_packages_version():
    assert printed("--version") == f"crenel {VERSION}\n"
    assert f"\nversion: {VERSION}\n" in (ROOT / "CITATION.cff").read_text("utf-8")


def test_a_match_says_what_would_repeat_it():
    match = f"match ascension --games 2 --jobs 1 --json --bots random,{__name__}:Picky:index=-1"
    usual = json.loads(printed(*match.split()))
    other = json.loads(printed(*match.split(), "--seed=7", "--option=rules_version=1"))
    assert (usual["version"], usual["seed"], other["seed"]) == (VERSION, "0", "7")
    assert (usual["rules_version"], other["rules_version"]) == (2, 1)
    assert usual["options"] == crenel.load("ascension").options
    assert usual["components_digest"] != other["components_digest"]


def test_ones_own_bot_takes_arguments():
    bot = load_bot_class(rf"{__name__}:Picky:model=C:\best.zip:index=-1")(None, 0)
    assert (bot.index, bot.model) == (-1, r"C:\best.zip")
    with pytest.raises(crenel.BadSetup, match="depth"):
        load_bot_class(f"{__name__}:Picky:depth=3")
