"""Hints at a table, and the review of a record."""
