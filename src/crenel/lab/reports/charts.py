"""The report's charts, drawn by Matplotlib as SVG that takes its colours from the page."""

import io
import re
import threading
import warnings
from collections.abc import Callable, Sequence
from functools import wraps
from math import ceil, floor
from typing import ParamSpec, get_args
from xml.etree import ElementTree

from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from crenel.lab.statistics.results import CountResult, ElementVerdict, Estimate
from crenel.lab.words import Words

P = ParamSpec("P")

# Drawn in these stand-ins, which then become the page's variables, so that dark mode works.
TOKENS = ["ink", "ink-soft", "line", "line-strong", "sunken", "accent", "gold", "good", "bad"]
TOKENS += [f"seat-{seat}" for seat in range(4)]
COLOURS = {token: f"#0102{number:02x}" for number, token in enumerate(TOKENS)}
VERDICTS = get_args(ElementVerdict)
VERDICT_COLOURS = dict.fromkeys(VERDICTS, "bad") | {"useful": "good", "unclear": "line-strong"}
VERDICT_MARKERS = {"too_strong": "^", "useless": "X", "harmful": "v", "unused": "X"}
WIDTH = 4.0
LABEL_LIMIT = 26

STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "crenel",
    "text.parse_math": False,
    "text.usetex": False,
    "font.size": 11,
    "text.color": COLOURS["ink"],
    "axes.labelcolor": COLOURS["ink-soft"],
    "axes.edgecolor": COLOURS["line-strong"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "grid.color": COLOURS["line"],
    "grid.linewidth": 0.6,
    "xtick.color": COLOURS["ink-soft"],
    "ytick.color": COLOURS["ink-soft"],
    "ytick.major.size": 0,
    "legend.frameon": False,
}
SVG = "http://www.w3.org/2000/svg"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"

_drawing = threading.Lock()  # Matplotlib's settings are global


def _chart(draw: Callable[P, Axes]) -> Callable[P, Markup]:
    @wraps(draw)
    def chart(*arguments: P.args, **keywords: P.kwargs) -> Markup:
        text = io.StringIO()
        with _drawing, rc_context(STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
            # The browser sets the text, so Matplotlib's font need not have every script.
            warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not")
            figure = draw(*arguments, **keywords).figure
            assert isinstance(figure, Figure)
            figure.savefig(text, format="svg", transparent=True)
        return _inline(text.getvalue())

    return chart


def _inline(text: str) -> Markup:
    root = ElementTree.fromstring(text)
    tokens = {colour: f"var(--{token})" for token, colour in COLOURS.items()}
    for element in list(root.iter()):
        element.tag = element.tag.removeprefix(f"{{{SVG}}}")
        element[:] = [each for each in element if not each.tag.endswith(("metadata", "style"))]
        if element.tag == "g":
            element.attrib.pop("id", None)
        if XLINK_HREF in element.attrib:
            element.set("href", element.attrib.pop(XLINK_HREF))
        if style := element.get("style"):
            style = re.sub(r"font-family:[^;]*;?", "", style)
            element.set("style", re.sub(r"#0102\w\w", lambda found: tokens[found[0]], style))
    root.attrib = {"viewBox": root.attrib["viewBox"], "aria-hidden": "true"}
    return Markup(ElementTree.tostring(root, encoding="unicode"))


def _axes(height: float = 2.5, left: float = 0.6, bottom: float = 0.55, width: float = 1) -> Axes:
    """Margins are in inches, and fixed: fitting them would draw every chart twice."""
    width *= WIDTH
    box = (left / width, bottom / height, 1 - (left + 0.2) / width, 1 - (bottom + 0.1) / height)
    return Figure((width, height)).add_axes(box)


def _as_shares(axes: Axes) -> None:
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y")


def _bars(axes: Axes, labels: Sequence[str], found: list[Estimate], colours: list[str]) -> None:
    places = range(len(found))
    axes.bar(places, [e["value"] for e in found], 0.62, color=[COLOURS[each] for each in colours])
    lows, highs = [e["low"] for e in found], [e["high"] for e in found]
    axes.vlines(places, lows, highs, color=COLOURS["ink"], linewidth=2)
    axes.set_xticks(places, labels)
    _as_shares(axes)


@_chart
def seats(words: Words, shares: list[Estimate]) -> Axes:
    axes, count = _axes(), len(shares)
    labels = [words(f"ordinal.{seat}") for seat in range(count)]
    _bars(axes, labels, shares, [f"seat-{seat % 4}" for seat in range(count)])
    axes.axhline(1 / count, color=COLOURS["ink"], linestyle=(0, (4, 3)), linewidth=1)
    axes.set_xlabel(words("axis.seats"))
    return axes


@_chart
def skill(words: Words, tables: list[CountResult]) -> Axes:
    axes = _axes()
    shares = [table["skill"]["win_share"] for table in tables]
    _bars(axes, [str(table["players"]) for table in tables], shares, ["gold"] * len(tables))
    for place, table in enumerate(tables):
        fair = [1 / table["players"]] * 2
        axes.plot([place - 0.4, place + 0.4], fair, "--", color=COLOURS["ink"], linewidth=1)
    axes.set(ylim=(0, 1.02), xlabel=words("axis.skill"))
    return axes


@_chart
def choices(words: Words, tables: list[CountResult]) -> Axes:
    axes = _axes()
    shares = [table["choices"] for table in tables]
    _bars(axes, [str(table["players"]) for table in tables], shares, ["gold"] * len(tables))
    axes.set(ylim=(0, 1.02), xlabel=words("axis.players"))
    return axes


@_chart
def histogram(words: Words, label: str, *counts: list[list[float]]) -> Axes:
    """The first is filled, and a second is drawn over it as a line."""
    axes = _axes()
    first = floor(min(pairs[0][0] for pairs in counts))
    last = ceil(max(_all_but_the_tail(pairs) for pairs in counts))
    step = ceil((last - first + 1) / 40)
    edges = [start - 0.5 for start in range(first, last + step + 1, step)]
    for number, pairs in enumerate(counts):
        shares, games = [0.0] * (len(edges) - 1), sum(n for _, n in pairs)
        for value, n in pairs:
            shares[min(len(shares) - 1, (ceil(value) - first) // step)] += n / games
        if number:
            axes.stairs(shares, edges, color=COLOURS["ink"], linewidth=1.8)
        else:
            axes.stairs(shares, edges, color=COLOURS["gold"], fill=True)
    beyond = any(pairs[-1][0] > edges[-1] for pairs in counts)
    axes.set_xlabel(words("axis.rest", label=label) if beyond else label)
    axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, min_n_ticks=1))
    _as_shares(axes)
    return axes


def _all_but_the_tail(pairs: list[list[float]]) -> float:
    left = 0.995 * sum(n for _, n in pairs)
    for value, n in pairs:
        if (left := left - n) <= 0:
            return value
    return pairs[-1][0]


@_chart
def worths(words: Words, tables: list[CountResult], kind: str) -> Axes:
    """A row for each element, strongest first, and a panel for each table. They share one scale."""
    is_solo, margin, strong = tables[0]["players"] == 1, tables[0]["margin"], tables[0]["strong"]
    points = 1 if is_solo else 100
    panels = [{e["id"]: e for e in table["things"] if e["kind"] == kind} for table in tables]
    names = {key: words.name(each["name"]) for panel in panels for key, each in panel.items()}
    order = sorted(names, key=lambda key: sum(p[key]["worth"]["value"] for p in panels if key in p))
    height, width, left = 1.0 + 0.26 * len(order), 3 * WIDTH, 2.5
    figure = Figure((width, height))
    figure.subplots_adjust(left / width, 0.6 / height, 0.99, 1 - 0.35 / height, 0.08)
    row = figure.subplots(1, len(tables), sharex=True, squeeze=False)[0]
    for axes, table, panel in zip(row, tables, panels, strict=True):
        axes.axvspan(-points * margin, points * margin, color=COLOURS["sunken"], linewidth=0)
        axes.axvline(0, color=COLOURS["line-strong"], linewidth=1)
        axes.axvline(points * strong, color=COLOURS["bad"], linestyle=(0, (4, 3)), linewidth=1)
        axes.hlines(
            range(len(order)), 0, 1, COLOURS["line"], lw=0.5, transform=axes.get_yaxis_transform()
        )
        for verdict in VERDICTS:
            shown = [
                (place, panel[key]["worth"])
                for place, key in enumerate(order)
                if key in panel and panel[key]["pairs"] and panel[key]["verdict"] == verdict
            ]
            _dots(axes, points, shown, VERDICT_COLOURS[verdict], VERDICT_MARKERS.get(verdict, "o"))
        axes.set(
            ylim=(-0.7, len(order) - 0.3),
            yticks=[],
            xlabel=words("axis.score" if is_solo else "axis.worth"),
        )
        axes.set_title(words.players([table["players"]]), fontsize=12)
    worths = [each["worth"] for panel in panels for each in panel.values()]
    ends = [points * end for worth in worths for end in (worth["low"], worth["high"])]
    first: Axes = row[0]
    # A rare element's interval would otherwise squeeze all the others into a corner.
    least, most = -2.4 * points * strong, 4 * points * strong
    first.set_xlim(
        max(least, min(*ends, -points * margin)) - 2, min(most, max(*ends, points * strong)) + 2
    )
    first.set_yticks(range(len(order)), [_label(names[key]) for key in order], color=COLOURS["ink"])
    return first


def _dots(
    axes: Axes, points: int, shown: list[tuple[int, Estimate]], colour: str, marker: str
) -> None:
    if shown:
        places = [place for place, _ in shown]
        lows, highs = [points * e["low"] for _, e in shown], [points * e["high"] for _, e in shown]
        axes.hlines(places, lows, highs, COLOURS[colour], linewidth=2)
        values = [points * e["value"] for _, e in shown]
        axes.plot(values, places, marker, color=COLOURS[colour], markersize=7)


def _label(name: str) -> str:
    """Cut to the margin's width, and rid of what XML cannot hold. The table has it whole."""
    name = "".join(each if each.isprintable() else " " for each in name)
    while sum(1 if each.isascii() else 2 for each in name) > LABEL_LIMIT:
        name = name[:-2] + "…"
    return name


@_chart
def search(words: Words, losses: list[float | None]) -> Axes:
    axes = _axes(width=3, left=0.8)
    tried = [(number, loss) for number, loss in enumerate(losses, 1) if loss is not None]
    numbers, values = [number for number, _ in tried], [loss for _, loss in tried]
    axes.plot(numbers, values, "o", color=COLOURS["gold"], markersize=5)
    best = [min(values[: n + 1]) for n in range(len(values))]
    axes.step(numbers, best, where="post", color=COLOURS["ink"])
    axes.set(xlabel=words("axis.search"), ylabel=words("shortfall"), ylim=(0, None))
    axes.xaxis.set_major_locator(MaxNLocator(10, integer=True))
    axes.grid(axis="y")
    return axes
