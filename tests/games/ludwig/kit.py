"""Ludwig's part in the conformance suite."""

from collections import Counter

import crenel
from tests.playing import memory, truth, with_truth

RULE_SETS = {"base": {}, "version_1": {"rules_version": 1}}
CORRIDORS = ("Foyer", "Hallway", "Stairs")


def tiny_components():
    """Stacks, cards and corridors run out, and rooms have few doors, so that rewards are common."""
    components = crenel.load("ludwig").components
    components["sizes"] = [size | {"cards": 8} for size in components["sizes"][:4]]
    components["rooms"] = [
        room | {"doors": room["doors"][: 1 + number % 2]}
        for number, room in enumerate(components["rooms"])
        if room["size"] <= 250
    ]
    components["bonus_cards"] = components["bonus_cards"][-13:]
    for setup in components["setups"]:
        small = 3 + setup["players"]
        setup.update(room_cards=5 * setup["players"] + 7, small_stack=small, hallways=2, stairs=2)
    return components


def check_accounts(state):
    components, now = state.game.components, truth(state)
    setup = next(each for each in components["setups"] if each["players"] == state.game.players)
    events = state.events(None)
    _check_tiles(components, setup, now, events)
    _check_money(components, now, events)

    held = [card for seat in now["seats"] for card in seat["hand"]]
    cards = [*held, *now["bonus_deck"], *now["drawn"]]
    assert sorted(cards) == sorted(card["id"] for card in components["bonus_cards"])

    room_cards = Counter(map(str, now["room_cards"])) + Counter(now["discards"])
    assert room_cards.total() == setup["room_cards"]
    assert all(room_cards[str(s["square_feet"])] <= s["cards"] for s in components["sizes"])
    assert len(set(now["favors"])) == setup["favors"]

    for number, seat in enumerate(now["seats"]):
        own = [event for event in events if event.get("seat") == number]
        assert seat["room_points"] == sum(e["points"] for e in own if e["kind"] == "place")
        assert seat["reward_points"] == sum(e["points"] for e in own if e["kind"] == "reward")


def _face_up(now):
    built = [tile["name"] for seat in now["seats"] for tile in seat["castle"]]
    offered = [space["room"] for space in now["market"] if space["room"]]
    return [
        *built,
        *offered,
        *now["cleared"],
        *([now["placing"]["tile"]] if now["placing"] else []),
    ]


def _check_tiles(components, setup, now, events):
    sizes = {room["name"]: room["size"] for room in components["rooms"]}
    stacked = [room for stack in now["stacks"].values() for room in stack]
    tiles = Counter([*_face_up(now), *stacked, *now["deck_tiles"]])
    assert tiles["Hallway"] + now["hallways"] == setup["hallways"]
    assert tiles["Stairs"] + now["stairs"] == setup["stairs"]
    assert tiles["Foyer"] == setup["players"]
    rooms = [name for name in tiles.elements() if name not in CORRIDORS]
    assert len(rooms) == len(set(rooms))
    in_play = Counter(sizes[room] for room in rooms)
    in_play.update(e["size"] for e in events if e["kind"] == "pick" and e["to"] == "box")
    for size in components["sizes"]:
        feet, depth = size["square_feet"], setup["large_stack" if size["large"] else "small_stack"]
        assert in_play[feet] == min(depth, list(sizes.values()).count(feet))
        assert all(sizes[room] == feet for room in now["stacks"][str(feet)])


def _check_money(components, now, events):
    expected = components["money"]["start"] * len(now["seats"])
    for event in events:
        if event["kind"] in ("bank", "reward"):
            expected += event["money"]
        elif event["kind"] == "coins":
            expected += event["money"] * len(event["rooms"])
        elif event["kind"] == "buy" and event["paid_to"] is None:
            expected -= event["price"]
    purses = [seat["money"] for seat in now["seats"]] + [space["coins"] for space in now["market"]]
    assert sum(purses) == expected
    assert min(purses) >= 0


def disguise(state, seat, rng):
    components, now, known = state.game.components, truth(state), memory(state)

    unseen = Counter({size["square_feet"]: size["cards"] for size in components["sizes"]})
    unseen.subtract({int(size): count for size, count in now["discards"].items()})
    now["room_cards"] = rng.sample(list(unseen.elements()), len(now["room_cards"]))

    # Rooms trade names with others of their size that the seat last saw in the same look.
    face_up, sightings, alike = _face_up(now), known["sightings"][seat], {}
    for room in components["rooms"]:
        if room["name"] not in face_up and sightings.get(room["name"], 0) >= 0:
            alike.setdefault((room["size"], sightings.get(room["name"])), []).append(room["name"])
    swap = {a: b for g in alike.values() for a, b in zip(g, rng.sample(g, len(g)), strict=True)}
    for pile in (*now["stacks"].values(), now["deck_tiles"]):
        pile[:] = [swap.get(room, room) for room in pile]
    known["sightings"] = [
        {swap.get(room, room): look for room, look in seen.items()} for seen in known["sightings"]
    ]

    slots = [
        (now["bonus_deck"], at) for at, by in enumerate(known["bonus_deck_put_by"]) if by != seat
    ]
    piles = [each["hand"] for at, each in enumerate(now["seats"]) if at != seat]
    if now["to_move"] not in (seat, None):
        piles.append(now["drawn"])
    if now["to_move"] is not None:
        slots += [(pile, at) for pile in piles for at in range(len(pile))]
    cards = rng.sample([pile[at] for pile, at in slots], len(slots))
    for (pile, at), card in zip(slots, cards, strict=True):
        pile[at] = card
    return with_truth(state, now, known)
