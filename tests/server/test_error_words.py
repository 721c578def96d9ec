"""The page has players' words, in both languages, for every way that the server can refuse."""

import re
from dataclasses import fields

import pytest

from crenel.server.settings import Limits
from crenel.server.startup.app import HTTP_ERRORS
from tests.test_messages import ROOT, messages

SERVER = "".join(p.read_text("utf-8") for p in (ROOT / "src/crenel/server").rglob("*.py"))
GAMES = "".join(p.read_text("utf-8") for p in (ROOT / "src/crenel/games").rglob("*.py"))
CLASH = {"rules": "rulebook", "ending": "all_pieces"}
in_both_languages = pytest.mark.parametrize("language", ["en", "ja"])


@in_both_languages
def test_every_error_has_words(language):
    manual = (ROOT / "docs/http.md").read_text("utf-8")
    rows = re.findall(r"^\| [45]\d\d[\d, ]* \| (.*?) \|", manual, re.MULTILINE)
    errors = {
        *re.findall(r"`(\w+)`", "".join(rows)),
        *re.findall(r'Refused\(\s*\w+,\s*"(\w+)"', SERVER),
        *re.findall(r'code="(\w+)"', SERVER),
        *re.findall(r'BadSetup\((?:\s*f?".*")+,\s*"(\w+)"', GAMES),
        *HTTP_ERRORS.values(),
    }
    assert {"stale", "limit", "internal", "empty_message", "deck_too_small"} <= errors
    assert {f"error.{error}" for error in errors} - messages(language).keys() == set()


@in_both_languages
def test_every_limit_that_a_refusal_can_name_has_words(language):
    named = {each.name for each in fields(Limits) if f'"{each.name}"' in SERVER}
    assert {"chat_length", "tables_per_hour", "work_seconds"} <= named
    assert {f"error.limit.{name}" for name in named} - messages(language).keys() == set()


@in_both_languages
def test_only_a_designers_file_is_explained_in_the_servers_own_words(language):
    errors = {key: text for key, text in messages(language).items() if key.startswith("error.")}
    assert [key for key, text in errors.items() if "{message}" in text] == ["error.bad_components"]


def test_a_refusal_gives_what_its_words_need(plain_site):
    long = plain_site.create("me", "open").ask("/chat", {"text": "x" * 501}).json()
    assert (long["error"], long["limit"], long["value"]) == ("limit", "chat_length", 500)
    asked = {"game": "arkadia", "seats": ["me"] * 2, "options": CLASH}
    clash = plain_site.ask("/tables", asked).json()
    assert (clash["error"], clash["code"]) == ("bad_setup", "ending_needs_returning")
