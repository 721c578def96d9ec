"""The whole position in its documented form, and back."""

from collections.abc import Iterable
from functools import partial

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.chance import Chance
from crenel.core.position import NOBODY
from crenel.games.ludwig.formats.castles import place_json
from crenel.games.ludwig.formats.names import card_ids, or_null, room_name, room_names
from crenel.games.ludwig.formats.types import LaidTile
from crenel.games.ludwig.formats.view import placing_json, waiting_json
from crenel.games.ludwig.model.castle import Castle, empty_castle
from crenel.games.ludwig.model.config import Config
from crenel.games.ludwig.model.phases import PHASES
from crenel.games.ludwig.model.room_types import TYPES
from crenel.games.ludwig.model.state import GameState, Player, Reward
from crenel.games.ludwig.model.supply import UNSEEN, Supply
from crenel.games.ludwig.model.tiles import NONE
from crenel.games.ludwig.rules.position import LudwigPosition
from crenel.util.json_data import JsonObject


def canonical(state: GameState) -> JsonObject:
    """Every pile is listed from the top."""
    config, supply = state.config, state.supply
    rooms, cards = partial(room_names, config), partial(card_ids, config)
    looking = None
    if state.looking != NONE:
        looking = {"size": config.sizes[state.looking], "picked": state.picked}
    return {
        "phase": PHASES[state.phase],
        "to_move": or_null(state.seat),
        "round": state.round,
        **({"idle_rounds": state.idle_rounds} if config.version >= 2 else {}),
        "master_builder": state.master_builder,
        "market": [
            {"room": room_name(config, room), "coins": coins}
            for room, coins in zip(state.market, state.coins, strict=True)
        ],
        "priced": state.priced,
        "room_cards": [config.sizes[size] for size in supply.cards][::-1],
        "discards": {str(s): count for s, count in zip(config.sizes, supply.discards, strict=True)},
        "deck_tiles": rooms(supply.deck_rooms)[::-1],
        "stacks": {str(size): rooms(supply.stack(n))[::-1] for n, size in enumerate(config.sizes)},
        "hallways": supply.left[-2],
        "stairs": supply.left[-1],
        "cleared": rooms(state.cleared),
        "favors": [favor.id for favor in state.favors],
        "bonus_deck": cards(state.bonus_deck),
        "seats": [
            {
                "money": player.money,
                "room_points": player.room_points,
                "reward_points": player.reward_points,
                "hand": cards(player.hand),
                "castle": [place_json(placed) for placed in player.castle.tiles],
            }
            for player in state.players
        ],
        "placing": placing_json(state),
        "rewarding": or_null(state.rewarding),
        "waiting": waiting_json(state),
        "extra_turns": state.extra_turns,
        "corridor_used": state.corridor_used,
        "drawn": cards(state.drawn),
        "looking": looking,
    }


def memory(state: GameState) -> JsonObject:
    tiles = state.config.tiles
    return {
        "deck_tiles_put_by": list(state.supply.deck_seats)[::-1],
        "bonus_deck_put_by": list(state.put_under_by),
        "sightings": [
            {tiles[room].name: look for room, look in enumerate(sightings) if look != UNSEEN}
            for sightings in state.supply.sightings
        ],
    }


def restore(config: Config, truth: JsonObject, known: JsonObject, chance: Chance) -> LudwigPosition:
    def cards(ids: list[str]) -> vec[i64]:
        return vec[i64]([config.card_names[card] for card in ids])

    players = [
        Player(
            seat["money"],
            seat["room_points"],
            seat["reward_points"],
            _castle(config, seat["castle"]),
            vec[i64](sorted(cards(seat["hand"]))),
        )
        for seat in truth["seats"]
    ]
    favors = {favor.id: favor for favor in config.favors}
    state = LudwigPosition(chance, config, players, _supply(config, truth, known))
    state.favors = [favors[favor] for favor in truth["favors"]]
    state.market = _rooms(config, [space["room"] for space in truth["market"]])
    state.coins = vec[i64]([space["coins"] for space in truth["market"]])
    state.phase = PHASES.index(truth["phase"])
    state.seat = NOBODY if truth["to_move"] is None else truth["to_move"]
    state.round = truth["round"]
    if config.version >= 2:
        state.idle_rounds = truth["idle_rounds"]
    state.master_builder = truth["master_builder"]
    state.priced = truth["priced"]
    state.cleared = _rooms(config, truth["cleared"])
    state.bonus_deck = cards(truth["bonus_deck"])
    state.put_under_by = vec[i64](known["bonus_deck_put_by"])
    state.drawn = cards(truth["drawn"])
    state.waiting = [Reward(TYPES.index(r["type"]), list(r["indexes"])) for r in truth["waiting"]]
    state.rewarding = NONE if truth["rewarding"] is None else truth["rewarding"]
    state.extra_turns = truth["extra_turns"]
    state.corridor_used = truth["corridor_used"]
    if placing := truth["placing"]:
        state.placing = config.tile(placing["tile"], placing["down"]).number
    if looking := truth["looking"]:
        state.looking, state.picked = config.size_names[str(looking["size"])], looking["picked"]
    return state


def _rooms(config: Config, rooms: Iterable[str | None]) -> vec[i64]:
    return vec[i64]([NONE if room is None else config.tile(room).number for room in rooms])


def _castle(config: Config, places: list[LaidTile]) -> Castle:
    castle = empty_castle()
    for place in places:
        tile = config.tile(place["name"], place["down"])
        castle = castle.with_tile(tile, tile.poses[place["turns"]], place["x"], place["y"])
    return castle


def _supply(config: Config, truth: JsonObject, known: JsonObject) -> Supply:
    stacks = [_rooms(config, truth["stacks"][str(size)][::-1]) for size in config.sizes]
    rooms = config.rooms
    return Supply(
        vec[vec[i64]](stacks),
        vec[i64]([*map(len, stacks), truth["hallways"], truth["stairs"]]),
        vec[i64]([config.size_names[str(size)] for size in truth["room_cards"][::-1]]),
        vec[i64]([truth["discards"][str(size)] for size in config.sizes]),
        _rooms(config, truth["deck_tiles"][::-1]),
        vec[i64](known["deck_tiles_put_by"][::-1]),
        vec[vec[i64]](
            [vec[i64]([seen.get(r.name, UNSEEN) for r in rooms]) for seen in known["sightings"]]
        ),
    )
