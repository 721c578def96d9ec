# crenel: compile
"""Which free cells are walled in, found by runs of cells so that a wide castle costs little."""

from typing import Final, final

from mypy_extensions import i64

FAR: Final = 2**40


@final
class Gap:
    """Free cells side by side in a row, from `start` to just before `end`."""

    def __init__(self, row: i64, start: i64, end: i64) -> None:
        self.row = row
        self.start = start
        self.end = end
        self.outside = False


@final
class FreeCells:
    """The free cells around and within a castle, from the columns that it enters in each row."""

    def __init__(self, top: i64, entered: list[list[int]]) -> None:
        self._top = top - 1  # a free row above, and another below
        self._rows = [_gaps(row, columns) for row, columns in enumerate([[], *entered, []])]
        reached = [gap for gaps in self._rows for gap in (gaps[0], gaps[-1])]
        for gap in reached:
            gap.outside = True
        while reached:
            gap = reached.pop()
            for row in (gap.row - 1, gap.row + 1):
                if 0 <= row < len(self._rows):
                    for near in self._rows[row]:
                        if not near.outside and near.start < gap.end and gap.start < near.end:
                            near.outside = True
                            reached.append(near)

    def is_outside(self, x: i64, y: i64) -> bool:
        """Whether a cell beside the castle connects, edge to edge, with the open ground."""
        return any(gap.outside and gap.start <= x < gap.end for gap in self._rows[y - self._top])


def _gaps(row: i64, columns: list[int]) -> list[Gap]:
    gaps: list[Gap] = []
    start: i64 = -FAR
    for column in sorted(columns):
        x: i64 = column
        if x > start:
            gaps.append(Gap(row, start, x))
        start = x + 1
    gaps.append(Gap(row, start, FAR))
    return gaps
