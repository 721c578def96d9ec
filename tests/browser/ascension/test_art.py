"""The cards' pictures keep to what a PDF can hold, and every card has its words."""

import json
from importlib.resources import files
from xml.etree import ElementTree

import pytest

import crenel

ASSETS = files("crenel") / "assets"
CARDS = crenel.load("ascension", players=2).components["cards"]
SHAPES = {"svg", "g", "path", "circle", "ellipse"}


@pytest.mark.parametrize("name", [*(card["effect"] for card in CARDS), "back"])
def test_a_picture_is_plain_shapes_at_card_size(name):
    source = (ASSETS / f"art/ascension/{name}.svg").read_text(encoding="utf-8")
    picture = ElementTree.fromstring(source)
    assert picture.attrib == {"viewBox": "0 0 126 176", "width": "63mm", "height": "88mm"}
    assert {shape.tag.rpartition("}")[2] for shape in picture.iter()} <= SHAPES
    assert not [word for word in ("var(", "url(", "style") if word in source]


def test_the_english_names_are_the_components():
    words = json.loads((ASSETS / "messages/en/ascension.json").read_text(encoding="utf-8"))
    for card in CARDS:
        assert words[f"ascension.card.{card['effect']}.name"].replace("\u2019", "'") == card["name"]
