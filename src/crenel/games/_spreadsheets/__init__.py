"""Cards and tiles as CSV and xlsx."""
