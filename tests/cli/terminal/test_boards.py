import random

import pytest
from rich.cells import cell_len

import crenel
from crenel.core.adapters.terminal import Choice
from crenel.core.internals import engine_of
from crenel.util.floor_plan import FloorPlan, halves_of
from crenel.util.text import WIDTH, plain
from tests.conformance.cases import kit_of
from tests.envs.setups import EXTREMES, SETUPS, random_game, spread
from tests.playing import plain_board, play


def choices(state):
    return [Choice(m, state.move_text(m), state.describe(m)) for m in state.legal_moves()]


def fits(renderable):
    text = plain(renderable)
    return "…" not in text and max(map(cell_len, text.splitlines())) <= WIDTH


@pytest.mark.parametrize("case", SETUPS, ids=str)
def test_boards_fit_and_every_event_has_its_words(case):
    game = case.load()
    states = random_game(game)
    for seat in (None, 0):
        board = engine_of(game).terminal(seat)
        for state in spread(states, 2):
            assert fits(board.draw(state.view(seat)))
        assert fits(board.draw_seat(states[-1].view(seat), case.players - 1))
        told = [board.tell(event) for event in states[-1].events(seat)]
        assert all(
            sentence.endswith(".") and "None" not in sentence for sentence in told if sentence
        )
        assert "over" in told[-1] or "ends" in told[-1]


@pytest.mark.parametrize("case", EXTREMES, ids=str)
def test_every_kind_of_decision_has_a_board_a_question_and_a_menu(case):
    game = case.load()
    boards = [engine_of(game).terminal(seat) for seat in range(game.players)]
    kinds = {}
    for state in (state for seed in range(3) for state in random_game(game, seed)[:-1]):
        moves = state.legal_moves()
        kinds[state.describe(moves[0])["kind"], state.describe(moves[-1])["kind"]] = state
    for state in kinds.values():
        board, view, legal = boards[state.seat], state.view(state.seat), choices(state)
        menu = board.menu(legal)
        assert board.question(view)[-1] in ".?"
        assert fits(board.draw(view))
        assert menu.listed or menu.others
        assert len({choice.move for choice in menu.listed}) == len(menu.listed) <= 30
        assert not any("None" in board.note(choice.data) for choice in legal)
        if sketch := board.preview(view, legal[0].data):
            assert fits(sketch)


@pytest.mark.parametrize("case", EXTREMES, ids=str)
def test_a_board_shows_no_secret(case):
    rng = random.Random(0)
    for state in spread(random_game(case.load()), 3):
        assert plain_board(kit_of(case.game).disguise(state, 0, rng), 0) == plain_board(state, 0)


def test_walls_meet_and_names_are_centred():
    plan = FloorPlan(range(3), range(2), 4)
    plan.enclose(halves_of([(0, 0), (1, 0), (0, 1)]), "", ["Den"])
    plan.enclose(halves_of([(2, 0), (2, 1)]), "", ["Bar"])
    assert [line.plain for line in plan.lines()] == [
        "┌───────┬───┐",
        "│  Den  │ B │",
        "│   ┌───┤ a │",
        "│   │   │ r │",
        "└───┘   └───┘",
    ]


def test_a_plan_wider_than_the_page_comes_in_strips():
    plan = FloorPlan(range(-30, 30), range(1), 2)
    plan.mark(-59, 1, "A")
    plan.mark(59, 1, "Z")
    text = plain(plan.with_names(str, str))
    assert fits(text)
    assert text.index("-30") < text.index("A") < text.index(" 28") < text.index("Z")


def test_a_ludwig_door_is_drawn_at_its_coordinates():
    drawn = plain_board(crenel.load("ludwig", players=1).new(0), None)
    assert (
        "     -1   0   1   2   3\n"
        "\n"
        " -1   ·   ·   ·   ·   ·\n"
        "          ╭───────╮\n"
        "  0   · ╭─╯       ╰─╮ ·\n"
        "        │           │\n"
        "  1   · ○   Foyer   ○ ·\n"
        "        │           │\n"
        "  2   · ╰─╮       ╭─╯ ·\n"
        "          ╰───○───╯\n"
    ) in drawn


def test_the_largest_arkadia_board_fits():
    components = crenel.load("arkadia").components | {"board": ["." * 26] * 26}
    drawn = plain_board(crenel.load("arkadia", components=components).new(0), 0)
    assert fits(drawn)
    assert "z" in drawn.split()
    assert "26" in drawn.split()


def test_a_designers_names_stay_text():
    cards = [
        {
            "name": name,
            "id": effect,
            "effect": effect,
            **{f"copies_{n}p": copies for n in (2, 3, 4)},
        }
        for name, effect, copies in (("[/red]:smile:", "tower", 30), ("屋根", "roof", 1))
    ]
    components = {"format": 1, "game": "ascension", "cards": cards}
    state = play(crenel.load("ascension", components=components).new(0), "tower")
    assert plain_board(state, 0).count("[/red]:smile:") == 3  # built, in hand and drawn
