"""Reports and comparisons: their summaries, findings, charts and files."""
