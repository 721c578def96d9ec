"""A game as JSON: its set-up, its seed and its moves."""

import json
from dataclasses import dataclass, field
from hashlib import sha256

from crenel.core.errors import BadRecord, CrenelError, IllegalMove
from crenel.core.game import Game
from crenel.core.internals import engine_of, moves_of, position_of, seed_of
from crenel.core.state import State
from crenel.games import load_exactly
from crenel.util.files import decoded, parsed_json
from crenel.util.json_data import canonical_json
from crenel.util.quoting import quote

RECORD_FORMAT = 1
RECORD_LIMIT = 4 * 1024 * 1024


@dataclass(frozen=True)
class Record:
    """A whole or unfinished game. It holds the seed, and so every secret.

    >>> state = Record.from_json(Record.of(state).to_json()).replay()  # doctest: +SKIP
    """

    game: Game
    seed: int
    moves: tuple[str, ...] = field(repr=False)
    digest: str = field(repr=False)

    @classmethod
    def of(cls, state: State) -> "Record":
        if (seed := seed_of(state)) is None:
            raise BadRecord("a sample cannot be recorded: no seed deals it")
        # Notation depends on the position, so the game is played again to write it.
        again = state.game.new(seed)
        moves = []
        for move in moves_of(state):
            moves.append(again.move_text(move))
            again.play(move)
        return cls(state.game, seed, tuple(moves), digest_of(state))

    def to_json(self) -> str:
        data = {
            "format": RECORD_FORMAT,
            "game": self.game.id,
            "rules_version": self.game.rules_version,
            "players": self.game.players,
            "options": self.game.options,
            "seed": str(self.seed),  # as a number, most JSON tools would round it
            "moves": self.moves,
            "digest": self.digest,
            "components": self.game.components,
        }
        lines = (f'"{key}": {json.dumps(value)}' for key, value in data.items())
        return "{\n  " + ",\n  ".join(lines) + "\n}\n"

    @classmethod
    def from_json(cls, text: str | bytes) -> "Record":
        """Raises BadRecord. The moves are checked by `replay`."""
        from crenel.components.schema import validated  # pydantic is slow to import
        from crenel.records.schema import SavedRecord

        if not isinstance(text, str | bytes):
            raise BadRecord(f"a record is JSON text, not {quote(text)}")
        data = parsed_json(decoded(text, RECORD_LIMIT, BadRecord, "record"), BadRecord, "record")
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, int) and version > RECORD_FORMAT:
            raise BadRecord(
                f"record: format {quote(version)} needs a newer Crenel; "
                f"this one reads up to format {RECORD_FORMAT}"
            )
        saved = validated(SavedRecord, data, BadRecord, "record")
        try:
            game = load_exactly(
                saved.game, saved.players, saved.options, saved.components, saved.rules_version
            )
        except CrenelError as error:
            raise BadRecord(f"record: {error}") from None
        return cls(game, saved.seed, tuple(saved.moves), saved.digest)

    def replay(self) -> State:
        """The state that was recorded. Raises BadRecord if the moves do not lead to it."""
        state = self.game.new(self.seed)
        for number, text in enumerate(self.moves, start=1):
            try:
                state.play(state.parse_move(text))
            except IllegalMove as error:
                raise BadRecord(f"record: move {number}: {error}") from None
        if digest_of(state) != self.digest:
            raise BadRecord("record: damaged; its moves do not lead to the state in its digest")
        return state


def digest_of(state: State) -> str:
    position = position_of(state)
    truth = {
        "chance": position.chance.words(),
        "position": engine_of(state.game).canonical(position),
    }
    return sha256(canonical_json(truth).encode("ascii")).hexdigest()
