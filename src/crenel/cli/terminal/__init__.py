"""What `crenel play` runs: a table in the terminal, its keyboard and its saved games."""
