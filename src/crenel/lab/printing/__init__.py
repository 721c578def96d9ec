"""Printable decks, from the table's components, art and words. It needs the `lab` extra."""
