"""Searches ranges of a game's numbers for those that meet some targets."""
