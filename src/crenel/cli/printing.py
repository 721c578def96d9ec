"""crenel print"""

import sys
from collections.abc import Container
from pathlib import Path
from typing import Annotated

import typer

from crenel.cli.outputs import write_files
from crenel.cli.setup import Components, Encoding, Options, chosen_game, tell
from crenel.core.errors import CrenelError
from crenel.core.print_order import CardSize, Format, Language, Order, Paper
from crenel.games import engine_class
from crenel.lab.errors import extra
from crenel.util.text import joined
from crenel.util.zipping import zipped

# A name that ends in one of these promises that kind of file.
KINDS = ".pdf .zip .png .jpg .jpeg .webp .gif .bmp .tif .tiff .svg .json .csv .html .txt .docx"
NEXT_STEPS = {
    "cards": "Give a shop the PNGs, in the numbers that counts.csv lists.",
    "tts": "Copy its .json, and the .png of that name, to Tabletop Simulator's Saved Objects.",
}


def print_deck(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game of cards: ascension.")],
    out: Annotated[
        Path, typer.Option(metavar="PATH", help="The PDF; or for cards and tts, a folder or a zip.")
    ],
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Whose deck; by default the largest.")
    ] = None,
    form: Annotated[
        Format,
        typer.Option(
            "--format",
            case_sensitive=False,
            help="For a home printer, a print shop or Tabletop Simulator.",
        ),
    ] = "pdf",
    size: Annotated[
        CardSize, typer.Option(case_sensitive=False, help="For cards: pixels, with the bleed.")
    ] = "822x1122",
    location: Annotated[
        str | None,
        typer.Option(metavar="URL", help="For tts: where the sheets will be, if not in --out."),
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
    """Make the cards: a PDF with the rules, a print shop's PNGs, or a Tabletop Simulator deck."""
    from crenel.components.bundling import picture_paths, pictures_with

    _check_kind(out, form)
    is_folder = form != "pdf" and out.suffix.lower() != ".zip"
    if form == "tts" and location is None and not is_folder:
        raise CrenelError("a zip for Tabletop Simulator needs --location: where its sheets will be")
    most = engine_class(game).player_counts[-1]
    chosen = chosen_game(game, most if players is None else players, option, components, encoding)
    with extra("lab"):
        from crenel.lab.printing.formats import PDF, printed
    pictures = pictures_with(components, chosen.components) if components else {}
    location = location or str(out.resolve())
    order = Order(paper, language, backs, ink_saving, rules, form, size, location)
    files, notes = printed(chosen, order, pictures)
    if is_folder:
        made = {out / name: content for name, content in files.items()}
    else:
        made = {out: files[PDF] if form == "pdf" else zipped(files)}
    sources = picture_paths(components, chosen.components).values() if components else ()
    write_files(made, components, sources)
    tell(notes, components)
    if is_folder and form == "cards":
        _warn_of_strays(out, files)
    sides = ", on both sides, flipping on the long edge" if backs else ""
    step = NEXT_STEPS.get(form, f"Print it at 100%{sides}.")
    print(f"{out} holds the deck for {chosen.players} players. {step}")


def _check_kind(out: Path, form: Format) -> None:
    suffix = out.suffix.lower()
    if suffix not in KINDS.split() or suffix == (".pdf" if form == "pdf" else ".zip"):
        return
    if form == "pdf":
        raise CrenelError(
            f"{out} would hold a PDF; name it {out.stem}.pdf, "
            "or for PNGs give --format cards --out FOLDER"
        )
    raise CrenelError(f"--format {form} makes several files, so --out is a folder or a .zip")


def _warn_of_strays(folder: Path, made: Container[str]) -> None:
    """A card that has been cut since the last print would otherwise go to the shop."""
    if strays := sorted(each.name for each in folder.glob("face-*.png") if each.name not in made):
        print(f"crenel: {folder} also holds {joined(strays)}, not of this deck", file=sys.stderr)
