"""Bots against each other, with intervals for their win shares."""
