"""Findings on single cards, rooms and tactics: their worth, and where they come to nothing."""

from collections.abc import Sequence
from typing import get_args

from crenel.lab.reports.findings.finding import Finding, finding
from crenel.lab.statistics.results import (
    CountResult,
    ElementResult,
    ElementVerdict,
    Figures,
    Funnel,
)
from crenel.lab.words import Words, capitalized, number

FAULTS = ("too_strong", "useless", "harmful", "unused")
# A step of a funnel is a bottleneck if surely fewer than this share of seats get past it.
NARROW = 1 / 3
BOTTLENECKS_TOLD = 8


def worths(words: Words, tables: Sequence[CountResult]) -> Finding:
    verdicts: dict[str, dict[str, list[int]]] = {each: {} for each in get_args(ElementVerdict)}
    for table in tables:
        for element in table["things"]:
            name = words.name(element["name"])
            verdicts[element["verdict"]].setdefault(name, []).append(table["players"])
    counts = [table["players"] for table in tables]

    def limit(key: str) -> str:
        """In points of win share, and then of score if that differs."""
        found = {t["players"] == 1: t["margin" if key == "margin" else "strong"] for t in tables}
        amounts = [words("points", value=number(100 * found[False]))] if False in found else []
        if True in found:
            amounts.append(words("score_alone", value=number(found[True])))
        return words("either", first=amounts[0], last=amounts[1]) if amounts[1:] else amounts[0]

    details = [
        words(
            f"things.{verdict}",
            names=_by_counts(words, verdicts[verdict], counts),
            margin=limit("margin"),
            strong=limit("strong"),
        )
        for verdict in (*FAULTS, "useful", "unclear")
        if verdicts[verdict]
    ]
    details += settling(words, [each for table in tables for each in table["things"]])
    faults = [
        words(
            "labelled",
            label=words(f"verdict.{each}"),
            text=_by_counts(words, verdicts[each], counts, 4),
        )
        for each in FAULTS
        if verdicts[each]
    ]
    if faults:
        return finding("things", "warning", words.sentences(map(capitalized, faults)), details)
    if verdicts["unclear"]:
        return finding("things", "plain", words("things.none_shown"), details)
    return finding("things", "good", words("things.all_of_use"), details)


def settling(words: Words, elements: Sequence[ElementResult]) -> list[str]:
    """How many more trials would settle half of what is unclear, and all of it."""
    needs = sorted((n, each["trials"]) for each in elements if (n := each["trials_to_settle"]))
    if not needs:
        return []
    (half, _), (whole, had) = needs[(len(needs) - 1) // 2], needs[-1]
    said = words("things.settle", count=len(needs), more=number(whole - had), trials=str(whole))
    if half == whole:
        return [said]
    some = sum(need <= half for need, _ in needs)
    return [words.sentences([said, words("things.settle_some", count=some, trials=str(half))])]


def _by_counts(
    words: Words, named: dict[str, list[int]], all_counts: list[int], most: int = 12
) -> str:
    """Such as "Thief and Giant; Wizard with 2 players"."""
    groups: dict[tuple[int, ...], list[str]] = {}
    for name, counts in sorted(named.items(), key=lambda each: (-len(each[1]), each[1])):
        groups.setdefault(tuple(counts), []).append(name)
    return words.clauses(
        words.listed(names, most)
        if list(counts) == all_counts
        else words("with_players", text=words.listed(names, most), players=words.players(counts))
        for counts, names in groups.items()
    )


def bottlenecks(funnel: Funnel) -> list[str]:
    """Most of what is on offer to all is rightly passed over, so that counts only in a hand."""
    steps = ["playable", "played", "took_effect"] if "held" in funnel["rates"] else ["took_effect"]
    return [step for step in steps if funnel["rates"][step]["high"] < NARROW]


def worded_step(words: Words, funnel: Funnel, step: str, share: str) -> str:
    """Such as "20% of those who play Watchtower ever look at a hand"."""
    name = words.name(funnel["name"])
    return words(
        f"funnel.{step}", name=name, share=share, effect=funnel["effect"], kind=funnel["kind"]
    )


def funnels(words: Words, tables: Sequence[Figures]) -> Finding:
    narrow: dict[tuple[str, str], list[tuple[int, Funnel]]] = {}
    for table in tables:
        for funnel in table["funnel"]:
            for step in bottlenecks(funnel):
                narrow.setdefault((funnel["id"], step), []).append((table["players"], funnel))
    if not narrow:
        return finding("funnel", "plain", words("funnel.none"), [words("funnel.none_detail")])
    # First what is narrow with the most player counts, and then what is narrowest.
    order = sorted(
        narrow,
        key=lambda key: (
            -len(narrow[key]),
            min(f["rates"][key[1]]["high"] for _, f in narrow[key]),
        ),
    )

    def say(key: tuple[str, str]) -> str:
        step, found = key[1], narrow[key]
        values = [funnel["rates"][step]["value"] for _, funnel in found]
        shares = words.span(words.percent(min(values)), words.percent(max(values)))
        said = worded_step(words, found[0][1], step, shares)
        if len(found) < len(tables):
            said = words("with_players", text=said, players=words.players(n for n, _ in found))
        return words("funnel.only", text=said)

    def detail(key: tuple[str, str]) -> str:
        step, found = key[1], narrow[key]
        shares = [
            words("with_players", text=words.percents(f["rates"][step]), players=words.players([n]))
            for n, f in found
        ]
        funnel = found[0][1]
        label = words(f"funnel.step.{step}", name=words.name(funnel["name"]), kind=funnel["kind"])
        return words("labelled", label=label, text=words.clauses(shares))

    details = [detail(key) for key in order[:BOTTLENECKS_TOLD]]
    if len(order) > BOTTLENECKS_TOLD:
        details.append(words("funnel.more", count=len(order) - BOTTLENECKS_TOLD))
    return finding("funnel", "warning", words.sentences(map(say, order[:2])), details)
