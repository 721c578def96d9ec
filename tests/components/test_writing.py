import copy
import random
import tomllib

import pytest

import crenel
from crenel.games import components_toml, engine_class


def reread(game, components):
    text = components_toml(game, components)
    wanted = crenel.load(game, components=components).components
    assert crenel.load(game, components=tomllib.loads(text)).components == wanted
    return text


def own_text(game):
    engine = engine_class(game)
    return engine.components_files[engine.latest_version].read_text(encoding="utf-8")


@pytest.mark.parametrize("game", crenel.GAMES)
def test_unchanged_components_are_the_games_own_file(game):
    assert components_toml(game) == own_text(game)


def test_one_changed_number_changes_one_line():
    components = crenel.load("ludwig").components
    components["rooms"][1]["points"] = 9
    lines = zip(
        own_text("ludwig").split("\n"), reread("ludwig", components).split("\n"), strict=True
    )
    [(before, after)] = [pair for pair in lines if pair[0] != pair[1]]
    assert after == before.replace("points = 2", "points = 9")


def test_comments_stay_with_their_cards():
    components = crenel.load("ascension").components
    cards = components["cards"]
    del cards[3]
    cards.reverse()
    text = reread("ascension", components)
    assert "Granaries in your village" not in text
    assert 'structure of the village.\n[[cards]]\nname = "Wizard"' in text
    assert 'from one rival.\n[[cards]]\nname = "Giant"' in text
    assert text.startswith("# The Castle's Ascension")


def test_a_designers_text_stays_text():
    components = crenel.load("ascension").components
    text = '"""\n[[cards]]\n#^\n# 城 \\ \n#$\n\n\n\n'
    components["cards"][0]["text"] = text
    components["cards"].append(
        {**components["cards"][5], "name": '魔 "x"', "id": "x", "text": text}
    )
    reread("ascension", components)


def test_a_default_that_follows_a_changed_key_is_written_out():
    components = crenel.load("ascension").components
    components["cards"][5]["effect"] = "granary"  # whose usual `needs` is 2
    assert tomllib.loads(reread("ascension", components))["cards"][5]["needs"] == 1


@pytest.mark.parametrize(
    ("game", "rows", "names"),
    [("ludwig", "rooms", ["name"]), ("arkadia", "buildings", ["id", "name"])],
)
def test_rows_may_come_go_and_move(game, rows, names):
    components = crenel.load(game).components
    components[rows][0] = copy.deepcopy(components[rows][1]) | dict.fromkeys(names, "new")
    random.Random(1).shuffle(components[rows])
    text = reread(game, components)
    comments = [line for line in own_text(game).splitlines() if line.startswith("#")]
    assert [line for line in comments if line not in text] == []


def test_a_key_may_be_emptied_and_a_board_redrawn():
    ludwig = crenel.load("ludwig").components
    for favor in ludwig["favors"]:
        favor["never_with"] = None
    assert "never_with =" not in reread("ludwig", ludwig)
    arkadia = crenel.load("arkadia").components
    arkadia["board"][0] = "^" * 16
    arkadia["pools"][2]["cloth"] = 2
    assert f'board = [\n    "{"^" * 16}",\n' in reread("arkadia", arkadia)
