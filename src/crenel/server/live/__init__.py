"""The tables in play: kept in memory, in step with the database, and with their bots moving."""
