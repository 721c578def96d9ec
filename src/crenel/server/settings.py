"""What an operator may set. `docs/hosting.md` explains each."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from crenel.core.errors import BadSetup
from crenel.util.quoting import quote, unknown

LIMIT_CEILING = 10**9

LabAccess = Literal["local", "everyone", "off"]
SignUp = Literal["open", "invited"]


@dataclass(frozen=True)
class Limits:
    body_bytes: int = 512 * 1024
    record_bytes: int = 8 * 1024 * 1024  # twice the largest record, whose text may be escaped
    upload_bytes: int = 15 * 1024 * 1024
    nesting: int = 20
    name_length: int = 40
    chat_length: int = 500
    clock_min: int = 10
    clock_max: int = 14 * 24 * 3600
    moves_per_request: int = 100
    moves_per_position: int = 1_000_000  # more than a record has room for
    tables_per_summary: int = 100
    messages_per_table: int = 2000
    requests_per_minute: int = 6000
    tables_per_hour: int = 300
    players_per_hour: int = 600
    sign_ins_per_hour: int = 600
    wrong_passwords: int = 10
    link_seconds: float = 300.0
    devices_per_player: int = 50
    tournament_name_length: int = 80
    tournament_entrants: int = 200
    tournament_rounds: int = 20
    sockets_per_client: int = 100
    sockets: int = 10_000
    hints_per_minute: int = 30
    hint_simulations: int = 700
    slices_per_minute: int = 240
    review_simulations: int = 400
    review_seconds: float = 1.0
    cached_tables: int = 2000
    sheets_per_hour: int = 60
    stored_sheets: int = 20_000
    sheet_part_bytes: int = 32 * 1024
    sheet_days: float = 90.0
    pictures_per_hour: int = 300
    picture_megabytes: int = 500
    playtests_per_hour: int = 300
    tables_per_playtest: int = 500
    comment_length: int = 2000
    figures_seconds: float = 60.0
    lab_games: int = 10_000
    lab_seconds: float = 900.0
    print_seconds: float = 60.0
    client_seconds: float = 10.0
    work_seconds: float = 10.0
    bot_seconds: float = 2.0
    bot_hang_seconds: float = 10.0
    database_seconds: float = 10.0
    sweep_seconds: float = 5.0
    push_delay: float = 4.0
    push_seconds: float = 10.0

    @classmethod
    def parse(cls, assignments: Iterable[str]) -> "Limits":
        """The defaults, changed by texts such as `chat_length=200`."""
        kinds = {each.name: int if each.type is int else float for each in fields(cls)}
        chosen: dict[str, Any] = {}
        for assignment in assignments:
            name, _, text = (part.strip() for part in assignment.partition("="))
            if name not in kinds:
                raise BadSetup(unknown("limit", name, kinds))
            try:
                value = kinds[name](text)
            except ValueError:
                value = 0
            if not 0 < value <= LIMIT_CEILING:
                number = "whole number" if kinds[name] is int else "number"
                raise BadSetup(
                    f"{name} must be a {number} above 0 and at most {LIMIT_CEILING:,}, "
                    f"not {quote(text)}"
                )
            chosen[name] = value
        return cls(**chosen)


def default_jobs() -> int:
    """Leaves a core to the server, but has two so that one slow bot does not hold up all."""
    return min(8, max(2, (os.cpu_count() or 1) - 1))


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    database: str | None = None
    public_url: str | None = None
    allowed_hosts: tuple[str, ...] = ()
    bots: Mapping[str, str] = field(default_factory=dict)  # a name, and its `module:Class`
    bot_pause: float = 0.9
    jobs: int = field(default_factory=default_jobs)
    lab: LabAccess = "local"
    sign_up: SignUp = "open"
    limits: Limits = Limits()
