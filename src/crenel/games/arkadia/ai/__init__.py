"""What the bots know of Arkadia."""
