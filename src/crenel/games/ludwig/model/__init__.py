"""The game's nouns, its settled configuration, and its moves and events as numbers."""
