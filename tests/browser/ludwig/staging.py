"""Variants that bring about a situation whatever the deal, and ways to get there."""

import copy

import crenel
from tests.browser.harness import client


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


def send(tab, *moves):
    """Makes moves through the API, as if from another device."""
    answer = client().post(
        f"{tab.url}/api/v1/tables/{tab.table['id']}/moves",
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
