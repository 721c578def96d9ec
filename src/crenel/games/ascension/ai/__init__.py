"""What the bots know of Ascension."""
