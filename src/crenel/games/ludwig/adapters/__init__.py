"""The game as the terminal, the environments, the lab and the coach need it."""
