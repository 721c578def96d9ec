"""The one search, which every game's medium and hard bots and the coach use."""
