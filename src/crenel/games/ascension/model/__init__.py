"""The things on an Ascension table."""
