"""A summary's numbers as plain statements. None says more than its interval supports."""

from collections.abc import Callable
from typing import Literal, TypedDict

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
from crenel.lab.running.plan import Plan
from crenel.lab.statistics.results import CountResult, Difference
from crenel.lab.statistics.series import STRONG

MANY_CUT_OFF = 0.01
FEW_CHOICES = 0.5

Tone = Literal["warning", "good", "plain"]


class Finding(TypedDict):
    topic: str
    tone: Tone
    headline: str
    details: list[str]


def finding(topic: str, tone: Tone, headline: str, details: list[str]) -> Finding:
    return {"topic": topic, "tone": tone, "headline": headline, "details": details}


def caveat(bot: str) -> str:
    return (
        f"The bot “{bot}” played these games. Bots are not people: they do not bluff, "
        "bargain or get bored, and may misjudge a card. Check what matters at a real table."
    )


def report_findings(tables: list[CountResult], plan: Plan) -> list[Finding]:
    margin = number(100 * plan.margin_share)
    found = [_seats(tables, margin), _length(tables), _lead(tables)]
    found += [_skill(tables, *plan.skill_bots), _choices(tables)]
    return [*found, _elements(tables, margin)] if plan.trial_games else found


def _each(tables: list[CountResult], words: Callable[[CountResult], str]) -> list[str]:
    return [f"{table['players']} players: {words(table)}." for table in tables]


def _span(values: list[float], words: Callable[[float], str]) -> str:
    low, high = words(min(values)), words(max(values))
    return low if low == high else f"{low} to {high}"


def _seats(tables: list[CountResult], margin: str) -> Finding:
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
    tone: Tone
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

    def words(table: CountResult) -> str:
        seats = table["seats"]
        order = sorted(range(len(seats)), key=lambda seat: -seats[seat]["value"])
        return (
            f"the {seat_name(order[0])} wins {percents(seats[order[0]])} and the "
            f"{seat_name(order[-1])} {percents(seats[order[-1]])}; "
            f"a fair share is {percent(1 / len(seats))}"
        )

    return finding("seats", tone, headline, _each(tables, words))


def _length(tables: list[CountResult]) -> Finding:
    def words(table: CountResult) -> str:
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


def _lead(tables: list[CountResult]) -> Finding:
    def words(table: CountResult) -> str:
        lead = table["lead"]
        said = f"{numbers(lead['changes'])} changes a game"
        if not lead["halfway_games"]:
            return said
        return f"{said}; whoever leads halfway wins {percents(lead['halfway_leader_wins'])}"

    changes = _span([table["lead"]["changes"]["value"] for table in tables], number)
    headline = f"The lead changes hands {changes} times a game."
    return finding("lead", "plain", headline, _each(tables, words))


def _skill(tables: list[CountResult], strong: str, weak: str) -> Finding:
    pays = [t["players"] for t in tables if t["skill"]["win_share"]["low"] > 1 / t["players"]]
    tone: Tone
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


def _choices(tables: list[CountResult]) -> Finding:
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


def _elements(tables: list[CountResult], margin: str) -> Finding:
    verdicts: dict[str, dict[str, list[int]]] = {verdict: {} for verdict in VERDICTS}
    for table in tables:
        for element in table["things"]:
            verdicts[element["verdict"]].setdefault(element["name"], []).append(table["players"])
    meanings = {
        "too_strong": f"Too strong, worth over {number(100 * STRONG)} points",
        "useless": f"Useless, within {margin} points of nothing",
        "harmful": "Harmful, as the bot wins more without",
        "unused": "Almost never chosen",
        "useful": "Useful",
        "unclear": "Unclear without more trials",
    }
    counts = [table["players"] for table in tables]
    details = [
        f"{meaning}: {_by_counts(verdicts[verdict], counts)}."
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


def comparison_finding(variant: str, baseline: str, found: dict[int, list[Difference]]) -> Finding:
    """`found` is by player count."""
    real = [(players, each) for players, row in found.items() for each in row if each["real"]]
    names = f"“{variant}” and “{baseline}”"
    if not real:
        headline = f"No difference between {names} is beyond chance."
        details = ["That does not make them the same: the intervals show what may be hidden."]
        return finding("differences", "plain", headline, details)
    changed = listed(dict.fromkeys(each["name"] for _, each in real), 4)
    details = [f"{players} players: {_difference(each)}." for players, each in real]
    details.append("Any other difference may be chance.")
    return finding("differences", "warning", f"{names} really differ in {changed}.", details)


def _difference(each: Difference) -> str:
    words = percent if each["is_share"] else number
    return (
        f"{each['name']}, from {words(each['before'])} to {words(each['after'])}, "
        f"a change of {change(each['change'], each['is_share'])}"
    )
