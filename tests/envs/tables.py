"""The tables of docs/observations. To rewrite them: python -m tests.envs.tables"""

from pathlib import Path

import crenel
from crenel.envs._observing import encoding_of

FOLDER = Path(__file__).parents[2] / "docs/observations"
MARK = "<!-- The rest is written by `python -m tests.envs.tables`. -->\n"


def table(*rows):
    head, *body = ("| " + " | ".join(map(str, row)) + " |" for row in rows)
    return "\n".join([head, "|---" * len(rows[0]) + "|", *body])


def located(features, layout):
    for feature, (_, run, _) in zip(features, layout.runs, strict=True):
        yield feature, run.start, " × ".join(feature.axes.split())


def vector_rows(encoding):
    return [
        (f"`{feature.name}`", start, axes, f"{feature.unit:,}", feature.meaning)
        for feature, start, axes in located(encoding.features, encoding.vector_layout)
    ]


def page(game):
    """The page as it should be: its own opening, and tables from the code."""
    opening = (FOLDER / f"{game}.md").read_text(encoding="utf-8").partition(MARK)[0]
    encoding = encoding_of(crenel.load(game, players=4))
    axes = [(axis, encoding.sizes[axis], meaning) for axis, meaning in encoding.axes.items()]
    vector = vector_rows(encoding)
    parts = [
        "## Axes",
        "Sizes and starts on this page are for four players and the default components, "
        f"which have {encoding.engine.move_count:,} moves.",
        table(("Axis", "Size", "Runs over"), *axes),
        "## `observation`",
        f"{encoding.vector_layout.length:,} numbers. Each is a whole number divided by its unit.",
        table(("Feature", "Start", "Axes", "Unit", "Meaning"), *vector),
    ]
    if encoding.planes:
        planes = [
            (f"`{feature.name}`", start, axes, feature.meaning)
            for feature, start, axes in located(encoding.planes, encoding.plane_layout)
        ]
        parts += [
            "## `planes`",
            "{} planes of {} rows and {} columns.".format(*encoding.plane_shape),
            table(("Feature", "Start", "Axes", "1 where"), *planes),
        ]
    compact = encoding_of(crenel.load(game, players=4), "compact")
    if compact.features != encoding.features:
        kept = [f for f in compact.features if f in encoding.features]
        lacks = ", ".join(f"`{f.name}`" for f in encoding.features if f not in kept)
        further = [row for row in vector_rows(compact) if row[0] not in {r[0] for r in vector}]
        parts += [
            '## `observation="compact"`',
            f"{compact.vector_layout.length:,} numbers, and no planes. First come the features of "
            f"`observation`, in their order{', without ' + lacks if lacks else ''}. Then:",
            table(("Feature", "Start", "Axes", "Unit", "Meaning"), *further),
        ]
    return opening + MARK + "\n" + "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    for each in crenel.GAMES:
        (FOLDER / f"{each}.md").write_text(page(each), encoding="utf-8", newline="\n")
