"""Tables: the log that defines one, what may be added to it, and keeping it live."""
