"""Which findings each kind of summary has. They follow from its figures alone, in any language."""

from crenel.lab.reports.findings import cards, games
from crenel.lab.reports.findings.comparison import comparison_findings
from crenel.lab.reports.findings.finding import Finding
from crenel.lab.reports.findings.records import records_findings
from crenel.lab.reports.findings.tuning import tuning_finding
from crenel.lab.words import Words
from crenel.util.json_data import JsonObject


def with_findings(summary: JsonObject, words: Words) -> JsonObject:
    if summary["kind"] == "compare":
        findings = comparison_findings(words, summary)
    elif summary["kind"] == "records":
        findings = records_findings(words, summary)
    else:
        findings = _report_findings(words, summary)
    return {**summary, "language": words.language, "findings": findings}


def caveat(words: Words, summary: JsonObject) -> str:
    if summary["kind"] == "records":
        return words("caveat.records")
    return words("caveat.bots", bot=summary["bot"])


def _report_findings(words: Words, summary: JsonObject) -> list[Finding]:
    tables = summary["tables"]
    found = [
        tuning_finding(words, summary) if "tuning" in summary else None,
        games.seats(words, tables, summary["margin"]),
        games.score(words, tables),
        games.length(words, tables),
        games.lead(words, tables),
        games.skill(words, tables, *summary["skill_bots"]),
        games.choices(words, tables),
        cards.worths(words, tables) if summary["trials"] else None,
        cards.funnels(words, tables),
    ]
    return [each for each in found if each]
