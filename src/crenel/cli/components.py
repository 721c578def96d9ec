"""crenel components"""

import sys
from typing import Annotated, Literal

import typer

from crenel.cli.setup import Components, GameId
from crenel.games import components_table, components_toml, load_components


def components(
    game: GameId,
    form: Annotated[
        Literal["toml", "csv"],
        typer.Option("--format", case_sensitive=False, help="Everything, or the cards or tiles."),
    ] = "toml",
    components: Components = None,
) -> None:
    """Write a game's components, to change and load with --components; or convert a file."""
    chosen = load_components(game, components)
    if form == "toml":
        sys.stdout.write(components_toml(game, chosen))
        return
    table = components_table(game)
    sys.stdout.write(table.to_csv(chosen))
    if lost := table.left_out(chosen):
        print(f"crenel: a table leaves out the changes to {', '.join(lost)}", file=sys.stderr)
