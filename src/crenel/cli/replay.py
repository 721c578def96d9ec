"""crenel replay"""

from pathlib import Path
from typing import Annotated

import typer

from crenel.core.errors import BadRecord
from crenel.core.outcome import Outcome
from crenel.records.record import RECORD_LIMIT, Record
from crenel.util.files import read_text


def replay(
    file: Annotated[Path, typer.Argument(metavar="RECORD.json", help="A saved game.")],
) -> None:
    """Check a record, and print its moves and its result."""
    record = read_record(file)
    game = record.game
    options = "".join(f", {name}={value}" for name, value in game.options.items())
    print(f"{game.id}, players={game.players}{options}, seed={record.seed}")
    state = game.new(record.seed)
    for number, text in enumerate(record.moves, start=1):
        move = state.parse_move(text)
        print(f"{number:4}. seat {state.seat}: {state.move_text(move)}")
        state.play(move)
    outcome = state.outcome
    print(f"Unfinished: seat {state.seat} to move." if outcome is None else result_text(outcome))


def read_record(file: Path) -> Record:
    """A record that is known to replay, so that nothing is printed for a damaged one."""
    text = read_text(file, RECORD_LIMIT, BadRecord)
    try:
        record = Record.from_json(text)
        record.replay()
    except BadRecord as error:
        raise BadRecord(f"{file}: {str(error).removeprefix('record: ')}") from None
    return record


def result_text(outcome: Outcome) -> str:
    lines = [f"{'Cut off' if outcome.cut_off else 'Over'}: {outcome.reason}"]
    for seat, (score, parts) in enumerate(zip(outcome.scores, outcome.parts, strict=True)):
        sums = ", ".join(f"{name} {points}" for name, points in parts.items())
        lines.append(f"seat {seat}: {score} ({sums}){', wins' if seat in outcome.winners else ''}")
    return "\n".join(lines)
