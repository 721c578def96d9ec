import pickle
import sys
from pathlib import Path

import numpy as np
import pytest

import crenel
from crenel.components.loading import COMPONENTS_LIMIT
from tests.playing import finished

OWN = (Path(crenel.__file__).parent / "games/ascension/components/default.toml").read_text("utf-8")


@pytest.mark.parametrize(
    ("game", "settings", "cause"),
    [
        ("ludvig", {}, "unknown game 'ludvig'; did you mean 'ludwig'"),
        ("chess", {}, "choose from ascension, ludwig, arkadia"),
        (None, {}, "unknown game None"),
        ("arkadia", {"players": 1}, "arkadia is for 2 to 4 players, not 1"),
        ("ludwig", {"players": 5}, "1 to 4 players, not 5"),
        ("ludwig", {"players": True}, "not True"),
        ("ludwig", {"players": "2"}, "not '2'"),
        ("ascension", {"hand_limt": 3}, "unknown option 'hand_limt'; did you mean 'hand_limit'"),
        ("ascension", {"hand_limit": -1}, "hand_limit must be a whole number from 0 to"),
        ("ascension", {"hand_limit": 2.5}, "not 2.5"),
        ("arkadia", {"rules": "rulebok"}, "did you mean 'rulebook'"),
    ],
)
def test_a_bad_setup_is_named(game, settings, cause):
    with pytest.raises(crenel.BadSetup, match=cause):
        crenel.load(game, **settings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_components_read_alike_however_they_were_saved(tmp_path, encoding, newline):
    file = tmp_path / "城.toml"
    file.write_text(OWN, encoding=encoding, newline=newline)
    assert crenel.load("ascension", components=file) is crenel.load("ascension")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "'format' is missing"),
        (b"format = ", "not valid TOML"),
        (b"# caf\xe9 noir\n", r"'format' is missing \(the file was read as cp125"),
        (b"a = " + b"[" * 5000, "nested too deeply|not valid TOML"),
        (b"#" * (COMPONENTS_LIMIT + 1), "larger than the limit of 256 kB"),
        (OWN.replace("format = 1", "format = 2").encode(), "format 2 .* newer Crenel"),
        (OWN.replace("format = 1", 'format = "1"').encode(), "format: should be a valid integer"),
        (OWN.replace('"ascension"', '"ludwig"').encode(), "made for 'ludwig', not 'ascension'"),
        (OWN.replace("\ncopies_2p", "\ncopies2p", 1).encode(), r"\(Tower\).*mean 'copies_2p'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_components_file_is_named_with_its_cause(tmp_path, content, cause):
    file = tmp_path / "variant.toml"
    file.write_bytes(content)
    with pytest.raises(crenel.BadComponents, match=rf"variant\.toml: .*(?:{cause})"):
        crenel.load("ascension", components=file)


def test_a_missing_components_file_is_named(tmp_path):
    with pytest.raises(crenel.BadComponents, match=r"nothing\.toml: No such file"):
        crenel.load("ascension", components=tmp_path / "nothing.toml")


@pytest.mark.parametrize("name", crenel.GAMES)
def test_a_games_components_load_again_and_cannot_be_changed_from_outside(name):
    game = crenel.load(name)
    assert crenel.load(name, components=game.components) is game
    game.components.clear()
    game.options.clear()
    assert game.components
    assert game.options


def test_numpy_integers_are_accepted():
    state = crenel.load("ascension", players=np.int64(3)).new(np.uint32(7))
    state.play(np.int64(state.legal_moves()[0]))
    assert state.sample(np.int8(1), np.int64(5)).view(np.int8(1)) == state.view(1)
    assert crenel.Record.from_json(crenel.Record.of(state).to_json()).seed == 7


@pytest.mark.parametrize("move", [np.array([0, 1]), np.array(0.0)])
def test_an_array_is_no_move(move):
    with pytest.raises(crenel.IllegalMove) as refusal:
        crenel.load("ascension").new(1).play(move)
    assert refusal.value.code == "no_such_move"


@pytest.mark.parametrize("seat", [-1, 2, "0", 0.0, True])
def test_a_bad_seat_is_named(seat):
    state = crenel.load("ascension").new(1)
    for look in (state.view, state.events, lambda seat: state.sample(seat, 1)):
        with pytest.raises(crenel.BadSetup, match="seats are numbered from 0 to 1"):
            look(seat)


def test_a_history_longer_than_the_stack_pickles():
    state = crenel.load("ascension", turn_limit=2000).new(1)
    while state.seat is not None:
        texts = [state.move_text(move) for move in state.legal_moves()]
        state.play(state.parse_move("pass" if "pass" in texts else texts[0]))
    assert len(state.events(0)) > sys.getrecursionlimit()
    assert pickle.loads(pickle.dumps(state)).events(0) == state.events(0)


def test_a_bot_is_handed_nothing_that_depends_on_a_secret():
    state = crenel.load("ascension", players=3).new(1)
    twin = state.sample(state.seat, 2)
    assert pickle.dumps(crenel.Turn(state)) == pickle.dumps(crenel.Turn(twin))
    turn = crenel.Turn(state)
    assert (turn.view, turn.events) == (state.view(0), state.events(0))
    assert pickle.dumps(turn.sample(9)) == pickle.dumps(state.sample(0, 9))


def test_a_finished_game_has_no_turn_and_an_unknown_bot_is_named():
    game = crenel.load("ascension")
    with pytest.raises(crenel.BadSetup, match="the game is over"):
        crenel.Turn(finished(game.new(1)))
    with pytest.raises(crenel.BadSetup, match="unknown bot 'eazy'; did you mean 'easy'"):
        crenel.make_bot("eazy", game, 1)
