"""What the routes for Web Push answer, and what a device is sent."""

from typing_extensions import TypedDict


class PushKey(TypedDict):
    """`key` is the `applicationServerKey` to subscribe with, in base64url."""

    key: str


class PushStatus(TypedDict):
    subscribed: bool


class Notification(TypedDict):
    """`version` is the table's, by which a device knows what it has shown already."""

    title: str
    body: str
    path: str
    version: int
    language: str
