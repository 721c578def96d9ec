"""Outlines and how they lie to each other, worked out exactly."""
