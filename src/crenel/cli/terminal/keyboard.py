"""Reads the player's lines, with history and completion where the terminal has them."""

import io
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, Self

SIGNALS = ("SIGINT", "SIGHUP", "SIGTERM")


class Keyboard:
    def __init__(self) -> None:
        self._typed = sys.stdin is not None and sys.stdin.isatty()
        self._offers: Sequence[str] = ()
        self._readline: Any = None
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if self._typed:
            with suppress(ImportError):  # Windows has none
                self._readline = readline = import_module("readline")
                readline.set_completer(self._completion)
                readline.set_completer_delims("")
                libedit = "libedit" in (readline.__doc__ or "")
                readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")

    def read(self, prompt: str, offers: Sequence[str] = ()) -> str:
        """The next line. Raises EOFError once there will be no more."""
        if sys.stdin is None:
            raise EOFError
        self._offers = offers
        try:
            line = input(prompt)
        except OSError:  # the terminal has gone
            raise EOFError from None
        line = "".join(sign if sign.isprintable() else " " for sign in line).strip()
        if not self._typed:
            print(line[:200])  # as a terminal would have echoed it
        return line

    def forget(self) -> None:
        """The next player must not find this one's moves with the arrow keys."""
        if self._readline is not None:
            self._readline.clear_history()

    def _completion(self, start: str, number: int) -> str | None:
        fitting = [offer for offer in self._offers if offer.lower().startswith(start.lower())]
        return fitting[number] if number < len(fitting) else None


class Interruptions:
    """Ctrl-C, a dropped connection or a shutdown raises KeyboardInterrupt, but only once.

    A hang-up comes as a closed input and several signals, and none may stop the saving.
    """

    def __enter__(self) -> Self:
        self._heeded = True
        numbers = [getattr(signal, name) for name in SIGNALS if hasattr(signal, name)]
        self._handlers = {number: signal.signal(number, self._interrupt) for number in numbers}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def ignore(self) -> None:
        self._heeded = False

    def _interrupt(self, number: int, frame: object) -> None:
        if self._heeded:
            self._heeded = False
            raise KeyboardInterrupt
