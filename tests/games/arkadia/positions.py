"""Positions drawn as text.

`#` is the lot, `^` a camp, a digit that seat's worker and `n` a neutral one. Each capital letter is
one building, of the cloth family unless a keyword such as `B="spice"` says otherwise.
"""

import pytest

import crenel
from crenel.games.arkadia.geometry.outlines import cells_marked, every_turn, outline_of
from crenel.games.arkadia.geometry.square_names import cell_name
from tests.games.arkadia.kit import FAMILIES, each
from tests.playing import legal_texts, play, truth, with_truth

BOTH_RULE_SETS = pytest.mark.parametrize("rules", ["returning", "rulebook"])
# With these, a deployment settles in every rule set.
NOTHING_TO_DRAW = {"stack": [], "open_cards": []}
# Workers at c1 and b2 finish A.
ALMOST = """
    AA....
    1.....
    ..####
    ..####
    ..####
"""


def position(picture=ALMOST, rules="returning", *, players=2, finished="", pieces=0, **settings):
    """Other keywords set options, keys of the canonical form, or those of seat 0's screen.

    Seat 0 holds a cloth residence, and its rivals no card. `pieces` is how many castle pieces are
    in place, or their families in order; they go round the rim in reading order.
    """
    rows = picture.split()
    components = crenel.load("arkadia").components
    for key, change in settings.pop("components", {}).items():
        components[key] = components[key] | change if isinstance(change, dict) else change
    components["board"] = ["".join("^" if mark == "^" else "." for mark in row) for row in rows]
    components["lot"]["at"] = cell_name(cells_marked(rows, "#")[0])
    options = {key: settings.pop(key) for key in ("ending", "rules_version") if key in settings}
    game = crenel.load("arkadia", players, components=components, rules=rules, **options)
    state = game.new(0)

    whole = truth(state)
    for letter in sorted({mark for mark in picture if mark.isupper()}):
        cells = cells_marked(rows, letter)
        card = f"{settings.pop(letter, 'cloth')} {_building_shaped(components, cells)}"
        squares = [cell_name(cell) for cell in cells]
        whole["buildings"].append(
            {"card": card, "squares": squares, "finished": letter in finished}
        )
    for x, y in cells_marked(rows, "0123n"):
        whole["workers"][cell_name((x, y))] = None if rows[y][x] == "n" else int(rows[y][x])
    _raise_castle(whole, pieces)
    for player in whole["players"]:
        player["cards"] = []
    mover = whole["players"][0]
    mover["cards"] = ["cloth residence"]
    mover["seals"] |= settings.pop("seals", {})
    for rival in whole["players"][1:]:
        rival |= settings.get("rivals", {})
    settings.pop("rivals", None)
    for key, value in settings.items():
        assert key in mover or key in whole
        (mover if key in mover else whole)[key] = value
    return with_truth(state, whole)


def _building_shaped(components, cells):
    return next(
        building["id"]
        for building in components["buildings"]
        if outline_of(cells) in every_turn(outline_of(cells_marked(building["outline"], "#")))
    )


def _raise_castle(whole, pieces):
    towers, pools = list(whole["castle"].values()), whole["pools"]
    for number in range(pieces if isinstance(pieces, int) else len(pieces)):
        floor, spot = divmod(number, len(towers))
        pool = pools[floor]
        family = max(FAMILIES, key=pool.get) if isinstance(pieces, int) else pieces[number]
        pool[family] -= 1
        towers[spot].append(family)
        if spot == len(towers) - 1:
            pools[2] = {family: pools[2][family] + pool[family] for family in FAMILIES}
            pools[floor] = each(0)


def offered(state, word):
    """What follows the word in each legal move that begins with it."""
    return [text.partition(" ")[2] for text in legal_texts(state) if text.split()[0] == word]


def refusal(state, text):
    with pytest.raises(crenel.IllegalMove) as error:
        state.parse_move(text)
    return error.value.code


def screen(state, seat=0):
    return state.view(seat)["players"][seat]["screen"]


def seals(state, family="cloth"):
    return [screen(state, seat)["seals"][family] for seat in range(state.game.players)]


def phase(state):
    return state.view(state.seat)["phase"]


def described(state, text):
    return state.describe(state.parse_move(text))


def first_move(state):
    state.play(state.legal_moves()[0])
    return state


def placing_a_piece(rules="returning", **settings):
    """Seat 0 has just finished a cloth building."""
    return play(position(ALMOST, rules, **NOTHING_TO_DRAW, **settings), "worker c1", "worker b2")
