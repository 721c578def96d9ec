"""The saved form of a game, and replay."""

from crenel.records.record import Record

__all__ = ["Record"]
