"""The saved form of a game, and replay."""
