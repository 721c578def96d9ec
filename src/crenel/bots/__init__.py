"""Opponents. A bot is handed a `Turn`, which holds only what its seat knows."""
