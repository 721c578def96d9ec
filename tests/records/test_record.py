import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import crenel
from crenel.records.record import RECORD_LIMIT
from tests.playing import finished

STATE = finished(crenel.load("ascension", players=3, hand_limit=5).new(2**128 - 1), "easy")
TEXT = crenel.Record.of(STATE).to_json()
DATA = json.loads(TEXT)


def changed(**changes):
    return json.dumps({**DATA, **changes})


def replay(file):
    command = [sys.executable, "-m", "crenel", "replay", file]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_a_record_holds_every_option_and_the_components():
    assert DATA["options"] == STATE.game.options
    assert DATA["options"]["turn_limit"] == 600
    assert DATA["components"] == STATE.game.components
    assert DATA["seed"] == str(2**128 - 1)


@pytest.mark.parametrize(
    "text",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        json.dumps(DATA, indent=4, sort_keys=True),
        changed(seed=2**128 - 1, players=3.0, note="a good game"),
    ],
    ids=["marked", "wide", "sorted", "edited"],
)
def test_a_record_that_was_saved_again_reads_the_same(text):
    assert crenel.Record.from_json(text).replay().outcome == STATE.outcome


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid JSON"),
        (TEXT[:-40], "not valid JSON"),
        ("[]", "should hold keys and values"),
        ("{}", "'format' is missing"),
        ("[" * 100_000, "nested too deeply"),
        (" " * (RECORD_LIMIT + 1), "larger than the limit of 4,096 kB"),
        (TEXT.replace('"players": 3', '"players": 3, "players": 2'), "'players' is given twice"),
        (changed(format=2), "format 2 needs a newer Crenel"),
        (changed(rules_version=99), "version 99 of the ascension rules needs a newer Crenel"),
        (changed(game="chess"), "unknown game 'chess'"),
        (changed(players=9), "2 to 4 players, not 9"),
        (changed(options={"players": 2}), "unknown option 'players'"),
        (changed(seed="-1"), "a seed is a whole number"),
        (changed(components="/some/file.toml"), "components: should hold keys and values"),
        (changed(moves=["pass"] * 100_001), "at most 100000"),
        (changed(moves=[4]), "moves 1: should be a valid string"),
        (changed(moves=["juggle"]), "move 1: .*juggle"),
        (changed(moves=[*DATA["moves"], "pass"]), "the game is over"),
        (changed(moves=DATA["moves"][:-1]), "damaged"),
        (changed(digest="0" * 64), "damaged"),
    ],
    ids=lambda value: value if len(value) < 70 else "",
)
def test_a_bad_record_is_refused_with_its_cause(text, cause):
    with pytest.raises(crenel.BadRecord, match=cause):
        crenel.Record.from_json(text).replay()


@given(
    st.sampled_from(sorted(DATA)),
    st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
        max_leaves=4,
    ),
)
def test_any_value_under_any_key_is_refused_or_harmless(key, value):
    try:
        state = crenel.Record.from_json(changed(**{key: value})).replay()
    except crenel.BadRecord:
        return
    assert state.outcome == STATE.outcome


def test_replay_prints_the_moves_and_each_scores_parts(tmp_path):
    file = tmp_path / "game.json"
    file.write_text(TEXT, encoding="utf-8")
    lines = replay(file).stdout.splitlines()
    assert lines[1] == f"   1. seat 0: {DATA['moves'][0]}"
    assert lines[-4] == "Over: roof"
    winner = STATE.outcome.winners[0]
    assert lines[winner - 3].startswith(f"seat {winner}: {STATE.outcome.scores[winner]} (")
    assert lines[winner - 3].endswith("roof 2), wins")


def test_replay_gives_a_damaged_record_one_line_and_status_2(tmp_path):
    file = tmp_path / "game.json"
    file.write_text(changed(digest=""), encoding="utf-8")
    run = replay(file)
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr.startswith(f"crenel: {file}: damaged")
    assert run.stderr.count("\n") == 1
