"""The club's routes."""
