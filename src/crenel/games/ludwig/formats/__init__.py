"""The game as text and plain data."""
