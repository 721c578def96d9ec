"""Findings on whole games. One that needs rivals, or the lack of them, may be None."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from crenel.lab.reports.findings.finding import Finding, Tone, finding
from crenel.lab.statistics.results import CountResult, Figures
from crenel.lab.statistics.series import seat_verdict
from crenel.lab.words import Words, capitalized, number

MANY_CUT_OFF = 0.01
FEW_CHOICES = 0.5

T = TypeVar("T", bound=Figures)


def _each(words: Words, tables: Sequence[T], say: Callable[[T], str]) -> list[str]:
    return [words.by_count(table["players"], say(table)) for table in tables]


def _span(words: Words, values: list[float], say: Callable[[float], str]) -> str:
    return words.span(say(min(values)), say(max(values)))


def seats(words: Words, all_tables: Sequence[Figures], margin: float) -> Finding | None:
    if not (tables := [table for table in all_tables if table["players"] > 1]):
        return None
    verdicts = [seat_verdict(table["seats"], margin) for table in tables]
    claims: dict[tuple[str, int], list[int]] = {}
    for table, verdict in zip(tables, verdicts, strict=True):
        players, shares = table["players"], table["seats"]
        order = sorted(range(players), key=lambda seat: shares[seat]["value"])
        if verdict == "edge":
            is_ahead = shares[order[-1]]["low"] > 1 / players
            claim = ("ahead", order[-1]) if is_ahead else ("behind", order[0])
            claims.setdefault(claim, []).append(players)
    tone: Tone
    if claims:
        said = words.clauses(
            words(f"seats.{claim}", seat=words.seat(seat), players=words.players(counts))
            for (claim, seat), counts in sorted(claims.items())
        )
        tone, headline = "warning", capitalized(words("sentence", text=said))
    elif "unclear" in verdicts:
        tone, headline = "plain", words("seats.unclear", margin=number(100 * margin))
    else:
        tone, headline = "good", words("seats.fair", margin=number(100 * margin))

    def say(table: Figures) -> str:
        shares = table["seats"]
        best, *_, worst = sorted(range(len(shares)), key=lambda seat: -shares[seat]["value"])
        return words(
            "seats.detail",
            best=words.seat(best),
            most=words.percents(shares[best]),
            worst=words.seat(worst),
            least=words.percents(shares[worst]),
            fair=words.percent(1 / len(shares)),
        )

    return finding("seats", tone, headline, _each(words, tables, say))


def score(words: Words, tables: Sequence[Figures]) -> Finding | None:
    if tables[0]["players"] > 1:
        return None
    found = tables[0]["score"]
    usual = _span(words, found["usual"], number)
    parts = [
        f"{words.of_table(f'part.{part}')} {number(points)}"
        for part, points in sorted(found["parts"].items(), key=lambda each: -each[1])
        if points
    ]
    details = [words("score.detail", mean=words.numbers(found["mean"]), usual=usual)]
    if parts:
        details.append(words("score.parts", parts=words.listed(parts)))
    headline = words("score.headline", mean=number(found["mean"]["value"]))
    return finding("score", "plain", headline, details)


def length(words: Words, tables: Sequence[Figures]) -> Finding:
    def say(table: Figures) -> str:
        usual = _span(words, table["length"]["usual"], number)
        ends = [
            words(
                "length.ending",
                share=words.percent(ending["share"]["value"]),
                ending=words.of_game(f"ending.{ending['reason']}"),
            )
            for ending in sorted(table["endings"], key=lambda ending: -ending["share"]["value"])
            if ending["share"]["value"]
        ]
        median = words.numbers(table["length"]["median"])
        return words("length.detail", median=median, usual=usual, ends=words.listed(ends))

    turns = _span(words, [table["length"]["median"]["value"] for table in tables], number)
    details = _each(words, tables, say)
    if cut_off := [table["players"] for table in tables if table["cut_off"]["low"] > MANY_CUT_OFF]:
        headline = words("length.cut_off", turns=turns, players=words.players(cut_off))
        return finding("length", "warning", headline, details)
    return finding("length", "plain", words("length.headline", turns=turns), details)


def lead(words: Words, all_tables: Sequence[Figures]) -> Finding | None:
    if not (tables := [table for table in all_tables if table["players"] > 1]):
        return None

    def say(table: Figures) -> str:
        found = table["lead"]
        return words(
            "lead.detail" if found["halfway_games"] else "lead.nobody_led",
            changes=words.numbers(found["changes"]),
            wins=words.percents(found["halfway_leader_wins"]),
            fair=words.percent(1 / table["players"]),
        )

    details = _each(words, tables, say)
    punished = [
        table["players"]
        for table in tables
        if table["lead"]["halfway_leader_wins"]["high"] < 1 / table["players"]
    ]
    if punished:
        headline = words("lead.punished", players=words.players(punished))
        return finding("lead", "warning", headline, [*details, words("lead.why")])
    changes = _span(words, [table["lead"]["changes"]["value"] for table in tables], number)
    return finding("lead", "plain", words("lead.headline", changes=changes), details)


def skill(words: Words, tables: Sequence[CountResult], strong: str, weak: str) -> Finding:
    def pays(table: CountResult) -> bool:
        found = table["skill"]
        if "gain" in found:
            return found["gain"]["low"] > 0
        return found["win_share"]["low"] > 1 / table["players"]

    def say(table: CountResult) -> str:
        found = table["skill"]
        if "gain" in found:
            return words(
                "skill.alone", strong=strong, weak=weak, gain=words.worth(found["gain"], 1)
            )
        wins, luck = words.percents(found["win_share"]), words.percent(1 / table["players"])
        return words("skill.detail", strong=strong, weak=weak, wins=wins, luck=luck)

    counts = [table["players"] for table in tables if pays(table)]
    tone: Tone
    if len(counts) == len(tables):
        tone, headline = "good", words("skill.pays", strong=strong, weak=weak)
    elif counts:
        tone, headline = "plain", words("skill.partly", players=words.players(counts))
    else:
        tone, headline = "plain", words("skill.unseen", strong=strong, weak=weak)
    return finding("skill", tone, headline, _each(words, tables, say))


def choices(words: Words, tables: Sequence[Figures]) -> Finding:
    def say(table: Figures) -> str:
        real, idle = words.percents(table["choices"]), words.percents(table["idle"])
        return words("choices.detail", real=real, idle=idle)

    shares = _span(words, [table["choices"]["value"] for table in tables], words.percent)
    few = any(table["games"] > 1 and table["choices"]["high"] < FEW_CHOICES for table in tables)
    headline = words("choices.headline", shares=shares)
    return finding("choices", "warning" if few else "plain", headline, _each(words, tables, say))
