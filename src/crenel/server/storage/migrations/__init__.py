"""Alembic's migrations. They run on start, inside the lock that `database.py` takes."""
