"""Ascension's positions, moves and events as text and JSON."""
