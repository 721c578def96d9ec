"""crenel print"""

from pathlib import Path
from typing import Annotated

import typer

from crenel.cli.setup import Components, Encoding, Options, chosen_game
from crenel.core.errors import CrenelError
from crenel.core.print_order import Language, Order, Paper
from crenel.games import engine_class
from crenel.lab.errors import extra


def print_deck(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game of cards: ascension.")],
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="Where the PDF goes.")],
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Whose deck; by default the largest.")
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False)] = "a4",
    language: Annotated[Language, typer.Option(case_sensitive=False)] = "en",
    backs: Annotated[
        bool, typer.Option("--backs", help="Add backs, to print on both sides.")
    ] = False,
    ink_saving: Annotated[
        bool, typer.Option("--ink-saving", help="Line drawings on white.")
    ] = False,
    rules: Annotated[bool, typer.Option(help="End with the rules.")] = True,
    option: Options = None,
    components: Components = None,
    encoding: Encoding = None,
) -> None:
    """Make a PDF of the cards to cut out, and the rules."""
    most = engine_class(game).player_counts[-1]
    chosen = chosen_game(game, most if players is None else players, option, components, encoding)
    if components and out.resolve() == components.resolve():
        raise CrenelError(f"--out would replace the components in {out}")
    with extra("lab"):
        from crenel.lab.printing.deck import printables
    pdf = printables(chosen, Order(paper, language, backs, ink_saving, rules))
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_bytes(pdf)
    except OSError as error:
        raise CrenelError(f"{out}: {error.strerror or error}") from None
    sides = ", on both sides, flipping on the long edge" if backs else ""
    print(f"{out} holds the deck for {chosen.players} players. Print it at 100%{sides}.")
