"""What to print: the choices that the command, the server and the printer share."""

from dataclasses import dataclass
from typing import Literal

Paper = Literal["a4", "letter"]
Language = Literal["en", "ja"]
Format = Literal["pdf", "cards", "tts"]
CardSize = Literal["822x1122", "825x1125"]  # px
PAPER_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # mm


@dataclass(frozen=True)
class Order:
    paper: Paper = "a4"
    language: Language = "en"
    backs: bool = False
    ink_saving: bool = False
    rules: bool = True
    format: Format = "pdf"
    size: CardSize = "822x1122"
    # The folder or web address at which Tabletop Simulator will find the sheets.
    location: str = ""
