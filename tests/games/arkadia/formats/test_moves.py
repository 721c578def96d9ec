"""What `describe`, `obstacles`, `reveals` and the events tell a table."""

import re
from pathlib import Path

import crenel
from crenel.core.internals import engine_of, position_of
from crenel.core.refusal import Refusal
from crenel.games.arkadia.geometry.outlines import flipped, turned
from crenel.games.arkadia.rules import refusals
from tests.games.arkadia.kit import each
from tests.games.arkadia.positions import BOTH_RULE_SETS, described, placing_a_piece, position
from tests.playing import decisions, play

REFERENCE = Path(__file__).parents[4] / "docs" / "games" / "arkadia-data.md"


def obstacles(state):
    found = engine_of(state.game).obstacles(position_of(state))
    return [(obstacle["kind"], obstacle["refusal"]) for obstacle in found]


def reveals(state, text):
    return state.reveals(state.parse_move(text))


def test_each_orientation_leads_to_its_turn_and_its_mirror_image():
    state = position(cards=["cloth trade_centre"])
    orientations = described(state, "card cloth trade_centre")["orientations"]
    outlines = [tuple(map(tuple, one["cells"])) for one in orientations]
    assert outlines[:2] == [((0, 0), (1, 0), (2, 0), (0, 1)), ((0, 0), (1, 0), (1, 1), (1, 2))]
    for outline, orientation in zip(outlines, orientations, strict=True):
        assert outlines[orientation["turned"]] == turned(outline)
        assert outlines[orientation["flipped"]] == flipped(outline)


def test_a_tile_previews_what_it_finishes_and_who_earns():
    state = position("AA^... 1n.... ..#### ..#### ..####", "rulebook", A="spice")
    assert described(play(state, "card cloth residence", "turn 90"), "lay c1") == {
        "kind": "lay",
        "card": {"building": "residence", "family": "cloth"},
        "at": [2, 0],
        "cells": [[2, 0], [2, 1]],
        "camps": [[2, 0]],
        "neutrals": 1,
        "needs": [[3, 0], [3, 1]],
        "finishes": [
            {
                "number": 0,
                "building": "residence",
                "family": "spice",
                "cells": [[0, 0], [1, 0]],
                "seals": [1, 1],
            }
        ],
        "earns": [each(0) | {"spice": 1}] * 2,
        "lifts": [],
        "pieces": 1,
    }


def test_a_piece_previews_the_prices():
    assert described(placing_a_piece("rulebook"), "castle cloth d3") == {
        "kind": "castle",
        "family": "cloth",
        "at": [3, 2],
        "floor": 1,
        "covers": "spice",
        "prices": each(2) | {"cloth": 3, "spice": 1},
        "changes": each(0) | {"cloth": 1, "spice": -1},
        "seals_worth": 9,
        "fills_floor": False,
    }


@BOTH_RULE_SETS
def test_previews_come_true(rules):
    state, promised, seen = crenel.load("arkadia", 3, rules=rules).new(6), [], 0
    for move in decisions(state, "easy"):
        preview, after = state.describe(move), state.copy()
        after.play(move)
        events = after.events(None)[len(state.events(None)) :]
        promised = preview.get("finishes", promised)
        if surrounded := [event["number"] for event in events if event["kind"] == "surround"]:
            assert surrounded == [each["number"] for each in preview["surrounds"]]
        finishes = [event for event in events if event["kind"] == "finish"]
        if after.view(after.seat)["phase"] not in ("draw", "deploy", "orient", "lay"):
            assert finishes == [{"kind": "finish", "seat": state.seat, **one} for one in promised]
            seen, promised = seen + len(finishes), []
        if preview.get("lifts") and preview["kind"] == "done":
            lift = next(event for event in events if event["kind"] == "lift")
            assert [worker["at"] for worker in lift["workers"]] == preview["lifts"]
        if preview["kind"] == "castle":
            assert preview["prices"] == events[0]["prices"] == after.view(None)["prices"]
        if preview["kind"] == "sell":
            assert events[0] == preview | {"seat": state.seat}
    assert seen >= 20


def test_obstacles_say_why_not():
    state = position(".#### .#### .####", cards=["cloth farm", "cloth mill"], stack=[])
    assert obstacles(state) == [
        ("card", "no_room"),
        ("pass", "must_act"),
        ("worker", "no_square"),
        ("neutral", "neutral_not_earned"),
    ]
    assert obstacles(play(state, "card cloth farm")) == [("turn", "no_room")]
    assert obstacles(play(state, "turn 90", "lay a1")) == [("draw", "stack_empty")]
    assert obstacles(play(position(rules="rulebook"), "worker c1")) == [("neutral", "no_neutrals")]
    state = placing_a_piece(pieces=["cloth"] * 3)
    assert obstacles(state) == [("castle", "not_in_pool")]
    assert obstacles(play(state, "castle spice f5", "banner")) == [("sell", "too_few_seals")] * 3


def test_only_drawing_from_the_stack_and_ending_the_game_reveal():
    state = position(open_cards=["spice farm"], turns_left=0)
    for text in ("card cloth residence", "turn 0", "lay c1"):
        assert not reveals(state, text)
        play(state, text)
    assert reveals(state, "draw")
    assert reveals(state, "take spice farm")
    assert reveals(play(state, "draw"), "end")

    state = position(open_cards=["spice farm"], stack=[])
    assert not reveals(play(state, "card cloth residence", "turn 0", "lay c1"), "take spice farm")
    assert not reveals(play(state, "take spice farm"), "end")


def test_the_reference_names_every_refusal_and_every_key_that_is_shown():
    def keys(data):
        if isinstance(data, dict):
            return {*data, data.get("kind", "kind"), *keys(list(data.values()))}
        return {key for item in data for key in keys(item)} if isinstance(data, list) else set()

    shown = {one.code for one in vars(refusals).values() if isinstance(one, Refusal)}
    for rules in ("returning", "rulebook"):
        state = crenel.load("arkadia", rules=rules, lot="anywhere").new(1)
        for move in decisions(state):
            shown |= keys([state.view(state.seat), state.describe(move)])
        shown |= keys(state.events(0))
    quoted = " ".join(re.findall(r"`(.+?)`", REFERENCE.read_text(encoding="utf-8")))
    assert shown - set(re.findall(r"\w+", quoted)) == set()
