"""The search's analysis, for the coach. In a game for one, a "chance" is the expected score."""
