"""Ascension for the terminal, the environments, the lab, the coach and the printer."""
