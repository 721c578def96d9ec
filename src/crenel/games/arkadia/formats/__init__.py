"""Arkadia's positions, moves and events as text and JSON."""
