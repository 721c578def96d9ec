"""A summary's numbers as plain statements. None says more than its interval supports.

A finding has a `topic`, a `tone` (`warning`, `good` or `plain`), a `headline` and `details`.
"""

from collections.abc import Callable

from crenel.lab.reports.wording import (
    VERDICTS,
    change,
    listed,
    number,
    numbers,
    percent,
    percents,
    seat_name,
    with_players,
)
from crenel.util.json_data import JsonObject

MANY_CUT_OFF = 0.01
FEW_CHOICES = 0.5


def finding(topic: str, tone: str, headline: str, details: list[str]) -> JsonObject:
    return {"topic": topic, "tone": tone, "headline": headline, "details": details}


def caveat(summary: JsonObject) -> str:
    return (
        f"The bot “{summary['bot']}” played these games. Bots are not people: they do not bluff, "
        "bargain or get bored, and may misjudge a card. Check what matters at a real table."
    )


def report_findings(summary: JsonObject) -> list[JsonObject]:
    tables = summary["tables"]
    found = [_seats(summary), _length(tables), _lead(tables), _skill(summary), _choices(tables)]
    return [*found, _elements(summary)] if summary["trials"] else found


def _each(tables: list[JsonObject], words: Callable[[JsonObject], str]) -> list[str]:
    return [f"{table['players']} players: {words(table)}." for table in tables]


def _span(values: list[float], words: Callable[[float], str]) -> str:
    low, high = words(min(values)), words(max(values))
    return low if low == high else f"{low} to {high}"


def _seats(summary: JsonObject) -> JsonObject:
    tables, margin = summary["tables"], number(100 * summary["margin"])
    favoured: dict[int, list[int]] = {}
    behind: dict[int, list[int]] = {}
    for table in tables:
        players, seats = table["players"], table["seats"]
        order = sorted(range(players), key=lambda seat: seats[seat]["value"])
        if table["seat_verdict"] == "edge":
            if seats[order[-1]]["low"] > 1 / players:
                favoured.setdefault(order[-1], []).append(players)
            else:
                behind.setdefault(order[0], []).append(players)
    if favoured or behind:
        claims = [
            f"the {seat_name(seat)} {words} {with_players(counts)}"
            for words, seats in (("has an edge", favoured), ("is at a disadvantage", behind))
            for seat, counts in seats.items()
        ]
        tone, headline = "warning", "; ".join(claims).capitalize() + "."
    elif all(table["seat_verdict"] != "unclear" for table in tables):
        tone, headline = "good", f"Every seat is within {margin} points of a fair share."
    else:
        tone = "plain"
        headline = f"No seat has a clear edge, but one of {margin} points is not ruled out."

    def words(table: JsonObject) -> str:
        seats = table["seats"]
        order = sorted(range(len(seats)), key=lambda seat: -seats[seat]["value"])
        return (
            f"the {seat_name(order[0])} wins {percents(seats[order[0]])} and the "
            f"{seat_name(order[-1])} {percents(seats[order[-1]])}; "
            f"a fair share is {percent(1 / len(seats))}"
        )

    return finding("seats", tone, headline, _each(tables, words))


def _length(tables: list[JsonObject]) -> JsonObject:
    def words(table: JsonObject) -> str:
        low, high = map(number, table["length"]["usual"])
        endings = sorted(table["endings"], key=lambda ending: -ending["share"]["value"])
        ends = [f"{percent(e['share']['value'])} end {e['words']}" for e in endings]
        seen = sum(ending["share"]["value"] > 0 for ending in endings)
        return (
            f"a median of {numbers(table['length']['median'])}, and 8 games in 10 take "
            f"{low} to {high}; {listed(ends[:seen])}"
        )

    medians = [table["length"]["median"]["value"] for table in tables]
    headline = f"A typical game lasts {_span(medians, number)} turns a player"
    cut_off = [table["players"] for table in tables if table["cut_off"]["low"] > MANY_CUT_OFF]
    headline += f", but some never finish {with_players(cut_off)}." if cut_off else "."
    return finding("length", "warning" if cut_off else "plain", headline, _each(tables, words))


def _lead(tables: list[JsonObject]) -> JsonObject:
    def words(table: JsonObject) -> str:
        lead = table["lead"]
        said = f"{numbers(lead['changes'])} changes a game"
        if not lead["halfway_games"]:
            return said
        return f"{said}; whoever leads halfway wins {percents(lead['halfway_leader_wins'])}"

    changes = _span([table["lead"]["changes"]["value"] for table in tables], number)
    headline = f"The lead changes hands {changes} times a game."
    return finding("lead", "plain", headline, _each(tables, words))


def _skill(summary: JsonObject) -> JsonObject:
    tables, (strong, weak) = summary["tables"], summary["skill_bots"]
    pays = [t["players"] for t in tables if t["skill"]["win_share"]["low"] > 1 / t["players"]]
    if len(pays) == len(tables):
        tone, headline = "good", f"Skill pays: “{strong}” beats “{weak}”."
    elif pays:
        tone, headline = "plain", f"Skill is seen to pay only {with_players(pays)}."
    else:
        tone, headline = "plain", f"These games do not show that “{strong}” beats “{weak}”."
    details = _each(
        tables,
        lambda table: (
            f"one “{strong}” among “{weak}” wins {percents(table['skill']['win_share'])}; "
            f"luck alone gives {percent(1 / table['players'])}"
        ),
    )
    return finding("skill", tone, headline, details)


def _choices(tables: list[JsonObject]) -> JsonObject:
    shares = _span([table["choices"]["value"] for table in tables], percent)
    few = any(table["choices"]["high"] < FEW_CHOICES for table in tables)
    details = _each(
        tables,
        lambda table: (
            f"{percents(table['choices'])} offer two options or more, and "
            f"{percents(table['idle'])} offer only a pass"
        ),
    )
    headline = f"A real choice comes in {shares} of turns."
    return finding("choices", "warning" if few else "plain", headline, details)


def _elements(summary: JsonObject) -> JsonObject:
    verdicts: dict[str, dict[str, list[int]]] = {verdict: {} for verdict in VERDICTS}
    for table in summary["tables"]:
        for element in table["things"]:
            verdicts[element["verdict"]].setdefault(element["name"], []).append(table["players"])
    meanings = {
        "too_strong": f"Too strong, worth over {number(100 * summary['strong'])} points",
        "useless": f"Useless, within {number(100 * summary['margin'])} points of nothing",
        "harmful": "Harmful, as the bot wins more without",
        "unused": "Almost never chosen",
        "useful": "Useful",
        "unclear": "Unclear without more trials",
    }

    details = [
        f"{meaning}: {_by_counts(verdicts[verdict], summary['players'])}."
        for verdict, meaning in meanings.items()
        if verdicts[verdict]
    ]
    faults = [
        f"{VERDICTS[verdict].capitalize()}: {listed(verdicts[verdict], 4)}."
        for verdict in ("too_strong", "useless", "harmful", "unused")
        if verdicts[verdict]
    ]
    if faults:
        return finding("things", "warning", " ".join(faults), details)
    if verdicts["unclear"]:
        return finding("things", "plain", "Nothing is shown to be too strong or useless.", details)
    return finding("things", "good", "Everything tested is of use.", details)


def _by_counts(named: dict[str, list[int]], all_counts: list[int]) -> str:
    """Such as "Thief and Giant; Wizard with 2 players"."""
    groups: dict[tuple[int, ...], list[str]] = {}
    for name, counts in sorted(named.items(), key=lambda each: (-len(each[1]), each[1])):
        groups.setdefault(tuple(counts), []).append(name)
    return "; ".join(
        listed(names) + ("" if list(counts) == all_counts else f" {with_players(counts)}")
        for counts, names in groups.items()
    )


def comparison_findings(summary: JsonObject) -> list[JsonObject]:
    baseline, *others = summary["variants"]
    found = []
    for variant in others:
        tables = variant["tables"]
        real = [(t["players"], each) for t in tables for each in t["differences"] if each["real"]]
        names = f"“{variant['name']}” and “{baseline['name']}”"
        if real:
            changed = listed(dict.fromkeys(each["name"] for _, each in real), 4)
            headline = f"{names} really differ in {changed}."
            details = [f"{players} players: {_difference(each)}." for players, each in real]
            details.append("Any other difference may be chance.")
        else:
            headline = f"No difference between {names} is beyond chance."
            details = ["That does not make them the same: the intervals show what may be hidden."]
        found.append(finding("differences", "warning" if real else "plain", headline, details))
    return found


def _difference(each: JsonObject) -> str:
    words = percent if each["is_share"] else number
    return (
        f"{each['name']}, from {words(each['before'])} to {words(each['after'])}, "
        f"a change of {change(each['change'], each['is_share'])}"
    )


def tuning_finding(tuning: JsonObject) -> JsonObject:
    targets = tuning["targets"]
    met = sum(target["verdict"] == "met" for target in targets)
    who = "The winner" if tuning["changed"] else "Nothing beat the starting point, which"
    headline = (
        f"{who} meets {met} of {len(targets)} target{'s' * (len(targets) > 1)} on fresh seeds."
    )
    details = [_target(target) for target in targets]
    moved = [each for each in tuning["numbers"] if each["before"] != [each["after"]]]
    if changes := [f"{e['name']} from {listed(e['before'])} to {e['after']}" for e in moved]:
        details.append(f"Changed: {'; '.join(changes)}.")
    if options := [f"--option {e['name']}={e['after']}" for e in moved if e["is_option"]]:
        details.append(f"A components file holds no options, so play it with {' '.join(options)}.")
    return finding("tuning", "good" if met == len(targets) else "warning", headline, details)


def _target(target: JsonObject) -> str:
    """With the checks that decide its verdict, the worst first."""
    verdict = target["verdict"]
    said = {"met": "met; closest", "missed": "missed", "unclear": "too close to call"}[verdict]
    checks = [
        f"{check['of']} {numbers(check['found'])} {with_players([check['players']])}".strip()
        for check in target["checks"]
        if check["verdict"] == verdict
    ]
    shown = listed(checks[:1] if verdict == "met" else checks, 4)
    return f"{target['target']} ({target['words']}) is {said}: {shown or 'nothing to check'}."
