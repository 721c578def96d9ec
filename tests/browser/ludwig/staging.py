"""Variants that bring about a situation whatever the deal, and ways to get there."""

import copy

import crenel
from tests.browser.harness.tab import client


def components():
    return copy.deepcopy(crenel.load("ludwig", players=2).components)


def short_game(cards=12):
    box = components()
    for setup in box["setups"]:
        setup["room_cards"] = cards
    return box


def closets(room_type):
    """Every room is renamed and has one door, and so is complete as soon as it is built."""
    box = components()
    box["rooms"] = [
        {
            **room,
            "name": f"Closet {number}",
            "type": room_type,
            "points": 2,
            "doors": room["doors"][-1:],
        }
        | {"effect": "none", "effect_points": 0, "effect_types": []}
        for number, room in enumerate(box["rooms"])
        if not room["doors"][-1].endswith("N")  # where an Outdoor room has its fence
    ]
    box["money"]["start"] = 90_000
    box["rewards"]["downstairs_every"] = 1
    return box


def send(tab, *moves, route="moves"):
    """Makes moves through the API, as if from another device."""
    answer = client().post(
        f"{tab.url}/api/v1/tables/{tab.table['id']}/{route}",
        json={"version": tab.answer()["version"], "moves": moves},
        headers={"Authorization": f"Bearer {tab.table['token']}"},
    )
    assert answer.status_code == 200, answer.text
    return answer.json()


def past_the_discard(tab, phase):
    send(tab, tab.answer()["legal_moves"][0])
    tab.page.locator(f"[data-turn=mine] [data-phase={phase}]").wait_for()


def own(tab):
    answer = tab.answer()
    return answer["view"]["seats"][answer["seat"]]


def solo(open_tab, hands="mouse", **table):
    tab = open_tab(hands)
    tab.sit("ludwig", ["me"], **table)
    past_the_discard(tab, "turn")
    # The plan is fitted again in the frames after the discard's panel has gone.
    for _ in range(3):
        tab.page.evaluate("new Promise(requestAnimationFrame)")
    return tab


def market(tab):
    rooms = tab.page.locator(".market [data-room]")
    return rooms.evaluate_all("rooms => rooms.map(room => room.dataset.room)")


def first_move(answer, start):
    return next(move for move in answer["choices"] if move["text"].startswith(start))


def hint(tab, *starts):
    """Asks for a hint, and has the coach suggest the first moves that start with these words."""
    moves = [first_move(tab.answer(), starts[0])]
    for start in starts[1:]:
        moves.append(first_move(send(tab, *[m["text"] for m in moves], route="preview"), start))
    turn = {"moves": moves, "consequences": [], "chance": 0.5}
    tab.page.route("**/hint", lambda route: route.fulfill(json={"turns": [turn]}))
    tab.press(tab.button("Hint"))
    tab.page.locator("[data-alternatives] [aria-pressed=true]").wait_for()
