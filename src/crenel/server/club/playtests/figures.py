"""The few figures that the page sets side by side, of people's games and of the bots'."""

from collections.abc import Callable, Mapping
from typing import Any

from crenel.core.errors import BadRecord
from crenel.core.print_order import Language
from crenel.records.record import Record
from crenel.server.answers.playtests import Headlines, PlaytestFigures
from crenel.server.storage.club.playtests.games import BotRun


def side_by_side(
    game: str, language: Language, records: list[str], runs: list[BotRun]
) -> PlaytestFigures:
    """A worker's job, which needs the `lab` extra."""
    from crenel.lab.statistics.figures import figures_of
    from crenel.lab.words import Words

    try:
        people = figures_of(map(Record.from_json, records))
    except BadRecord:  # one damaged table must not cost the figures of the rest
        people = figures_of(map(Record.from_json, filter(_replays, records)))
    name = Words(game, language).name
    return {
        "people": [_headlines(each, name) for each in people],
        "bots": [{**_headlines(run.figures, name), "bot": run.bot, "run": run.id} for run in runs],
    }


def _headlines(figures: Mapping[str, Any], translated: Callable[[str], str]) -> Headlines:
    """From the lab's figures for one player count."""
    return {
        "players": figures["players"],
        "games": figures["games"],
        "turns": figures["length"]["mean"],
        "best_score": figures["score"]["mean"],
        "seats": figures["seats"],
        "endings": {each["reason"]: each["share"] for each in figures["endings"]},
        "cards": [
            {
                "id": f"{each['kind']}.{each['id']}",
                "name": translated(each["name"]),
                "played": each["counts"]["played"] / each["seats"],
            }
            for each in figures["funnel"]
            if each["seats"]
        ],
    }


def _replays(text: str) -> bool:
    try:
        Record.from_json(text).replay()
    except BadRecord:
        return False
    return True
