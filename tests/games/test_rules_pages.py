"""The rules page tells the truth about the set-up that it is made for."""

import html
import re

import pytest

import crenel
from crenel.games import engine_class
from crenel.games.rules_pages import rules_html, rules_markdown
from tests.conformance.cases import kit_of

HOSTILE = "<b>A</b> | *b* [R] `c` [d](e) &amp; {{ 7*7 }}"


def words(game, language="en"):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", rules_html(game, language))).split())


def row_of(rows, name):
    return next(row for row in rows if row["name"] == name)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", crenel.GAMES)
def test_every_set_up_has_a_whole_page(game, language):
    rules = engine_class(game)
    for version in range(1, rules.latest_version + 1):
        for players in rules.player_counts:
            for components in (None, kit_of(game).tiny_components()):
                loaded = crenel.load(game, players, components=components, rules_version=version)
                text = rules_markdown(loaded, language)
                assert not re.search(r"[{}]|None", text)
                assert not re.search(r"[^\n]\n#|[^|\n]\n\||\|\n[^|\n]", text), "blocks run together"
                assert not re.search(r"[|*]", words(loaded, language))


def test_ascension_has_a_variants_numbers_and_cards_and_no_step_that_it_leaves_out():
    components = crenel.load("ascension").components
    cards = components["cards"]
    row_of(cards, "Roof").update(needs=6, strength=3)
    cards.remove(row_of(cards, "Thief"))
    cards.append({**row_of(cards, "Exploding Barrel"), "name": "Catapult", "id": "catapult"})
    cards[-1].update(strength=3, needs=1, copies_3p=7)
    game = crenel.load("ascension", 3, components=components, hand_limit=0, starting_hand=5)
    page = words(game)
    for told in (
        "a height of 6,",
        "a hand of 5.",
        "3 more for a Roof",
        "Catapult 7 3 hits, on one",
    ):
        assert told in page
    for untrue in ("height of 4", "Discard until", "You take 2 cards", "then aim the second"):
        assert untrue not in page
    assert "高さ6まで積み" in words(game, "ja")
    assert "Catapult 7 打撃3回" in words(game, "ja")


def test_ludwig_has_a_variants_numbers_rooms_and_cards():
    components = crenel.load("ludwig").components
    components["money"] |= {"bank": 1000, "start": 21000}
    components["rooms"].append({**row_of(components["rooms"], "Kitchen"), "name": "Bakery"})
    components["bonus_cards"][0]["points"] = 7
    page = words(crenel.load("ludwig", 3, components=components, round_limit=30))
    for told in ("Take 1,000 Marks", "21,000 Marks", "after 17 rounds", "limit of 30 rounds"):
        assert told in page
    assert "Bakery Food 300 1 +3 for each Food room joined" in page
    assert "rooms of 100 sq ft 1 7" in page
    assert "Playing alone" not in page


def test_arkadia_has_a_variants_numbers_and_buildings():
    components = crenel.load("arkadia").components
    components["workers"]["start"] = 5
    components["seals"]["per_worker"] = 3
    farm = row_of(components["buildings"], "Farm")
    components["buildings"].append({**farm, "id": "wall", "name": "Wall", "outline": ["#####"]})
    page = words(crenel.load("arkadia", components=components, rules="rulebook", lot="anywhere"))
    for told in ("plays by the rulebook", "5 of your workers", "gets 3 for each", "48 building"):
        assert told in page
    assert "Wall ■■■■■ 2 / 2 / 2 / 2" in page
    assert "picked by chance" in page


def test_a_table_of_the_first_rules_version_is_told_those_rules():
    assert "stalemate" in words(crenel.load("ludwig"))
    assert "stalemate" not in words(crenel.load("ludwig", rules_version=1))
    assert "waits" in words(crenel.load("arkadia"))
    assert "waits" not in words(crenel.load("arkadia", rules_version=1))
    assert "Watchtower 6 " in words(crenel.load("ascension", rules_version=1))


@pytest.mark.parametrize(
    ("game", "key"), [("ascension", "cards"), ("ludwig", "rooms"), ("arkadia", "buildings")]
)
def test_a_designers_text_stays_text(game, key):
    components = crenel.load(game).components
    for name in (HOSTILE[:22], HOSTILE[23:]):
        components[key][0]["name"] = name
        loaded = crenel.load(game, components=components)
        assert f"<td>{html.escape(name)}</td>" in rules_html(loaded, "en")
