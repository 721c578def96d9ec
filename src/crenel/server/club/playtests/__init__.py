"""Links by which people playtest a variant."""
