"""Queries of playtest links."""
