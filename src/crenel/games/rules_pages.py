"""A game's rules page, with the numbers, cards and rules version of one set-up.

The pages under assets/rules/ are Jinja templates of Markdown. The table, the printer and the docs
all get their text here.
"""

import re
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt

from crenel.core.game import Game
from crenel.core.internals import engine_of
from crenel.games import engine_class, load
from crenel.util.assets import ASSETS, messages

# Of ours alone: in a designer's text, `_literal` puts a word joiner after each bracket.
MARK = re.compile(r"\[([RPX])\]")


def rules_markdown(game: Game, language: str, *, general: bool = False) -> str:
    """The `general` page is for every player count and choice of options, not just this game's."""
    words = _Words(game.id, language)
    usual = load(game.id, game.players, rules_version=game.rules_version).components
    return (
        _templates()
        .get_template(f"{language}/{game.id}.md")
        .render(
            general=general,
            counts=list(engine_class(game.id).player_counts) if general else [game.players],
            version=game.rules_version,
            options=game.options,
            parts=game.components,
            usual=usual,
            variant=game.components != usual,
            rules=engine_of(game),
            word=words.word,
            name=words.name,
        )
    )


def rules_html(game: Game, language: str, *, general: bool = False) -> str:
    html = markdown().render(rules_markdown(game, language, general=general))
    html = MARK.sub(r'<abbr data-mark="\1">\1</abbr>', html).replace("[\u2060", "[")
    # What may scroll sideways must be within the keyboard's reach.
    html = html.replace("<table>", '<div class="wide" tabindex="0"><table>')
    return str(html.replace("</table>", "</table></div>"))


def markdown() -> MarkdownIt:
    return MarkdownIt(options_update={"html": False}).enable("table")


class _Words:
    def __init__(self, game: str, language: str) -> None:
        self._game = game
        self._own = messages(language, "lobby") | messages(language, game)
        self._english = messages("en", game)

    def word(self, key: str, **values: object) -> str:
        """One of the game's messages that has no plurals or choices."""
        return self._own[f"{self._game}.{key}"].format(**values)

    def name(self, key: str, given: str) -> str:
        """A stock name is translated. Any other is the designer's, and stays as it is."""
        stock = self._english.get(f"{self._game}.{key}") == given.replace("'", "’")
        return self.word(key) if stock else _literal(given)


def _literal(text: str) -> str:
    """Markdown that shows just this text, on one line."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))
    return escaped.replace("[", "[\u2060")


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(ASSETS / "rules"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: f"{value:,}" if type(value) is int else value,
    )
    templates.filters["literal"] = _literal
    return templates
