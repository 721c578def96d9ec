"""Runs tournaments, and describes them."""
