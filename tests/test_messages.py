"""The client's words: nothing is missing in either language."""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest

import crenel
from crenel.bots.levels.registry import LEVELS
from crenel.core.options import Choice
from crenel.core.refusal import Refusal
from crenel.games import engine_class
from crenel.games.rules_pages import rules_markdown

ROOT = Path(__file__).parents[1]
ASSETS = ROOT / "src/crenel/assets"


def messages(language):
    files = sorted((ASSETS / "messages" / language).glob("*.json"))
    return {k: v for file in files for k, v in json.loads(file.read_bytes()).items()}


def test_english_and_japanese_have_the_same_keys():
    assert messages("en").keys() == messages("ja").keys()
    assert all(messages("en").values())
    assert all(messages("ja").values())


def test_every_key_that_the_client_spells_out_exists():
    sources = [p for p in (ROOT / "web/src").rglob("*") if p.suffix in (".ts", ".svelte")]
    text = "".join(p.read_text(encoding="utf-8") for p in sources if ".test." not in p.name)
    used = set(re.findall(r"\bt\(\s*'([^']+)'", text))
    assert len(used) > 100
    assert used - messages("en").keys() == set()


@pytest.mark.parametrize("game", crenel.GAMES)
def test_all_that_a_game_can_say_has_words(game):
    rules = engine_class(game)
    refusals = vars(import_module(f"crenel.games.{game}.rules.refusals")).values()
    needed = {f"refusal.{each.code}" for each in refusals if isinstance(each, Refusal)}
    needed |= {f"preset.{name}" for name in rules.presets}
    for option in rules.offered_options:
        values = [f".{each}" for each in option.choices] if isinstance(option, Choice) else [""]
        needed |= {f"option.{option.name}{value}.help" for value in values}
    for file in (ROOT / "tests/games" / game / "records").glob("*.json"):
        if outcome := crenel.Record.from_json(file.read_bytes()).replay().outcome:
            needed |= {f"ending.{outcome.reason}", *(f"part.{part}" for part in outcome.parts[0])}
    assert {f"{game}.{key}" for key in needed} - messages("en").keys() == set()


def test_every_bot_has_a_name():
    assert {f"bot.{name}" for name in LEVELS} <= messages("en").keys()


@pytest.mark.parametrize("game", crenel.GAMES)
def test_both_rules_pages_have_the_same_sections_and_marks(game):
    def outline(language):
        text = rules_markdown(crenel.load(game), language, general=True)
        return re.findall(r"^#+", text, re.MULTILINE), set(re.findall(r"\[[RPX]\]", text))

    assert outline("en") == outline("ja")
    assert "[R]" in outline("en")[1]
