"""Cards and tiles as a table, in a CSV or a workbook."""
