"""What a Ludwig observation holds. The encoders fill it in."""

from typing import get_args

from crenel.core.adapters.observation import Feature
from crenel.games.ludwig.adapters.encoder import PARTS
from crenel.games.ludwig.formats.types import DoorState
from crenel.games.ludwig.model.phases import OVER, PHASES
from crenel.games.ludwig.model.room_types import TYPES
from crenel.games.ludwig.model.tiles import EFFECTS

DECISIONS = PHASES[:OVER]
DOOR_STATES = get_args(DoorState)

AXES = {
    "seat": "The observer, then its rivals in playing order",
    "phase": ", ".join(f"`{phase}`" for phase in DECISIONS),
    "space": "The market's spaces, cheapest first",
    "size": "The components' sizes, in order",
    "stack": "The sizes, then Hallways, then Stairs",
    "room": "The components' rooms, in order",
    "tile": "The rooms, then Hallway, dark Hallway, Stairs and Foyer",
    "type": ", ".join(f"`{name}`" for name in TYPES),
    "trait": f"What is printed on a tile: 1 for its `type`; 1 for its `stack`; 1 for its effect "
    f"({', '.join(EFFECTS[1:])}); its effect's points for each `type`; its points; its doors",
    "favor": "The components' Favors, in order",
    "bonus": "The components' Bonus cards, in order",
    "part": ", ".join(f"`{part}`" for part in PARTS),
    "depth": "The tiles lying on the Room deck, from the top, as many as fill the market",
    "index": "The observer's tiles in build order, with room for every tile in the game",
    "door": "The doors of those tiles, in the same order, with room for every door in the game",
    "door_state": ", ".join(f"`{state}`" for state in DOOR_STATES),
    "side": "North, east, south, west",
    "level": "Upstairs, downstairs",
    "way": "The ways in which a tile can join one door",
    "turns": "0 to 3 clockwise quarter turns",
    "span": "Cells from the top left of a tile's rectangle: rows, and then columns",
    "xy": "x, then y",
    "unfinished": "The observer's tiles that can still be completed, newest first",
    "offer": "The observer's legal moves, in rising order",
}

FEATURES: tuple[Feature, ...] = (
    Feature("to_move", "seat", "1 for the seat that decides"),
    Feature("master_builder", "seat", "1 for the Master Builder"),
    Feature("phase", "phase", "1 for the decision being asked"),
    Feature("round", "", "The round being played", 10),
    Feature("rounds_left", "", "Rounds after this one before the limit, or before a stalemate if "
            "nobody buys", 100),
    Feature("last_round", "", "1 in the last round"),
    Feature("room_cards", "", "Cards in the Room deck", 20),
    Feature("bonus_deck", "", "Cards in the Bonus deck", 20),
    Feature("stack_left", "stack", "Tiles left", 5),
    Feature("cards_drawn", "size", "Room cards drawn", 5),
    Feature("deck_tiles", "", "Tiles lying on the Room deck"),
    Feature("deck_sizes", "depth size", "1 for such a tile's size"),
    Feature("deck_rooms", "room", "For one that the observer put there, its place from the top"),
    Feature("market_room", "space room", "1 for the room in the space"),
    Feature("market_traits", "space trait", "That room", 2),
    Feature("market_price", "space", "Marks", 10_000),
    Feature("market_coins", "space", "Marks lying on the room", 10_000),
    Feature("market_priced", "space", "1 if the Master Builder has settled the space"),
    Feature("next_price", "", "In `price`, the Marks that the room chosen will cost", 10_000),
    Feature("favors", "favor", "1 for each in play"),
    Feature("favor_counts", "seat favor", "What it measures, in tiles, doors, hundreds of square "
            "feet or thousands of Marks", 10),
    Feature("favor_points", "seat favor", "Its points, were the game to end now", 10),
    Feature("score", "seat", "The score track", 100),
    Feature("parts", "seat part", "The score's public parts, were the game to end now", 100),
    Feature("money", "seat", "Marks", 10_000),
    Feature("square_feet", "seat", "The castle's area", 1000),
    Feature("bonus_cards", "seat", "Bonus cards held", 2),
    Feature("built", "seat tile", "Copies in the castle"),
    Feature("type_counts", "seat type", "Tiles in the castle", 4),
    Feature("window", "seat xy", "The castle's coordinates of its planes' top left cell", 20),
    Feature("hand", "bonus", "1 for each of the observer's Bonus cards"),
    Feature("drawn", "bonus", "1 for each that it has drawn to choose from"),
    Feature("bonus_points", "bonus", "What each of both kinds is worth to it now", 10),
    Feature("extra_turns", "", "Turns owed to the mover"),
    Feature("corridor_used", "", "1 once this turn's free tile is taken"),
    Feature("waiting", "type", "The mover's rewards not yet taken"),
    Feature("looking", "size", "1 for the stack being looked through"),
    Feature("picked", "", "Tiles picked from it"),
    Feature("looking_rooms", "room", "1 for each room in it, if the observer is the one looking"),
    Feature("tile_traits", "index trait", "The observer's tile", 2),
    Feature("tile_at", "index xy", "The top left of its rectangle, as in notation", 20),
    Feature("tile_turns", "index turns", "1 for how it is turned"),
    Feature("tile_score", "index", "Its score", 10),
    Feature("tile_complete", "index", "1 if it is complete"),
    Feature("tile_waiting", "index", "1 if its reward is waiting"),
    Feature("tile_rewarding", "index", "1 if its reward is being decided"),
    Feature("door_tile", "door", "The `index` of the door's tile", 20),
    Feature("door_state", "door door_state", "1 for what has become of the door"),
    Feature("door_side", "door side", "1 for the side that it looks out on"),
    Feature("door_down", "door", "1 if it is downstairs"),
    Feature("door_faces", "door xy", "The cell outside it, in the castle's coordinates", 20),
    Feature("placing", "tile", "1 for the tile that the mover is placing"),
    Feature("placing_traits", "trait", "That tile", 2),
    Feature("placing_cells", "turns span span", "1 for each cell that it enters"),
    Feature("way_turns", "side level way turns", "1 for its turns, when it joins a door of that "
            "side and level in that way"),
    Feature("way_cell", "side level way xy", "Which of its cells then lies outside that door", 5),
)  # fmt: skip

PLANES: tuple[Feature, ...] = (
    Feature("rooms", "seat type", "A tile of the type enters this cell"),
    Feature("downstairs", "seat", "That tile is a Downstairs room or a dark Hallway"),
    Feature("complete", "seat", "It is complete"),
    Feature("joins_right", "seat", "It also enters the cell to the right"),
    Feature("joins_below", "seat", "It also enters the cell below"),
    Feature("fence", "seat", "Its fence runs along or through this cell"),
    Feature("open_door", "seat side", "An open door that looks out on that side faces this cell"),
    Feature("dark_door", "seat", "A door that faces this cell is open and downstairs"),
)

# The large ones. The traits, counts and offers say the same more briefly.
LEFT_OUT = ("market_room", "built", "window", "placing", "placing_cells")
COMPACT_FEATURES: tuple[Feature, ...] = (
    *(
        each for each in FEATURES
        if each.name not in LEFT_OUT and not each.name.startswith(("tile_", "door_", "way_"))
    ),
    Feature("complete_counts", "seat type", "Complete tiles in the castle", 4),
    Feature("nearly_complete", "seat type", "Tiles with one door still to join", 2),
    Feature("open_doors", "seat level", "Doors that face a free cell", 8),
    Feature("unfinished_type", "unfinished", "1 more than the tile's `type`", 8),
    Feature("unfinished_at", "unfinished xy", "The top left of its rectangle", 20),
    Feature("unfinished_lacks", "unfinished", "Its doors still to join", 2),
    Feature("offers", "", "Legal moves, counting any that the `offer` axis has no room for", 20),
    Feature("offer_move", "offer", "The move's number", 1000),
    Feature("offer_points", "offer", "What it scores at once, Living and Activity rewards "
            "included; or what the Bonus card is worth now", 10),
    Feature("offer_money", "offer", "The Marks that it gains or costs", 10_000),
    Feature("offer_type", "offer", "1 more than the `type` of the tile that it prices, takes, "
            "picks or rewards; in `place`, of the oldest that it completes", 8),
    Feature("offer_at", "offer xy", "In `place` and `reward`, the tile's top left, as in notation",
            20),
    Feature("offer_turns", "offer", "In `place`, its quarter turns", 4),
    Feature("offer_joins", "offer", "The doors that it joins", 2),
    Feature("offer_completes", "offer", "The tiles that it completes"),
    Feature("offer_blocks", "offer", "The tiles that it stops from ever being complete"),
    Feature("offer_doors", "offer", "The open doors that the castle then has", 8),
)  # fmt: skip
