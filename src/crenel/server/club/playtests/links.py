"""A playtest link: freezing its variant, and what is shown of it."""

import hmac
import json
from collections.abc import Mapping

from crenel.core.errors import BadComponents, BadSetup
from crenel.games import engine_class, load_exactly
from crenel.server import texts
from crenel.server.answers.playtests import OwnPlaytest, Playtest, PlaytestHead
from crenel.server.errors import Refused
from crenel.server.settings import Limits
from crenel.server.storage.club.playtests.links import PlaytestLink
from crenel.server.tables.replay import Setup
from crenel.util.json_data import JsonObject


def freeze(
    game: str, counts: list[int] | None, options: JsonObject, components: JsonObject | None
) -> dict[int, Setup]:
    """A set-up for each player count asked for, or else for all that can play the variant."""
    frozen, errors = {}, []
    for players in sorted(set(counts or engine_class(game).player_counts)):
        try:
            frozen[players] = Setup.of(load_exactly(game, players, options, components))
        except (BadComponents, BadSetup) as error:
            errors.append(error)
    if errors and (counts or not frozen):
        raise errors[0]
    return frozen


def check_takes_tables(link: PlaytestLink, limits: Limits) -> None:
    if link.closed:
        raise Refused(409, "playtest_closed", "its designer has closed this playtest")
    texts.check_length(link.tables + 1, limits, "tables_per_playtest", "the playtest is full")


def results_key(secret: str, playtest: str) -> str:
    """Worked out and not stored, so that its owner can always be shown it again."""
    return hmac.digest(secret.encode(), f"playtest {playtest}".encode(), "sha256")[:24].hex()


def for_visitor(link: PlaytestLink, setups: Mapping[int, Setup], base_url: str) -> Playtest:
    setup = json.loads(next(iter(setups.values())).text)
    return {
        **_head(link, base_url),
        "players": list(setups),
        "rules_version": setup["rules_version"],
        "options": setup["options"],
        "components": setup["components"],
    }


def for_owner(link: PlaytestLink, secret: str, base_url: str) -> OwnPlaytest:
    head, key = _head(link, base_url), results_key(secret, link.id)
    return {
        **head,
        "key": key,
        "results_url": f"{head['url']}/results#{key}",
        "tables": link.tables,
    }


def _head(link: PlaytestLink, base_url: str) -> PlaytestHead:
    return {
        "id": link.id,
        "game": link.game,
        "name": link.name,
        "note": link.note,
        "question": link.question,
        "url": f"{base_url}/playtests/{link.id}",
        "closed": link.closed,
        "created_at": link.created_at,
    }
