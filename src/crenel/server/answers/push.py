"""What the routes for Web Push answer, and what a device is sent."""

from typing_extensions import TypedDict


class PushKey(TypedDict):
    """`key` is the `applicationServerKey` to subscribe with, in base64url."""

    key: str


class PushStatus(TypedDict):
    subscribed: bool


class Notification(TypedDict):
    """By `version` a device knows what it has shown already. It is the table's, or 0 for a
    start, which a page may announce before it has read the table."""

    title: str
    body: str
    path: str
    version: int
    language: str
