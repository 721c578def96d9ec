"""Worker processes, how they are shared, and the jobs that need only a game."""
