"""Findings on each variant against the baseline."""

from crenel.lab.reports.changes import worded_change
from crenel.lab.reports.findings.cards import bottlenecks, settling, worded_step
from crenel.lab.reports.findings.finding import Finding, Tone, finding
from crenel.lab.statistics.differences import measure_name
from crenel.lab.statistics.results import Difference, ElementResult, Funnel, WorthChange
from crenel.lab.words import Words, capitalized, number
from crenel.util.json_data import JsonObject

CHANGES_TOLD = 12
IDLE = ("useless", "unused", "harmful")


def comparison_findings(words: Words, summary: JsonObject) -> list[Finding]:
    baseline, *variants = summary["variants"]
    findings: list[Finding] = []
    for place, variant in enumerate(variants, 1):
        comparison = Comparison(words, baseline, variant)
        found = [comparison.differences(), comparison.changes(), comparison.worths()]
        findings += [{**each, "variant": place} for each in found if each]
    return findings


class Comparison:
    def __init__(self, words: Words, baseline: JsonObject, variant: JsonObject) -> None:
        self._words, self._baseline, self._variant = words, baseline, variant
        self._names = {
            "variant": words.variant(variant["name"]),
            "baseline": words.variant(baseline["name"]),
        }
        self._worths: list[tuple[int, WorthChange]] = [
            (table["players"], each)
            for table in variant["tables"]
            for each in table["worth_changes"]
        ]

    def differences(self) -> Finding:
        words = self._words
        real = [
            (table["players"], each)
            for table in self._variant["tables"]
            for each in table["differences"]
            if each["real"]
        ]
        if not real:
            is_worth_real = any(each["real"] for _, each in self._worths)
            said = words(
                "differences.only_worth" if is_worth_real else "differences.none", **self._names
            )
            headline = words.sentences([said, *self._idle_removed()[:1]])
            return finding("differences", "plain", headline, [words("differences.hidden")])
        measures = dict.fromkeys(measure_name(words, each["measure"]) for _, each in real)
        headline = words("differences.real", measures=words.listed(measures, 4), **self._names)
        details = [words.by_count(players, self._difference(each)) for players, each in real]
        return finding("differences", "warning", headline, [*details, words("differences.rest")])

    def _difference(self, each: Difference) -> str:
        words = self._words
        say = words.percent if each["is_share"] else number
        return words(
            "differences.detail",
            name=measure_name(words, each["measure"]),
            before=say(each["before"]),
            after=say(each["after"]),
            change=words.change(each["change"], each["is_share"]),
        )

    def changes(self) -> Finding:
        words, changes = self._words, self._variant["changes"]
        clauses = []
        for kind in "added", "removed", "changed":
            if names := [words.name(each["name"]) for each in changes if each["kind"] == kind]:
                clauses.append(words(f"changes.brief.{kind}", names=words.listed(names, 4)))
        if fields := [f["field"] for each in changes if not each["id"] for f in each["fields"]]:
            clauses.append(words("changes.brief.set", names=words.listed(fields, 4)))
        key = "changes.headline" if changes else "changes.none"
        details = [worded_change(words, each) for each in changes[:CHANGES_TOLD]]
        if len(changes) > CHANGES_TOLD:
            details.append(words("changes.more", count=len(changes) - CHANGES_TOLD))
        return finding(
            "changes", "plain", words(key, what=words.clauses(clauses), **self._names), details
        )

    def worths(self) -> Finding | None:
        if not self._worths:
            return None
        words, changed = self._words, {each["id"] for each in self._variant["changes"]}
        told = [
            (players, each)
            for players, each in self._worths
            if each["real"] or (each["kind"] != "tactic" and each["id"] in changed)
        ]
        told.sort(key=lambda each: (each[1]["id"] not in changed, each[1]["name"]))
        details = [self._worth(players, each) for players, each in told[: 2 * CHANGES_TOLD]]
        details += settling(words, [_latest(each) for _, each in told if each["id"] in changed])
        said = [*self._idle_removed(), *self._verdicts(changed)]
        tone: Tone = "plain"
        if moved := dict.fromkeys(words.name(each["name"]) for _, each in told if each["real"]):
            said.append(words("worths.real", names=words.listed(moved, 4)))
            tone = "warning"
        if any(
            each["after"] and each["after"]["verdict"] in ("too_strong", "harmful")
            for _, each in told
        ):
            tone = "warning"
        headline = words.sentences(said) or words("worths.none", **self._names)
        return finding("worths", tone, headline, [*details, words("worths.rest")])

    def _verdicts(self, changed: set[str]) -> list[str]:
        """Of the changed cards, as the variant has them; or else as the baseline did."""
        words, idle = self._words, self._idle_ids()
        groups: dict[tuple[bool, str], dict[str, list[int]]] = {}
        for players, each in self._worths:
            if each["kind"] != "tactic" and each["id"] in changed and each["id"] not in idle:
                named = groups.setdefault((each["after"] is None, _latest(each)["verdict"]), {})
                named.setdefault(words.name(each["name"]), []).append(players)
        said = []
        for (is_gone, verdict), named in sorted(
            groups.items(), key=lambda each: each[0][1] == "unclear"
        ):
            names = [
                name
                if len(counts) == len(self._variant["tables"])
                else words("with_players", text=name, players=words.players(counts))
                for name, counts in named.items()
            ]
            label = words(f"verdict.{verdict}")
            label = words("worths.gone", verdict=label) if is_gone else label
            said.append(capitalized(words("labelled", label=label, text=words.listed(names, 4))))
        return said

    def _idle_ids(self) -> list[str]:
        """The cards that the variant lacks, and that helped with no player count."""
        gone: dict[str, list[str]] = {}
        for _, each in self._worths:
            if each["after"] is None and each["kind"] != "tactic":
                gone.setdefault(each["id"], []).append(_latest(each)["verdict"])
        return [card for card, verdicts in gone.items() if all(each in IDLE for each in verdicts)]

    def _idle_removed(self) -> list[str]:
        words, said = self._words, []
        for card in self._idle_ids()[:3]:
            counts = [n for n, each in self._worths if each["id"] == card and not each["after"]]
            funnels = [_funnel(self._baseline, players, card) for players in counts]
            step = next((step for funnel in funnels for step in bottlenecks(funnel)), None)
            name = words.name(funnels[0]["name"])
            if step is None:
                said.append(words("worths.idle", name=name))
                continue
            values = [funnel["rates"][step]["value"] for funnel in funnels]
            shares = words.span(words.percent(min(values)), words.percent(max(values)))
            why = worded_step(words, funnels[0], step, shares)
            said.append(words("worths.idle_because", name=name, why=why))
        return said

    def _worth(self, players: int, each: WorthChange) -> str:
        words, before, after, change = self._words, each["before"], each["after"], each["change"]
        latest = _latest(each)
        values = {
            "name": words.name(each["name"]),
            "worth": words.worth(latest["worth"], players),
            "verdict": words(f"verdict.{latest['verdict']}"),
        }
        if not latest["pairs"]:
            said = words("worths.never_chosen", **values)
        elif before and after and change:
            key = "worths.moved" if each["real"] else "worths.perhaps_moved"
            said = words(key, change=words.worth(change, players), **values)
        else:
            said = words("worths.is" if after else "worths.was", **values)
        sentences = [words.by_count(players, said)]
        if each["kind"] != "tactic":
            funnel = _funnel(self._variant if after else self._baseline, players, each["id"])
            if funnel["counts"]["played"]:
                played = words.percent(funnel["counts"]["played"] / funnel["seats"])
                worked = words.percent(funnel["rates"]["took_effect"]["value"])
                sentences.append(
                    words(
                        "worths.funnel",
                        played=played,
                        worked=worked,
                        kind=funnel["kind"],
                        effect=funnel["effect"],
                    )
                )
        return words.sentences(sentences)


def _latest(each: WorthChange) -> ElementResult:
    found = each["after"] or each["before"]
    assert found is not None
    return found


def _funnel(variant: JsonObject, players: int, card: str) -> Funnel:
    [table] = [table for table in variant["tables"] if table["players"] == players]
    found: Funnel = next(funnel for funnel in table["funnel"] if funnel["id"] == card)
    return found
