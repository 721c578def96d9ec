"""crenel components"""

import sys
from pathlib import Path
from typing import Annotated, Literal, get_args

import typer

from crenel.cli.outputs import write_files
from crenel.cli.setup import Components, Encoding, GameId, Options, read_options, reading_of, tell
from crenel.components.notes import Notes
from crenel.core.errors import CrenelError
from crenel.core.options import checked_options
from crenel.games import (
    Reading,
    components_table,
    components_toml,
    engine_class,
    load,
    load_exactly,
    load_expansion,
)
from crenel.util.json_data import JsonObject

Form = Literal["toml", "csv", "zip"]


def components(
    game: GameId,
    form: Annotated[
        Form | None,
        typer.Option(
            "--format",
            case_sensitive=False,
            help="Everything (the default), the cards or tiles, or an archive with the pictures.",
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Its suffix can stand for --format.")
    ] = None,
    components: Components = None,
    encoding: Encoding = None,
    option: Options = None,
    rules_version: Annotated[
        int | None, typer.Option(metavar="N", help="Take the defaults of these earlier rules.")
    ] = None,
    expansion: Annotated[
        str | None, typer.Option(metavar="NAME", help="Add the cards of one of our expansions.")
    ] = None,
) -> None:
    """Write a game's components, to change and load with --components; or convert a file."""
    from crenel.components.bundling import picture_paths

    chosen_form = _form_for(out, form)
    options = read_options(option) | ({"rules_version": rules_version} if rules_version else {})
    if expansion is not None:
        if components or rules_version:
            raise CrenelError("--expansion goes with neither --components nor --rules-version")
        reading = Reading(load_expansion(game, expansion), None, [], [])
    elif components:
        reading = reading_of(game, components, encoding, rules_version)
    else:
        reading = Reading(load(game, rules_version=rules_version).components, None, [], [])
    if chosen_form == "zip" and out:
        content = _archive(game, reading, reading.options | options, components, out.stem)
    else:
        if option or reading.options:
            print("crenel: only an archive (--format zip) keeps the options", file=sys.stderr)
        write = _table if chosen_form == "csv" else components_toml
        text = write(game, reading.components)
        if out is None:
            sys.stdout.write(text)
            return
        content = text.encode()
    pictures = picture_paths(components, reading.components).values() if components else ()
    write_files({out: content}, components, pictures)


def _form_for(out: Path | None, form: Form | None) -> str:
    suffix = out.suffix.lower().removeprefix(".") if out else ""
    if form == "zip" and out is None:
        raise CrenelError("--format zip needs --out FILE.zip")
    if suffix and suffix not in ((form,) if form else get_args(Form)):
        raise CrenelError(f"--out should end in .{form or 'toml, .csv or .zip'}, not .{suffix}")
    return form or suffix or "toml"


def _table(game: str, whole: JsonObject) -> str:
    table = components_table(game)
    if lost := table.left_out(whole):
        print(f"crenel: a table leaves out the changes to {', '.join(lost)}", file=sys.stderr)
    return table.to_csv(whole)


def _archive(
    game: str, reading: Reading, options: dict[str, int | str], file: Path | None, name: str
) -> bytes:
    from crenel.components.art import art_names
    from crenel.components.bundling import archived, pictures_with

    engine, notes = engine_class(game), Notes()
    version = {key: options.pop(key) for key in options.keys() & {"rules_version"}}
    rules = load_exactly(game, 2, version, None).rules_version
    options = checked_options(engine.offered_options, options, rules) | version
    pictures = pictures_with(file, reading.components) if file else {}
    notes.add("pictures_missing", (n for n in art_names(reading.components) if n not in pictures))
    tell(notes.listed(), file)
    return archived(engine, reading.name or name, options, reading.components, pictures)
