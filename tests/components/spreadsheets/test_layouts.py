"""Tables as designers lay them out. What is not read is said."""

import pytest

import crenel
from crenel.games import components_toml, load_components
from tests.components.designing import HEAD, column, notes_of, reading

DECK = HEAD + "Tower,tower,8,8,8,1\nRoof,roof,3,3,3,2\n"


@pytest.mark.parametrize("heading", ["Qty", "Quantity", "Count", "COPIES", "枚数"])
def test_one_count_is_for_every_number_of_players(heading):
    read = reading(f"Name,{heading}\nTower,12\nRoof,3")
    assert [column(read, f"copies_{n}p") for n in (2, 3, 4)] == [[12, 3]] * 3
    assert notes_of(read) == {"columns_assumed": [f"{heading} → copies_2p, copies_3p, copies_4p"]}


def test_one_count_gives_way_to_a_count_of_its_own():
    read = reading("Card,Qty,4 players\nTower,12,20")
    assert [column(read, f"copies_{n}p") for n in (2, 3, 4)] == [[12], [12], [20]]


def test_one_count_of_a_building_is_shared_among_the_families():
    [farm] = reading("Name,Qty\nFarm,12", "arkadia").components["buildings"]
    assert list(farm["cards"].values()) == [3, 3, 3, 3]
    with pytest.raises(crenel.BadComponents, match=r"row 2 .*6 cannot be shared equally"):
        reading("Name,Qty\nFarm,6", "arkadia")


def test_a_heading_may_stand_over_several():
    read = reading("Name,Copies,,,Strength (1-9)\n,2P,3P,4P,\nRoof,1,2,3,5")
    assert list(read.components["cards"][0].values())[3:7] == [1, 2, 3, 5]
    assert set(notes_of(read)) == {"columns_assumed"}


@pytest.mark.parametrize("count", ["2x", "2 X", "x2", "×2", "2×", "2 copies", "２枚", "+2"])
def test_a_count_may_have_its_unit(count):
    assert column(reading(f"name,copies_2p\nTower,{count}"), "copies_2p") == [2]


def test_a_dash_is_none():
    [card] = reading("name,copies_2p,strength,text\nThief,—,-,-").components["cards"]
    assert (card["copies_2p"], card["strength"], card["text"]) == (0, 2, "-")


@pytest.mark.parametrize("count", ["2x3", "2-3", "two", "2?", "50%", "1/2", "x", "n/a"])
def test_what_is_not_one_number_is_refused(count):
    with pytest.raises(crenel.BadComponents, match=r"row 2 .*should be a whole number"):
        reading(f"name,copies_2p\nTower,{count}")


@pytest.mark.parametrize(
    ("row", "label"),
    [
        ("Total cards,,11,11,11", "Total cards"),
        (",TOTAL:,11,11,11,", "TOTAL:"),
        ("Deck total,,99,99,99", "Deck total"),
        ("Subtotal,,11,11,11", "Subtotal"),
        ("合計,,11,11,11", "合計"),
        ("Razem,,11,11,11", "Razem"),
        (",,11,11,11", "11"),
        ("ATTACKS", "ATTACKS"),
        (",,(cards),(cards),(cards),(hits)", "(cards)"),
        ("# to do, some day, maybe", "# to do"),
    ],
)
def test_a_row_that_is_no_card_is_named(row, label):
    read = reading(f"{DECK}{row}\nThief,thief,1,1,1,1")
    assert read.names == ["Tower", "Roof", "Thief"]
    assert notes_of(read) == {"rows_ignored": [f"4 ({label})"]}


@pytest.mark.parametrize("name", ["Total War", "Total", "#1 Fan", "Name"])
def test_a_card_may_have_any_name(name):
    assert reading(f"{DECK}{name},thief,11,11,11,3").names[-1] == name


def test_a_designers_own_columns_and_margins_are_named():
    read = reading(",Name,Artist,copies_2p,Notes,Cost,\n1,Tower,Ann,9,,,fewer?\n2,Roof,Bo,2,ok,,")
    assert column(read, "copies_2p") == [9, 2]
    assert notes_of(read) == {
        "columns_ignored": ["Artist", "Notes"],
        "cells_ignored": ["A2 (1)", "G2 (fewer?)", "A3 (2)"],
    }


def test_tables_under_each_other_keep_their_own_columns():
    read = reading("name,copies_2p,strength\nTower,9,2\n\nstrength,name,copies_2p\n3,Thief,4")
    assert (column(read, "copies_2p"), column(read, "strength")) == ([9, 4], [2, 3])


def test_a_legend_above_the_table_is_passed_over():
    read = reading(f"effect,text\ntower,Builds\n\n{DECK}")
    assert read.names == ["Tower", "Roof"]
    assert notes_of(read) == {"rows_ignored": ["1 (effect)", "2 (tower)"]}


@pytest.mark.parametrize("gap", ["\t", "\v"])
def test_pasted_wording_is_plain_text(gap):
    read = reading(f'name,text\nTower,"Up{gap}one sto\xadrey"')
    assert column(read, "text") == ["Up one storey" if gap == "\t" else "Up\none storey"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,Tower,Roof\neffect,tower,roof\nneeds,1,4", "the headings run down a column"),
        ("Card,Title,Qty\n1,Tower,3", "'name' is there twice, as 'Card' and 'Title'"),
        (DECK + ",,5,5,5", "row 4: the name is empty"),
        (DECK + "Thief", r"row 4 \(Thief\): effect is empty"),
    ],
)
def test_a_layout_that_is_not_understood_is_explained(content, cause):
    with pytest.raises(crenel.BadComponents, match=cause):
        reading(content)


def test_a_note_is_short_and_safe_for_a_terminal():
    [note] = reading(DECK + "".join(f"\x1b[2J{n}{'x' * 200}\n" for n in range(100))).notes
    assert (len(note.items), note.items[-1]) == (41, "… (+60)")
    assert note.message.isprintable()
    assert len(note.message) < 5000


def test_a_table_is_laid_over_a_variant():
    base = load_components("arkadia")
    base = base | {"banners": 2, "buildings": [dict(each) for each in base["buildings"][:3]]}
    base["buildings"][1] |= {"name": "Barn", "outline": ["####"]}
    read = reading("name,cards_cloth\nBarn,5\nMill,1\nResidence,1", "arkadia", base=base)
    barn, mill, _ = read.components["buildings"]
    assert (read.components["banners"], barn["outline"], barn["id"]) == (2, ["####"], "farm")
    assert mill["outline"] == ["###", ".#."]
    assert notes_of(read) == {"left_out": ["Tavern"]}


def test_a_table_takes_the_rest_from_its_rules_version(tmp_path):
    file = tmp_path / "deck.csv"
    file.write_text("name,strength\nTower,1\nRoof,2\nWatchtower,1", encoding="utf-8")
    cards = crenel.load("ascension", components=file, rules_version=1).components["cards"]
    assert cards[2]["copies_2p"] == 6


@pytest.mark.parametrize(
    ("line", "cause"), [("format =\xa01", "no-break space"), ("game = “ludwig”", "quotation mark")]
)
def test_toml_names_a_character_that_only_looks_right(line, cause):
    with pytest.raises(crenel.BadComponents, match=f"line 2.*{cause} there"):
        reading(f"# Pasted\n{line}", name="deck.toml")


def test_toml_may_shout_its_game_and_hold_a_tab():
    text = components_toml("ascension").replace('"ascension"', '" ASCENSION"')
    read = reading(text + 'text = "a\\tb"\n', name="deck.toml")
    assert (read.components["game"], column(read, "text")[-1]) == ("ascension", "a b")
