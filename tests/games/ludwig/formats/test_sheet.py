"""The score sheet of a cardboard game, held to the scores of games that the engine played."""

import json
from functools import cache

import pytest
from pydantic import ConfigDict, TypeAdapter

import crenel
from crenel.core.internals import engine_of
from crenel.games.ludwig.formats.types import SheetAnswer
from tests.games.ludwig.kit import tiny_components
from tests.games.ludwig.scenes import WINGS, laid
from tests.playing import finished, truth, with_truth

GAMES = [(players, seed, False) for players in (1, 2, 3, 4) for seed in range(4)]
GAMES += [(players, seed, True) for players in (2, 4) for seed in range(4)]
QUICK = {"track": 50, "money": 0, "bonus_cards": []}
MONEY_AND_DOORS = ["money", "external_doors"]


@cache
def played(players, seed, tiny=False):
    game = crenel.load("ludwig", players=players, components=tiny_components() if tiny else None)
    return finished(game.new(seed), "easy", seed)


def score(components=None, **sheet):
    return engine_of(crenel.load("ludwig", components=components)).questions()["sheet"](sheet)


def by_eye(components, tiles, measure, of):
    """What a player would count on the table. It shares nothing with the rules' own counting."""
    sizes = {size["square_feet"]: size for size in components["sizes"]}
    rooms = {room["name"]: room for room in components["rooms"]}
    seen = []
    for tile in tiles:
        words = {"all", "complete" if tile["complete"] else "incomplete"}
        if room := rooms.get(tile["name"]):
            feet, size = room["size"], sizes[room["size"]]
            words |= {room["type"], str(feet), size["form"], "large" if size["large"] else "small"}
        else:
            feet = components[tile["name"].lower()]["square_feet"]
            words |= {"corridor", tile["name"].lower()}
        seen.append((words, feet, tile["doors"].count("external")))
    every = set().union(*(words for words, _, _ in seen))
    types = {"living", "activity", "sleeping", "outdoor", "utility", "food", "downstairs"}
    return {
        "tiles": sum(of in words for words, _, _ in seen),
        "square_feet": sum(feet for words, feet, _ in seen if of in words),
        "external_doors": sum(doors for words, _, doors in seen if "corridor" not in words),
        "all_sizes": int(every >= set(map(str, sizes))),
        "all_types": int(every >= types),
    }[measure]


def downstairs_points(state, seat):
    rewards = [e for e in state.events(None) if e["kind"] == "reward" and e["seat"] == seat]
    cellars = {r["name"] for r in state.game.components["rooms"] if r["type"] == "downstairs"}
    return sum(event["points"] for event in rewards if event["tile"] in cellars)


def entered(state, ways):
    """The answer once each seat has given what it was asked for, in its own way."""
    view, components = state.view(None), state.game.components
    left = {str(stack["size"]): stack["left"] for stack in view["stacks"]}
    left |= {"hallway": view["hallways"], "stairs": view["stairs"]}
    sheet = {
        "favors": [favor["id"] for favor in view["favors"]],
        "empty_stacks": [name for name, count in left.items() if not count],
        "seats": [],
    }
    for at, (shown, way) in enumerate(zip(view["seats"], ways, strict=False)):
        seat = {"money": shown["money"], "bonus_cards": [card["id"] for card in shown["hand"]]}
        if way != "counted":
            seat["tiles"] = shown["castle"]["tiles"]
        if way == "tiles alone":
            seat["downstairs_points"] = downstairs_points(state, at)
        else:
            seat["track"] = sum(shown["parts"][part] for part in ("start", "rooms", "rewards"))
        sheet["seats"].append(seat)
    for _ in ("the counts", "the tie-break"):
        asked = score(components, **sheet)["seats"]
        for seat, shown, wanted in zip(sheet["seats"], view["seats"], asked, strict=True):
            if "tiles" not in seat:
                tiles = shown["castle"]["tiles"]
                seat["counts"] = {
                    each["key"]: by_eye(components, tiles, each["measure"], each["of"])
                    for each in wanted["counts"]
                }
    return score(components, **sheet)


def check_agrees(state, answer):
    assert [seat["score"] for seat in answer["seats"]] == list(state.outcome.scores)
    assert answer["winners"] == list(state.outcome.winners)
    assert answer["favors"] == state.view(None)["favors"]
    for seat, parts in zip(answer["seats"], state.outcome.parts, strict=True):
        for part in ("favors", "bonus_cards", "money", "empty_stacks"):
            assert seat["parts"][part] == parts.get(part, 0)


@pytest.mark.parametrize(("players", "seed", "tiny"), GAMES)
def test_a_finished_game_scores_as_the_engine_did_however_it_is_entered(players, seed, tiny):
    state = played(players, seed, tiny)
    mixed = ["tiles alone", "counted", "tiles and track", "counted"]
    for ways in (["counted"] * 4, ["tiles alone"] * 4, mixed):
        answer = entered(state, ways)
        check_agrees(state, answer)
        assert answer["warnings"] == []
    checker = TypeAdapter(list[SheetAnswer], config=ConfigDict(strict=True, extra="forbid"))
    checker.validate_json(json.dumps([answer]))


def test_those_games_have_every_part_of_a_score():
    states = [played(*game) for game in GAMES]
    for part in ("favors", "bonus_cards", "money", "empty_stacks"):
        assert any(parts.get(part) for state in states for parts in state.outcome.parts)
    assert any(downstairs_points(s, seat) for s in states for seat in range(s.game.players))


@pytest.mark.parametrize("way", ["counted", "tiles and track"])
@pytest.mark.parametrize("tie_break", ["square_feet", "money", "shared"])
def test_a_tie_is_broken_as_the_engine_breaks_it(way, tie_break):
    state = played(3, 1)
    now = truth(state)
    for at, seat in enumerate(now["seats"]):
        if tie_break != "square_feet":
            seat["castle"] = now["seats"][0]["castle"]
            seat["money"] = 20_000 + 1000 * (at == 1 and tie_break == "money")
    for seat, points in zip(now["seats"], with_truth(state, now).outcome.scores, strict=True):
        seat["room_points"] += 200 - points
    tied = with_truth(state, now)
    answer = entered(tied, [way] * 3)
    check_agrees(tied, answer)
    assert (list(tied.outcome.scores), answer["tie_break"]) == ([200] * 3, tie_break)


def test_each_thing_is_counted_once_and_nobody_wins_until_all_is_in():
    seat = {"bonus_cards": ["living", "size_100", "money"]}
    answer = score(favors=["living_tiles", "money"], empty_stacks=["100"], seats=[seat, {}])
    assert [(each["key"], each["needed_by"]) for each in answer["seats"][0]["counts"]] == [
        ("tiles:living", ["favor", "bonus_card"]),
        ("tiles:100", ["bonus_card", "empty_stack"]),
    ]
    assert answer["seats"][0]["missing"] == ["track", "tiles:living", "tiles:100", "money"]
    assert answer["winners"] == []
    assert score(favors=["money"], seats=[QUICK, QUICK | {"track": 9}])["winners"] == []


def test_only_those_tied_for_the_win_are_asked_for_their_area():
    seats = [QUICK | {"track": track, "counts": {"external_doors": 0}} for track in (50, 50, 49)]
    seats[2]["counts"]["tiles:round"] = seats[1]["counts"]["tiles:round"] = 0
    sheet = {"favors": [*MONEY_AND_DOORS, "round"], "seats": seats}
    assert [seat["missing"] for seat in score(**sheet)["seats"]] == [["tiles:round"], [], []]
    seats[0]["counts"]["tiles:round"] = 0
    answer = score(**sheet)
    assert [seat["missing"] for seat in answer["seats"]] == [["square_feet:all"]] * 2 + [[]]
    assert ([seat["place"] for seat in answer["seats"]], answer["winners"]) == ([1, 1, 3], [])


def test_a_track_score_outranks_the_tiles_which_start_from_the_seat():
    tiles = [laid("Foyer", 0, 0), laid("Sauna", -4, -2)]
    seats = [{"tiles": tiles, "track": 9}, {"tiles": tiles}, {"tiles": tiles, "start": 0}]
    seats.append({"tiles": tiles, "laid_out": False, "track": 7})
    answer = score(seats=seats)["seats"]
    assert [seat["parts"]["track"] for seat in answer] == [9, 4, 3, 7]
    assert [seat["layout"] and seat["layout"]["track"] for seat in answer] == [3, 4, 3, None]


def test_an_illegal_castle_is_missing_its_tiles():
    (seat,) = score(seats=[QUICK | {"tiles": [*WINGS, laid("Sauna", 50, 50)]}])["seats"]
    assert (seat["layout"]["illegal"], seat["missing"]) == ("no_door", ["tiles"])


def test_what_one_box_cannot_hold_is_a_warning():
    seat = {"tiles": [laid("Foyer", 0, 0), laid("Sauna", -4, -2)], "bonus_cards": ["food"]}
    seats = [seat, seat | {"money": 23}, seat]
    answer = score(players=2, favors=["complete", "incomplete", "money"], seats=seats)
    assert [tuple(warning.values()) for warning in answer["warnings"]] == [
        ("favor_count", [], []),
        ("favor_pair", [], ["complete", "incomplete"]),
        ("odd_money", [1], []),
        ("card_twice", [0, 1], ["food"]),
        ("room_twice", [0, 1], ["Sauna"]),
    ]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"seats": [{}] * 5}, "seats"),
        ({"players": 2}, "2 players need as many seats"),
        ({"favors": ["mony"]}, "favors: .*'mony'.*'money'"),
        ({"empty_stacks": ["100", "100"]}, "'100' is there twice"),
        ({"seats": [{"trak": 1}]}, "'trak'.*'track'"),
        ({"seats": [{"money": -1}]}, "money"),
        ({"seats": [{"counts": {"tiles:fod": 1}}]}, "seats 1: counts: .*'tiles:food'"),
        ({"seats": [{"counts": {"all_types": 8}}]}, "all_types must be 0 or 1"),
        (
            {"players": 1, "seats": [{}, {"tiles": WINGS[1:], "laid_out": False}]},
            "seats 2: tiles 1",
        ),
    ],
)
def test_bad_input_is_named(sheet, cause):
    with pytest.raises(crenel.CrenelError, match=cause):
        score(**{"seats": [{}], **sheet})
