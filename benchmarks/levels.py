"""Checks that `easy` and `medium` are as strong as they were with written ratings.

With --write the figures go into docs/bots.md.
"""

import argparse
from functools import partial

from columns import COLUMNS, SEED, named, share
from doc_tables import write_cell
from earlier_bots import Challenge, python_of
from reach import LAST_WRITTEN

from crenel.util.processes import cores, in_order


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--columns", nargs="+", choices=COLUMNS, default=list(COLUMNS))
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--write", action="store_true")
    chosen = parser.parse_args()
    python_of(LAST_WRITTEN)
    for column in map(COLUMNS.__getitem__, chosen.columns):
        for level in ("easy", "medium"):
            challenge = Challenge(LAST_WRITTEN, level, column.game, 2, SEED, options=column.options)
            play = partial(challenge.play, named(level))
            games = in_order(play, range(2 * column.games), chosen.jobs)
            text = share([game.result for game in games])
            print(f"{column.heading}: {level}: {text}", flush=True)
            if chosen.write:
                write_cell(f"`{level}` against the earlier one", column.heading, text)


if __name__ == "__main__":
    main()
