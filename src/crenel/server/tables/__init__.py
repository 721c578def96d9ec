"""A table's log, what may be added to it, and what each seat sees. No I/O."""
