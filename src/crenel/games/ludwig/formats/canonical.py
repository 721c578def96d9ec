"""The whole position in its documented form, and back."""

from collections.abc import Iterable

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import NOBODY
from crenel.games.ludwig.components.schema import DARK_HALLWAY
from crenel.games.ludwig.formats.castles import place_json
from crenel.games.ludwig.formats.notation import Reader
from crenel.games.ludwig.formats.view import or_null, placing_json, room_name, waiting_json
from crenel.games.ludwig.model.castle import Castle, bare_ground
from crenel.games.ludwig.model.config import Box
from crenel.games.ludwig.model.state import PHASES, Player, Reward, Table
from crenel.games.ludwig.model.supply import UNSEEN, Supply
from crenel.games.ludwig.model.tiles import NONE, TYPES
from crenel.games.ludwig.rules.position import LudwigPosition
from crenel.util.json_data import JsonObject


def canonical(table: Table) -> JsonObject:
    """Every pile is listed from the top."""
    box, supply = table.box, table.supply

    def rooms(numbers: Iterable[int]) -> list[str]:
        return [box.tiles[room].name for room in numbers]

    def cards(numbers: Iterable[int]) -> list[str]:
        return [box.bonus_cards[card].id for card in numbers]

    looking = None
    if table.looking != NONE:
        looking = {"size": box.sizes[table.looking], "picked": table.picked}
    return {
        "phase": PHASES[table.phase],
        "to_move": or_null(table.seat),
        "round": table.round,
        **({"idle_rounds": table.idle_rounds} if box.version >= 2 else {}),
        "master_builder": table.master_builder,
        "market": [
            {"room": room_name(table, room), "coins": coins}
            for room, coins in zip(table.market, table.coins, strict=True)
        ],
        "priced": table.priced,
        "room_cards": [box.sizes[size] for size in supply.cards][::-1],
        "discards": {str(s): count for s, count in zip(box.sizes, supply.discards, strict=True)},
        "deck_tiles": rooms(supply.deck_rooms)[::-1],
        "stacks": {str(size): rooms(supply.stack(n))[::-1] for n, size in enumerate(box.sizes)},
        "hallways": supply.left[-2],
        "stairs": supply.left[-1],
        "cleared": rooms(table.cleared),
        "favors": [favor.id for favor in table.favors],
        "bonus_deck": cards(table.bonus_deck),
        "seats": [
            {
                "money": player.money,
                "room_points": player.room_points,
                "reward_points": player.reward_points,
                "hand": cards(player.hand),
                "castle": [place_json(placed) for placed in player.castle.tiles],
            }
            for player in table.players
        ],
        "placing": placing_json(table),
        "rewarding": or_null(table.rewarding),
        "waiting": waiting_json(table),
        "extra_turns": table.extra_turns,
        "corridor_used": table.corridor_used,
        "drawn": cards(table.drawn),
        "looking": looking,
    }


def memory(table: Table) -> JsonObject:
    tiles = table.box.tiles
    return {
        "deck_tiles_put_by": list(table.supply.deck_seats)[::-1],
        "bonus_deck_put_by": list(table.put_under_by),
        "sightings": [
            {tiles[room].name: look for room, look in enumerate(sightings) if look != UNSEEN}
            for sightings in table.supply.sightings
        ],
    }


def restore(
    box: Box, names: Reader, truth: JsonObject, known: JsonObject, chance: Chance
) -> LudwigPosition:
    def cards(ids: list[str]) -> vec[i64]:
        return vec[i64]([names.cards[card] for card in ids])

    players = [
        Player(
            seat["money"],
            seat["room_points"],
            seat["reward_points"],
            _castle(names, seat["castle"]),
            vec[i64](sorted(cards(seat["hand"]))),
        )
        for seat in truth["seats"]
    ]
    favors = {favor.id: favor for favor in box.favors}
    table = LudwigPosition(
        chance,
        box,
        players,
        _supply(box, names, truth, known),
        [favors[favor] for favor in truth["favors"]],
        _rooms(names, [space["room"] for space in truth["market"]]),
        vec[i64]([space["coins"] for space in truth["market"]]),
    )
    table.phase = PHASES.index(truth["phase"])
    table.seat = NOBODY if truth["to_move"] is None else truth["to_move"]
    table.round = truth["round"]
    if box.version >= 2:
        table.idle_rounds = truth["idle_rounds"]
    table.master_builder = truth["master_builder"]
    table.priced = truth["priced"]
    table.cleared = _rooms(names, truth["cleared"])
    table.bonus_deck = cards(truth["bonus_deck"])
    table.put_under_by = vec[i64](known["bonus_deck_put_by"])
    table.drawn = cards(truth["drawn"])
    table.waiting = [Reward(TYPES.index(r["type"]), list(r["indexes"])) for r in truth["waiting"]]
    table.rewarding = NONE if truth["rewarding"] is None else truth["rewarding"]
    table.extra_turns = truth["extra_turns"]
    table.corridor_used = truth["corridor_used"]
    if placing := truth["placing"]:
        table.placing = names.tiles[DARK_HALLWAY if placing["down"] else placing["tile"]].number
    if looking := truth["looking"]:
        table.looking, table.picked = names.sizes[str(looking["size"])], looking["picked"]
    return table


def _rooms(names: Reader, rooms: Iterable[str | None]) -> vec[i64]:
    return vec[i64]([NONE if room is None else names.tiles[room].number for room in rooms])


def _castle(names: Reader, places: list[JsonObject]) -> Castle:
    castle = bare_ground()
    for place in places:
        tile = names.tiles[DARK_HALLWAY if place["down"] else place["name"]]
        castle = castle.with_tile(tile, tile.poses[place["turns"]], place["x"], place["y"])
    return castle


def _supply(box: Box, names: Reader, truth: JsonObject, known: JsonObject) -> Supply:
    stacks = [_rooms(names, truth["stacks"][str(size)][::-1]) for size in box.sizes]
    rooms = box.tiles[: box.room_count]
    return Supply(
        vec[vec[i64]](stacks),
        vec[i64]([*map(len, stacks), truth["hallways"], truth["stairs"]]),
        vec[i64]([names.sizes[str(size)] for size in truth["room_cards"][::-1]]),
        vec[i64]([truth["discards"][str(size)] for size in box.sizes]),
        _rooms(names, truth["deck_tiles"][::-1]),
        vec[i64](known["deck_tiles_put_by"][::-1]),
        vec[vec[i64]](
            [vec[i64]([seen.get(r.name, UNSEEN) for r in rooms]) for seen in known["sightings"]]
        ),
    )
