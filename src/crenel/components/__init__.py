"""Reads and writes any game's components, as TOML or as a spreadsheet."""
