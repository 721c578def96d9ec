import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import crenel
from crenel.games.arkadia.geometry.outlines import next_to
from tests.games.arkadia.kit import FAMILIES, check_accounts, each
from tests.games.arkadia.positions import (
    NOTHING_TO_DRAW,
    offered,
    placing_a_piece,
    position,
    screen,
    seals,
)
from tests.playing import finished, play, truth, with_truth


def changed(path, value):
    components = part = crenel.load("arkadia").components
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        part = part[step]
    part[last] = value
    return components


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("board", [], "board: the drawing is empty"),
        ("board", ["." * 27] * 12, "at most 26 by 26"),
        ("board.3", "....", "row 4 has 4 squares, but row 1 has 16"),
        ("board.0", "x" * 16, r"row 1 has 'x'; draw with \. \^"),
        ("lot.at", "middle", "'middle' is not a square"),
        ("lot.at", "o4", "the lot at o4 is off the 16 by 12 board"),
        ("lot.at", "a0", "off the 16 by 12 board"),
        ("lot.at", "a1", "covers the camp at c1"),
        ("lot.rows", ["##"], "no square takes a castle piece"),
        ("lot.rows", ["RX"], "row 1 has 'X'"),
        ("pools", [each(3)] * 2, "pools: .*at least 3"),
        ("pools.1", each(2), "pool 2 has 8 pieces, but its floor takes 10"),
        ("pools.2", each(2), "32 pieces, but the castle takes only 30"),
        ("banners", 11, "banners: .*10"),
        ("cards.hand", 0, "cards, hand: .*1"),
        ("cards", {"hand": 10, "open": 1}, "4 players need 41 cards .* only 40"),
        ("workers.start", 12, "start is 12, but a colour has only 11"),
        ("workers.own_per_neutral", 0, "own_per_neutral"),
        ("seals.gold_per_square", 2**63, "gold_per_square"),
        ("buildings", [], "buildings: .*at least 1"),
        ("buildings.1.id", "residence", "two buildings have the id 'residence'"),
        ("buildings.1.id", "Big Farm", r"buildings 2 \(Farm\), id: .*one lower-case word"),
        ("buildings.1.outline", ["#.", ".#"], "joined by their edges"),
        ("buildings.1.outline", [".."], "1 to 12 squares, not 0"),
        ("buildings.1.outline", ["####"] * 4, "1 to 12 squares, not 16"),
        ("buildings.1.outline", ["#" * 7], "at most 6 by 6"),
        ("buildings.1.cards", each(50), "232 cards; the limit is 200"),
        ("buildings.1.cards.cloth", -1, r"\(Farm\), cards, cloth"),
    ],
)
def test_components_that_cannot_make_a_game_are_refused(path, value, cause):
    with pytest.raises(crenel.BadComponents, match=cause):
        crenel.load("arkadia", 4, components=changed(path, value))


def test_a_tile_must_fit_the_board():
    components = changed("buildings.1.outline", ["#####"])
    components["board"], components["lot"]["at"] = ["...."] * 4, "a1"
    with pytest.raises(crenel.BadComponents, match="'farm' is too large for the board"):
        crenel.load("arkadia", components=components)


def test_the_lot_can_be_moved():
    state = crenel.load("arkadia", components=changed("lot.at", "L8"), rules="rulebook").new(0)
    assert state.view(0)["board"]["lot"]["at"] == [11, 7]
    assert "k8" in offered(state, "worker")


def test_a_new_building_needs_no_code_and_its_courtyard_must_be_filled():
    ring = {"id": "cloister", "name": "回廊", "outline": ["###", "#.#", "###"], "cards": each(1)}
    state = crenel.load("arkadia", components=changed("buildings.0", ring)).new(0)
    whole = truth(state)
    whole["players"][0]["cards"] = ["spice cloister"]
    state = play(with_truth(state, whole), "card spice cloister", "turn 0", "lay g2")
    assert [7, 2] in state.view(0)["buildings"][0]["needs"]


def test_the_rules_read_their_rewards_from_the_components():
    rewards = {"seals": {"per_worker": 2, "per_neutral": 3, "finisher": 5}}
    assert seals(placing_a_piece("rulebook", components=rewards)) == [2 * 2 + 5, 2]
    state = position(components=rewards | {"workers": {"own_per_neutral": 1}}, **NOTHING_TO_DRAW)
    assert seals(play(state, "worker c1", "neutral b2")) == [2 + 3, 2]
    workers = {"workers": {"per_camp": 3, "per_banner": 5}}
    state = position("^... .... #### #### ####", "rulebook", components=workers)
    own = screen(play(state, "card cloth residence", "turn 90", "lay a1", "draw", "banner"))
    assert (own["neutrals"], own["workers"]) == (3, 3 + 5)


@st.composite
def outlines(draw):
    cells = {(1, 1)}
    for _ in range(draw(st.integers(0, 5))):
        around = sorted({near for cell in cells for near in next_to(cell)})
        cells.add(draw(st.sampled_from([(x, y) for x, y in around if 0 <= x < 3 and 0 <= y < 3])))
    return ["".join("#" if (x, y) in cells else "." for x in range(3)) for y in range(3)]


@st.composite
def variants(draw):
    def numbers(**ranges):
        return {key: draw(st.integers(*bounds)) for key, bounds in ranges.items()}

    width, height = draw(st.sampled_from([3, 4, 7, 26])), draw(st.integers(3, 7))
    lot = draw(st.sampled_from([["R"], ["S."], ["#O", "B."]]))
    rim = len("".join(lot).replace("#", ""))
    camp_row = st.text(".^", min_size=width, max_size=width)
    colour = draw(st.integers(0, 12))
    cards = dict.fromkeys(FAMILIES, (0, 3)) | {"spice": (2, 3)}
    return {
        "format": 1,
        "game": "arkadia",
        "board": ["." * width] * 2 + [draw(camp_row) for _ in range(height - 2)],
        "lot": {"at": draw(st.sampled_from(["a1", "b1"])), "rows": lot},
        "pools": [
            each(0) | {draw(st.sampled_from(FAMILIES)): size}
            for size in (rim, rim, draw(st.integers(0, rim)))
        ],
        "cards": numbers(hand=(1, 2), open=(0, 2)),
        "workers": numbers(
            colour=(colour, colour),
            start=(0, colour),
            neutral=(0, 4),
            per_banner=(0, 10),
            per_camp=(0, 10),
            own_per_neutral=(1, 3),
        ),
        "seals": numbers(
            per_worker=(0, 5), per_neutral=(0, 5), finisher=(0, 5), gold_per_square=(1, 100)
        ),
        "buildings": [
            {"id": name, "name": name, "outline": draw(outlines()), "cards": numbers(**cards)}
            for name in "abc"[: draw(st.integers(1, 3))]
        ],
        **numbers(banners=(0, 10)),
    }


@given(
    variants(),
    st.integers(2, 4),
    st.sampled_from([{}, {"ending": "all_pieces"}, {"rules": "rulebook"}]),
    st.sampled_from(["random", "easy"]),
)
def test_accepted_components_always_play_to_an_end(components, players, options, bot):
    cards = sum(sum(building["cards"].values()) for building in components["buildings"])
    assume(cards >= players * components["cards"]["hand"] + components["cards"]["open"])
    state = finished(crenel.load("arkadia", players, components=components, **options).new(0), bot)
    check_accounts(state)
    assert crenel.Record.of(state).replay().outcome == state.outcome


def test_the_largest_components_play_to_an_end():
    components = changed("board", ["." * 26] * 26)
    components["lot"] = {"at": "s19", "rows": ["ROBS" * 2] * 8}
    components["pools"] = [each(16)] * 3
    components["seals"] = {"per_worker": 5, "per_neutral": 5, "finisher": 5, "gold_per_square": 100}
    components["workers"] |= {"colour": 50, "start": 50, "neutral": 100}
    hook = {"name": "Hook", "outline": ["######", "#....#", *["#....."] * 4], "cards": each(2)}
    components["buildings"] = [{"id": f"hook{number}", **hook} for number in range(24)]
    check_accounts(finished(crenel.load("arkadia", 4, components=components).new(0)))
