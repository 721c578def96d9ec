"""The `crenel` command. Each module here is one subcommand."""

import io
import sys
from typing import Annotated

import typer

from crenel.cli import (
    backup,
    components,
    lab,
    match,
    play,
    players,
    playtests,
    printing,
    replay,
    score,
    selfplay,
    serve,
    tables,
)
from crenel.core.errors import CrenelError
from crenel.util.release import release

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(play.play)
app.command()(replay.replay)
app.command()(match.match)
app.command()(selfplay.selfplay)
app.command()(score.score)
app.command()(components.components)
app.command("print")(printing.print_deck)
app.command()(playtests.playtests)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(lab.app, name="lab")
app.add_typer(tables.app, name="tables")
app.add_typer(players.app, name="players")


@app.callback(invoke_without_command=True)
def _crenel(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play, study and design three castle-building tabletop games."""
    if show_version:
        typer.echo(f"crenel {release()}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def main() -> None:
    """Runs a command. A user's mistake gets one line, exit status 2 and no traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = app(prog_name="crenel", standalone_mode=False)
    except (CrenelError, typer.TyperException) as error:
        message = error.format_message() if isinstance(error, typer.TyperException) else str(error)
        print("crenel: " + " ".join(message.splitlines()), file=sys.stderr)
        status = 2
    except typer.Abort:
        status = 130
    sys.exit(status)
