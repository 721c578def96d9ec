"""One statement, with the figures behind it."""

from typing import Literal, NotRequired, TypedDict

Tone = Literal["warning", "good", "plain"]


class Finding(TypedDict):
    topic: str
    tone: Tone
    headline: str
    details: list[str]
    variant: NotRequired[int]  # its place in the summary's `variants`, if it concerns one


def finding(topic: str, tone: Tone, headline: str, details: list[str]) -> Finding:
    return {"topic": topic, "tone": tone, "headline": headline, "details": details}
