"""A summary as one page of HTML that needs no other file."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from crenel.lab.reports import charts
from crenel.lab.reports.changes import worded_change
from crenel.lab.reports.findings import cards, records, tuning
from crenel.lab.reports.findings.summary import caveat
from crenel.lab.reports.fonts import FONT_PLACE, japanese_font
from crenel.lab.statistics.differences import measure_name
from crenel.lab.words import Words, capitalized, number, readable
from crenel.util.json_data import JsonObject

HELPERS = {
    "bottlenecks": cards.bottlenecks,
    "charts": charts,
    "measure_name": measure_name,
    "ranked": tuning.ranked,
    "variant_name": records.variant_name,
    "variants_told": records.VARIANTS_TOLD,
    "worded_change": worded_change,
    "worded_skip": records.worded_skip,
}


def page(summary: JsonObject) -> str:
    words = Words(summary["game"], summary["language"])
    template = _environment().get_template(f"{summary['kind']}.html")
    html = readable(template.render(summary, t=words, caveat=caveat(words, summary)))
    font = japanese_font(html) if words.language == "ja" else ""
    return html.replace(FONT_PLACE, font, 1)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("crenel.lab.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= HELPERS
    environment.filters |= {"number": number, "capitalized": capitalized}
    return environment
