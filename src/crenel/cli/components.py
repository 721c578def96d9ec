"""crenel components"""

import sys
from typing import Annotated, Literal

import typer

from crenel.cli.setup import Components, Encoding, GameId, components_in
from crenel.games import components_table, components_toml, load, load_expansion


def components(
    game: GameId,
    form: Annotated[
        Literal["toml", "csv"],
        typer.Option("--format", case_sensitive=False, help="Everything, or the cards or tiles."),
    ] = "toml",
    components: Components = None,
    encoding: Encoding = None,
    rules_version: Annotated[
        int | None, typer.Option(metavar="N", help="Take the defaults of these earlier rules.")
    ] = None,
    expansion: Annotated[
        str | None, typer.Option(metavar="NAME", help="Add the cards of one of our expansions.")
    ] = None,
) -> None:
    """Write a game's components, to change and load with --components; or convert a file."""
    chosen = components_in(game, components, encoding, rules_version)
    if expansion is not None:
        if chosen or rules_version:
            raise typer.BadParameter(
                "--expansion goes with neither --components nor --rules-version"
            )
        chosen = load_expansion(game, expansion)
    chosen = chosen or load(game, rules_version=rules_version).components
    if form == "toml":
        sys.stdout.write(components_toml(game, chosen))
        return
    table = components_table(game)
    sys.stdout.write(table.to_csv(chosen))
    if lost := table.left_out(chosen):
        print(f"crenel: a table leaves out the changes to {', '.join(lost)}", file=sys.stderr)
