"""The game contract, chance, history and errors. Nothing here does I/O."""
