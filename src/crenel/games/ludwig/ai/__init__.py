"""What the bots know of the game. They ask the rules what a move scores or pays."""
