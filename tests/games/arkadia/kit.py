"""What the conformance suite needs to know about Arkadia."""

from collections import Counter

import crenel
from tests.playing import memory, truth, with_truth

FAMILIES = ("cloth", "spice", "carpenters", "silversmiths")
RULE_SETS = {
    "returning": {},
    "long-anywhere": {"ending": "all_pieces", "lot": "anywhere"},
    "version-1": {"rules_version": 1},
    "rulebook": {"rules": "rulebook"},
}


def each(count):
    return dict.fromkeys(FAMILIES, count)


def tiny_components():
    components = crenel.load("arkadia").components
    components["board"] = ["^.^.^.", ".....^", "^.....", ".^..^.", "^.^..^"]
    components["lot"] = {"at": "c2", "rows": ["R.", "#S"]}
    components["pools"] = [each(1), each(1), each(0)]
    components["cards"] = {"hand": 2, "open": 2}
    components["workers"] |= {"colour": 4, "neutral": 2}
    components["banners"] = 2
    components["buildings"] = [
        {**building, "cards": each(1)}
        for building in components["buildings"]
        if building["id"] in ("residence", "tavern", "trade_centre")
    ]
    return components


def check_accounts(state):
    components, whole = state.game.components, truth(state)
    players, standing = whole["players"], Counter(whole["workers"].values())

    cards = [*whole["stack"], *whole["open_cards"], *(b["card"] for b in whole["buildings"])]
    cards += [card for player in players for card in player["cards"]]
    boxed = {f"{f} {b['id']}": n for b in components["buildings"] for f, n in b["cards"].items()}
    assert Counter(cards) == Counter(boxed)
    for player, known in zip(players, memory(state)["known"], strict=True):
        assert Counter(known) <= Counter(player["cards"])
    assert whole["card"] is None or whole["card"] in players[whole["seat"]]["cards"]

    squares = [square for building in whole["buildings"] for square in building["squares"]]
    squares += [*whole["workers"], *whole["castle"]]
    assert len(squares) == len(set(squares))

    for seat, player in enumerate(players):
        assert (
            player["workers"] + player["supply"] + standing[seat]
            == (components["workers"]["colour"])
        )
        counts = [player[key] for key in ("workers", "neutrals", "supply", "banners")]
        assert min(*counts, *player["seals"].values(), whole["neutral_pool"]) >= 0
    held = sum(player["neutrals"] for player in players)
    assert held + standing[None] + whole["neutral_pool"] == components["workers"]["neutral"]

    pieces = Counter(piece for tower in whole["castle"].values() for piece in tower)
    finished = sum(building["finished"] for building in whole["buildings"])
    in_box = sum(map(Counter, components["pools"]), Counter())
    assert sum(map(Counter, whole["pools"]), pieces) == in_box
    assert pieces.total() + whole["pieces_due"] == min(finished, in_box.total())
    _check_seals_and_gold(state, players, components["banners"])


def _check_seals_and_gold(state, players, banners):
    """What is behind each screen is what a spectator who counts would expect."""
    seals, gold, spent = [Counter() for _ in players], Counter(), Counter()
    for event in state.events(None):
        if event["kind"] == "finish":
            for seat, count in enumerate(event["seals"]):
                seals[seat][event["family"]] += count
        elif event["kind"] in ("sell", "closing_sale"):
            seals[event["seat"]][event["family"]] -= event["count"]
            gold[event["seat"]] += event["gold"]
        elif event["kind"] == "banner":
            spent[event["seat"]] += 1
    for seat, player in enumerate(players):
        assert Counter(player["seals"]) == seals[seat]
        assert player["banner_sales"] + player["closing_sale"] == gold[seat]
        assert player["banners"] + spent[seat] == banners


def disguise(state, seat, rng):
    whole, known = truth(state), memory(state)["known"]
    rivals = [rival for rival in range(state.game.players) if rival != seat]
    unseen = whole["stack"]
    for rival in rivals:
        unseen += (Counter(whole["players"][rival]["cards"]) - Counter(known[rival])).elements()
    rng.shuffle(unseen)
    for rival in rivals:
        hand = whole["players"][rival]["cards"]
        hand[:] = known[rival] + [unseen.pop() for _ in range(len(hand) - len(known[rival]))]
    if state.seat == seat or whole["phase"] not in ("action", "orient", "lay"):
        return with_truth(state, whole)
    # Nor does the seat know whether the mover has picked a card yet, or which.
    twin = with_truth(state, whole | {"phase": "action", "card": None, "orientation": None})
    for _ in range(rng.randrange(3)):
        picks = [m for m in twin.legal_moves() if twin.move_text(m).startswith(("card", "turn"))]
        if picks:
            twin.play(rng.choice(picks))
    return twin
