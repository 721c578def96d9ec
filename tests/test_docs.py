import re
from pathlib import Path

import pytest

import crenel
from scripts.copy_rules import copies

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", read(ROOT / page), re.DOTALL)
    names = {}
    exec("\n".join(blocks), names)
    assert names["state"].outcome is not None


def test_the_rules_in_docs_are_the_players_own():
    pages = copies()
    assert len(pages) == len(crenel.GAMES)
    for path, text in pages.items():
        assert read(path) == text, "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", read(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(path), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert anchor in slugs, f"{target}#{anchor}"


def test_the_manual_lists_the_whole_public_interface():
    manual = read(ROOT / "docs/python.md")
    members = [*dir(crenel.Game), *dir(crenel.State), *dir(crenel.Record), *dir(crenel.Turn)]
    names = [*crenel.__all__, *(name for name in members if not name.startswith("_"))]
    assert [name for name in names if not re.search(rf"[`.]{name}\b", manual)] == []


@pytest.mark.parametrize("game", crenel.GAMES)
def test_the_files_in_which_to_find_a_rule_exist(game):
    section = read(ROOT / "docs/development.md").split(f"(games/{game}.md)")[1].split("\n#")[0]
    files = re.findall(r"`([\w/]+\.(?:py|toml))`", section)
    assert len(files) > 8
    assert [f for f in files if not (ROOT / "src/crenel/games" / game / f).exists()] == []
