"""Puts the server together, and runs its process."""
