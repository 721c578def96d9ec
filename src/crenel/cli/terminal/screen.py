"""All that the terminal prints. Everything of a game is drawn by a viewer's `AnyTerminal`."""

from collections.abc import Iterable, Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from crenel.core.adapters.terminal import SEAT_COLOURS, AnyTerminal, Choice
from crenel.core.game import Game
from crenel.core.outcome import Outcome
from crenel.util.json_data import JsonObject
from crenel.util.text import ACCENT, FAINT, columns, joined, new_console

COMMANDS = {
    "moves": ("", "List every legal move"),
    "try": ("MOVE", "Show what a move would do, without making it"),
    "undo": ("", "Take back a move of this turn, if it showed you nothing new"),
    "board": ("[SEAT]", "Draw the board again, or more about one seat"),
    "log": ("", "Tell all that you have seen happen"),
    "rules": ("", "Read the rules"),
    "help": ("", "Show this"),
    "save": ("[FILE]", "Save the game, and play on"),
    "quit": ("[FILE]", "Save the game and leave; so do Ctrl-C and Ctrl-D"),
    "abandon": ("", "Leave without saving"),
}
CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class Screen:
    def __init__(self) -> None:
        self.console = new_console()

    def show(self, *parts: RenderableType) -> None:
        for part in parts:
            self.console.print(part)

    def say(self, text: str, style: str = "") -> None:
        """Left for the terminal to wrap, so that a path or a command can be copied whole."""
        self.console.print(Text(text, style), soft_wrap=True)

    def refuse(self, reason: str) -> None:
        self.show(Text(reason[:1].upper() + reason[1:] + "." * (reason[-1] != "?"), "color(160)"))

    def clear(self) -> None:
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.clear()
            if not self.console.legacy_windows:
                self.console.file.write(CLEAR_SCREEN_AND_SCROLLBACK)
        else:
            self.console.line(self.console.height)

    def events(self, board: AnyTerminal, events: Iterable[JsonObject]) -> None:
        for event in events:
            if sentence := board.tell(event):
                colour = SEAT_COLOURS[event["seat"]] if "seat" in event else FAINT
                line = columns("", "")
                line.add_row(Text("▌", colour), sentence)
                line.collapse_padding = True
                self.show(line)

    def choices(
        self, board: AnyTerminal, choices: Sequence[Choice[JsonObject]], others: Sequence[str]
    ) -> None:
        table = columns(">", "", "")
        for number, choice in enumerate(choices, start=1):
            note = Text(board.note(choice.data), FAINT)
            table.add_row(Text(f"{number:3}", f"bold {ACCENT}"), choice.text, note)
        if choices:
            self.show(table)
        self.show(*(Padding(Text(line, FAINT), (0, 0, 0, 5), expand=False) for line in others))

    def help(self, board: AnyTerminal) -> None:
        table = columns("", "")
        commands = [(f"{name} {rest}", what) for name, (rest, what) in COMMANDS.items()]
        for title, rows in (("Moves", board.notation), ("Commands", commands)):
            table.add_row("", "")
            table.add_row(Text(title, "bold"), "")
            for example, meaning in rows:
                table.add_row(Text(example, ACCENT), meaning)
        self.show("Type a move, or its number in the list. Tab completes a move.", table)

    def rules(self, game: Game) -> None:
        from rich.markdown import Markdown  # slow to import

        from crenel.games.rules_pages import rules_markdown

        page = Markdown(rules_markdown(game, "en"))
        if self.console.is_terminal:
            with self.console.pager():
                self.show(page)
        else:
            self.show(page)

    def result(self, board: AnyTerminal, outcome: Outcome) -> None:
        names = list(outcome.parts[0])
        table = columns("", *(">" for _ in outcome.scores))
        table.add_row("", *map(board.badge, range(len(outcome.scores))))
        for name in names:
            points = (str(parts[name]) for parts in outcome.parts)
            table.add_row(Text(name.replace("_", " ").capitalize(), FAINT), *points)
        table.add_row("Total", *map(str, outcome.scores), style="bold")
        winners = joined(board.whom(seat) for seat in outcome.winners).capitalize()
        verdict = f"{winners} {'won' if len(outcome.winners) == 1 else 'shared the win'}."
        if len(outcome.scores) == 1:
            verdict = f"{winners} scored {outcome.scores[0]}."
        if outcome.cut_off:
            verdict = f"The game was cut off at its limit. {verdict}"
        self.show("", table, "", Text(verdict, f"bold {ACCENT}"))
