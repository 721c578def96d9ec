"""The things on an Arkadia table."""
