"""Findings on a folder of records."""

from statistics import median

from crenel.lab.reports.changes import worded_change
from crenel.lab.reports.findings import cards, games
from crenel.lab.reports.findings.finding import Finding, finding
from crenel.lab.words import Words, number
from crenel.util.json_data import JsonObject

MARGIN = 0.03
FEW_GAMES = 30
# A lesser variant with fewer games has its charts, but findings would bury those that matter.
STRAY_GAMES = 5
FILES_TOLD = 20
VARIANTS_TOLD = 12


def records_findings(words: Words, summary: JsonObject) -> list[Finding]:
    variants = summary["variants"]
    findings = [_files(words, summary)]
    for place, variant in enumerate(variants[:VARIANTS_TOLD]):
        tables = variant["tables"]
        if not tables or (place and variant["games"] < STRAY_GAMES):
            continue
        found = [
            games.seats(words, tables, MARGIN),
            games.score(words, tables),
            games.length(words, tables),
            games.lead(words, tables),
            games.choices(words, tables),
            cards.funnels(words, tables),
        ]
        findings += [{**each, "variant": place} for each in found if each]
    return findings


def variant_name(words: Words, variant: JsonObject) -> str:
    """A record does not name its variant, so they are numbered."""
    if not variant["changes"]:
        return words("records.default")
    return words("records.variant", number=variant["name"].removeprefix("variant "))


def worded_skip(words: Words, skipped: JsonObject) -> str:
    return words(f"records.skipped.{skipped['why']}", detail=skipped["detail"])


def _files(words: Words, summary: JsonObject) -> Finding:
    variants, skipped = summary["variants"], summary["skipped"]
    unfinished = [each for variant in variants for each in variant["unfinished"]]
    headline = words(
        "records.headline", games=summary["games"], unfinished=len(unfinished), skipped=len(skipped)
    )
    details = []
    for variant in variants[:VARIANTS_TOLD]:
        counts = [
            words("records.count", games=table["games"], players=words.players([table["players"]]))
            for table in variant["tables"]
        ]
        text = words.listed(counts) or words("records.none_finished")
        said = words("labelled", label=variant_name(words, variant), text=text)
        changes = [worded_change(words, each) for each in variant["changes"]]
        if len(changes) > 4:
            changes[3:] = [words("changes.more", count=len(changes) - 3)]
        details.append(words.sentences([said, *changes]))
    if len(variants) > VARIANTS_TOLD:
        details.append(words("records.more_variants", count=len(variants) - VARIANTS_TOLD))
    if unfinished:
        turns = number(median(each["turns"] / each["players"] for each in unfinished))
        files = words.listed(each["file"] for each in unfinished)
        details.append(words("records.unfinished", turns=turns, files=files))
    if any(table["games"] < FEW_GAMES for variant in variants for table in variant["tables"]):
        details.append(words("records.few", count=FEW_GAMES))
    if summary["shared_deals"]:
        details.append(words("records.shared_deals", count=summary["shared_deals"]))
    for each in skipped[:FILES_TOLD]:
        details.append(words("records.skipped", file=each["file"], why=worded_skip(words, each)))
    if len(skipped) > FILES_TOLD:
        details.append(words("records.more_files", count=len(skipped) - FILES_TOLD))
    return finding("records", "warning" if skipped else "plain", headline, details)
