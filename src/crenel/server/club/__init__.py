"""Players, and what they do together beyond one table."""
