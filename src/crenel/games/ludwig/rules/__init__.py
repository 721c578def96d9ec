"""The rules, with a file for each chapter of the rules page."""
