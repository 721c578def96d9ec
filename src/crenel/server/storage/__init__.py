"""The database: SQLite for one server process, PostgreSQL for any number."""
