"""A summary as one page of HTML that needs no other file."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from crenel.lab.reports import charts, wording
from crenel.lab.reports.findings import caveat
from crenel.util.json_data import JsonObject

FILTERS = (
    *("capitalize_first", "change", "listed", "number"),
    *("numbers", "percent", "percents", "seat_name"),
)


def page(summary: JsonObject) -> str:
    template = _environment().get_template(f"{summary['kind']}.html")
    return template.render(summary, caveat=caveat(summary["bot"]))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("crenel.lab.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"charts": charts, "verdicts": wording.VERDICTS}
    for name in FILTERS:
        environment.filters[name] = getattr(wording, name)
    return environment
