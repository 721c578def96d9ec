import random
import subprocess
import sys
from hashlib import sha256

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import crenel
from crenel.core.adapters.encoder import Row, Scale
from crenel.core.internals import engine_of, position_of
from crenel.envs import observe, unpack
from crenel.envs._observing import KINDS, encoding_of, observation_of
from crenel.envs._spaces import observation_space
from crenel.games.ludwig.model.castle import empty_castle
from tests.envs.setups import EXTREMES, SETUPS, VARIED, as_bytes, random_game, spread
from tests.envs.tables import FOLDER, page
from tests.playing import decisions, truth

FAMILIES = ["cloth", "spice", "carpenters", "silversmiths"]


def features(state):
    return unpack(state.game, observe(crenel.Turn(state)))


def of_game(game):
    return pytest.mark.parametrize("case", [c for c in EXTREMES if c.game == game], ids=str)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("case", SETUPS, ids=str)
def test_states_that_differ_only_in_secrets_give_one_observation_within_its_space(case, kind):
    rng, space, differed = random.Random(0), observation_space(case.load(), kind), 0
    for state in spread(random_game(case.load()), 8):
        for seat in {rng.randrange(case.players), state.seat} - {None}:
            twin, seen = case.kit.disguise(state, seat, rng), observation_of(state, seat, kind)
            differed += truth(twin) != truth(state)
            assert seen in space
            assert as_bytes(seen) == as_bytes(observation_of(twin, seat, kind))
    assert differed


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", VARIED)
def test_a_sample_gives_the_same_bytes_as_its_original_at_every_decision(name, kind):
    game = VARIED[name]()
    for number, state in enumerate(random_game(game)):
        for seat in range(game.players):
            sample = state.sample(seat, number)
            seen = observation_of(state, seat, kind)
            assert as_bytes(seen) == as_bytes(observation_of(sample, seat, kind))


def test_designed_cards_are_observed_as_they_always_were():
    game, digest = VARIED["designed"](), sha256()
    for state in (state for seed in range(4) for state in random_game(game, seed)):
        for seat in range(game.players):
            digest.update(b"".join(as_bytes(observation_of(state, seat))))
    assert digest.hexdigest()[:16] == "1c64d301a8e3f131"


@pytest.mark.parametrize("game", crenel.GAMES)
def test_a_value_is_divided_by_its_unit_and_clipped(game):
    encoding = encoding_of(crenel.load(game))
    row = Row(Scale([int(unit) for unit in encoding.units]))
    for value in (-(10**9), -65, -64, 0, 3, 191, 192, 12_345, 10**9):
        for at in range(len(encoding.units)):
            row.put(at, value)
        expected = (np.float32(value) / encoding.units).clip(-1000, 1000)
        assert bytes(memoryview(row.vector)) == expected.tobytes()


@pytest.mark.parametrize("game", crenel.GAMES)
def test_the_docs_list_every_feature(game):
    written = (FOLDER / f"{game}.md").read_text(encoding="utf-8")
    assert written == page(game), "run: python -m tests.envs.tables"
    encoding = encoding_of(crenel.load(game))
    names = [feature.name for feature in encoding.features + encoding.planes]
    assert len(set(names)) == len(names)
    assert encoding.axes.keys() == encoding.sizes.keys()


@pytest.mark.parametrize(
    ("game", "options"), [("ascension", {}), ("ludwig", {}), ("arkadia", {"rules": "rulebook"})]
)
@pytest.mark.parametrize("kind", KINDS)
def test_every_feature_is_used(game, options, kind):
    loaded = crenel.load(game, players=3, **options)
    encoding = encoding_of(loaded, kind)
    unused = {feature.name for feature in encoding.features + encoding.planes}
    for seed in range(40):
        state = loaded.new(seed)
        for _ in decisions(state, "easy" if seed % 2 == 0 else "random", seed):
            named = encoding.named(observation_of(state, state.seat, kind))
            unused = {name for name in unused if not named[name].any()}
        named = encoding.named(observation_of(state, 0, kind))
        unused = {name for name in unused if not named[name].any()}
        if unused <= {"passes", "idle_turns"}:  # which only a game that is stuck has
            return
    assert not unused


@pytest.mark.parametrize("game", crenel.GAMES)
def test_seats_count_from_the_observer_and_arrays_are_its_own(game):
    state = random_game(crenel.load(game, players=3))[20]
    for seat in range(3):
        seen = observation_of(state, seat)
        assert unpack(state.game, seen)["to_move"].argmax() == (state.seat - seat) % 3
        kept = {name: array.copy() for name, array in seen.items()}
        for array in seen.values():
            array.fill(1)
        assert data_equivalence(observation_of(state, seat), kept)


@of_game("ascension")
def test_an_ascension_move_aims_at_the_place_that_the_observation_shows(case):
    game, aimed = case.load(), 0
    cards = game.components["cards"]
    standing = ("tower", "blessing", "granary", "watchtower")
    structures = [card["id"] for card in cards if card["effect"] in standing]
    for state in (state for seed in range(5) for state in random_game(game, seed)[:-1]):
        if state.view(None)["step"] != "aim":
            continue
        seen = features(state)
        rivals = seen["structures"][1:].reshape(-1, len(structures))
        first_aim = game.move_count - len(cards) - game.players - len(rivals)
        for move in state.legal_moves():
            assert rivals[move - first_aim].any()
            assert structures[rivals[move - first_aim].argmax()] == state.describe(move)["target"]
            aimed += 1
    assert aimed


@of_game("arkadia")
def test_an_arkadia_move_names_what_the_observation_shows(case):
    game, kinds = case.load(), set()
    buildings = [building["id"] for building in game.components["buildings"]]
    for state in random_game(game)[:-1]:
        seen, moves = features(state), state.legal_moves()
        first_lay = 5 + 2 * seen["cards"].size + 8
        if state.view(state.seat)["phase"] == "lay":
            orientation = seen["tile_orientation"].argmax()
            assert (first_lay + np.flatnonzero(seen["tile_fits"][orientation])).tolist() == moves
            y, x = divmod(moves[0] - first_lay, seen["free"].shape[1])
            cells = [[x + dx, y + dy] for dy, dx in np.argwhere(seen["tile_shapes"][orientation])]
            assert sorted(cells) == sorted(state.describe(moves[0])["cells"])
            assert all(seen["free"][y, x] for x, y in cells)
            kinds.add("lay")
        elif (described := state.describe(moves[0]))["kind"] == "card":
            building, family = divmod(moves[0] - 5, 4)
            assert seen["cards"][building, family]
            assert described["card"] == {
                "building": buildings[building],
                "family": FAMILIES[family],
            }
            kinds.add("card")
    assert kinds == {"lay", "card"}


@of_game("ludwig")
def test_a_ludwig_placement_can_be_worked_out_from_the_observation(case):
    game, placements = case.load(), 0
    for state in random_game(game)[:-1]:
        if state.view(None)["phase"] != "place":
            continue
        seen = features(state)
        ways = seen["way_turns"].shape[2]
        first = game.move_count - len(seen["door_side"]) * ways
        for move in state.legal_moves():
            door, way = divmod(move - first, ways)
            side, level = seen["door_side"][door].argmax(), seen["door_down"][door]
            x, y = seen["door_faces"][door] - seen["way_cell"][side, level, way]
            turns = seen["way_turns"][side, level, way].argmax()
            assert state.move_text(move) == f"place {x},{y},{turns}"
            column, row = seen["door_faces"][door] - seen["window"][0]
            assert seen["open_door"][0, side, row, column]
            placements += 1
    assert placements


def test_a_castle_wider_than_its_planes_is_cropped_and_not_wrapped():
    game = crenel.load("ludwig", players=1)
    state, config = game.new(0), engine_of(game).config
    castle = empty_castle()
    for x in (-30, 0, 30):
        castle = castle.with_tile(config.foyer, config.foyer.poses[0], x, 0)
    position_of(state).players[0].castle = castle
    seen = unpack(game, observation_of(state, 0))
    assert seen["rooms"].sum() == 9
    assert seen["tile_at"][:3, 0].tolist() == [-30, 0, 30]


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")


def test_the_rules_and_text_boards_need_no_numpy():
    finished = run(
        "import sys; sys.modules['numpy'] = None\n"
        "import crenel; from tests.playing import plain_board\n"
        "for game in crenel.GAMES: plain_board(crenel.load(game).new(0), 0)"
    )
    assert (finished.returncode, finished.stderr) == (0, "")


@pytest.mark.parametrize(
    ("library", "adapter"),
    [
        ("numpy", "envs"),
        ("numpy", "envs.batch"),
        ("gymnasium", "envs.gymnasium"),
        ("pettingzoo", "envs.pettingzoo"),
        ("pyspiel", "envs.openspiel"),
    ],
)
def test_a_missing_library_names_the_extra(library, adapter):
    finished = run(f"import sys; sys.modules['{library}'] = None; import crenel.{adapter}")
    assert f"{library} is not installed; install Crenel with its envs extra" in finished.stderr


def test_a_program_that_imported_the_openspiel_games_exits_cleanly():
    finished = run(
        "import pyspiel, crenel.envs.openspiel\n"
        "pyspiel.load_game('crenel_ascension').new_initial_state().observation_tensor(0)"
    )
    assert (finished.returncode, finished.stderr) == (0, "")
