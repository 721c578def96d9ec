"""The built-in bots, and how one is made from its name."""
