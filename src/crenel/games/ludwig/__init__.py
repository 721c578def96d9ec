"""Castles of Mad King Ludwig, by Ted Alspach. `docs/games/ludwig-data.md` describes its data."""
