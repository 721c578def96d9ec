"""The art, fonts and words that the client and the package share."""

import json
from functools import cache
from pathlib import Path

ASSETS = Path(__file__).parents[1] / "assets"


@cache
def messages(language: str, catalogue: str) -> dict[str, str]:
    file = ASSETS / "messages" / language / f"{catalogue}.json"
    return dict(json.loads(file.read_bytes()))
