"""A game between people at one keyboard and bots."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from rich.text import Text

from crenel.bots.turn import Bot, Turn
from crenel.cli.terminal.keyboard import Interruptions, Keyboard
from crenel.cli.terminal.saving import SaveFile
from crenel.cli.terminal.screen import COMMANDS, Screen
from crenel.core.adapters.terminal import AnyTerminal, Choice
from crenel.core.errors import BadSetup, CrenelError, IllegalMove, UnreadableMove
from crenel.core.internals import engine_of
from crenel.core.state import State
from crenel.util.json_data import JsonObject
from crenel.util.quoting import quote
from crenel.util.text import FAINT, counted

# How much of a resumed game's past is told again.
RECAP = 12


class Quit(Exception):
    """The player has asked to go, and all that was to be saved is."""


class Session:
    """`seats` says who plays each; those without a bot are played at the keyboard."""

    def __init__(
        self, state: State, seats: Sequence[str], bots: Mapping[int, Bot], file: SaveFile
    ) -> None:
        self.state = state
        self.seats = seats
        self.bots = bots
        self.file = file
        self.screen = Screen()
        self.keyboard = Keyboard()
        people = [seat for seat in range(len(seats)) if seat not in bots]
        self._shared = len(people) > 1
        labels = [
            name.rpartition(".")[2] if seat in bots else "" for seat, name in enumerate(seats)
        ]
        self._boards = {
            seat: engine_of(state.game).terminal(seat, labels) for seat in (None, *people)
        }
        self._events_shown = {
            seat: max(0, len(state.events(seat)) - RECAP) for seat in self._boards
        }
        # Whose secrets the screen may show now.
        self._viewer = people[0] if len(people) == 1 else None
        self._undoable: list[State] = []
        self._choices: list[Choice[JsonObject]] = []

    @property
    def board(self) -> AnyTerminal:
        return self._boards[self._viewer]

    def run(self) -> int:
        """Plays to the end, or saves the game however it is stopped. Returns the exit status."""
        with Interruptions() as interruptions:
            try:
                try:
                    self._play()
                finally:
                    interruptions.ignore()
            except Quit:
                return 0
            except BaseException as stop:
                path = self.file.rescue(self.state)
                with suppress(OSError):  # the terminal may have gone
                    self.screen.show("")
                    self._say_saved(path)
                if not isinstance(stop, EOFError | KeyboardInterrupt):
                    raise
                return 0 if isinstance(stop, EOFError) else 130
            if self.file.path is not None:
                self._say_saved(self.file.rescue(self.state))
        return 0

    def _play(self) -> None:
        if len(self.bots) < len(self.seats):
            self.screen.say(
                "Type `help` for moves and commands, and `quit` to save and leave.", FAINT
            )
        while (seat := self.state.seat) is not None:
            if seat in self.bots:
                self._let_bot_move(seat)
            else:
                self._let_person_move(seat)
        if self._shared:
            self._viewer = None
            self._events_shown[None] = max(self._events_shown.values())
            self.screen.clear()
        self._catch_up()
        self.screen.show(self.board.draw(self.state.view(self._viewer)))
        if outcome := self.state.outcome:
            self.screen.result(self.board, outcome)

    def _advance(self, move: int) -> None:
        # On a copy, so that Ctrl-C in the middle of a move leaves a whole state to save.
        after = self.state.copy()
        after.play(move)
        self.state = after

    def _let_bot_move(self, seat: int) -> None:
        if not self._shared:
            self._catch_up()
        try:
            self._advance(self.bots[seat].choose(Turn(self.state)))
        except IllegalMove as error:
            raise BadSetup(f"the bot {self.seats[seat]} in seat {seat}: {error}") from None

    def _let_person_move(self, seat: int) -> None:
        if seat != self._viewer:
            self._change_places(seat)
        self._catch_up()
        self._ask()
        before = self.state
        offers = [*(choice.text for choice in self._choices), *COMMANDS]
        while self.state is before:
            self._handle(self.keyboard.read(f"seat {seat}> ", offers))

    def _change_places(self, seat: int) -> None:
        """Hides the last player's secrets, and waits for the next."""
        if self._viewer is not None:
            self.screen.clear()
        self.keyboard.forget()
        self._viewer = None
        self.screen.show(Text.assemble(self.board.badge(seat), " to move. Others, look away."))
        while line := self.keyboard.read("Press Enter when you are ready. "):
            if line.split()[0].lower() not in ("save", "quit", "abandon"):
                break
            self._handle(line)
        self._viewer = seat

    def _catch_up(self) -> None:
        events = self.state.events(self._viewer)
        self.screen.events(self.board, events[self._events_shown[self._viewer] :])
        self._events_shown[self._viewer] = len(events)

    def _ask(self) -> None:
        state, view = self.state, self.state.view(self._viewer)
        legal = [Choice(m, state.move_text(m), state.describe(m)) for m in state.legal_moves()]
        menu = self.board.menu(legal)
        listed = {choice.move for choice in menu.listed}
        self._choices = menu.listed + [choice for choice in legal if choice.move not in listed]
        others = list(menu.others)
        if len(listed) < len(legal):
            others.append(f"`moves` lists all {len(legal)}.")
        self.screen.show("", self.board.draw(view), "", Text(self.board.question(view), "bold"))
        self.screen.choices(self.board, menu.listed, others)

    def _handle(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        word = {"?": "help", "exit": "quit"}.get(word.lower(), word.lower())
        try:
            if word in COMMANDS:
                if rest and not COMMANDS[word][0]:
                    raise UnreadableMove(f"nothing follows `{word}`")
                self._commands()[word](rest.strip())
            elif line:
                self._move(self._chosen(line))
        except CrenelError as error:
            self.screen.refuse(str(error))

    def _commands(self) -> dict[str, Callable[[str], None]]:
        screen, board = self.screen, self.board
        return {
            "moves": lambda _: screen.choices(board, self._choices, ()),
            "try": self._try,
            "undo": lambda _: self._undo(),
            "board": self._show_board,
            "log": lambda _: screen.events(board, self.state.events(self._viewer)),
            "rules": lambda _: screen.rules(self.state.game),
            "help": lambda _: screen.help(board),
            "save": self._save,
            "quit": self._quit,
            "abandon": self._abandon,
        }

    def _chosen(self, text: str) -> int:
        if not (text.isdecimal() and len(text) < 10):
            return self.state.parse_move(text)
        if not 1 <= int(text) <= len(self._choices):
            raise UnreadableMove(f"the list has {counted(len(self._choices), 'move')}, from 1")
        return self._choices[int(text) - 1].move

    def _move(self, move: int) -> None:
        before = self.state
        self._advance(move)
        if before.reveals(move) or self.state.seat != before.seat:
            self._undoable.clear()
        else:
            self._undoable.append(before)

    def _try(self, text: str) -> None:
        if not text:
            raise UnreadableMove("`try` takes a move, or its number in the list")
        move = self._chosen(text)
        data = self.state.describe(move)
        if sketch := self.board.preview(self.state.view(self._viewer), data):
            self.screen.show(sketch)
        self.screen.show(f"{self.state.move_text(move)}: {self.board.note(data) or 'is legal'}")

    def _undo(self) -> None:
        if not self._undoable:
            raise IllegalMove("nothing can be taken back: a card was seen, or the turn has passed")
        self.state = self._undoable.pop()
        self._events_shown[self._viewer] = len(self.state.events(self._viewer))

    def _show_board(self, seat: str) -> None:
        if not seat:
            self._ask()
        elif seat in map(str, range(len(self.seats))):
            self.screen.show(self.board.draw_seat(self.state.view(self._viewer), int(seat)))
        else:
            raise BadSetup(f"seats are numbered from 0 to {len(self.seats) - 1}, not {quote(seat)}")

    def _save(self, name: str) -> None:
        try:
            path = Path(name.strip("'\"")).expanduser() if name else None
        except RuntimeError:
            raise BadSetup(f"there is no home folder for {quote(name)}") from None
        self._say_saved(self.file.save(self.state, path))

    def _quit(self, name: str) -> None:
        self._save(name)
        raise Quit

    def _abandon(self, _: str) -> None:
        raise Quit

    def _say_saved(self, path: Path) -> None:
        self.screen.say(f"Saved to {path}.")
        if self.state.seat is not None:
            words = ["--seats", ",".join(self.seats), "--resume", str(path)]
            self.screen.say(f"To go on: crenel play {self.state.game.id} {shlex.join(words)}")
