"""crenel serve"""

import re
from typing import Annotated

import typer

from crenel.core.errors import BadSetup
from crenel.server.settings import LabAccess, Limits, Settings, SignUp, default_jobs
from crenel.util.quoting import quote

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="CRENEL_DATABASE",
        help="A SQLite file, or postgresql://... By default, a file in your data folder.",
    ),
]
ServerUrl = Annotated[
    str, typer.Option("--url", "--public-url", metavar="URL", help="The server's address.")
]
LOCAL_URL = f"http://{Settings.host}:{Settings.port}"


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets the home network in.")
    ] = Settings.host,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = (
        Settings.port
    ),
    database: Database = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a tunnel or proxy.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another host name to answer to.")
    ] = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="NAME=module:Class", help="Offer your own bot.")
    ] = None,
    bot_pause: Annotated[
        float, typer.Option(metavar="SECONDS", help="The least time that a bot's turn takes.")
    ] = Settings.bot_pause,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="How many bots may think at once.")
    ] = None,
    lab: Annotated[
        LabAccess, typer.Option(help="Who may use the Lab page. With --public-url, nobody.")
    ] = Settings.lab,
    sign_up: Annotated[
        SignUp, typer.Option(help="Who may become a player; see `crenel players invite`.")
    ] = Settings.sign_up,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Change a limit; docs/hosting.md lists them."),
    ] = None,
) -> None:
    """Play in a browser, alone or with friends."""
    if not 0 <= bot_pause <= 60:
        raise BadSetup(f"--bot-pause must be from 0 to 60 seconds, not {bot_pause:g}")
    if public_url and lab == "everyone":
        raise BadSetup("the Lab page is never offered with --public-url; leave out --lab")
    settings = Settings(
        host=host,
        port=port,
        database=database,
        public_url=public_url,
        allowed_hosts=tuple(allow_host or ()),
        bots=_named_bots(bot or []),
        bot_pause=bot_pause,
        jobs=jobs or default_jobs(),
        lab=lab,
        sign_up=sign_up,
        limits=Limits.parse(limit or ()),
    )
    from crenel.server.startup.run import run  # slow to import

    run(settings, open_browser=not no_browser)


def _named_bots(assignments: list[str]) -> dict[str, str]:
    bots = {}
    for assignment in assignments:
        name, _, source = (part.strip() for part in assignment.partition("="))
        if not source or not re.fullmatch(r"[\w.-]{1,40}", name):
            raise BadSetup(f"--bot takes NAME=package.module:Class, not {quote(assignment)}")
        if name in bots:
            raise BadSetup(f"the bot name {quote(name)} is given twice")
        bots[name] = source
    return bots
