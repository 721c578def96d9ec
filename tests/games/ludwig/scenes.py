"""Sets up positions for the tests of single rules."""

from functools import cache

import crenel
from crenel.core.internals import engine_of
from tests.playing import memory, play, truth, with_truth


def laid(name, x, y, turns=0):
    down = name == "Hallway down"
    return {"name": name.removesuffix(" down"), "x": x, "y": y, "turns": turns, "down": down}


def ask(question, tiles, **more):
    return engine_of(crenel.load("ludwig")).questions()[question]({"tiles": tiles, **more})


def drawn(picture, **legend):
    """Tiles from a picture, in the legend's order after the Foyer, F. A shared cell is `*`.

    Each legend entry is a name, or a name and its turns. The picture must show the true cells.
    """
    cells = {}
    for y, line in enumerate(picture.splitlines()):
        for x, letter in enumerate(line):
            cells.setdefault(letter, set()).add((x, y))
    tiles = []
    for letter, entry in {"F": "Foyer", **legend}.items():
        name, turns = (entry, 0) if isinstance(entry, str) else entry
        left, top = (min(axis) for axis in zip(*cells[letter], strict=True))
        shape = engine_of(crenel.load("ludwig")).config.tile_names[name].poses[turns].shape
        true_cells = {(left + cell.x, top + cell.y) for cell in shape.cells}
        assert cells[letter] == true_cells - cells.get("*", set()), f"{name} is misdrawn"
        tiles.append(laid(name, left, top, turns))
    return tiles


# Doors to spare on both levels.
WINGS = drawn(
    """
    ......FFF.........
    HHHHHHFFFSSSDDDDDD
    ......FFF.........
    """,
    H="Hallway",
    S=("Stairs", 2),
    D="Hallway down",
)
FOYER, UPSTAIRS, CELLAR = 0, 1, 3


@cache
def game_with_dead_ends(players, dead_ends, version=None):
    components = crenel.load("ludwig").components
    for room in components["rooms"]:
        if room["name"] in dead_ends:
            del room["doors"][1:]
    return crenel.load("ludwig", players, components=components, rules_version=version)


def opened(game, seed=0):
    """A game past the Bonus cards' return."""
    state = game.new(seed)
    for _ in range(game.players):
        state.play(state.legal_moves()[0])
    return state


def priced(state):
    """Leaves the rooms where they lie."""
    while state.view(None)["phase"] == "price":
        state.play(state.legal_moves()[0])
    return state


def scene(players=3, *, dead_ends=(), castle=WINGS, money=15000, version=None, **changes):
    """The first turn of a game, in which the `dead_ends` have one door and so complete at once."""
    state = priced(opened(game_with_dead_ends(players, tuple(dead_ends), version)))
    return changed(state, seats={state.seat: {"castle": castle, "money": money}}, **changes)


def changed(state, *, seats=None, stacks=None, market=None, **changes):
    """The state with parts of its canonical form replaced. `market` lists rooms, cheapest first."""
    now, known = truth(state) | changes, memory(state)
    for seat, values in (seats or {}).items():
        now["seats"][seat] |= values
    now["stacks"] |= {str(size): rooms for size, rooms in (stacks or {}).items()}
    if market is not None:
        rooms = market + [None] * (len(now["market"]) - len(market))
        now["market"] = [{"room": room, "coins": 0} for room in rooms]
    if "bonus_deck" in changes:
        known["bonus_deck_put_by"] = [-1] * len(now["bonus_deck"])
    if "deck_tiles" in changes:
        known["deck_tiles_put_by"] = [0] * len(now["deck_tiles"])
    return with_truth(state, now, known)


def only_stacks(stacks):
    return {size["square_feet"]: [] for size in crenel.load("ludwig").components["sizes"]} | stacks


def holding(state, name, seat=1):
    """The seat is about to place this tile."""
    placing = {"tile": name.removesuffix(" down"), "down": name.endswith(" down")}
    return changed(state, phase="place", to_move=seat, placing=placing)


def place_joined(state, *joined):
    """Places the tile in hand where it joins just those tiles, and blocks no room's door."""
    tiles = state.view(None)["seats"][state.seat]["castle"]["tiles"]
    described = {move: state.describe(move) for move in state.legal_moves()}
    # Far from the Foyer, there is room for the next tile.
    for move, told in sorted(described.items(), key=lambda m: -abs(m[1]["x"] - tiles[0]["x"])):
        names = [tile["name"] for tile in tiles] + [told["tile"]]
        harmless = all(names[index] == "Hallway" for index in told["blocks"])
        if harmless and told["joined"] == list(joined):
            state.play(move)
            return state
    raise AssertionError(f"no placement joins just {joined}")


def built(state, name, *joined, seat=1):
    return place_joined(holding(state, name, seat), *joined)


def bank_until_next_round(state):
    number = state.view(None)["round"]
    while state.seat is not None and state.view(None)["round"] == number:
        play(priced(state), "bank")
    return state


def seen(state, seat=1):
    """A seat's own part of its view."""
    return state.view(seat)["seats"][seat]


def phase(state):
    return state.view(None)["phase"], state.seat


def market(state):
    return [space["room"] for space in state.view(None)["market"]]


def told(state, kind, seat=None):
    return [event for event in state.events(seat) if event["kind"] == kind]


def refusal(state, text):
    try:
        state.parse_move(text)
    except crenel.IllegalMove as error:
        return error.code
    return None
