"""The keys of a record. Others are passed over, so that tools may add their own."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from crenel.core.chance import checked_seed

MOVES_LIMIT = 100_000


def _seed(value: object) -> int:
    is_digits = isinstance(value, str) and re.fullmatch("[0-9]{1,39}", value)
    return checked_seed(int(str(value)) if is_digits else value)


class SavedRecord(BaseModel):
    model_config = ConfigDict(strict=True)

    format: Annotated[int, Field(ge=1)]
    game: str
    rules_version: Annotated[int, Field(ge=1)]
    players: int
    options: dict[str, Any]
    seed: Annotated[int, BeforeValidator(_seed)]
    moves: Annotated[list[str], Field(max_length=MOVES_LIMIT, fail_fast=True)]
    digest: str
    components: dict[str, Any]
