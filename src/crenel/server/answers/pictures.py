"""What the routes for cards' pictures answer."""

from typing_extensions import TypedDict


class StoredPicture(TypedDict):
    art: str
