"""Rows with `does`, in TOML and in spreadsheets, and what a mistake is told."""

import tomllib

import pytest

import crenel
from crenel.games import components_table, components_toml, load_expansion, read_components
from tests.games.ascension.decks import card, deck

SHEET = "name,does,when,copies\nTower,,,12\nRoof,,,3\n"


def row_of(**given):
    return crenel.load("ascension", components=deck({"name": "New", **given})).components["cards"][
        -1
    ]


def sheet(text):
    return read_components("ascension", text.encode(), "deck.csv")


def test_a_row_is_filled_in_and_keeps_only_its_own_keys():
    assert row_of(does="hit 1 each rival", copies=2, copies_4p=5) == {
        "name": "New",
        "id": "new",
        "does": "hit 1 each rival",
        "when": "played",
        "copies_2p": 2,
        "copies_3p": 2,
        "copies_4p": 5,
        "needs": 1,
        "text": "",
    }
    assert {"does", "when"}.isdisjoint(row_of(effect="thief", does="", when="played", copies=1))


@pytest.mark.parametrize(
    "does",
    ["Block 2 ;DRAW  1;", "block 2\r\ndraw 1", "ｂｌｏｃｋ　２；draw\u00a01", "block 2;;draw 1 "],
)
def test_messy_steps_read_like_clean_ones(does):
    row = row_of(does=does, when=" Each_Turn", copies=1)
    assert (row["does"], row["when"]) == ("block 2; draw 1", "each turn")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"does": "draw; hti 2"}, "does: step 2: unknown verb 'hti'; did you mean 'hit'?"),
        ({"does": "destroy 2"}, "unknown verb 'destroy'; did you mean 'hit'?"),
        ({"does": "hit2"}, "unknown verb 'hit2'; did you mean 'hit 2'?"),
        ({"does": "hit 1 each rivel"}, "unknown target 'each rivel'; did you mean 'each rival'?"),
        ({"does": "hit 1 everyone"}, "unknown target 'everyone'; did you mean 'each rival'?"),
        ({"does": "draw 2 cards"}, "unknown target 'cards'; did you mean 'me'?"),
        ({"does": "hit 12"}, "a count is a digit from 1 to 9, not '12'; did you mean '9'?"),
        ({"does": "hit 0"}, "not '0'; did you mean '1'?"),
        ({"does": "draw two"}, "not 'two'; did you mean '2'?"),
        ({"does": "hit leader 2"}, "the count goes before the target; did you mean '2 leader'?"),
        ({"does": "block 2, draw 1"}, "'draw' begins another step, so a ';' goes before it"),
        ({"does": "steal 1 me"}, "'steal' cannot have the target 'me'; did you mean 'a rival'?"),
        ({"does": "look 2 leader"}, "'look' shows a whole hand"),
        ({"does": "hit 1 attacker"}, "is 'attacked' or 'destroyed' has an 'attacker'"),
        ({"does": "build; block"}, "step 2: 'block' lays the card in the village"),
        ({"does": "draw;" * 7}, "step 7: a card has at most 6 steps"),
        ({"does": "draw " * 99}, "at most 200 characters"),
        ({"does": 3}, "does: should be a valid string"),
        ({"does": "draw", "when": "atacked"}, "when: unknown trigger 'atacked'; did you mean 'att"),
        ({"does": "build", "needs": 2}, "needs must be 1"),
        ({"does": "draw", "effect": "thief"}, "a card has 'effect' or 'does', not both"),
        ({"does": "draw", "strength": 2}, "'strength' is for an effect"),
        ({"effect": "thief", "when": "attacked"}, "when = 'attacked' needs 'does'"),
        ({"effect": "hit 1 each rival"}, "steps go under 'does'"),
        ({}, "'effect' is missing; give that, or steps under 'does'"),
        ({"does": "draw", "copies": 100}, "copies should be a whole number from 0 to 99, not 100"),
    ],
)
def test_a_mistake_names_its_place_and_the_nearest_valid_word(given, message):
    with pytest.raises(crenel.BadComponents) as refused:
        row_of(**{"copies": 1, **given})
    assert str(refused.value).startswith("components: cards 13 (New)")
    assert message in str(refused.value)


def test_four_columns_make_a_deck_with_nothing_to_note():
    reading = sheet(SHEET + "Catapult,hit 1 each rival,-,2\nMoat,block 2; draw 1,Attacked,3\n")
    assert reading.notes == []
    tower, _, catapult, moat = reading.components["cards"]
    assert (tower["effect"], tower["copies_3p"]) == ("tower", 12)
    assert (catapult["when"], moat["when"], moat["does"]) == (
        "played",
        "attacked",
        "block 2; draw 1",
    )


def test_a_printed_card_given_steps_keeps_its_id_and_drops_its_effect():
    barrel = sheet(SHEET + "Exploding Barrel,hit 3,,2\n").components["cards"][-1]
    assert (barrel["id"], barrel["needs"], "effect" in barrel) == ("barrel", 1, False)


def test_a_mistake_in_a_spreadsheet_names_its_cell():
    with pytest.raises(crenel.BadComponents) as refused:
        sheet(SHEET + "Catapult,hit 1 each rivel,,2\n")
    assert str(refused.value) == (
        "deck.csv: row 4 (Catapult): does (cell B4): step 1: "
        "unknown target 'each rivel'; did you mean 'each rival'?"
    )
    with pytest.raises(crenel.BadComponents, match=r"when \(cell C4\): unknown trigger 'atacked'"):
        sheet(SHEET + "Moat,block 2,atacked,2\n")
    with pytest.raises(
        crenel.BadComponents, match=r"'Thief'\? \(a new one needs steps under 'does"
    ):
        sheet(SHEET + "Theif,,,2\n")


@pytest.mark.parametrize("does", ["hit 1 attacker", "build 1; block 1"])
@pytest.mark.parametrize("heading", ["when", "notes"])
def test_a_step_that_does_not_fit_its_trigger_names_the_cell_that_it_is_in(does, heading):
    with pytest.raises(crenel.BadComponents, match=r"\(Ram\): does \(cell B4\): step"):
        sheet(SHEET.replace("when", heading) + f"Ram,{does},,2\n")


def test_beside_an_effect_prose_under_these_headings_is_only_noted():
    rows = "Name,Effect,Does,When,Qty\nTower,tower,Goes up,Your turn,9\nRoof,roof,,played,2\n"
    reading = sheet(rows)
    assert [row["effect"] for row in reading.components["cards"]] == ["tower", "roof"]
    assert reading.notes[-1].items == ["C2 (Goes up)", "D2 (Your turn)"]
    with pytest.raises(crenel.BadComponents, match="'effect' or 'does', not both"):
        sheet(rows + "Thief,thief,steal 3,,2\n")


def whole_sheet(headings, *cells):
    rows = [
        "name,id,effect,copies_2p,copies_3p,copies_4p,strength,needs,text",
        "Tower,tower,tower,9,9,9,1,1,",
        "Thief,thief,thief,2,2,2,2,1,",
        "Total,,,11,11,11,,,",
    ]
    return "".join(f"{row},{more}\n" for row, more in zip(rows, (headings, *cells), strict=True))


@pytest.mark.parametrize(
    "own",
    [
        ("Does", "Goes up", "Robs", "All of it"),
        ("Does", "Build", "Steal 2", ""),
        ("動作", "build", "盗む", ""),
        ("Does it?", "yes", "no", ""),
        ("When,When", "May,June", "May,June", ""),
        ("Art,Art", ",inked", "", ""),
        ("Illustration", "A tall tower. " * 30, "", ""),
    ],
    ids=lambda own: f"{own[0]}-{own[1][:9]}",
)
def test_a_whole_table_of_effects_keeps_the_columns_of_ones_own_that_the_release_passed_over(own):
    reading = sheet(whole_sheet(*own))
    assert reading.components == sheet(whole_sheet("", "", "", "")).components
    assert {note.code for note in reading.notes} & {"columns_ignored", "cells_ignored"}


@pytest.mark.parametrize("spy", ["Spy,,,2,2,2,,,,look\n", "Spy,,–,2x,2x,2x,,,,look\n"])
def test_one_designed_row_makes_does_the_column_of_steps(spy):
    assert sheet(whole_sheet("Does", "", "", "") + spy).components["cards"][-1]["does"] == "look"
    with pytest.raises(crenel.BadComponents, match="'effect' or 'does', not both"):
        sheet(whole_sheet("Does", "", "steal 3", "") + spy)
    with pytest.raises(crenel.BadComponents, match="'Doe'; did you mean 'does'"):
        sheet(whole_sheet("Doe", "", "", "") + spy)


def test_designed_cards_go_to_toml_and_csv_and_back():
    whole = load_expansion("ascension", "siege")
    thief = next(row for row in whole["cards"] if row["id"] == "thief")
    del thief["effect"], thief["strength"]
    thief |= {"does": "steal 3", "when": "played"}
    assert sheet(components_table("ascension").to_csv(whole)).components == whole
    written = tomllib.loads(components_toml("ascension", whole))
    assert crenel.load("ascension", components=written).components == whole


def test_the_printed_decks_table_has_no_new_columns():
    header = components_table("ascension").to_csv(deck()).splitlines()[0]
    assert header == "\ufeffname,id,effect,copies_2p,copies_3p,copies_4p,strength,needs,text"


def test_a_castle_may_be_built_of_designed_cards_alone():
    rows = [card("Stone", "build 1", copies=9), {"name": "Roof", "effect": "roof", "copies": 2}]
    assert crenel.load("ascension", components=deck() | {"cards": rows}).move_count == 11


def test_an_unknown_expansion_is_refused():
    with pytest.raises(crenel.BadSetup, match="unknown expansion 'seige'; did you mean 'siege'"):
        load_expansion("ascension", "seige")
