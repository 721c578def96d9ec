"""Ascension's components file, and how it becomes the configuration."""
