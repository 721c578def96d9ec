"""An answer that is an error."""

from typing import Unpack

from crenel.core.errors import BadComponents, BadRecord, BadSetup, CrenelError, IllegalMove
from crenel.server.answers import Error, ErrorDetails


class Refused(Exception):
    def __init__(self, status: int, error: str, message: str, **more: Unpack[ErrorDetails]) -> None:
        super().__init__(status, error, message)
        self.status = status
        self.error = error
        self.body: Error = {"error": error, "message": message, **more}

    def __str__(self) -> str:
        return self.body["message"]


def over_limit(status: int, name: str, value: float, what: str) -> Refused:
    return Refused(status, "limit", f"{what}: the limit {name} is {value}", limit=name, value=value)


def unavailable(why: str) -> Refused:
    return Refused(503, "unavailable", f"{why}; try again")


def no_such_table() -> Refused:
    return Refused(404, "no_such_table", "there is no such table")


def no_player(purpose: str) -> Refused:
    return Refused(403, "no_player", f"you need a player's token {purpose}")


def barred() -> Refused:
    return Refused(403, "barred", "the operator has barred this player")


def illegal(error: IllegalMove, index: int) -> Refused:
    return Refused(422, "illegal", str(error), code=error.code, index=index)


def refusal_of(error: CrenelError) -> Refused:
    if isinstance(error, IllegalMove):
        return Refused(422, "illegal", str(error), code=error.code)
    if isinstance(error, BadRecord):
        return Refused(422, "bad_record", str(error))
    if isinstance(error, BadSetup) and error.code:
        return Refused(422, "bad_setup", str(error), code=error.code)
    code = "bad_components" if isinstance(error, BadComponents) else "bad_setup"
    return Refused(422, code, str(error))
