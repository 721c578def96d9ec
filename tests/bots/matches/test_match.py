import json
import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import crenel
from crenel.bots.matches.match import Result
from crenel.bots.matches.standings import standing
from crenel.cli import main

OWN = "tests.bots.own_bots"


@pytest.fixture
def match(monkeypatch, capsys):
    def run(bots, *flags, game="ascension", jobs=1):
        words = ["crenel", "match", game, "--bots", bots, "--jobs", jobs, *flags]
        monkeypatch.setattr(sys, "argv", list(map(str, words)))
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return run


def test_results_depend_on_the_seed_and_not_on_the_jobs(match):
    bots, flags = f"medium:sims=3,{OWN}:First,random", ("--games", 12, "--json")
    _, alone, progress = match(bots, *flags)
    assert match(bots, *flags, jobs=2)[1] == alone
    assert match(bots, *flags, "--seed", 1)[1] != alone
    assert "100%" in progress
    summary = json.loads(alone)
    assert (summary["games"], summary["deals"]) == (12, 4)
    assert [bot["name"] for bot in summary["bots"]] == bots.split(",")
    assert sum(bot["win_share"] for bot in summary["bots"]) == pytest.approx(1)
    assert all(b["interval"][0] <= b["win_share"] <= b["interval"][1] for b in summary["bots"])


def test_each_deal_is_played_from_every_seat_and_saved(match, tmp_path):
    match("easy,random,medium:sims=1", "--games", 6, "--records", tmp_path)
    index = (tmp_path / "games.jsonl").read_text(encoding="utf-8")
    lines = [json.loads(line) for line in index.splitlines()]
    records = [crenel.Record.from_json((tmp_path / each["record"]).read_bytes()) for each in lines]
    assert [each["seats"].index("easy") for each in lines] == [0, 1, 2] * 2
    assert [record.seed for record in records] == [records[0].seed] * 3 + [records[3].seed] * 3
    assert records[0].seed != records[3].seed
    for each, record in zip(lines, records, strict=True):
        outcome = record.replay().outcome
        assert (each["scores"], each["winners"]) == (outcome.scores, outcome.winners)
    status, _, error = match("easy,easy", "--records", tmp_path)
    assert (status, "is not empty" in error) == (2, True)


def test_a_tied_win_is_split(match):
    _, text, _ = match(f"{OWN}:First,{OWN}:First", "--games", 3, "--option", "turn_limit=2")
    assert "cut off by a turn limit 3" in text
    assert text.count("50.0%") == 2


def test_a_game_for_one_reports_its_score(match):
    summary = json.loads(match("easy", "--games", 1, "--json", game="ludwig")[1])
    assert summary["bots"][0]["mean_score"] > 20


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["easy,eazy"], "did you mean 'easy'"),
        (["easy,,easy"], "commas between"),
        (["easy"], "2 to 4 players"),
        (["easy,easy", "--players", 3], "--bots names 2"),
        (["easy,hard:sims=x"], "sims must be"),
        (["easy,easy", "--games", 0], "--games"),
        (["easy,easy", "--seed", -1], "a seed is"),
        (["easy,nowhere:Bot"], "cannot be loaded"),
        ([f"easy,{OWN}:Cheat"], "Cheat failed in game 1: moves are whole numbers"),
        ([f"{OWN}:Broken,easy"], "Broken failed in game 1: KeyError: 'plan'"),
    ],
)
def test_a_mistake_gets_one_line(match, arguments, cause):
    status, text, error = match(*arguments)
    assert (status, text) == (2, "")
    assert cause in error.splitlines()[-1]


@pytest.mark.parametrize("bot", ["Dying", "Leaving"])
def test_a_workers_death_is_reported(match, bot):
    status, _, error = match(f"easy,{OWN}:{bot}", "--games", 2, jobs=2)
    assert (status, "a worker process died" in error) == (2, True)


@pytest.mark.skipif(os.name == "nt", reason="it signals a process group")
@pytest.mark.parametrize("killed", [False, True], ids=["ctrl_c", "killed"])
def test_ctrl_c_or_a_kill_ends_the_match_and_its_workers_quietly(killed):
    words = ["match", "ascension", "--bots", f"easy,{OWN}:Stuck", "--jobs", "2"]
    with subprocess.Popen(
        [sys.executable, "-m", "crenel", *words],
        cwd=Path(__file__).parents[3],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        assert any(b"stuck" in line for line in process.stderr)
        if killed:
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        # The pipes close only once every worker has gone.
        text, error = process.communicate(timeout=120)
    status = -signal.SIGKILL if killed else 130
    assert (process.returncode, text, b"Traceback" in error) == (status, b"", False)


def results(deals):
    return [
        Result(deal, [0, 1], [share, 1 - share], [0, 0], [0, 0], False, None)
        for deal, shares in enumerate(deals)
        for share in shares
    ]


def test_an_interval_counts_deals_and_not_games():
    low, high = standing(results([(1, 1), (0, 0)] * 50), 0).interval
    assert (low, high) == pytest.approx((0.404, 0.596), abs=0.002)  # as for 100 tosses
    assert standing(results([(1, 0)] * 100), 0).interval == pytest.approx((0.49, 0.51), abs=0.001)
    assert standing(results([(1, 1)] * 10), 0).interval == pytest.approx((0.722, 1), abs=0.001)


def test_about_95_intervals_in_100_hold_the_true_share():
    rng = random.Random(0)
    held = 0
    for _ in range(400):
        odds = [rng.uniform(0.4, 1) for _ in range(40)]
        deals = [(rng.random() < each, rng.random() < each) for each in odds]
        low, high = standing(results(deals), 0).interval
        held += low <= 0.7 <= high
    assert 0.92 <= held / 400 <= 0.98
