"""Web Push: tells players who are away from a table that it waits for them."""
