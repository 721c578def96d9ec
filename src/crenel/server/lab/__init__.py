"""What the server does for designers. Only its workers import the lab, and only when asked."""
