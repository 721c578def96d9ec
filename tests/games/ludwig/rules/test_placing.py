"""The rules of placing, and the rulings on them."""

import pytest

from crenel.core.internals import engine_of
from tests.games.ludwig.scenes import ask, drawn, holding, laid, refusal, scene
from tests.playing import legal_texts

FOYER = [laid("Foyer", 0, 0)]


def placing_refusal(tiles):
    answer = ask("score", tiles)
    assert answer.get("tile", len(tiles) - 1) == len(tiles) - 1, answer
    return answer.get("illegal")


def plan(tiles):
    assert placing_refusal(tiles) is None
    return ask("score", tiles)["castle"]["tiles"]


def relation(a, b):
    """Of two tiles apart from any castle: 1 if they overlap, 2 if they are adjacent."""
    tiles = engine_of(scene().game).config.tile_names
    first, second = (tiles[each["name"]].poses[each["turns"]].shape for each in (a, b))
    return first.relation(second, b["x"] - a["x"], b["y"] - a["y"]) & 3


def test_tiles_turn_and_are_never_mirrored():
    # The Nap Room has two doors, so it meets each of the Foyer's three in two ways, not four.
    found = ask("placements", FOYER, tile="Nap Room")["placements"]
    assert [(each["x"], each["y"], each["turns"]) for each in found] == [
        (3, 0, 1),
        (3, 1, 2),
        (-1, 3, 2),
        (0, 3, 3),
        (-4, 0, 0),
        (-2, -1, 3),
    ]


def test_turns_that_look_alike_are_one_placement():
    found = ask("placements", FOYER, tile="Study")["placements"]
    assert [each["same_turns"] for each in found] == [[0, 1, 2, 3]] * 3
    state = holding(scene(castle=FOYER), "Study")
    assert state.move_text(state.parse_move("place 3,0,3")) == "place 3,0,0"


def test_tiles_may_not_overlap():
    assert placing_refusal([*FOYER, laid("Larder", 2, 0)]) == "overlap"


def test_two_large_circles_offset_by_three_and_four_touch_without_being_adjacent():
    assert relation(laid("Forum", 0, 0), laid("Theater", 3, 4)) == 0
    assert relation(laid("Forum", 0, 0), laid("Theater", 3, 3)) == 1


def test_a_circle_is_adjacent_only_at_its_compass_points():
    assert relation(laid("Study", 0, 0), laid("Larder", 3, 1)) == 2
    assert relation(laid("Study", 0, 0), laid("Larder", 3, 2)) == 0
    assert relation(laid("Study", 0, 0), laid("Parlor", 3, 0)) == 2


def test_a_slanted_wall_is_adjacent_and_two_tiles_share_its_cell():
    assert relation(laid("Foyer", 0, 0), laid("Vestibule", 2, 2)) == 2
    assert relation(laid("Foyer", 0, 0), laid("Larder", 2, 2)) == 1


def test_a_corner_alone_is_not_adjacent():
    assert relation(laid("Larder", 0, 0), laid("Pantry", 2, 2)) == 0
    assert relation(laid("Foyer", 0, 0), laid("Pantry", 3, 2)) == 0


def test_a_castle_has_no_edge():
    halls = [laid("Hallway", 3 + 6 * n, 1) for n in range(250)]
    assert plan(FOYER + halls)[-1]["joined"] == [249]


def test_a_new_tile_needs_a_joined_door():
    assert placing_refusal([*FOYER, laid("Larder", 3, 0)]) is None
    assert placing_refusal([*FOYER, laid("Larder", 3, 1)]) == "no_door"
    assert placing_refusal([*FOYER, laid("Larder", 4, 0)]) == "no_door"


def test_other_doors_may_face_walls_and_are_then_blocked():
    tiles = drawn(
        """
        FFFLL....
        FFFLL....
        FFF......
        """,
        L="Larder",
    )
    assert plan(tiles)[1]["doors"] == ["external", "joined"]
    tiles = drawn(
        """
        ...LL....
        FFFLL....
        FFFHHHHHH
        FFF......
        """,
        H="Hallway",
        L=("Powder Room", 0),
    )
    assert plan(tiles)[1]["doors"][:3] == ["blocked", "joined", "external"]


@pytest.mark.parametrize("name", ["Hallway down", "Crypt"])
def test_what_is_down_does_not_join_an_upper_door(name):
    assert placing_refusal([*FOYER, laid(name, 3, 1 if name == "Hallway down" else 0)]) == "level"


def test_stairs_join_by_the_end_on_the_doors_level():
    assert placing_refusal([*FOYER, laid("Stairs", 3, 1, 0)]) == "level"
    stairs = [*FOYER, laid("Stairs", 3, 1, 2)]
    assert plan(stairs)[1]["levels"] == ["up", "down"]
    assert placing_refusal([*stairs, laid("Crypt", 6, 0)]) is None
    assert placing_refusal([*stairs, laid("Hallway down", 6, 1)]) is None
    assert placing_refusal([*stairs, laid("Larder", 6, 0)]) == "level"


def test_stairs_may_join_stairs_and_lead_back_up():
    tiles = drawn(
        """
        FFF......LL
        FFFSSSTTTLL
        FFF........
        """,
        S=("Stairs", 2),
        T="Stairs",
        L="Larder",
    )
    assert [tile["complete"] for tile in plan(tiles)] == [False, True, True, False]


def test_doors_on_different_levels_are_walls_to_each_other():
    tiles = drawn(
        """
        FFF..........
        FFFHHHHHHSSSD
        FFF...EEEEEED
        ............D
        ............D
        ............D
        ............D
        """,
        H="Hallway",
        S=("Stairs", 2),
        D=("Hallway down", 1),
        E="Hallway down",
    )
    dark = plan(tiles)[-1]
    assert (dark["joined"], dark["adjacent"]) == ([3], [1, 2, 3])
    assert dark["doors"][:3] == ["blocked"] * 3


def test_no_tile_may_touch_a_fence_whichever_came_first():
    # Upside down, the Shed has a door on the left and its fence along the bottom.
    picture = """
        FFF......
        FFFH.....
        FFFH.....
        ...HSSSSS
        ...HSSSSS
        ...HLL...
        ...HLL...
        """
    hallway, shed = ("Hallway", 1), ("Shed", 2)
    assert placing_refusal(drawn(picture, H=hallway, S=shed)) is None
    assert placing_refusal(drawn(picture, H=hallway, L="Larder")) is None
    assert placing_refusal(drawn(picture, H=hallway, S=shed, L="Larder")) == "fence"
    assert placing_refusal(drawn(picture, H=hallway, L="Larder", S=shed)) == "fence"
    assert placing_refusal(drawn(picture, H=hallway, S=("Billiards Room", 2), L="Larder")) is None


CLOSETS = """
    AAFFF..
    AAFFFBB
    ..FFFBB
    ...CC..
    ...CC..
    """
SIDE_CLOSETS = {"A": ("Cloak Room", 3), "B": ("Broom Closet", 1)}


def test_the_castle_must_keep_an_external_door():
    assert placing_refusal(drawn(CLOSETS, **SIDE_CLOSETS)) is None
    assert placing_refusal(drawn(CLOSETS, **SIDE_CLOSETS, C=("Powder Room", 2))) == "no_exit"


def test_an_external_door_may_be_downstairs_and_on_any_tile():
    tiles = drawn(CLOSETS, **SIDE_CLOSETS)
    tiles.append(laid("Stairs", tiles[0]["x"] + 1, tiles[0]["y"] + 3, 3))
    assert plan(tiles)[-1]["doors"] == ["joined", "external"]


def test_a_courtyard_is_not_outside():
    tiles = drawn(
        """
        FFF...........
        FFFHHHHHH.....
        FFF.A..B......
        ....A..B......
        ....A..B......
        ....A..B......
        ....A..B......
        ....A..B......
        ...CCCCCC.....
        """,
        H="Hallway",
        A=("Hallway", 1),
        B=("Hallway", 1),
        C="Hallway",
    )
    assert plan(tiles[:-1])[1]["doors"].count("courtyard") == 0
    assert plan(tiles)[1]["doors"].count("courtyard") == 2
    assert plan(tiles)[2]["doors"].count("courtyard") == 6


def test_a_bad_placement_is_refused_by_the_rule_that_it_breaks():
    state = holding(scene(castle=FOYER), "Stairs")
    assert legal_texts(state) == ["place 3,1,2", "place 1,3,3", "place -3,1,0"]
    codes = [refusal(state, f"place {at}") for at in ("1,1,0", "9,9,0", "3,1,0")]
    assert codes == ["overlap", "no_door", "level"]


def test_free_cells_that_meet_only_at_a_corner_do_not_lead_out():
    tiles = drawn(
        """
        FFF......
        FFFHHHHHH
        FFF.A.BB.
        ....A.BB.
        ....AC...
        ....AC...
        ....AC...
        ....AC...
        .....C...
        .....C...
        """,
        H="Hallway",
        A=("Hallway", 1),
        B=("Powder Room", 2),
        C=("Hallway", 1),
    )
    assert plan(tiles)[1]["doors"].count("courtyard") == 1
