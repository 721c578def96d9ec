"""What the search, the coach, the terminal, the environments and the lab need of a game."""
