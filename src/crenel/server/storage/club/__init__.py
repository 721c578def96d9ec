"""The club's queries, a module for each of its parts."""
