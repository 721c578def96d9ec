"""The Castle's Ascension: be first to stack four Towers and put a Roof on them."""
