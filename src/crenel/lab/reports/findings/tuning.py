"""The finding on a search's winner."""

from collections import Counter

from crenel.lab.reports.findings.finding import Finding, Tone, finding
from crenel.lab.words import Words, number
from crenel.util.json_data import JsonObject


def tuning_finding(words: Words, summary: JsonObject) -> Finding:
    tuning = summary["tuning"]
    targets = tuning["targets"]
    verdicts = Counter(target["verdict"] for target in targets)
    who = words("tuning.winner" if tuning["changed"] else "tuning.start")
    counts = {"met": verdicts["met"], "unclear": verdicts["unclear"], "missed": verdicts["missed"]}
    tone: Tone = "warning" if verdicts["missed"] else "plain" if verdicts["unclear"] else "good"
    headline = words(f"tuning.{tone}", who=who, count=len(targets), **counts)
    details = [_target(words, target) for target in targets]
    moved = [each for each in tuning["numbers"] if each["before"] != [each["after"]]]
    changes = [
        words(
            "changes.field",
            field=e["name"],
            before=words.listed(e["before"]),
            after=str(e["after"]),
        )
        for e in moved
    ]
    if changes:
        details.append(words("tuning.changed", changes=words.clauses(changes)))
    if options := [f"--option {e['name']}={e['after']}" for e in moved if e["is_option"]]:
        details.append(words("tuning.options", options=" ".join(options)))
    for place, each in enumerate(ranked(tuning["finalists"]), 1):
        settings = ", ".join(f"{name}={value}" for name, value in each["values"].items())
        settings = settings or words("tuning.unchanged")
        shortfall = f"{each['shortfall']:.2f}"
        details.append(
            words("tuning.finalist", place=place, settings=settings, shortfall=shortfall)
        )
    return finding("tuning", tone, headline, details)


def ranked(candidates: list[JsonObject]) -> list[JsonObject]:
    """The best first, and each set of values once. Those that make no game come last."""
    distinct = {tuple(each["values"].items()): each for each in candidates}.values()
    return sorted(distinct, key=lambda each: (each["shortfall"] is None, each["shortfall"] or 0))


def _target(words: Words, target: JsonObject) -> str:
    """With the checks that decide its verdict, the worst first."""
    verdict = target["verdict"]
    checks = [
        words(
            "with_players",
            text=f"{words.name(check['of'])} {words.numbers(check['found'])}".strip(),
            players=words.players([check["players"]]),
        )
        for check in target["checks"]
        if check["verdict"] == verdict
    ]
    said = words(
        f"tuning.target.{verdict}",
        target=target["target"],
        metric=words(f"metric.{target['metric']}"),
        checks=words.listed(checks[:1] if verdict == "met" else checks, 4),
    )
    if verdict != "unclear" or not target["times_to_settle"]:
        return said
    return words.sentences([said, words("tuning.settle", times=number(target["times_to_settle"]))])
